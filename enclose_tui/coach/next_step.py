"""One step towards a best answer."""

from dataclasses import dataclass

from enclose_tui.rules import Cell, Walls
from enclose_tui.solver.results import Solution, Word


class Action(Word):
    ADD = "add"
    REMOVE = "remove"
    DONE = "done"
    TIMEOUT = "timeout"  # no step was found in time, and there is no proof that none exists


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
        if self.cell is None:
            return Action.DONE if self.goal.proven else Action.TIMEOUT
        return Action.REMOVE if self.to_remove else Action.ADD

    @property
    def cell(self) -> Cell | None:
        return next(iter(self.to_remove or self.to_add), None)

    @property
    def ceiling(self) -> int | None:
        """The best score that keeps all the walls. None if there is none, or it is not proven."""
        return self.reach.score if self.reach.proven else None
