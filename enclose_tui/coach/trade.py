"""One step from a pen to a better one."""

from dataclasses import dataclass, field

from enclose_tui.coach import wording
from enclose_tui.coach.exchange import Exchange, Ground
from enclose_tui.coach.ideas import Idea, classify
from enclose_tui.rules import Level, Walls, evaluate


@dataclass(frozen=True)
class Trade:
    give_up: Ground
    take: Ground
    remove: Walls
    add: Walls
    gain: int
    score: int  # afterwards
    idea: Idea
    walls: Walls = field(repr=False)  # afterwards
    exchange: Exchange = field(repr=False, compare=False)

    @property
    def sentences(self) -> tuple[str, str]:
        """About the ground given up, and the ground taken."""
        return wording.sentences(self.exchange, self.idea)

    @property
    def sentences_without_a_pen(self) -> tuple[str, str]:
        return wording.sentences_without_a_pen(self.exchange, self.idea)

    @property
    def text(self) -> str:
        return " ".join(filter(None, self.sentences))

    @property
    def walls_before(self) -> Walls:
        return self.walls - self.add | self.remove

    @property
    def title(self) -> str:
        return wording.title(self.exchange, self.idea)

    @property
    def gist(self) -> str:
        return wording.gist(self.exchange, self.idea)


def trade_between(
    level: Level, before: Walls, after: Walls, ground: Ground | None = None, *, closes: bool = False
) -> Trade:
    """`after` must solve the level. If `before` does not, it counts as no pen, or as `ground`."""
    then, now = evaluate(level, before), evaluate(level, after)
    assert now.score is not None
    if ground is None:
        ground = frozenset() if then.score is None else then.cells
    change = Exchange(level, ground, now.cells)
    idea, remove, add = Idea.CLOSE if closes else classify(change), before - after, after - before
    gain = now.score - (then.score or 0)
    sides = change.lost.ground, change.won.ground
    return Trade(*sides, remove, add, gain, now.score, idea, after, change)
