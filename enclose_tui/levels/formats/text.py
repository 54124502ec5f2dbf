"""Our level format: some fields, a map, and perhaps words above and below it."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from enclose_tui.levels.formats.fields import Fields
from enclose_tui.levels.formats.raw_level import RawLevel
from enclose_tui.rules import MODES, Level, LevelError

_EVERY_TILE = frozenset().union(*(mode.tiles for mode in MODES.values()))
_RULED_OFF = re.compile(r"\s*+(-{3,}+|={3,}+)\s*")


class Line(NamedTuple):
    number: int
    tiles: str  # with any spaces between single tiles taken out
    columns: Sequence[int]

    @classmethod
    def of(cls, number: int, text: str) -> Line:
        words = list(re.finditer(r"[^\s,;]+", text))
        if all(len(word[0]) == 1 for word in words):
            return cls(number, "".join(w[0] for w in words), [w.start() + 1 for w in words])
        return cls(number, text.strip(), range(len(text) - len(text.lstrip()) + 1, len(text) + 1))

    @property
    def is_surely_map(self) -> bool:
        """It is a third ground, or all tiles with no two letters that could spell a word."""
        tiles = self.tiles
        if 3 * (tiles.count(".") + tiles.count("~")) >= len(tiles):
            return True
        return _EVERY_TILE.issuperset(tiles) and not re.search("[a-z]{2}", tiles)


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


def read_text(text: str, mode: str | None = None) -> RawLevel:
    """`mode` is one given from outside, against which the text's own rules are checked."""
    fields, lines, others = Fields(), [], []
    for number, content in enumerate(text.splitlines(), 1):
        line = Line.of(number, content)
        is_slip = line.is_surely_map and " " not in line.tiles and len(line.tiles.split(":")[0]) < 4
        if line.tiles and (is_slip or not fields.take(content, number)):
            lines.append(line)
        elif not fields.is_known(content):
            others.append(line)
    values = fields.values
    fields.check_rules(mode or values.get("mode"))
    start, end = _span_of_map(lines, is_named="name" in values)
    _check_edges(lines[start:end], [*lines[:start], *lines[end:], *others])
    titles = [line.tiles.strip(" \t#*,;") for line in lines[:start]]
    return RawLevel(
        rows=[line.tiles for line in lines[start:end]],
        budget=values.get("budget"),
        mode=values.get("mode"),
        name=values.get("name") or next((each for each in titles if each.strip("-=")), ""),
        author=values.get("author", ""),
        note=values.get("note", ""),
        origins=[(line.number, line.columns) for line in lines[start:end]],
    )


def _span_of_map(lines: list[Line], is_named: bool) -> tuple[int, int]:
    """From the first sure row to the last, and any beside them that are shaped like rows."""
    sure = [index for index, line in enumerate(lines) if line.is_surely_map]
    if not sure:
        return 0, len(lines)
    start, end, width = sure[0], sure[-1] + 1, len(lines[sure[0]].tiles)
    while start and _is_row(lines[start - 1], width, is_named):
        start -= 1
    while end < len(lines) and _is_row(lines[end], width, is_named):
        end += 1
    return start, end


def _check_edges(rows: list[Line], words: list[Line]) -> None:
    """A row that is lost among words, or an ornament that is taken for one, makes another level."""
    if len(rows) < 2:
        return
    width = len(rows[1].tiles)
    for line in words:
        for word in line.tiles.split():
            if (
                len(word) == width
                and word != "..."
                and Line.of(0, word).is_surely_map
                and {*word} & {*".~"}
            ):
                raise LevelError(
                    f"line {line.number} has a row of the map among words: give it its own line"
                )
    spacing = min(below.number - above.number for above, below in pairwise(rows))
    for edge, inner in ((rows[0], rows[1]), (rows[-1], rows[-2])):
        is_apart = abs(edge.number - inner.number) > spacing and len({*edge.tiles}) == 1
        is_numbers = edge.tiles.isdecimal() and len({*edge.tiles}) > 2
        if is_apart or (is_numbers and edge.tiles != inner.tiles):
            raise LevelError(
                f"line {edge.number} could be a row or a ruler: remove it, or move it into the map"
            )


def _is_row(line: Line, width: int, is_named: bool) -> bool:
    """If it is, it is then read or refused as one."""
    tiles = line.tiles
    if " " in tiles or _RULED_OFF.fullmatch(tiles) or abs(len(tiles) - width) > 1:
        return False
    if "." in tiles[:-1] or "~" in tiles or 2 * len(set(tiles)) < len(tiles):
        return True
    if len(tiles) != width or not _EVERY_TILE.issuperset(tiles):
        return False
    if not is_named and "." not in tiles:
        raise LevelError(
            f"line {line.number} could be a title or a row of portals: add a 'name:' line"
        )
    return True
