"""What the app is asked to show first."""

from pathlib import Path

from enclose_tui.levels.puzzle import Puzzle
from enclose_tui.play.sketch import Sketch
from enclose_tui.rules import MissingBudgetError

# A puzzle, one to fetch by name, one that lacks a budget, a sketch and its file, or the daily.
Opening = Puzzle | str | MissingBudgetError | tuple[Sketch, Path | None] | None
