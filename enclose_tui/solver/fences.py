"""Proves the best single pen by its outline, which is quick on open ground, where the LP is weak.

Every pen has an outermost outline. The walks bound what any pen with a given start can score, and
where that bound is not met, the outlines that could beat the best pen are tried one by one.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, partial
from math import inf

import numpy as np

from enclose_tui.rules import Level
from enclose_tui.solver.inside import fewest_walls_round, joined, portal_groups
from enclose_tui.solver.outlines import Integers, Outlines, outlines
from enclose_tui.solver.search import Search
from enclose_tui.solver.tree import Tree
from enclose_tui.solver.walks import NEVER, Walks, best_worths, fits
from enclose_tui.solver.work import Work

_MOST_SINGLES = 5
_MOST_HAZARDS_MEASURED = 40
_MOST_STEPS = 1_000_000  # of tracing outlines; then the LP takes over, under the bound reached
_STEPS_PER_RELAXATION = 3_000
_STEPS_PER_PAUSE = 200


@dataclass(eq=False)
class _Case:
    """The pens whose outline has this start, and which spend at least `holes` walls inside it."""

    graph: Outlines
    holes: int
    start: int
    singles: list[int] = field(default_factory=list)
    bound: float = inf


class FenceSearch:
    def __init__(self, search: Search, level: Level, held: frozenset[int]) -> None:
        self._search, self._problem, self._held = search, search.problem, held
        self._grid = grid = level.grid
        self._budget = search.problem.most_walls
        self._sites = search.network.wall_sites
        self._animals = grid.pens[0] + grid.companions
        reached = grid.flood(grid.pens[0], held)
        self._worth = np.zeros(len(grid.worth), np.int64)
        self._worth[list(reached)] = [grid.worth[cell] for cell in reached]
        self._groups = portal_groups(grid, reached)
        self._portals = [cell for group in self._groups for cell in group]
        self._marks = self._animals + self._portals
        self._links = len(self._portals) - len(self._groups)
        self._unit = len(self._problem.preferred) + 1  # A walk counts kept walls below its worth.
        self._hole_walls: dict[int, int] = {}
        self._beyond: dict[tuple[int, bool], dict[int, int]] = {}
        self._searched: set[frozenset[int]] = set()
        self._steps = 0
        self._extra = cache(self._best_extra)

    def run(self) -> Iterator[None]:
        """Lowers the search's ceiling, as far as it can."""
        if not self._budget or not fits(
            self._grid, len(self._sites), len(self._marks), self._budget
        ):
            return
        cases = yield from self._cases()
        if cases is None:
            return
        for case in cases:
            yield from self._bound(case)
        while cases:
            case = max(cases, key=lambda each: each.bound)
            if case.bound < self._search.floor or case.bound == -inf:
                break
            self._search.ceiling = case.bound
            walks, ends, repeated = yield from self._bound(case)
            has_room = fits(
                self._grid,
                len(self._sites),
                len(self._marks) + len(case.singles) + 1,
                self._budget,
                starts=1,
            )
            if repeated is not None and has_room and len(case.singles) < _MOST_SINGLES:
                case.singles.append(repeated)
            elif (yield from self._try_outlines(case, walks, ends)):
                cases.remove(case)
            else:
                return
        self._search.is_closed = True

    def _cases(self) -> Work[list[_Case] | None]:
        """A hole is sealed by walls of its own, and by a few that it shares with the outline."""
        grid, worth = self._grid, self._worth
        hazards = np.flatnonzero(worth < 0).tolist()
        for index, cell in enumerate(self._portals + hazards):
            yield
            is_measured = index < _MOST_HAZARDS_MEASURED
            ring = is_measured and fewest_walls_round(grid, cell, self._held.union(self._portals))
            self._hole_walls[cell] = max(ring - 1 - self._links, 0)
        cases = []
        for holes in sorted({0, *self._hole_walls.values()}):
            hopeful = worth.copy()
            hopeful[[cell for cell in hazards if self._hole_walls[cell] <= holes]] = 0
            graph = outlines(
                grid,
                hopeful * self._unit,
                [[cell] for cell in self._marks],
                self._held,
                self._sites,
            )
            if graph is None:
                return None
            cases += [_Case(graph, holes, start) for start in graph.starts]
        for portal in self._portals:
            graph = outlines(
                grid,
                np.maximum(worth, 0),
                [[cell] for cell in (portal, *self._animals)],
                self._held,
                self._sites,
            )
            if graph is None:
                return None
            ends = yield from best_worths(graph, self._budget)
            with_companion = [1 | 4] * (len(self._animals) > 1)
            for needs_companion, classes in ((False, [1, *with_companion]), (True, with_companion)):
                found = ends[:, classes].max(1, initial=NEVER).tolist()
                self._beyond[portal, needs_companion] = {
                    k: v for k, v in enumerate(found, 1) if v > NEVER
                }
        return cases

    def _best_extra(self, holes: int, walls: int, inside: int) -> float:
        """The most that all but the worth inside an outline can add to the objective."""
        problem = self._problem
        marked = {cell for bit, cell in enumerate(self._marks) if inside >> bit & 1}
        left = self._budget - walls - holes
        if not inside & 1 or left < 0:
            return -inf
        split = [group for group in self._groups if marked & {*group} and {*group} - marked]
        has_all = marked.issuperset(self._animals)
        parts: dict[int, int] = {}  # the worth of the parts outside the outline, by their walls
        for twin in (cell for group in split for cell in group if cell not in marked):
            for more, worth in self._beyond[twin, self._links == 1 and not has_all].items():
                parts[more - 1] = max(parts.get(more - 1, 0), worth)
        for _ in range(self._links - 1):
            for portal in self._portals:
                parts = joined(parts, self._beyond[portal, False], left)
        sealed = (cell for group in split for cell in group if cell in marked)
        if has_all and all(self._hole_walls[cell] <= holes for cell in sealed):
            parts.setdefault(0, 0)
        kept = min(self._budget - walls, len(problem.preferred)) * problem.keep_reward
        extras = (
            (worth - holes) * problem.point + (walls + holes + more) * problem.wall_objective + kept
            for more, worth in parts.items()
            if more <= left
        )
        return max(extras, default=-inf)

    def _objective(self, worth: int, extra: float) -> float:
        points, kept = divmod(worth, self._unit)
        return points * self._problem.point + kept * self._problem.keep_reward + extra

    def _least_worth(self, extra: float) -> int:
        """The inverse of `_objective`, at the search's floor."""
        if (floor := self._search.floor) == -inf:
            return NEVER // 2
        points, rest = divmod(int(floor - extra), self._problem.point)
        return points * self._unit + min(-(-rest // self._problem.keep_reward), self._unit)

    def _bound(self, case: _Case) -> Work[tuple[Walks, list[tuple[float, int, int]], int | None]]:
        """Also gives each end's bound, walls and marks, and a node that the best walk repeats."""
        bonus: Integers = np.isin(case.graph.cells, list(self._problem.preferred)).astype(np.int64)
        walks = Walks(case.graph, case.start, case.singles, bonus)
        worths = yield from walks.run(self._budget)
        ends = [
            (self._objective(worths.item(count, inside), extra), count + 1, inside)
            for count, inside in np.argwhere(worths > NEVER).tolist()
            if (extra := self._extra(case.holes, count + 1, inside)) > -inf
        ]
        ends.sort(reverse=True)
        case.bound = ends[0][0] if ends else -inf
        repeated = None
        if ends and case.bound >= self._search.floor:
            nodes = walks.best_walk(*ends[0][1:])
            self._offer(case.graph.walls_of(nodes))
            repeated = max(
                (node for node, visits in Counter(nodes).items() if visits > 1), default=None
            )
        return walks, ends, repeated

    def _try_outlines(
        self, case: _Case, walks: Walks, ends: list[tuple[float, int, int]]
    ) -> Work[bool]:
        """False if there were too many."""
        search = self._search
        for bound, count, inside in ends:  # The better the pen to beat, the fewer there are to try.
            if bound >= search.floor:
                self._offer(walks.best_walls(count, inside))
        for bound, count, inside in ends:
            if bound < search.floor:
                break
            extra = self._extra(case.holes, count, inside)
            for found in walks.walks(count, inside, partial(self._least_worth, extra)):
                self._steps += 1
                if self._steps % _STEPS_PER_PAUSE == 0:
                    yield
                if found and (walls := case.graph.walls_of(found[0])) not in self._searched:
                    is_settled = self._offer(walls)
                    if not is_settled and self._objective(found[1], extra) >= search.floor:
                        self._searched.add(walls)
                        yield from self._search_inside(walls)
                if self._steps > _MOST_STEPS:
                    return False
        return True

    def _offer(self, walls: frozenset[int]) -> bool:
        """True if no other pen with these walls can be as good as the one that they make."""
        network = self._search.network
        self._search.offer(pens := network.pens_within(walls))
        self._steps += len(pens[0]) // 10
        if len(walls) == self._budget:
            return True
        is_closed = all(walls.issuperset(network.gates[vertex]) for vertex in pens[0])
        return is_closed and all(network.worth[vertex] > 0 for vertex in pens[0][1:])

    def _search_inside(self, walls: frozenset[int]) -> Iterator[None]:
        tree = Tree(self._search.node_inside(walls))
        while tree and self._steps <= _MOST_STEPS:
            self._steps += _STEPS_PER_RELAXATION
            yield from self._search.explore(tree)
