"""Our level format, read as people really type, save and paste it."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from itertools import pairwise

from enclose_tui.levels.formats.raw_level import RawLevel
from enclose_tui.rules import MODES, Level, LevelError
from enclose_tui.rules.modes import mode_key

_HEADER = re.compile(r"[\s*-]*+([^\W\d][\w ]{0,40})[:=](.*)")
_KEYS = {
    "name": "name",
    "title": "name",
    "author": "author",
    "creator": "author",
    "note": "note",
    "mode": "mode",
    "budget": "budget",
    "walls": "budget",
    "fences": "budget",
}
_EVERY_TILE = frozenset().union(*(mode.tiles for mode in MODES.values()))
_SEPARATED_TILE = re.compile(r"[^\s,;]+")
_UNDERLINE = re.compile(r"\s*+(-{3,}+|={3,}+)\s*")

type Line = tuple[int, str]


def write_text(level: Level) -> str:
    fields = {"name": level.name, "author": level.author, "note": level.note}
    header = [f"{key}: {value}".strip() for key, value in fields.items() if value or key == "name"]
    header += [f"mode: {level.mode}", f"budget: {level.budget}"]
    return "\n".join([*header, "", write_map(level), ""])


def write_map(level: Level) -> str:
    rows = list(map(list, level.rows))
    for row, column in level.start_walls:
        rows[row][column] = "W"
    return "\n".join(map("".join, rows))


def read_text(text: str) -> RawLevel:
    fields: dict[str, str] = {}
    lines: list[Line] = []
    for number, line in enumerate(text.splitlines(), 1):
        header = _HEADER.fullmatch(line)
        if header and ((key := header[1].strip().lower()) in _KEYS or not _is_mistyped_row(line)):
            _read_field(fields, key, header[2].strip(), number)
        elif _SEPARATED_TILE.search(line) and not is_fence(line):
            lines.append((number, line))
    titles, lines = _split_off_prose(lines, named="name" in fields)
    rows = [_read_row(line) for _, line in lines]
    return RawLevel(
        rows=[tiles for tiles, _ in rows],
        budget=fields.get("budget"),
        mode=fields.get("mode"),
        name=fields.get("name") or (titles[0][1].strip(" \t#*,;") if titles else ""),
        author=fields.get("author", ""),
        note=fields.get("note", ""),
        origins=[(number, columns) for (number, _), (_, columns) in zip(lines, rows, strict=True)],
    )


def is_fence(line: str) -> bool:
    return line.lstrip().startswith("```")


def _read_field(fields: dict[str, str], key: str, value: str, number: int) -> None:
    if key not in _KEYS:
        # Other keys are other programs' business, but a misspelt mode would change the game.
        if mode_key(value) in MODES and get_close_matches(key, ["mode", "type", "game mode"]):
            raise LevelError(f"line {number}: unknown key {key!r}; did you mean 'mode'?")
    elif fields.setdefault(field := _KEYS[key], value) != value and field in ("mode", "budget"):
        raise LevelError(f"line {number}: a second {field}, different from the first")


def _is_mistyped_row(line: str) -> bool:
    """Whether a line such as `C:~~..~` is tiles with a slip of the finger, and no key."""
    tiles = _read_row(line)[0]
    if not _EVERY_TILE.issuperset(tiles.replace(":", "").replace("=", "")):
        return False
    return not _may_be_words(line) or not re.search("[a-z]{2}", tiles)


def _read_row(line: str) -> tuple[str, Sequence[int]]:
    """A row's tiles, and the column where each stands."""
    words = _SEPARATED_TILE.findall(line)
    if len(words) == sum(map(len, words)):
        return "".join(words), [word.start() + 1 for word in _SEPARATED_TILE.finditer(line)]
    return line.strip(), range(len(line) - len(line.lstrip()) + 1, len(line) + 1)


def _split_off_prose(lines: list[Line], named: bool) -> tuple[list[Line], list[Line]]:
    """The lines of words above the map, and the map. Words below it are dropped."""
    first = next((i for i, (_, line) in enumerate(lines) if not _may_be_words(line)), None)
    if first is None:
        return [], lines
    last = next(i for i in reversed(range(len(lines))) if not _may_be_words(lines[i][1]))
    width = len(_read_row(lines[first][1])[0])
    spacing = min((b[0] - a[0] for a, b in pairwise(lines[first : last + 1])), default=1)

    def joins(index: int, edge: int) -> bool:
        adjacent = 0 <= index < len(lines) and abs(lines[index][0] - lines[edge][0]) <= spacing
        return adjacent and _is_row(lines[index], width, named)

    while joins(first - 1, first):
        first -= 1
    while joins(last + 1, last):
        last += 1
    titles = [line for line in lines[:first] if not _UNDERLINE.fullmatch(line[1])]
    return titles, lines[first : last + 1]


def _may_be_words(line: str) -> bool:
    tiles = _read_row(line)[0]
    if _UNDERLINE.fullmatch(line):
        return True
    if 3 * (tiles.count(".") + tiles.count("~")) >= len(tiles):
        return False
    if _EVERY_TILE.issuperset(tiles):
        return bool(re.search("[a-z]{2}", tiles))  # portals are letters
    return any(char.isalnum() or not char.isascii() for char in tiles)


def _is_row(line: Line, width: int, named: bool) -> bool:
    """Whether a line beside the map is a row and not words, to be read or refused as one."""
    tiles = _read_row(line[1])[0]
    if _UNDERLINE.fullmatch(tiles):
        return False
    repetitive = abs(len(tiles) - width) <= 1 and 2 * len(set(tiles)) < len(tiles)
    if " " not in tiles and ("." in tiles[:-1] or "~" in tiles or repetitive):
        return True
    if len(tiles) != width or not _EVERY_TILE.issuperset(tiles):
        return False
    if not named and "." not in tiles:
        raise LevelError(
            f"line {line[0]} could be a title or a row of portals: add a 'name:' line for the title"
        )
    return True
