"""A level being edited, which need not be valid yet."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any

from enclose_tui.rules import (
    CLASSIC,
    MAX_CELLS,
    PORTAL_CHARS,
    Cell,
    Level,
    LevelError,
    Mode,
    Tile,
    Walls,
)

PORTAL_BRUSH = "0"
WALL_BRUSH = "wall"
_SMALLEST_SIDE = 3
_NEW_BOARD = tuple("." * 6 + ("H" if row == 5 else ".") + "." * 6 for row in range(11))
# The tiles that play the same part on a horse's board and on the sheep's.
_COUNTERPARTS = {"H": "S", "U": "W", "C": "I", "S": "P"}


@dataclass(frozen=True)
class Draft:
    rows: tuple[str, ...] = _NEW_BOARD
    budget: int = 8
    mode: Mode = CLASSIC
    name: str = ""
    author: str = ""
    note: str = ""
    start_walls: Walls = frozenset()

    @classmethod
    def of(cls, level: Level) -> Draft:
        return cls(**_parts_of(level))

    @property
    def brushes(self) -> list[str]:
        tiles = [char for char in self.mode.tiles if char not in PORTAL_CHARS[1:]]
        return tiles if self.mode.predator else [*tiles, WALL_BRUSH]  # there, a file's W is a wolf

    @cached_property
    def lone_portals(self) -> list[str]:
        counts = Counter("".join(self.rows))
        return [char for char in PORTAL_CHARS if counts[char] == 1]

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell[0] < len(self.rows) and 0 <= cell[1] < len(self.rows[0])

    def tile(self, cell: Cell) -> Tile:
        return self.mode.tiles[self.rows[cell[0]][cell[1]]]

    def level(self) -> Level:
        """Raises LevelError, which says what the draft still lacks."""
        return Level(**_parts_of(self))

    def painted(self, cell: Cell, brush: str) -> Draft:
        """A lone animal moves rather than doubles, and a portal pairs with one that is waiting."""
        if brush == WALL_BRUSH:
            return replace(self.painted(cell, "."), start_walls=self.start_walls | {cell})
        if brush == PORTAL_BRUSH:
            used = set().union(*self.rows)
            free = self.lone_portals + [char for char in PORTAL_CHARS if char not in used]
            if self.rows[cell[0]][cell[1]] in PORTAL_CHARS or not free:
                return self
            brush = free[0]
        rows = list(self.rows)
        if brush in self.mode.animals and not self.mode.flock:
            rows = [row.replace(brush, ".") for row in rows]
        row, column = cell
        rows[row] = rows[row][:column] + brush + rows[row][column + 1 :]
        return replace(self, rows=tuple(rows), start_walls=self.start_walls - {cell})

    def resized(self, more_rows: int, more_columns: int) -> Draft:
        """Raises LevelError for a size past the limits."""
        height, width = len(self.rows) + more_rows, len(self.rows[0]) + more_columns
        sides = ((height, more_rows), (width, more_columns))
        if any(side < _SMALLEST_SIDE and more < 0 for side, more in sides):
            raise LevelError(f"a side needs at least {_SMALLEST_SIDE} cells")
        if height * width > MAX_CELLS:
            raise LevelError(f"the limit is {MAX_CELLS:,} cells")
        rows = (*self.rows, *[""] * more_rows)[:height]
        return self._with_rows(row.ljust(width, ".")[:width] for row in rows)

    def mirrored(self, *, sideways: bool) -> Draft:
        """The left half copied to the right, or the top to the bottom. Animals and portals stay."""
        height, width = len(self.rows), len(self.rows[0])
        fixed = self.mode.animals + PORTAL_CHARS

        def tile(row: int, column: int, char: str) -> str:
            if sideways:
                twin = self.rows[row][min(column, width - 1 - column)]
            else:
                twin = self.rows[min(row, height - 1 - row)][column]
            return char if char in fixed else "." if twin in fixed else twin

        return self._mapped(tile)

    def in_mode(self, mode: Mode) -> Draft:
        swaps = {}
        if mode.flock != self.mode.flock:
            swaps = _COUNTERPARTS if mode.flock else {b: a for a, b in _COUNTERPARTS.items()}
        placed = set()

        def tile(_row: int, _column: int, char: str) -> str:
            char = swaps.get(char, char)
            if char not in mode.tiles:
                return "~" if char == "R" else "."
            if char in mode.animals and not mode.flock and char in placed:
                return "."
            placed.add(char)
            return char

        return replace(self, mode=mode)._mapped(tile)

    def _mapped(self, tile: Callable[[int, int, str], str]) -> Draft:
        rows = (
            "".join(tile(r, c, char) for c, char in enumerate(row))
            for r, row in enumerate(self.rows)
        )
        return self._with_rows(rows)

    def _with_rows(self, lines: Iterable[str]) -> Draft:
        """The same draft on other ground, with those of its walls that can still stand."""
        rows = tuple(lines)
        walls = frozenset(
            (row, column)
            for row, column in self.start_walls
            if WALL_BRUSH in self.brushes
            and row < len(rows)
            and rows[row][column : column + 1] == "."
        )
        return replace(self, rows=rows, start_walls=walls)


def _parts_of(source: Level | Draft) -> dict[str, Any]:
    return {field.name: getattr(source, field.name) for field in fields(Draft)}
