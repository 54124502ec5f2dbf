"""A hint that stays with the player while they work on it."""

from enum import IntEnum

from enclose_tui.coach.advice import Advice
from enclose_tui.coach.exchange import around, rim
from enclose_tui.coach.stretches import stretches
from enclose_tui.rules import Cell, Evaluation, Level, Walls

_ELBOW_ROOM = 2  # cells beyond a trade, in which a wall is still a try at it
_MOST_STRAYS = 2  # A fence that is being built may go this wrong and still be the same plan.


class Stage(IntEnum):
    IDEA = 1
    GROUND = 2
    WALLS = 3


class HeldHint:
    def __init__(self, level: Level, advice: Advice) -> None:
        self.advice, self.lead, self.stage = advice, advice.lead, Stage.IDEA
        self.stretch: Walls = frozenset()  # the walls to add that were told last
        self.stretches_told = 0
        self._origin, self._target = advice.step.walls, advice.target
        self._untold: list[Walls] = []
        self._zone: Walls = frozenset()
        if (lead := self.lead) and not advice.is_loose:
            idle = self._origin - rim(level, lead.exchange.before)
            self._zone = (
                around(lead.give_up | lead.take | lead.add | lead.remove, _ELBOW_ROOM) | idle
            )

    @property
    def stretches(self) -> int:
        return self.stretches_told + len(self._untold)

    def holds(self, walls: Walls, evaluation: Evaluation) -> bool:
        """Whether these walls are on the way that the hint points."""
        if walls == self._origin or self.lead is None:
            return walls == self._origin
        if not walls and self._origin & self._target:  # They have cleared the board.
            return False
        if not self.advice.is_loose:
            return walls ^ self._origin <= self._zone
        strays = len(walls - self._origin - self._target)
        return strays <= (_MOST_STRAYS if evaluation.score is None else 0)

    def is_done(self, evaluation: Evaluation) -> bool:
        if self.lead is None or evaluation.score is None:
            return False
        aim = self.advice.step.goal.score if self.advice.is_loose else self.lead.score
        return aim is not None and evaluation.score >= aim

    def tell_more(self, walls: Walls) -> None:
        """The next stage. After the last, the next stretch, once the one before it is built."""
        if self.lead is None:
            return
        if self.stage is Stage.GROUND:
            missing, key = self._target - walls, self.lead.add
            parts = stretches(missing) if self.advice.is_loose else [self.lead.add]
            self._untold = sorted(parts, key=lambda part: -len(part & key))
        elif self.stage is Stage.WALLS:
            self._untold = [part for part in self._untold if part - walls]
        self.stage = Stage(min(self.stage + 1, Stage.WALLS))
        if self._untold and not self.to_add(walls) & self.stretch:
            self.stretch = self._untold.pop(0)
            self.stretches_told += 1

    def to_add(self, walls: Walls) -> Walls:
        """Those that have been told of, and do not stand yet."""
        if self.stage < Stage.WALLS:
            return frozenset()
        return self._target.difference(walls, *self._untold)

    def to_remove(self, walls: Walls) -> Walls:
        return walls - self._target if self.stage is Stage.WALLS else frozenset()

    def next_mark(self, walls: Walls, near: Cell) -> Cell | None:
        """The nearest thing to do. Removals come first, so that there is a wall to add."""
        cells = sorted(self.to_remove(walls) or self.to_add(walls))
        return min(cells, key=lambda c: abs(c[0] - near[0]) + abs(c[1] - near[1]), default=None)

    def added(self, walls: Walls) -> Walls:
        return self.stretch & walls

    def removed(self, walls: Walls) -> Walls:
        return self._origin - self._target - walls if self.stage is Stage.WALLS else frozenset()
