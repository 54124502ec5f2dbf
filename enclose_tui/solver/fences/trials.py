"""Tries outlines one by one, each with whatever else the walls left over can do."""

from collections.abc import Collection, Sequence

from enclose_tui.solver.fences.ground import Ground
from enclose_tui.solver.fences.inside import fewest_walls_between
from enclose_tui.solver.fences.trimming import offer_trimmed
from enclose_tui.solver.search import Search
from enclose_tui.solver.tree import Tree
from enclose_tui.solver.work import Work

_MOST_STEPS = 300_000  # of tracing outlines; then the LP takes over, under the bound reached
_STEPS_PER_RELAXATION = 3_000
_STEPS_PER_PAUSE = 200


class Trials:
    def __init__(self, search: Search, ground: Ground) -> None:
        self._search, self._grid, self._held = search, ground.grid, ground.held
        self._settled: set[frozenset[int]] = set()
        self._next_pause = _STEPS_PER_PAUSE
        self.steps = 0

    @property
    def is_spent(self) -> bool:
        return self.steps > _MOST_STEPS

    def step(self) -> bool:
        """Counts one, and says whether it is time to yield."""
        self.steps += 1
        if is_due := self.steps >= self._next_pause:
            self._next_pause = self.steps + _STEPS_PER_PAUSE
        return is_due

    def offer(self, walls: frozenset[int]) -> list[list[int]]:
        pens = offer_trimmed(self._search, walls)
        self.steps += sum(map(len, pens)) // 10
        return pens

    def settle(self, walls: frozenset[int], until: int = _MOST_STEPS) -> Work[bool]:
        """Finds the best answer that has all these walls. False if that takes too many steps."""
        if walls in self._settled or not self._may_gain(walls, self.offer(walls)):
            return True
        last_start = min(until, _MOST_STEPS) - _STEPS_PER_RELAXATION
        if self.steps > last_start:
            return False
        tree = Tree(self._search.node_inside(walls))
        while tree:
            if self.steps > last_start:
                return False
            self.steps += _STEPS_PER_RELAXATION
            yield from self._search.explore(tree)
        self._settled.add(walls)
        return True

    def _may_gain(self, walls: frozenset[int], pens: Sequence[list[int]]) -> bool:
        """Whether more walls could make an answer of interest out of these pens."""
        problem, network, grid = self._search.problem, self._search.network, self._grid
        spare, blocked = problem.most_walls - len(walls), self._held | walls
        if spare <= 0:
            return False

        def can_part(cell: int, others: Collection[int]) -> bool:
            return fewest_walls_between(grid, cell, others, blocked) <= spare

        first, *others = (animals[0] for animals in grid.pens)
        if network.roots[-1] in pens[0][1:] and not can_part(first, others):
            return False
        worths = []
        for pen, animals in zip(pens, grid.pens, strict=True):
            is_closed = all(walls.issuperset(network.gates[vertex]) for vertex in pen)
            if not is_closed and not can_part(animals[0], grid.exits):
                return False
            losses = [vertex for vertex in pen if network.worth[vertex] <= 0]
            if is_closed and not losses and len(pens) == 1:
                return False
            avoidable = (
                v for v in losses if not network.solid[v] or can_part(network.cell[v], animals)
            )
            worths.append(
                sum(network.worth[v] for v in pen) - sum(network.worth[v] for v in avoidable)
            )
        score = len(worths) * min(worths) if problem.equal_pens else sum(worths)
        return score >= problem.least_score(self._search.floor, len(walls) + 1)
