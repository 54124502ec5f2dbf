"""Everything that is on a board at one moment, with no thought of how it is drawn."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import pairwise

from enclose_tui.rules import Cell, Evaluation, Level, Mode, Walls

_DIRECTIONS = {(-1, 0): 0, (0, 1): 1, (1, 0): 2, (0, -1): 3}
PORTAL_JUMP = -1


class Mark(StrEnum):
    ADD = "add"
    REMOVE = "remove"
    DONE = "done"  # where a hint's wall has been added or removed
    SPARKLE = "sparkle"
    RUNNER = "runner"


@dataclass(frozen=True)
class Scene:
    rows: tuple[str, ...]
    mode: Mode
    walls: Walls = frozenset()
    pens: tuple[frozenset[Cell], ...] = ()
    trail: Mapping[Cell, int] = field(default_factory=dict)  # the direction taken from each cell
    marks: Mapping[Cell, Mark] = field(default_factory=dict)
    runner: str = ""  # the animal at the cell marked RUNNER
    give_up: frozenset[Cell] = frozenset()
    take: frozenset[Cell] = frozenset()
    former: frozenset[Cell] = frozenset()  # a pen that has been opened, to make a trade

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    def rows_unlike(self, other: Scene) -> set[int]:
        """The rows to redraw, if `other` is a scene of the same size."""
        cells = set(self.walls ^ other.walls).union(
            self.give_up ^ other.give_up, self.take ^ other.take, self.former ^ other.former
        )
        for index in range(max(len(self.pens), len(other.pens))):
            mine, theirs = (
                s.pens[index] if index < len(s.pens) else frozenset() for s in (self, other)
            )
            cells |= mine ^ theirs
        cells.update(cell for cell, _ in self.trail.items() ^ other.trail.items())
        cells.update(cell for cell, _ in self.marks.items() ^ other.marks.items())
        edited = {row for row in range(self.height) if self.rows[row] != other.rows[row]}
        return edited.union(row for row, _ in cells)


def scene_of(level: Level, walls: Walls, result: Evaluation, *, way_out: bool = True) -> Scene:
    pens = tuple(pen.cells for pen in result.pens)
    trail = _trail(level, way_in_order(level, result)) if way_out else {}
    return Scene(level.rows, level.mode, walls, pens, trail)


def way_in_order(level: Level, result: Evaluation) -> tuple[Cell, ...]:
    """The path as it is walked: a wolf comes to the flock."""
    return result.path[::-1] if level.mode.predator else result.path


def _trail(level: Level, path: tuple[Cell, ...]) -> dict[Cell, int]:
    trail = {
        here: _DIRECTIONS.get((there[0] - here[0], there[1] - here[1]), PORTAL_JUMP)
        for here, there in pairwise(path)
    }
    if path:
        row, column = path[-1]
        outward = [
            d
            for (down, right), d in _DIRECTIONS.items()
            if (row + down, column + right) not in level
        ]
        trail[path[-1]] = outward[0] if outward else PORTAL_JUMP
    return trail
