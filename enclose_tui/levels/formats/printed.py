"""A board as our own commands print it: under a line of column names, two columns a tile."""

import re
from collections.abc import Iterator

from enclose_tui.levels.formats.raw_level import RawLevel
from enclose_tui.rules import PORTAL_CHARS, Level, LevelError, count

_HEADING = re.compile(
    r"^ *+A (?:B C|(?=[B ]*+\())[A-Z ]*+(?:\((\w+), (\d+) \w+\))? *+$", re.MULTILINE
)
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")
# What each tile starts with, in emoji and in ASCII. Pens, trails and hints are on grass.
_STARTS = {".": "·.'\":↑→↓←^>v<+╱▴*✓x/", "~": "~", "H": "🐴H", "U": "🦄U", "C": "🍒C", "G": "🍎G"}
_STARTS |= {"S": "🐝🐑S", "W": "🐺W", "I": "🍓I", "P": "⚫P", "B": "═=", "R": "◢"}
_TILES = {start: char for char, starts in _STARTS.items() for start in starts}
_WALLS = ("🧱", "🚧", "##", "#*", "#/", "><", "▴▴")
_WIDE = "🐴🦄🍒🍎🐝🐑🐺🍓⚫🧱🚧"


def facts_of(level: Level) -> str:
    """What follows the column names, so that a board which is pasted back is the whole level."""
    return f"({level.mode}, {count(level.budget, level.mode.wall_name)})"


def is_printed(text: str) -> bool:
    return bool(_HEADING.search(_COLOUR_CODE.sub("", text)))


def read_printed(text: str) -> RawLevel:
    text = _COLOUR_CODE.sub("", text)
    heading = _HEADING.search(text)
    assert heading
    first_line = text.count("\n", 0, heading.start()) + 2
    mode, rows = heading[1], list[str]()
    for number, line in enumerate(text[heading.end() + 1 :].splitlines(), first_line):
        if not (row := re.fullmatch(rf" *{len(rows) + 1} (.*)", line.rstrip())):
            break
        rows.append("".join(_tile(glyph, mode, number) for glyph in _glyphs(row[1])))
    origins = [(first_line + n, range(1, len(row) + 1)) for n, row in enumerate(rows)]
    needs_mode = "a printed board needs its mode"
    return RawLevel(rows, heading[2], mode, origins=origins, needs_mode=needs_mode, is_ours=True)


def _glyphs(line: str) -> Iterator[str]:
    at = 0
    while at < len(line):
        size = 1 if line[at] in _WIDE else 2
        yield line[at : at + size].ljust(size)
        at += size


def _tile(glyph: str, mode: str | None, number: int) -> str:
    if glyph in _WALLS:
        return "." if mode == "sheep" else "W"
    if glyph == "/\\":
        return "R"
    if glyph[0] in PORTAL_CHARS and glyph[1] in "◉@!▴╱*/" and glyph not in ("v*", "v/"):
        return glyph[0]
    if glyph[0] not in _TILES:
        raise LevelError(
            f"line {number}: {glyph!r} is no tile of a printed board; copy its code instead"
        )
    return _TILES[glyph[0]]
