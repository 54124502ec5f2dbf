"""A level's catch: what a player without insight misses."""

from dataclasses import dataclass

from enclose_tui.coach.greedy import greedy_pens
from enclose_tui.coach.trade import Trade, trade_between
from enclose_tui.coach.trades import find_trades
from enclose_tui.rules import Level, Walls, evaluate
from enclose_tui.solver.work import Work, within

_MOST_CELLS_FLOODED = 400_000  # This is enough for a daily, and takes a fraction of a second.


@dataclass(frozen=True)
class Catch:
    """The `trades` lead to a best pen from the last plain pen that falls short of it."""

    obvious_score: int | None  # None where the plain way finds no pen that counts
    trades: tuple[Trade, ...] = ()

    @property
    def is_missed(self) -> bool:
        """Whether the obvious pen falls short."""
        score = self.obvious_score
        return bool(self.trades) and score is not None and score < self.trades[-1].score


def plain_pens(level: Level) -> Work[list[Walls]]:
    """The greedy player's pens, best first. There are none where it would take too long."""
    pens = yield from within(_MOST_CELLS_FLOODED // len(level.grid.chars), greedy_pens(level))
    return [pen.walls for pen in sorted(pens or (), key=lambda pen: -pen.points)]


def find_catch(level: Level, plain: list[Walls], goal: Walls, deadline: float) -> Work[Catch]:
    best = evaluate(level, goal)
    assert best.score is not None
    obvious = None
    for walls in plain:
        yield
        result = evaluate(level, walls)
        if result.score is not None:
            obvious = result.score if obvious is None else obvious
            if result.score < best.score:
                trades = yield from find_trades(level, walls, goal, deadline)
                return Catch(obvious, tuple(trades))
    if obvious is None and plain and (ground := evaluate(level, plain[0]).cells) != best.cells:
        return Catch(None, (trade_between(level, plain[0], goal, ground),))  # They are unequal.
    return Catch(obvious)
