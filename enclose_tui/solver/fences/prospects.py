"""A quick bound for two pens that meet at each node, which rules most nodes out as corners.

A corner lies on three outlines: each pen's, and the one round both. The first two have the divider
in common, so they can be long only if it is long, and then the third is short.
"""

import numpy as np
from numpy.typing import NDArray

from enclose_tui.solver.fences.ground import Ground
from enclose_tui.solver.fences.outlines import Outlines
from enclose_tui.solver.fences.paths import EIGHTHS, best_through
from enclose_tui.solver.fences.portal_parts import Extras, PortalParts
from enclose_tui.solver.fences.sides import FIRST, SECOND, with_extras
from enclose_tui.solver.fences.steps import NEVER, Values
from enclose_tui.solver.problem import Problem
from enclose_tui.solver.work import Work


class Prospects:
    def __init__(self, ground: Ground, graph: Outlines, around_both: Values) -> None:
        """`around_both` bounds the score by the divider's walls, and by a node on that outline."""
        self._shape = ground.grid.height, ground.grid.width
        self._node, self._around_both = graph.node, around_both
        self._bounds = around_both
        self._waiting: list[tuple[int, int]] = []  # each node's bound and one of its cells
        self.pairs: list[int] = []  # of portals, that an outline may hold
        self.links = 0  # how many of those can add a part to a pen inside the outline

    @property
    def bound(self) -> int:
        return self._waiting[-1][0] if self._waiting else NEVER

    def queue(self, by_each_pen: Values) -> None:
        self._bounds = np.minimum(self._around_both, by_each_pen)
        best = self._bounds.max(0).tolist()
        cell_of = {node: cell for cell, node in enumerate(self._node.tolist())}
        self._waiting = sorted((bound, cell_of[node]) for node, bound in enumerate(best))

    def take(self, count: int, least: int) -> list[int]:
        """A cell for each of the best nodes left."""
        taken, self._waiting = self._waiting[-count:], self._waiting[:-count]
        return [cell for bound, cell in taken if bound >= least]

    def area(self, least: int) -> frozenset[int]:
        """The cells on or inside any outline round two pens that could score this much."""
        dividers = (self._bounds >= least).any(1)
        nodes = np.flatnonzero((self._around_both[dividers] >= least).any(0))
        is_on = np.isin(self._node, nodes).reshape(self._shape)
        is_in = _after_any(is_on, 0) & _after_any(is_on[::-1], 0)[::-1]
        is_in &= _after_any(is_on, 1) & _after_any(is_on[:, ::-1], 1)[:, ::-1]
        return frozenset(np.flatnonzero(is_in).tolist())


def find_prospects(
    ground: Ground, parts: PortalParts, problem: Problem, least: int
) -> Work[Prospects]:
    budget, extras = problem.most_walls, parts.any_extras()
    worth, animals = EIGHTHS * ground.hopeful_worth, [pen[:1] for pen in ground.grid.pens]
    graph = ground.outlines(worth, animals)
    first, both = yield from best_through(graph, [FIRST, FIRST | SECOND], budget + 1)
    around_second = ground.outlines(worth, animals, around=1)
    (second,) = yield from best_through(around_second, [SECOND], budget + 1)
    prospects = Prospects(ground, graph, _by_divider(both, extras))

    area = prospects.area(least)
    prospects.pairs = [n for n, ends in enumerate(ground.portal_groups) if area.intersection(ends)]
    prospects.links = len(prospects.pairs)
    if prospects.links == 1:
        marks = [*animals, *([end] for end in ground.portal_groups[prospects.pairs[0]])]
        graph = ground.outlines(worth, marks, sites=ground.sites & area)
        (around_all,) = yield from best_through(graph, [(1 << len(marks)) - 1], budget + 1)
        prospects.links = int(_by_divider(around_all, {0: 0}).max() >= least)
    is_equal = problem.equal_pens and not prospects.links
    prospects.queue(_by_each_pen(first, second, extras, equal=is_equal))
    return prospects


def _by_divider(around_both: Values, extras: Extras) -> Values:
    """Pens that touch at one wall are walked as one outline, with a wall more and a point less."""
    best = np.maximum.accumulate(with_extras(around_both, extras))
    dividers = np.arange(1, len(best) - 1, dtype=np.int32)
    return np.vstack([best[-1] + 1, best[-2 - dividers] - dividers[:, None]])


def _by_each_pen(first: Values, second: Values, extras: Extras, *, equal: bool) -> Values:
    """By the divider's walls. Both outlines have those, and the two corners."""
    first = with_extras(first, extras)
    budget, walls = len(first) - 2, np.arange(len(first))
    second, richer = (np.maximum.accumulate(each) for each in (second, with_extras(second, extras)))
    bounds = []
    for divider in range(budget + 1):
        left = np.minimum(budget + 2 + divider - walls, budget + 1)
        both = first + second[left]
        bounds.append(
            (np.minimum(both, 2 * np.minimum(first, richer[left])) if equal else both).max(0)
        )
    return np.array(bounds)


def _after_any(is_chosen: NDArray[np.bool_], axis: int) -> NDArray[np.bool_]:
    return np.logical_or.accumulate(is_chosen, axis)
