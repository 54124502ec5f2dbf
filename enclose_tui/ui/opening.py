"""What the app is asked to show first."""

from pathlib import Path

from enclose_tui.levels.puzzle import Puzzle
from enclose_tui.levels.sketch import Sketch
from enclose_tui.rules import Level, MissingBudgetError

ToPlay = Puzzle | MissingBudgetError | str | None  # a name is fetched, and None is the daily
ToEdit = tuple[Sketch | Level | MissingBudgetError, Path | None]
Opening = ToPlay | ToEdit
