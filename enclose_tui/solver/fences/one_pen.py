"""Proves the best single pen by its outline.

Every pen has an outermost outline. The walks bound what any pen with a given start can score, and
where that bound is not met, the outlines that could beat the best pen are tried one by one.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, partial
from math import inf

import numpy as np

from enclose_tui.solver.fences.ground import Ground
from enclose_tui.solver.fences.inside import (
    by_walls,
    joined,
)
from enclose_tui.solver.fences.outlines import Integers, Outlines
from enclose_tui.solver.fences.paths import EIGHTHS, best_through
from enclose_tui.solver.fences.steps import NEVER, REACHED
from enclose_tui.solver.fences.trials import Trials
from enclose_tui.solver.fences.walks import Walks, fits
from enclose_tui.solver.search import Search
from enclose_tui.solver.work import Work

_MOST_SINGLES = 5


@dataclass(eq=False)
class _Case:
    """The pens whose outline has this start, and which spend at least `holes` walls inside it."""

    graph: Outlines
    holes: int
    start: int
    singles: list[int] = field(default_factory=list)
    bound: float = inf


class OnePenSearch:
    def __init__(self, search: Search, ground: Ground) -> None:
        self._search, self._problem, self._ground = search, search.problem, ground
        self._grid = grid = ground.grid
        self._budget, self._sites = search.problem.most_walls, ground.sites
        self._animals = grid.pens[0] + grid.companions
        self._groups, self._portals = ground.portal_groups, ground.portals
        self._marks = self._animals + self._portals
        self._links = len(self._portals) - len(self._groups)
        self._unit = len(self._problem.preferred) + 1  # A walk counts kept walls below its worth.
        self._beyond: dict[tuple[int, bool], dict[int, int]] = {}
        self._cannot_touch: set[tuple[int, int, int]] = set()  # marks, walls and the room's walls
        self._trials = Trials(search, ground)
        self._extra = cache(self._best_extra)

    def run(self) -> Iterator[None]:
        """Lowers the search's ceiling, as far as it can."""
        if not self._budget or not fits(
            self._grid, len(self._sites), len(self._marks), self._budget
        ):
            return
        cases = yield from self._cases()
        for case in cases:
            yield from self._bound(case)
        checked = set()
        while cases:
            case = max(cases, key=lambda each: each.bound)
            if case.bound < self._search.floor or case.bound == -inf:
                break
            self._search.ceiling = case.bound
            walks, ends, repeated = yield from self._bound(case)
            if case.bound < self._search.floor or not ends:
                continue
            has_room = fits(
                self._grid,
                len(self._sites),
                len(self._marks) + len(case.singles) + 1,
                self._budget,
                starts=1,
            )
            if repeated is not None and has_room and len(case.singles) < _MOST_SINGLES:
                case.singles.append(repeated)
            elif self._splits_the_one_pair(inside := ends[0][2]) and inside not in checked:
                checked.add(inside)
                yield from self._offer_best(walks, ends)
                yield from self._rule_out_touching(inside)
            elif (yield from self._try_outlines(case, walks, ends)):
                cases.remove(case)
            else:
                return
        self._search.is_closed = True

    def _hole_walls(self, cell: int) -> int:
        """A hole is sealed by walls of its own, and by a few that it shares with the outline."""
        return max(self._ground.ring(cell) - 1 - self._links, 0)

    def _cases(self) -> Work[list[_Case]]:
        ground, cases = self._ground, []
        for portal in self._portals:
            rooms = yield from ground.rooms(portal, self._animals, self._budget)
            with_companion = [2] * (len(self._animals) > 1)
            self._beyond[portal, False] = by_walls(rooms, [0, *with_companion])
            self._beyond[portal, True] = by_walls(rooms, with_companion)
        hole_walls = {0}
        for cell in self._portals + ground.hazards:
            yield
            hole_walls.add(self._hole_walls(cell))
        for holes in sorted(hole_walls):
            worth = yield from ground.worth_without_hazards(holes + 1 + self._links)
            graph = ground.outlines(worth * self._unit, [[cell] for cell in self._marks])
            cases += [_Case(graph, holes, start) for start in graph.starts]
        return cases

    def _marked(self, inside: int) -> set[int]:
        return {cell for bit, cell in enumerate(self._marks) if inside >> bit & 1}

    def _splits_the_one_pair(self, inside: int) -> bool:
        return self._links == 1 == len(self._marked(inside).intersection(self._portals))

    def _rule_out_touching(self, inside: int) -> Iterator[None]:
        """A room beyond the one pair of portals saves a wall only where the outline meets it."""
        ground, problem, budget = self._ground, self._problem, self._budget
        (twin,) = set(self._portals) - self._marked(inside)
        hopeful = EIGHTHS * ground.hopeful_worth
        around = ground.outlines(hopeful, [[cell] for cell in self._marks])
        (outlines,) = yield from best_through(around, [inside], budget)
        (rooms,) = yield from best_through(ground.outlines(hopeful, [[twin]]), [1], budget)
        for walls in range(1, budget + 1):
            yield
            for more in range(1, budget - walls + 2):
                worth = (outlines[walls] + rooms[more])[: len(around.cells)].max()
                if worth < problem.least_score(self._search.floor, walls + more - 1):
                    self._cannot_touch.add((inside, walls, more))
        self._extra.cache_clear()

    def _best_extra(self, holes: int, walls: int, inside: int) -> float:
        """The most that all but the worth inside an outline can add to the objective."""
        problem = self._problem
        marked = self._marked(inside)
        left = self._budget - walls - holes
        if not inside & 1 or left < 0:
            return -inf
        split = [group for group in self._groups if marked & {*group} and {*group} - marked]
        has_all = marked.issuperset(self._animals)
        parts: dict[int, int] = {}  # the worth of the parts outside the outline, by their walls
        for twin in (cell for group in split for cell in group if cell not in marked):
            for more, worth in self._beyond[twin, self._links == 1 and not has_all].items():
                added = more - ((inside, walls, more) not in self._cannot_touch)
                parts[added] = max(parts.get(added, 0), worth)
        for _ in range(self._links - 1):
            for portal in self._portals:
                parts = joined(parts, self._beyond[portal, False], left)
        sealed = (cell for group in split for cell in group if cell in marked)
        if has_all and all(self._hole_walls(cell) <= holes for cell in sealed):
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
            return REACHED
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
            self._trials.offer(case.graph.walls_of(nodes))
            repeated = max(
                (node for node, visits in Counter(nodes).items() if visits > 1), default=None
            )
        return walks, ends, repeated

    def _offer_best(self, walks: Walks, ends: list[tuple[float, int, int]]) -> Iterator[None]:
        """The better the pen to beat, the fewer outlines there are to try."""
        for bound, count, inside in ends:
            if bound >= self._search.floor:
                yield
                self._trials.offer(walks.best_walls(count, inside))

    def _try_outlines(
        self, case: _Case, walks: Walks, ends: list[tuple[float, int, int]]
    ) -> Work[bool]:
        """False if there were too many."""
        search = self._search
        yield from self._offer_best(walks, ends)
        for bound, count, inside in ends:
            if bound < search.floor:
                break
            extra = self._extra(case.holes, count, inside)
            for found in walks.walks(count, inside, partial(self._least_worth, extra)):
                if self._trials.step():
                    yield
                if found and not (yield from self._trials.settle(case.graph.walls_of(found[0]))):
                    return False
                if self._trials.is_spent:
                    return False
        return True
