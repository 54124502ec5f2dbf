"""What the solver hands back. All of it is immutable, so it can cross between threads."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum

from enclose_tui.rules import Walls


class SolverError(RuntimeError):
    """The engine failed, or the rules rejected its answer."""


class Word(StrEnum):
    """A name that prints as the plain string that it equals."""

    def __repr__(self) -> str:
        return repr(self.value)


class Status(Word):
    OPTIMAL = "optimal"
    FEASIBLE = "feasible"
    INFEASIBLE = "infeasible"
    UNKNOWN = "unknown"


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

    def or_better(self, other: Solution) -> Solution:
        """Two accounts of one level as one: the higher score, under the lower bound."""
        if other.score is None or (self.score is not None and self.score >= other.score):
            best = self
        else:
            best = other
        if best.proven or best.score is None:
            return best
        bounds = (each.bound for each in (self, other) if each.bound is not None)
        bound = min((each for each in bounds if each >= best.score), default=None)
        status = Status.OPTIMAL if bound == best.score else Status.FEASIBLE
        return replace(best, status=status, bound=bound, seeks_fewest_walls=False)


@dataclass(frozen=True)
class Optima:
    """The walls of different best pens, fewest walls first."""

    answers: tuple[Walls, ...] = ()
    complete: bool = False  # whether these are all of them

    @property
    def unique(self) -> bool:
        return self.complete and len(self.answers) == 1


def consistent(
    by_budget: Mapping[int, Solution], budget: int, best: Solution
) -> dict[int, Solution]:
    """A budget chart that agrees with itself, and with `best`, the answer for `budget`.

    Searches that were cut short may disagree, but any pen does for every budget that it fits.
    """
    points = {**by_budget, budget: best} if best.score is not None else dict(by_budget)
    pens = [Solution(Status.FEASIBLE, pen.score, walls=pen.walls) for pen in points.values()]
    for walls in points:
        for pen in pens:
            if len(pen.walls) <= walls and (pen.score or 0) > (points[walls].score or 0):
                points[walls] = points[walls].or_better(pen)
    return points
