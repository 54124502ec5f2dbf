"""What a level may leave unsaid. A command refuses it, and the app asks."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from enclose_tui.rules import Cell, LevelError

if TYPE_CHECKING:
    from enclose_tui.levels.puzzle import Puzzle

type Reading = Callable[[int | None, str | None], Puzzle]  # from a budget and a mode


class UnsaidError(LevelError):
    """`answer` reads the level again with what was missing."""

    read: Reading
    given: tuple[int | None, str | None] = (None, None)

    def answer(self, budget: int | None = None, mode: str | None = None) -> Puzzle:
        budget_given, mode_given = self.given
        return asking(self.read, budget_given if budget is None else budget, mode or mode_given)


class MissingBudgetError(UnsaidError):
    def __init__(self) -> None:
        super().__init__("no budget: add a line like 'budget: 10', or use --budget")


class MissingModeError(UnsaidError):
    def __init__(self, reason: str) -> None:
        super().__init__(f"{reason}, which is not given here: use --mode, as in --mode costlywalls")
        self.reason = reason


class UncheckedPictureError(LevelError):
    """A board that has been read from a picture, for a person to look over."""

    def __init__(
        self,
        message: str,
        rows: list[str],
        doubtful: frozenset[Cell],
        budget: int | None,
        mode: str | None,
    ) -> None:
        super().__init__(message)
        self.rows, self.doubtful, self.budget, self.mode = rows, doubtful, budget, mode


type Question = UnsaidError | UncheckedPictureError


def asking(read: Reading, budget: int | None, mode: str | None) -> Puzzle:
    try:
        return read(budget, mode)
    except UnsaidError as question:
        question.read, question.given = read, (budget, mode)
        raise
