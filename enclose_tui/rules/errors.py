"""What can be wrong with a level or a move. Each message is one line, written for a player."""

from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from enclose_tui.rules.level import Level


class LevelError(ValueError):
    """A level is missing, malformed or past a limit."""


class MissingBudgetError(LevelError):
    """A level is sound except that it does not say how many walls it allows."""

    def __init__(self, with_budget: Callable[[int], Level]) -> None:
        super().__init__("no budget: add a line like 'budget: 10', or use --budget")
        self.with_budget = with_budget


class IllegalWallError(ValueError):
    """A wall is somewhere that the rules do not allow."""
