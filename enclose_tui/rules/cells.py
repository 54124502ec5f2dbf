"""Cells: `(row, column)` from 0 to programs, and as in a spreadsheet (`C4`) to people."""

import re
from collections.abc import Iterable

from enclose_tui.rules.errors import IllegalWallError

type Cell = tuple[int, int]
type Walls = frozenset[Cell]


def column_name(column: int) -> str:
    rest, letter = divmod(column, 26)
    return (column_name(rest - 1) if rest else "") + chr(ord("A") + letter)


def cell_name(cell: Cell) -> str:
    return f"{column_name(cell[1])}{cell[0] + 1}"


def cell_names(cells: Iterable[Cell]) -> str:
    return ",".join(map(cell_name, sorted(cells)))


def parse_cells(text: str) -> Walls:
    """Read a list such as `C4,D7`."""
    return frozenset(map(_parse_cell, text.replace(",", " ").split()))


def _parse_cell(name: str) -> Cell:
    match = re.fullmatch(r"([A-Z]{1,4})([1-9][0-9]{0,5})", name.upper())
    if not match:
        raise IllegalWallError(f"{name[:20]!r} is not a cell: write column then row, like C4")
    column = 0
    for letter in match[1]:
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(match[2]) - 1, column - 1
