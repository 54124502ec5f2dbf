"""Proves the best two pens by their outlines and the divider between them.

Pens that touch meet at two corners, and three paths run from one to the other: round the first
pen, round the second, and between them. The best paths bound what each first corner can score, and
where that bound is not met, the paths that could beat the best pens are tried one by one.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cache

from enclose_tui.solver.fences.corners import Corner, Corners
from enclose_tui.solver.fences.ground import Ground
from enclose_tui.solver.fences.portal_parts import find_portal_parts
from enclose_tui.solver.fences.prospects import Prospects, find_prospects
from enclose_tui.solver.fences.steps import NEVER, REACHED
from enclose_tui.solver.fences.tracing import trace_corner
from enclose_tui.solver.fences.trials import Trials
from enclose_tui.solver.fences.walks import fits
from enclose_tui.solver.search import Search

_MOST_PAIRS = 2  # of portals; each doubles the states
_MOST_WALLS = 64  # The ways to share them between three paths grow with the cube.
_FIRST_TURN_STEPS = 500
_STEPS_PER_LAYER = 100
_LOWEST_SCORE = REACHED // 64  # below any real score, and above that of a walk that cannot be


class TwoPenSearch:
    def __init__(self, search: Search, ground: Ground) -> None:
        self._search, self._problem, self._ground = search, search.problem, ground
        self._trials = Trials(search, ground)
        self._least_at = cache(search.problem.least_score)  # Every step of a trace asks.
        self._turns: Counter[Corner] = Counter()

    @property
    def _is_possible(self) -> bool:
        """Whether the paths can describe this board, and are worth their time and memory."""
        ground, budget = self._ground, self._problem.most_walls
        pairs, sites = len(ground.portal_groups), len(ground.sites)
        return (
            0 < budget <= _MOST_WALLS
            and not self._problem.wall_cost
            and len(ground.portals) == 2 * pairs <= 2 * _MOST_PAIRS
            and fits(ground.grid, sites, 2 + pairs, budget)
            and fits(ground.grid, sites, 2, budget, starts=sites)
        )

    def run(self) -> Iterator[None]:
        """Lowers the search's ceiling, as far as it can."""
        if not self._is_possible:
            return
        ground, problem, search = self._ground, self._problem, self._search
        parts = yield from find_portal_parts(ground, problem.most_walls)
        finder = Corners(ground, parts, problem, self._least_score)
        corners = yield from finder.apart()
        for each in corners[:]:  # With better pens to beat, there is less ground to search.
            yield from self._take_turn(each, corners)
        *earlier, last = yield from find_prospects(ground, parts, problem, self._least_score())
        # Pens apart are seldom the best, so any such that are left wait for the last round.
        for prospects in earlier:
            later = max([last.bound, *(corner.bound for corner in corners)])
            yield from self._search_round(finder, prospects, [], later)
        yield from self._search_round(finder, last, corners, NEVER)
        search.is_closed = not self._trials.is_spent

    def _search_round(
        self, finder: Corners, prospects: Prospects, corners: list[Corner], later: int
    ) -> Iterator[None]:
        """No later round can score more than `later`."""
        is_due = True  # Until the prospects run out, a batch of them alternates with a turn.
        while not self._trials.is_spent:
            least = self._least_score()
            corners = [corner for corner in corners if corner.bound >= least]
            bound = max([prospects.bound, *(corner.bound for corner in corners)])
            if bound < least:
                return
            self._search.ceiling = self._problem.most_objective(max(bound, later))
            corner = min(corners, key=lambda each: (self._turns[each], -each.bound), default=None)
            if prospects.bound >= least and (is_due or not corner):
                corners += yield from finder.touching(prospects)
                is_due = False
            elif corner:
                yield from self._take_turn(corner, corners)
                is_due = True

    def _least_score(self, walls: int = 0) -> int:
        return int(max(self._least_at(self._search.floor, walls), _LOWEST_SCORE))

    def _take_turn(self, corner: Corner, waiting: list[Corner]) -> Iterator[None]:
        """Turns grow longer, so that one corner's loose bound does not hide another's best pens."""
        trials = self._trials
        turn_ends = trials.steps + _FIRST_TURN_STEPS * 8 ** self._turns[corner]
        self._turns[corner] += 1
        is_settled = True  # If not, the trace goes on for what it may find, but proves no more.
        for traced in trace_corner(corner, self._problem, self._least_score):
            if traced is None:  # Setting a corner up takes time, but none of its turn.
                trials.steps += _STEPS_PER_LAYER
                turn_ends += _STEPS_PER_LAYER
            else:
                bound, nodes = traced
                if is_settled:
                    corner.bound = min(corner.bound, bound)
                if nodes:
                    walls = corner.junctions.graph.walls_of(nodes)
                    is_settled &= yield from trials.settle(walls, turn_ends)
            if trials.step():
                yield
            if trials.is_spent or trials.steps > turn_ends:
                return
        if is_settled:
            waiting.remove(corner)
