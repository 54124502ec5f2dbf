"""What the app is asked to show first. The commands build this before Textual is loaded."""

from dataclasses import dataclass
from pathlib import Path

from enclose_tui.levels.draft import Draft
from enclose_tui.levels.formats.questions import Question
from enclose_tui.levels.puzzle import Puzzle
from enclose_tui.levels.source import Source


@dataclass(frozen=True)
class ToEdit:
    """With nothing to edit, the last draft is reopened."""

    what: Draft | Puzzle | Question | None = None
    path: Path | None = None


# A source is opened once the app is on screen, and None is today's puzzle.
type ToPlay = Puzzle | Question | Source | None
type Opening = ToPlay | ToEdit
