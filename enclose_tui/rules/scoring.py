"""What a set of walls is worth, or why it does not count."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from enum import StrEnum

from enclose_tui.rules.cells import Cell
from enclose_tui.rules.grid import Grid
from enclose_tui.rules.level import Level


class Fault(StrEnum):
    ILLEGAL_WALL = "illegal wall"
    OVER_BUDGET = "over budget"
    OPEN = "open"
    APART = "apart"
    TOGETHER = "together"
    UNEQUAL = "unequal"


@dataclass(frozen=True)
class Pen:
    """All that one animal, or the flock, can reach. An open pen has no cells."""

    animal: str
    cells: frozenset[Cell]
    worth: int

    @property
    def closed(self) -> bool:
        return bool(self.cells)


@dataclass(frozen=True)
class Evaluation:
    score: int | None
    fault: Fault | None = None
    pens: tuple[Pen, ...] = ()
    path: tuple[Cell, ...] = ()  # the shortest walk from an animal to where it must not get

    @property
    def cells(self) -> frozenset[Cell]:
        return frozenset().union(*(pen.cells for pen in self.pens))


def evaluate(
    level: Level, walls: Iterable[Iterable[int]], *, budget: int | None = None
) -> Evaluation:
    """Score `walls`. The score is None, and `fault` says why, when they do not solve the level."""
    placed = {(row, column) for row, column in walls}
    if not all(map(level.takes_wall, placed)):
        return Evaluation(None, Fault.ILLEGAL_WALL)
    if len(placed) > (level.budget if budget is None else budget):
        return Evaluation(None, Fault.OVER_BUDGET)

    grid, mode = level.grid, level.mode
    blocked = set(map(grid.index, placed))
    floods = [grid.flood(animals, blocked) for animals in grid.pens]
    escapes = [_walk_to(grid, flood, grid.exits) for flood in floods]
    pens = tuple(
        Pen(animal, frozenset(), 0)
        if escape
        else Pen(
            animal,
            frozenset(map(grid.cells.__getitem__, flood)),
            sum(map(grid.worth.__getitem__, flood)),
        )
        for animal, flood, escape in zip(mode.pens, floods, escapes, strict=True)
    )
    if any(escapes):
        return Evaluation(None, Fault.OPEN, pens, min(filter(None, escapes), key=len))
    if any(companion not in floods[0] for companion in grid.companions):
        return Evaluation(None, Fault.APART, pens)
    for others in grid.pens[1:]:
        if meeting := _walk_to(grid, floods[0], others):
            return Evaluation(None, Fault.TOGETHER, pens, meeting)
    if mode.equal_pens and len({pen.worth for pen in pens}) > 1:
        return Evaluation(None, Fault.UNEQUAL, pens)
    return Evaluation(sum(pen.worth for pen in pens) - mode.wall_cost * len(placed), None, pens)


def tally(level: Level, cells: Iterable[Cell], wall_count: int) -> dict[str, int]:
    """Points by where they come from. Every tile worth one point counts as grass."""
    points = {"grass": 0}
    rows = level.rows
    for char, count in sorted(Counter(rows[row][column] for row, column in cells).items()):
        tile = level.mode.tiles[char]
        source = "grass" if tile.worth == 1 else tile.name
        points[source] = points.get(source, 0) + count * tile.worth
    points["walls"] = -level.mode.wall_cost * wall_count
    return {source: total for source, total in points.items() if total}


def _walk_to(grid: Grid, came_from: dict[int, int], goals: Collection[int]) -> tuple[Cell, ...]:
    here = next(filter(goals.__contains__, came_from), None)
    if here is None:
        return ()
    path = [here]
    while came_from[here] != here:
        path.append(here := came_from[here])
    return tuple(grid.cells[index] for index in reversed(path))
