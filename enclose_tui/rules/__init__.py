"""The rules of the game: tiles, modes, levels and scoring. Standard library only."""

from enclose_tui.rules.cells import Cell, Walls, cell_name, cell_names, parse_cells
from enclose_tui.rules.errors import IllegalWallError, LevelError
from enclose_tui.rules.level import MAX_CELLS, Level
from enclose_tui.rules.modes import CLASSIC, MODES, Mode, mode_named
from enclose_tui.rules.scoring import Evaluation, Fault, Pen, evaluate, tally
from enclose_tui.rules.tiles import PORTAL_CHARS, Tile
from enclose_tui.rules.words import count, plain_text, plural, spelt

__all__ = [
    "CLASSIC",
    "MAX_CELLS",
    "MODES",
    "PORTAL_CHARS",
    "Cell",
    "Evaluation",
    "Fault",
    "IllegalWallError",
    "Level",
    "LevelError",
    "Mode",
    "Pen",
    "Tile",
    "Walls",
    "cell_name",
    "cell_names",
    "count",
    "evaluate",
    "mode_named",
    "parse_cells",
    "plain_text",
    "plural",
    "spelt",
    "tally",
]
