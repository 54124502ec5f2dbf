"""A board being drawn, and the shapes to draw with. Whole numbers only, so no machine differs."""

from collections.abc import Iterable
from functools import cached_property
from itertools import product

from enclose_tui.rules import Cell

type Shape = set[Cell]
STEPS = ((-1, 0), (0, 1), (1, 0), (0, -1))


def box(top: int, left: int, height: int, width: int) -> Shape:
    return set(product(range(top, top + height), range(left, left + width)))


def oval(top: int, left: int, height: int, width: int) -> Shape:
    # Drawn a little small, so that even a 3 by 3 oval loses its corners.
    return {
        (top + r, left + c)
        for r, c in box(0, 0, height, width)
        if ((2 * r + 1 - height) * width) ** 2 + ((2 * c + 1 - width) * height) ** 2
        <= (height * width) ** 2 * 88 // 100
    }


def beside(cell: Cell) -> list[Cell]:
    return [(cell[0] + down, cell[1] + right) for down, right in STEPS]


def with_margin(shape: Iterable[Cell]) -> Shape:
    return {(r + down, c + right) for r, c in shape for down in (-1, 0, 1) for right in (-1, 0, 1)}


def moved(shape: Iterable[Cell], down: int, right: int) -> Shape:
    return {(r + down, c + right) for r, c in shape}


def shape_from(rows: str, mark: str = "#") -> Shape:
    """A shape from rows such as `#. ##`."""
    return {(r, c) for r, row in enumerate(rows.split()) for c, it in enumerate(row) if it == mark}


def line(start: Cell, end: Cell) -> Shape:
    down, right = end[0] - start[0], end[1] - start[1]
    steps = max(abs(down), abs(right), 1)
    return {
        (
            start[0] + (2 * down * n + steps) // (2 * steps),
            start[1] + (2 * right * n + steps) // (2 * steps),
        )
        for n in range(steps + 1)
    }


def diamond(top: int, left: int, height: int, width: int) -> Shape:
    reach = min(height, width) // 2
    middle = top + height // 2, left + width // 2
    return {cell for cell in box(top, left, height, width) if distance(cell, middle) <= reach}


def outline(shape: Shape) -> Shape:
    return {cell for cell in shape if not shape.issuperset(beside(cell))}


def parts(shape: Shape) -> list[Shape]:
    """Those that no step joins, in reading order."""
    left, found = set(shape), []
    while left:
        part = edge = {min(left)}
        while edge := {near for cell in edge for near in beside(cell) if near in left} - part:
            part |= edge
        left -= part
        found.append(part)
    return found


def distance(one: Cell, other: Cell) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def turned(shape: Shape, quarters: int) -> Shape:
    for _ in range(quarters):
        bottom = max(r for r, _ in shape)
        shape = {(c, bottom - r) for r, c in shape}
    return shape


class Terrain:
    def __init__(self, height: int, width: int) -> None:
        self.resize(height, width)
        self.water: Shape = set()
        self.mirrored = False  # whether tiles should be placed in mirrored pairs
        self.is_symmetrical = False  # whether one changed cell of water would show
        self.plots: list[Cell] = []  # where the style would like its tiles
        self.reserved: Shape = set()  # where no more water may be scattered
        self.links: list[tuple[Cell, Cell]] = []  # portals that the style depends on

    def resize(self, height: int, width: int) -> None:
        """For a style that needs other proportions, before it draws."""
        self.height, self.width = height, width
        self.cells = box(0, 0, height, width)
        self.inner = box(1, 1, height - 2, width - 2)

    @property
    def water_percent(self) -> int:
        return 100 * len(self.water) // len(self.cells)

    @cached_property
    def pasture(self) -> Shape:
        """The inner land, without the drawing's sealed holes. Ask only once it is drawn."""
        fields = parts(self.cells - self.water)
        return self.inner & set().union(*(field for field in fields if not field <= self.inner))

    def flood(self, shape: Iterable[Cell]) -> None:
        self.water |= self.cells.intersection(shape)

    def drain(self, shape: Iterable[Cell]) -> None:
        self.water.difference_update(shape)

    def flood_if_clear(self, shape: Shape) -> bool:
        """Add water that touches no other, not even at a corner, so that each shape reads."""
        visible = shape & self.cells
        if 2 * len(visible) < len(shape) or visible & self.reserved:
            return False
        if not self.water.isdisjoint(with_margin(visible)):
            return False
        self.water |= visible
        return True

    def mirror(self, cell: Cell) -> Cell:
        return cell[0], self.width - 1 - cell[1]

    def rows(self, tiles: dict[Cell, str]) -> tuple[str, ...]:
        return tuple(
            "".join(
                tiles.get((r, c), "~" if (r, c) in self.water else ".") for c in range(self.width)
            )
            for r in range(self.height)
        )
