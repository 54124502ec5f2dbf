"""A puzzle, checked when it is made and never changed after."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from enclose_tui.rules.cells import Cell, Walls, cell_name
from enclose_tui.rules.errors import IllegalWallError, LevelError
from enclose_tui.rules.grid import Grid
from enclose_tui.rules.modes import CLASSIC, MODES, Mode
from enclose_tui.rules.tiles import PORTAL_CHARS, Tile
from enclose_tui.rules.words import plain_text

MAX_CELLS = 40_000


@dataclass(frozen=True)
class Level:
    rows: tuple[str, ...]
    budget: int
    mode: Mode = CLASSIC
    name: str = ""
    author: str = ""
    note: str = ""  # a line for the player, such as a tutorial's lesson
    start_walls: Walls = frozenset()

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", plain_text(self.name))
        object.__setattr__(self, "author", plain_text(self.author))
        object.__setattr__(self, "note", plain_text(self.note, 200))
        check_map(self.rows, self.mode)
        self._check_animals()
        if not 0 <= self.budget <= MAX_CELLS:
            raise LevelError(f"the budget must be from 0 to {MAX_CELLS:,}")
        if len(self.start_walls) > self.budget:
            raise LevelError(
                f"the map has {len(self.start_walls)} walls, over its budget of {self.budget}"
            )

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @cached_property
    def grid(self) -> Grid:
        return Grid(self.rows, self.mode)

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.height and 0 <= cell[1] < self.width

    def is_same_puzzle(self, other: Level) -> bool:
        """Names, notes and walls to start with make no difference."""
        return (self.rows, self.budget, self.mode) == (other.rows, other.budget, other.mode)

    def char(self, cell: Cell) -> str:
        return self.rows[cell[0]][cell[1]]

    def tile(self, cell: Cell) -> Tile:
        return self.mode.tiles[self.char(cell)]

    def find(self, char: str) -> Iterator[Cell]:
        for row, line in enumerate(self.rows):
            if char in line:
                yield from ((row, column) for column, found in enumerate(line) if found == char)

    def takes_wall(self, cell: Cell) -> bool:
        return cell in self and self.tile(cell).takes_wall

    def check_wall(self, cell: Cell) -> None:
        """Raise IllegalWallError, with the reason, if no wall can stand on `cell`."""
        if cell not in self:
            raise IllegalWallError(
                f"{cell_name(cell) if min(cell) >= 0 else cell} is off the board"
            )
        if not self.takes_wall(cell):
            raise IllegalWallError(
                f"A {self.mode.wall_name} cannot go on the {self.tile(cell).name}"
                f" at {cell_name(cell)}"
            )

    def _check_animals(self) -> None:
        for char in self.mode.animals:
            cells = list(self.find(char))
            animal = self.mode.tiles[char].name
            if not cells:
                raise LevelError(f"a {self.mode} map needs a {animal} ({char})")
            if len(cells) > 1 and not self.mode.flock:
                places = " and ".join(map(cell_name, cells[:4]))
                raise LevelError(f"more than one {animal}: at {places}")


def check_map(
    rows: Sequence[str], mode: Mode, origins: Sequence[tuple[int, Sequence[int]]] = ()
) -> None:
    """Refuse a map that is too big, ragged or has a strange tile.

    `origins` holds each row's line number in its file and the column of each of its tiles.
    """

    def line(row: int) -> str:
        return f"line {origins[row][0]}" if origins else f"row {row + 1}"

    if not any(rows):
        raise LevelError("there is no map")
    if (size := sum(map(len, rows))) > MAX_CELLS:
        raise LevelError(f"the board has {size:,} cells; the limit is {MAX_CELLS:,}")
    for row, chars in enumerate(rows):
        if strange := set(chars) - mode.tiles.keys():
            at = min(map(chars.index, strange))
            column = origins[row][1][at] if origins else at + 1
            raise LevelError(f"{line(row)}, column {column}: {_unknown_tile(chars[at], mode)}")
    widths = sorted(map(len, rows))
    usual = widths[len(widths) // 2]
    for row, chars in enumerate(rows):
        if len(chars) != usual:
            raise LevelError(f"{line(row)} has {len(chars)} tiles, but other rows have {usual}")


def _unknown_tile(char: str, mode: Mode) -> str:
    if char == " ":
        return "a row has words or numbers beside it, or spaces between only some of its tiles"
    if char == "U" and not mode.predator:
        *others, last = (name for name, other in MODES.items() if char in other.tiles)
        return f"a unicorn (U) needs the mode {', '.join(others)} or {last}"
    if char in "KP" and not mode.predator:
        return f"{char!r} is no {mode} tile (lava gates, which use K and P, are not supported)"
    return f"unknown tile {char!r}; {known_tiles(mode)}"


def known_tiles(mode: Mode) -> str:
    known = " ".join(c for c in mode.tiles if c not in PORTAL_CHARS)
    portals = " 0-9 a-z" if "0" in mode.tiles else ""
    return f"{mode} maps use {known}{portals}"
