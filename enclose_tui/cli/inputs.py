"""Reads the levels and walls that a command is given."""

import sys
from contextlib import closing

from enclose_tui.cli.failures import refusing
from enclose_tui.levels import load as levels
from enclose_tui.levels.formats.questions import Question, UncheckedPictureError, UnsaidError
from enclose_tui.levels.puzzle import Puzzle
from enclose_tui.levels.source import Source, parse_source
from enclose_tui.rules import Level, Walls, parse_cells
from enclose_tui.solver.work import finish


def load(text: str, budget: int | None, mode: str | None) -> Puzzle:
    with refusing(text):
        return _open(parse_source(text), budget, mode)


def load_for_app(source: Source, budget: int | None, mode: str | None) -> Puzzle | Question:
    """What a level leaves unsaid is no fault where the app can ask. Raises LevelError."""
    try:
        return _open(source, budget, mode, shows_pictures=True)
    except (UnsaidError, UncheckedPictureError) as question:
        if not sys.stdout.isatty():
            raise
        return question


def _open(
    source: Source, budget: int | None, mode: str | None, *, shows_pictures: bool = False
) -> Puzzle:
    return finish(levels.load(source, budget, mode, _site, shows_pictures=shows_pictures))


def _site() -> str:
    from enclose_tui.play.player import Player  # Only the site's address needs the saves.

    with closing(Player()) as player:
        return player.settings.site


def walls_on(level: Level, names: str | None) -> Walls:
    """The walls named, or else those that the level opens with."""
    with refusing():
        walls = level.start_walls if names is None else parse_cells(names)
        for cell in sorted(walls):
            level.check_wall(cell)
    return walls
