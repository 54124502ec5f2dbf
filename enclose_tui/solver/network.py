"""A level boiled down to the choices that matter.

Cells that are always in or out of a pen together become one vertex. Every reduction here removes
only pens that some other pen strictly beats, so all optimal pens survive. Hints and the count of
best answers rely on that.
"""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace

from enclose_tui.rules import Level
from enclose_tui.rules.grid import Grid
from enclose_tui.solver.reach import within_reach

type Pens = tuple[frozenset[int], ...]  # the vertices of each pen

# Testing a room costs its doors squared, and one with many is rarely cheap to take in.
_MOST_DOORS = 12
_MOST_TWO_PEN_VERTICES = 8_000  # This keeps their LP, and all else, well under 400 MB.
_ROOMY = 1000  # cells; with fewer, finding which are out of reach takes longer than it saves


@dataclass(frozen=True)
class Network:
    """Vertices that a pen may hold, numbered from 0, and the gates that lead out of them."""

    cell: list[int]  # the cell where a wall on each vertex would stand
    worth: list[int]
    solid: list[bool]  # takes no wall
    near: list[list[int]]
    gates: list[list[int]]  # for each vertex, adjacent cells that no pen may hold: they need a wall
    roots: list[int]  # the animal of each pen
    companions: list[int]
    uncropped_gains: int | None = None  # only where cells were left out, so that nothing is proven

    @property
    def gains(self) -> int:
        """No pens are worth more than this."""
        return sum(worth for worth in self.worth if worth > 0)

    @property
    def wall_sites(self) -> set[int]:
        """The cells where a best pen may have a wall."""
        cells = (cell for cell, is_solid in zip(self.cell, self.solid, strict=True) if not is_solid)
        return set(cells).union(*self.gates)

    def pens_within(self, walls: Collection[int]) -> list[list[int]]:
        """The vertices that each animal reaches when walls stand on these cells."""
        pens = [[root] for root in self.roots]
        for pen in pens:
            seen = set(pen)
            for vertex in pen:
                fresh = [
                    n for n in self.near[vertex] if n not in seen and self.cell[n] not in walls
                ]
                seen.update(fresh)
                pen.extend(fresh)
        return pens

    def walls_around(self, pens: Iterable[Collection[int]]) -> set[int] | None:
        """The cells to wall so that exactly these pens result, or None if no walls can do it."""
        walls: set[int] = set()
        taken: set[int] = set()
        rim: set[int] = set()
        for pen in pens:
            if not taken.isdisjoint(pen):
                return None
            taken.update(pen)
            rim.update(set().union(*map(self.near.__getitem__, pen)).difference(pen))
            walls.update(*map(self.gates.__getitem__, pen))
        if not rim.isdisjoint(taken) or any(map(self.solid.__getitem__, rim)):
            return None
        walls.update(map(self.cell.__getitem__, rim))
        return walls


def reduce_level(
    level: Level, budget: int, held: Collection[int] = (), preferred: Collection[int] = ()
) -> Network | None:
    """The network of `level` with walls standing on `held`, or None if it plainly has no answer.

    `budget` is for the other walls. Cells in `preferred` stay open to a wall, as one may be kept
    there though it does no work.
    """
    grid = level.grid
    inner = _inner_cells(grid, held, grid.exits)
    is_roomy = len(inner) > _ROOMY and budget < max(grid.height, grid.width)
    if is_roomy and not level.mode.predator and (reach := within_reach(grid, held, budget)):
        inner = _inner_cells(grid, held, grid.exits | (inner.keys() - reach))
    network = _reduced(level, inner, held, preferred)
    if network and len(network.roots) > 1 and len(network.cell) > _MOST_TWO_PEN_VERTICES:
        nearest = _inner_cells(grid, held, grid.exits.union([*inner][_MOST_TWO_PEN_VERTICES:]))
        if cropped := _reduced(level, nearest, held, preferred):
            return replace(cropped, uncropped_gains=network.gains)
    return network


def _reduced(
    level: Level, inner: Collection[int], held: Collection[int], preferred: Collection[int]
) -> Network | None:
    grid = level.grid
    if not inner or not all(companion in inner for companion in grid.companions):
        return None
    graph = _Graph(grid, inner, held, preferred)
    roots = [pen[0] for pen in grid.pens]
    for root, *flock in grid.pens:
        for animal in flock:
            graph.merge(root, animal)
    graph.merge_solids()
    if len({graph.vertex_of(root) for root in roots}) < len(roots):
        return None
    animals = [graph.vertex_of(animal) for animal in roots + grid.companions]
    # With two pens a wall may serve both, and with equal pens a bigger one may be worse.
    graph.simplify(animals, grow_pockets=not level.mode.equal_pens, push_walls=len(roots) == 1)
    return graph.network(roots, grid.companions)


def _inner_cells(grid: Grid, held: Collection[int], exits: Iterable[int]) -> dict[int, int]:
    """What the animals reach, nearest first, short of cells that no wall can part from an exit."""
    barred = set(exits).difference(held)
    queue = [cell for cell in barred if not grid.takes_wall[cell]]
    for cell in queue:
        for other in grid.neighbours[cell]:
            if other not in barred and other not in held:
                barred.add(other)
                if not grid.takes_wall[other]:
                    queue.append(other)
    animals = [animal for pen in grid.pens for animal in pen]
    return grid.flood(animals, barred.union(held)) if barred.isdisjoint(animals) else {}


class _Graph:
    """The network while it is being reduced. A vertex is named by one of its cells."""

    def __init__(
        self, grid: Grid, inner: Collection[int], held: Collection[int], preferred: Collection[int]
    ) -> None:
        self.worth = {cell: grid.worth[cell] for cell in inner}
        self.near = {cell: set(grid.neighbours[cell]) for cell in inner}
        for wall in held:
            for cell in grid.neighbours[wall]:
                if cell in inner:
                    self.near[cell].discard(wall)
        self.solid = {cell for cell in inner if not grid.takes_wall[cell]}
        self.preferred = preferred
        self.merged_into: dict[int, int] = {}

    def vertex_of(self, cell: int) -> int:
        while cell in self.merged_into:
            cell = self.merged_into[cell]
        return cell

    def merge(self, vertex: int, other: int) -> None:
        self.worth[vertex] += self.worth.pop(other)
        self.solid.discard(other)
        self.merged_into[other] = vertex
        near = self.near[vertex]
        for neighbour in self.near.pop(other):
            if (back := self.near.get(neighbour)) is not None:
                back.discard(other)
                back.add(vertex)
            near.add(neighbour)
        near.discard(vertex)

    def merge_solids(self) -> None:
        for vertex in sorted(self.solid):
            if vertex in self.solid:
                self._absorb_solids(vertex)

    def _absorb_solids(self, vertex: int) -> int:
        """Merge a solid vertex with all that it touches, the smaller into the larger."""
        near = self.near
        touching = list(near[vertex] & self.solid)
        while touching:
            other = touching.pop()
            if other != vertex and other in self.solid:
                touching += near[other] & self.solid
                if len(near[other]) > len(near[vertex]):
                    vertex, other = other, vertex
                self.merge(vertex, other)
        return vertex

    def simplify(self, animals: list[int], *, grow_pockets: bool, push_walls: bool) -> None:
        near, worth, solid = self.near, self.worth, self.solid
        pending = set(worth)
        while pending:
            vertex = pending.pop()
            if vertex not in worth or vertex in self.preferred:
                continue
            wanted = grow_pockets and worth[vertex] > 0
            if len(near[vertex]) == 1 and (wanted or vertex in solid):
                (mouth,) = near[vertex]
                if mouth in worth and vertex not in map(self.vertex_of, animals):
                    self.merge(mouth, vertex)
                    pending.add(mouth)
                    if mouth not in solid:
                        pending |= near[mouth]
            elif push_walls and wanted and vertex not in solid and self._wall_can_be_pushed(vertex):
                pending |= near[vertex]
                solid.add(vertex)
                pending.add(self._absorb_solids(vertex))

    def _wall_can_be_pushed(self, vertex: int) -> bool:
        """Whether, from any side, a pen gains by taking `vertex` in, for no extra wall."""
        near, solid = self.near, self.solid
        sides = near[vertex]
        rooms = sides & solid
        beyond = sides - rooms
        if len(beyond) > 2 + bool(rooms):
            return False
        for room in rooms:
            if self.worth[room] < 0 or len(near[room]) > _MOST_DOORS:
                return False
            beyond |= near[room]
        beyond.discard(vertex)
        for side in sides:
            if side in near:
                # A pen that holds `side` has already settled everything that `side` touches.
                new_walls = beyond - near[side]
                new_walls.discard(side)
                for room in near[side] & solid:
                    new_walls -= near[room]
                if len(new_walls) > 1:
                    return False
        return True

    def network(self, roots: list[int], companions: list[int]) -> Network:
        number = {vertex: index for index, vertex in enumerate(self.worth)}
        sides = [self.near[vertex] for vertex in number]
        return Network(
            cell=list(number),
            worth=list(self.worth.values()),
            solid=[vertex in self.solid for vertex in number],
            near=[[number[other] for other in side if other in number] for side in sides],
            gates=[[other for other in side if other not in number] for side in sides],
            roots=[number[self.vertex_of(root)] for root in roots],
            companions=[number[self.vertex_of(companion)] for companion in companions],
        )
