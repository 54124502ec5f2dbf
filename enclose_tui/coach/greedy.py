"""A player without insight, as a yardstick: a level that this solves has no catch to find.

It starts from the widest pen that takes the fewest walls, then keeps opening the one wall that
gains most for each extra wall needed.
"""

from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from enclose_tui.rules import Level, Walls
from enclose_tui.rules.grid import Grid
from enclose_tui.solver.work import Work

# Flow runs between the sides of cells: 2 * cell is the way in, and 1 more is the way out.
type Flow = dict[tuple[int, int], int]


class GreedyPen(NamedTuple):
    walls: Walls
    points: int


@dataclass(frozen=True)
class _Pen:
    walls: frozenset[int]
    cells: frozenset[int]
    worth: int
    flow: Flow  # proves that no fewer walls will do, and is the start for every wider pen


def greedy_pens(level: Level) -> Work[list[GreedyPen]]:
    """Each pen on the way, fewest walls first.

    Two pens are grown apart and then paired. Where they must be equal, the poorer counts twice.
    """
    grid, mode = level.grid, level.mode
    ladders = []
    for animals, rivals in zip(grid.pens, [*grid.pens[1:], *grid.pens[:-1]] or [[]], strict=True):
        inside = frozenset(animals + grid.companions)
        ladders.append((yield from _ladder(grid, inside, rivals, level.budget)))
    found = []
    for pens in product(*ladders):
        yield
        walls = frozenset().union(*(pen.walls for pen in pens))
        cells = walls.union(*(pen.cells for pen in pens))
        apart = len(cells) == len(walls) + sum(len(pen.cells) for pen in pens)
        if apart and len(walls) <= level.budget:
            worths = [pen.worth for pen in pens]
            worth = min(worths) * len(pens) if mode.equal_pens else sum(worths)
            cells_walled = frozenset(grid.cells[wall] for wall in walls)
            found.append(GreedyPen(cells_walled, worth - mode.wall_cost * len(walls)))
    return sorted(found, key=lambda pen: (len(pen.walls), pen.points))


def _ladder(
    grid: Grid, animals: frozenset[int], rivals: list[int], budget: int
) -> Work[list[_Pen]]:
    exits = grid.exits.union(rivals)
    pen = yield from _widest_cheapest(grid, exits, animals, {}, budget)
    pens = []
    while pen:
        pens.append(pen)
        spare = budget - len(pen.walls)
        rated = []
        for wall in sorted(pen.walls):
            inside = pen.cells | {wall}
            if wider := (yield from _widest_cheapest(grid, exits, inside, dict(pen.flow), spare)):
                gain = Fraction(wider.worth - pen.worth, len(wider.walls) - len(pen.walls))
                rated.append((gain, wider))
        pen = max(rated, key=lambda pair: pair[0])[1] if rated else None
    return pens


def _widest_cheapest(
    grid: Grid, exits: frozenset[int], inside: frozenset[int], flow: Flow, spare: int
) -> Work[_Pen | None]:
    """The minimum cut farthest from `inside`, if at most `spare` walls larger than `flow`."""
    if inside & exits:
        return None
    for _ in range(spare + 1):
        yield
        onward, side = _search_from_exits(grid, exits, inside, flow)
        if side is None:
            walls = frozenset(out // 2 for out in onward if out % 2 and out - 1 not in onward)
            cells = frozenset(grid.flood(inside, walls))
            return _Pen(walls, cells, sum(grid.worth[cell] for cell in cells), flow)
        while (after := onward[side]) != side:
            flow[side, after] = flow.get((side, after), 0) + 1
            flow[after, side] = flow.get((after, side), 0) - 1
            side = after
    return None


def _search_from_exits(
    grid: Grid, exits: frozenset[int], inside: frozenset[int], flow: Flow
) -> tuple[dict[int, int], int | None]:
    """Each side that can still pass flow to an exit with its next step, and one inside if any."""
    onward = {2 * cell + 1: 2 * cell + 1 for cell in sorted(exits)}
    queue = list(onward)
    for side in queue:
        cell, leaving = divmod(side, 2)
        if cell in inside:
            return onward, side
        if leaving:
            before = [2 * n for n in grid.neighbours[cell] if flow.get((side, 2 * n), 0) > 0]
            if not grid.takes_wall[cell] or flow.get((side - 1, side), 0) < 1:
                before.append(side - 1)
        else:
            before = [2 * n + 1 for n in grid.neighbours[cell]]
            if flow.get((side, side + 1), 0) > 0:
                before.append(side + 1)
        for other in before:
            if other not in onward:
                onward[other] = side
                queue.append(other)
    return onward, None
