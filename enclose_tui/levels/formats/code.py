"""A level as one line for a friend: `pen1-`, and then its fields and map, packed."""

from enclose_tui.levels.formats.packing import pack, unpack
from enclose_tui.levels.formats.raw_level import RawLevel
from enclose_tui.levels.formats.text import write_map
from enclose_tui.levels.source import CODE
from enclose_tui.rules import MAX_CELLS, Level, LevelError

LEVEL_FIELDS = 4
MAX_LEVEL_BYTES = 2 * MAX_CELLS + 2_000  # a board one cell wide, and the names
_VERSION = "1"


def write_code(level: Level) -> str:
    return f"pen{_VERSION}-{pack(lines_of(level))}"


def read_code(message: str) -> RawLevel:
    starts = list(CODE.finditer(message))
    if len(starts) > 1:
        raise LevelError(f"there are {len(starts)} level codes here: open one at a time")
    if starts[0][1] != _VERSION:
        raise LevelError("this level code is from a newer enclose-tui: upgrade to open it")
    return level_in(unpack(message[starts[0].end() :], "level code", LEVEL_FIELDS, MAX_LEVEL_BYTES))


def lines_of(level: Level) -> list[str]:
    return [level.mode.name, str(level.budget), level.name, level.author, write_map(level)]


def level_in(lines: list[str]) -> RawLevel:
    mode, budget, name, author, *rows = lines
    return RawLevel(rows, budget, mode, name, author, is_ours=True)
