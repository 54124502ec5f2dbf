"""What to offer a player who meets the game, or one of its modes, for the first time."""

from typing import NamedTuple

from enclose_tui.levels.packs import open_pack
from enclose_tui.levels.puzzle import Puzzle, Series
from enclose_tui.levels.source import TUTORIAL
from enclose_tui.rules import CLASSIC, Mode
from enclose_tui.storage.saves import Saves


class Introduction(NamedTuple):
    puzzle: Puzzle
    mode: Mode | None = None  # None for the tutorial


def introduction_to(puzzle: Puzzle, saves: Saves) -> Introduction | None:
    """Ask before the puzzle is opened, as opening it is what makes the offer a single one."""
    mode = puzzle.level.mode
    if mode is not CLASSIC and not puzzle.is_lesson and not saves.has_met(mode):
        from enclose_tui.levels.lessons import lesson_before  # Most starts need no coach.

        lesson = lesson_before(puzzle.level)
        return Introduction(lesson, mode) if lesson else None
    if (puzzle.series is Series.DAILY or puzzle.challenge) and not saves.has_games:
        return Introduction(open_pack(TUTORIAL.pack))
    return None
