"""How hard a level is, from features of its best answer."""

from dataclasses import dataclass
from sys import maxsize

from enclose_tui.coach.greedy import greedy_pens
from enclose_tui.levels.generator.terrain import with_margin
from enclose_tui.levels.source import DIFFICULTIES
from enclose_tui.rules import Level, Walls
from enclose_tui.solver.work import Work

EFFORTS = dict(zip(DIFFICULTIES, ((0, 12), (13, 18), (19, maxsize)), strict=True))


@dataclass(frozen=True)
class Rating:
    walls: int
    walls_in_the_open: int  # touching no water, so that nothing on the board suggests them
    greedy_percent: int  # of the optimum
    first_pen_walls: int
    second_animal: bool

    @property
    def effort(self) -> int:
        insight = min(100 - self.greedy_percent, 30) // 3
        return self.walls + self.walls_in_the_open // 2 + insight + 2 * self.second_animal

    @property
    def difficulty(self) -> str:
        return next(name for name, (_, most) in EFFORTS.items() if self.effort <= most)


def rate(level: Level, best: Walls, score: int) -> Work[Rating]:
    pens = yield from greedy_pens(level)
    greedy = max((points for _, points in pens), default=score)
    return Rating(
        walls=len(best),
        walls_in_the_open=sum(
            not any(near in level and level.tile(near).blocks for near in with_margin([wall]))
            for wall in best
        ),
        greedy_percent=100 - 100 * max(score - greedy, 0) // max(abs(score), 1),
        first_pen_walls=len(pens[0].walls) if pens else len(best),
        second_animal=len(level.mode.animals) > 1,
    )
