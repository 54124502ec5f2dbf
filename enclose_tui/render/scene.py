"""Everything that is on a board at one moment, with no thought of how it is drawn."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property, lru_cache
from itertools import pairwise, product
from typing import NamedTuple

from enclose_tui.rules import Cell, Evaluation, Level, Mode, Walls

NEIGHBOURS = tuple(product((-1, 0, 1), repeat=2))
DIRECTIONS = ((-1, 0), (0, 1), (1, 0), (0, -1))  # up, right, down, left
PORTAL_JUMP = -1

# The direction in which the way out comes into each cell, if it does so on foot, and leaves it.
type Trail = Mapping[Cell, tuple[int | None, int]]


class Mark(StrEnum):
    ADD = "add"
    REMOVE = "remove"
    DONE = "done"  # where a hint's wall has been added or removed
    DOUBT = "doubt"
    SPARKLE = "sparkle"


class Figure(NamedTuple):
    """An animal, and where it stands as seen from some tile."""

    down: int
    right: int
    name: str
    is_jumping: bool


@dataclass(frozen=True)
class Scene:
    rows: tuple[str, ...]
    mode: Mode
    walls: Walls = frozenset()
    pens: tuple[frozenset[Cell], ...] = ()
    trail: Trail = field(default_factory=dict)
    marks: Mapping[Cell, Mark] = field(default_factory=dict)
    give_up: frozenset[Cell] = frozenset()
    take: frozenset[Cell] = frozenset()
    former: frozenset[Cell] = frozenset()  # a pen that has been opened, or that a click would close
    can_build: bool = False
    runner: tuple[Cell, Cell] | None = None  # an animal's home, and where it has got to
    is_jumping: bool = False
    counted: int | None = None  # the score so far, while a pen fills

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @cached_property
    def wall_masks(self) -> Mapping[Cell, int]:
        """For each cell on or beside a wall, a bit for each of its NEIGHBOURS that has one."""
        masks: dict[Cell, int] = defaultdict(int)
        for row, column in self.walls:
            for bit, (down, right) in enumerate(NEIGHBOURS):
                masks[row - down, column - right] |= 1 << bit
        return masks

    @cached_property
    def figures(self) -> Mapping[Cell, tuple[Figure, ...]]:
        return _figures(self.rows, self.mode, self.runner, self.is_jumping)

    def rows_unlike(self, other: Scene) -> set[int]:
        """The rows to redraw, if `other` is a scene of the same size."""
        cells = set(self.former ^ other.former)
        for index in range(max(len(self.pens), len(other.pens))):
            mine, theirs = (
                s.pens[index] if index < len(s.pens) else frozenset() for s in (self, other)
            )
            cells |= mine ^ theirs
        cells.update(cell for cell, _ in self.trail.items() ^ other.trail.items())
        cells.update(cell for cell, _ in self.marks.items() ^ other.marks.items())
        if self.figures is not other.figures:
            cells.update(cell for cell, _ in self.figures.items() ^ other.figures.items())
        # These change how their neighbours look too.
        joined = self.walls ^ other.walls | self.give_up ^ other.give_up | self.take ^ other.take
        edited = {row for row in range(self.height) if self.rows[row] != other.rows[row]}
        spread = (row + down for row in edited.union(r for r, _ in joined) for down in (-1, 0, 1))
        return {row for row, _ in cells}.union(spread)


def scene_of(level: Level, walls: Walls, result: Evaluation, *, way_out: bool = True) -> Scene:
    pens = tuple(pen.cells for pen in result.pens)
    trail = _trail(level, way_in_order(level, result)) if way_out else {}
    return Scene(level.rows, level.mode, walls, pens, trail)


def way_in_order(level: Level, result: Evaluation) -> tuple[Cell, ...]:
    """The path as it is walked: a wolf comes to the flock."""
    return result.path[::-1] if level.mode.predator else result.path


@lru_cache(maxsize=16)
def _figures(
    rows: tuple[str, ...], mode: Mode, runner: tuple[Cell, Cell] | None, is_jumping: bool
) -> Mapping[Cell, tuple[Figure, ...]]:
    seen: dict[Cell, tuple[Figure, ...]] = {}
    for row, line in enumerate(rows):
        if not any(animal in line for animal in mode.animals):
            continue
        for column in (at for at, char in enumerate(line) if char in mode.animals):
            char = line[column]
            r, c = runner[1] if runner and runner[0] == (row, column) else (row, column)
            for down, right in NEIGHBOURS:
                figure = Figure(
                    down, right, mode.tiles[char].name, is_jumping and char != mode.predator
                )
                seen[r - down, c - right] = (*seen.get((r - down, c - right), ()), figure)
    return seen


def _trail(level: Level, path: tuple[Cell, ...]) -> Trail:
    if not path:
        return {}
    steps = [(there[0] - here[0], there[1] - here[1]) for here, there in pairwise(path)]
    row, column = path[-1]
    outward = [step for step in DIRECTIONS if (row + step[0], column + step[1]) not in level]
    steps.append(outward[0] if outward and not level.mode.predator else (0, 0))
    leaving = [DIRECTIONS.index(step) if step in DIRECTIONS else PORTAL_JUMP for step in steps]
    entering = [None, *(None if way == PORTAL_JUMP else way for way in leaving[:-1])]
    return dict(zip(path, zip(entering, leaving, strict=True), strict=True))
