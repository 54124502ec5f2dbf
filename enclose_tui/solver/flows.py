"""Minimum cuts, for boards so large that one LP takes seconds.

Put a price on walls instead of a budget, and the best pen is a minimum cut. At the right price
that gives the LP's own bound, many times faster, for as long as the pen needs no connecting.
"""

from collections import deque
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from enclose_tui.solver.max_flow import max_flow
from enclose_tui.solver.problem import Fixed, Problem, RelaxedSolution
from enclose_tui.solver.work import Work
from enclose_tui.solver.workers import in_worker

_ENDLESS = 2**30 - 1  # SciPy's capacities are 32-bit
_CUTS_REMEMBERED = 100
_PRICE_KEPT = 0.95  # A little cheaper finds the pen over the budget, which a blend needs.


@dataclass(frozen=True, eq=False)
class _Cut:
    inside: NDArray[np.bool_]
    score: int
    walls: int


class Flows:
    """Each vertex is a way in and a way out, joined by an arc that a wall cuts."""

    def __init__(self, problem: Problem) -> None:
        self._problem = problem
        network = problem.network
        self._size = size = len(network.cell)
        gates = {gate: i for i, gate in enumerate(sorted(set().union(*network.gates)))}
        self._gate_count = len(gates)
        self._source = 2 * size + len(gates)
        sink = self._source + 1
        steps = [
            (vertex, size + other) for vertex, near in enumerate(network.near) for other in near
        ]
        steps += [(n, 2 * size + gates[g]) for n, near in enumerate(network.gates) for g in near]
        self._step_from, self._step_to = np.array(steps, dtype=np.int32).reshape(-1, 2).T
        self._worth = np.array(network.worth)
        self._solid = np.array(network.solid)
        vertices = np.arange(size)
        # In order: steps, walls on vertices and on gates, gains, losses.
        tails = (
            self._step_from,
            np.arange(size, self._source),
            np.full(size, self._source),
            vertices,
        )
        heads = (self._step_to, vertices, np.full(len(gates), sink), vertices, np.full(size, sink))
        self._arcs = np.concatenate(tails, dtype=np.int32), np.concatenate(heads, dtype=np.int32)
        self._known: deque[_Cut] = deque(maxlen=_CUTS_REMEMBERED)

    def fewest_walls(self, root: int, fixed: Fixed) -> Work[set[int] | None]:
        """A pen around `root` with as few walls as any, or None if the budget is too small."""
        cut = yield from self._cut({**fixed, root: 1}, wall=1, point=0)
        return set(np.flatnonzero(cut.inside).tolist()) if cut else None

    def relax(self, fixed: Fixed, floor: float, last_price: float) -> Work[RelaxedSolution | None]:
        """Blend the best known pens, and look for a better one at the price that they imply.

        The first try is near `last_price`, a wall's price before the newest vertex was fixed. An
        objective below `floor` may be left loose.
        """
        problem, network = self._problem, self._problem.network
        budget = problem.most_walls
        fixed = {**fixed, **dict.fromkeys(network.roots + network.companions, 1)}
        vertices, wanted = np.array(list(fixed)), np.array(list(fixed.values()))
        cuts = [cut for cut in self._known if (cut.inside[vertices] == wanted).all()]
        if all(cut.walls > budget for cut in cuts):
            cheapest = yield from self._cut(fixed, wall=1, point=0)
            if cheapest is None:
                return None
            cuts.append(cheapest)
        price = max(_best_blend(cuts, budget)[2], last_price / problem.point * _PRICE_KEPT)
        while True:
            yield
            # Whole capacities, as fine as will fit. Any price gives a true bound.
            full_price = max(price, 1 / problem.point) + problem.wall_cost
            point = int(_ENDLESS / (np.abs(self._worth).sum() + (full_price + 1) * (budget + 1)))
            wall = int(full_price * point) + 1
            cut = yield from self._cut(fixed, wall, point)
            assert cut, "a pen within the budget is a cut that fits the capacities"
            paid = wall / point - problem.wall_cost
            wall_price = max(0, paid * problem.point - problem.break_ties)
            objective = (cut.score - cut.walls * paid) * problem.point + wall_price * budget
            cuts.append(cut)
            tried = price
            small, large, price = _best_blend(cuts, budget)
            if price == tried or objective < floor:
                break
        blend = (budget - small.walls) / (large.walls - small.walls) if large is not small else 0.0
        values = small.inside * (1 - blend) + large.inside * blend
        return RelaxedSolution(objective, wall_price, [values.tolist()])

    def _cut(self, fixed: Fixed, wall: int, point: int) -> Work[_Cut | None]:
        size = self._size
        # Where no cut may exist, truly endless arcs would add up and overflow.
        endless = _ENDLESS if point else self._problem.most_walls + 1
        gains, losses = np.maximum(self._worth, 0) * point, np.maximum(-self._worth, 0) * point
        gains[[vertex for vertex, inside in fixed.items() if inside]] = endless
        losses[[vertex for vertex, inside in fixed.items() if not inside]] = endless
        steps = np.full(len(self._step_from), endless)
        walls = [np.where(self._solid, endless, wall), np.full(self._gate_count, wall)]
        capacities = np.concatenate([steps, *walls, gains, losses]).astype(np.int32)
        flow, reached = yield from in_worker(max_flow, *self._arcs, capacities, self._source + 2)
        if flow >= endless:
            return None
        inside = reached[:size]
        rim = np.zeros(self._source, dtype=bool)
        rim[self._step_to[inside[self._step_from]]] = True
        rim[size : 2 * size] &= ~inside
        used = int(rim.sum())
        cut = _Cut(inside, int(self._worth[inside].sum()) - self._problem.wall_cost * used, used)
        self._known.append(cut)
        return cut


def _best_blend(cuts: list[_Cut], budget: int) -> tuple[_Cut, _Cut, float]:
    """A pen within the budget, one over it, and the points per wall between them.

    Where no larger pen scores more, the two are the same.
    """
    within = [cut for cut in cuts if cut.walls <= budget]
    blends = [(cut, cut, 0.0) for cut in within] + [
        (small, large, (large.score - small.score) / (large.walls - small.walls))
        for small in within
        for large in cuts
        if large.walls > budget and large.score > small.score
    ]

    def quality(blend: tuple[_Cut, _Cut, float]) -> tuple[float, float]:
        small, _, price = blend
        # A pen that uses the whole budget ties with all its blends. The steepest is the true one.
        return small.score + price * (budget - small.walls), price

    return max(blends, key=quality)
