"""What the solver hands back. All of it is immutable, so it can cross between threads."""

from dataclasses import dataclass, field
from enum import StrEnum

from enclose_tui.rules import Cell, Walls


class SolverError(RuntimeError):
    """The engine failed, or the rules rejected its answer."""


class _Word(StrEnum):
    def __repr__(self) -> str:
        return repr(self.value)


class Status(_Word):
    OPTIMAL = "optimal"
    FEASIBLE = "feasible"
    INFEASIBLE = "infeasible"
    UNKNOWN = "unknown"


class Action(_Word):
    ADD = "add"
    REMOVE = "remove"
    DONE = "done"


@dataclass(frozen=True)
class Solution:
    status: Status = Status.UNKNOWN
    score: int | None = None
    bound: int | None = None  # no answer scores more
    walls: Walls = frozenset()
    seeks_fewest_walls: bool = field(default=True, repr=False, compare=False)

    @property
    def proven(self) -> bool:
        return self.status in (Status.OPTIMAL, Status.INFEASIBLE)


@dataclass(frozen=True)
class Optima:
    """The walls of different best pens, fewest walls first."""

    answers: tuple[Walls, ...] = ()
    complete: bool = False  # whether these are all of them

    @property
    def unique(self) -> bool:
        return self.complete and len(self.answers) == 1


@dataclass(frozen=True)
class Hint:
    """The way from `walls` to the nearest best answer, `goal`."""

    walls: Walls
    goal: Solution
    reach: Solution  # the best that keeps all of `walls`

    @property
    def to_remove(self) -> list[Cell]:
        return [] if self.goal.score is None else sorted(self.walls - self.goal.walls)

    @property
    def to_add(self) -> list[Cell]:
        return sorted(self.goal.walls - self.walls)

    @property
    def action(self) -> Action:
        """Removals come first, so that there is always budget for the wall to add."""
        return Action.REMOVE if self.to_remove else Action.ADD if self.to_add else Action.DONE

    @property
    def cell(self) -> Cell | None:
        return next(iter(self.to_remove or self.to_add), None)

    @property
    def ceiling(self) -> int | None:
        """The best score that keeps all the walls. None if there is none, or it is not proven."""
        return self.reach.score if self.reach.proven else None
