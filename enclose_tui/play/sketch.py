"""A level being edited, which need not be valid yet."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace

from enclose_tui.rules import CLASSIC, MAX_CELLS, PORTAL_CHARS, Cell, Level, Mode, Walls

PORTAL_BRUSH = "0"
_SMALLEST_SIDE = 3
_NEW_BOARD = tuple("." * 6 + ("H" if row == 5 else ".") + "." * 6 for row in range(11))
# The tiles that play the same part on a horse's board and on the sheep's.
_COUNTERPARTS = {"H": "S", "U": "W", "C": "I", "S": "P"}


@dataclass(frozen=True)
class Sketch:
    rows: tuple[str, ...] = _NEW_BOARD
    budget: int = 8
    mode: Mode = CLASSIC
    name: str = ""
    author: str = ""
    note: str = ""
    start_walls: Walls = frozenset()

    @classmethod
    def of(cls, level: Level) -> "Sketch":
        return cls(
            level.rows,
            level.budget,
            level.mode,
            level.name,
            level.author,
            level.note,
            level.start_walls,
        )

    @property
    def brushes(self) -> list[str]:
        return [char for char in self.mode.tiles if char not in PORTAL_CHARS[1:]]

    def level(self) -> Level:
        """Raises LevelError, which says what the sketch still lacks."""
        level = Level(self.rows, self.budget, self.mode, self.name, self.author, self.note)
        return replace(level, start_walls=frozenset(filter(level.takes_wall, self.start_walls)))

    def painted(self, cell: Cell, brush: str) -> "Sketch":
        """A lone animal moves rather than doubles, and a portal pairs with one that is waiting."""
        if brush == PORTAL_BRUSH:
            counts = Counter("".join(self.rows))
            free = [c for wanted in (1, 0) for c in PORTAL_CHARS if counts[c] == wanted]
            if self.rows[cell[0]][cell[1]] in PORTAL_CHARS or not free:
                return self
            brush = free[0]
        rows = list(self.rows)
        if brush in self.mode.animals and not self.mode.flock:
            rows = [row.replace(brush, ".") for row in rows]
        row, column = cell
        rows[row] = rows[row][:column] + brush + rows[row][column + 1 :]
        return replace(self, rows=tuple(rows))

    def resized(self, more_rows: int, more_columns: int) -> "Sketch":
        height, width = len(self.rows) + more_rows, len(self.rows[0]) + more_columns
        shrunk_to = height if more_rows < 0 else width if more_columns < 0 else _SMALLEST_SIDE
        if shrunk_to < _SMALLEST_SIDE or height * width > MAX_CELLS:
            return self
        rows = (*self.rows, *[""] * more_rows)[:height]
        return replace(self, rows=tuple(row.ljust(width, ".")[:width] for row in rows))

    def mirrored(self, *, sideways: bool) -> "Sketch":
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

    def in_mode(self, mode: Mode) -> "Sketch":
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

        return replace(self._mapped(tile), mode=mode)

    def _mapped(self, tile: Callable[[int, int, str], str]) -> "Sketch":
        rows = (
            "".join(tile(r, c, char) for c, char in enumerate(row))
            for r, row in enumerate(self.rows)
        )
        return replace(self, rows=tuple(rows))


class Drafts:
    """A sketch with its undo history, and whether it has changed since it was saved."""

    def __init__(self, sketch: Sketch) -> None:
        self.sketch = self.saved = sketch
        self._undone: list[Sketch] = []
        self._earlier: list[Sketch] = []

    @property
    def unsaved(self) -> bool:
        return self.sketch != self.saved

    def change(self, sketch: Sketch, *, same_stroke: bool = False) -> bool:
        if sketch == self.sketch:
            return False
        if not same_stroke:
            self._earlier.append(self.sketch)
        self.sketch, self._undone = sketch, []
        return True

    def undo(self) -> None:
        self._move(self._earlier, self._undone)

    def redo(self) -> None:
        self._move(self._undone, self._earlier)

    def _move(self, source: list[Sketch], destination: list[Sketch]) -> None:
        if source:
            destination.append(self.sketch)
            self.sketch = source.pop()
