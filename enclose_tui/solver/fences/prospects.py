"""A quick bound for two pens that meet at each node, which rules most nodes out as corners.

A corner lies on three outlines: each pen's, and the one round both. The first two have the divider
in common, so they can be long only if it is long, and then the third is short.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from enclose_tui.solver.fences.ground import Ground
from enclose_tui.solver.fences.outlines import Integers
from enclose_tui.solver.fences.paths import EIGHTHS, best_through
from enclose_tui.solver.fences.portal_parts import Extras, PortalParts, Scope
from enclose_tui.solver.fences.sides import EITHER, FIRST, GAINERS, SECOND, with_extras
from enclose_tui.solver.fences.steps import NEVER, Values
from enclose_tui.solver.problem import Problem
from enclose_tui.solver.work import Work


class Prospects:
    def __init__(self, area: _Area, by_each_pen: Values, scope: Scope) -> None:
        self._area, self.scope = area, scope
        self._bounds = np.minimum(area.around_both, by_each_pen)
        cell_of = {node: cell for cell, node in enumerate(area.node.ravel().tolist())}
        bounds = self._bounds.max(0).tolist()
        self._waiting = sorted((bound, cell_of[node]) for node, bound in enumerate(bounds))

    @property
    def bound(self) -> int:
        return self._waiting[-1][0] if self._waiting else NEVER

    def take(self, count: int, least: int) -> list[int]:
        """A cell for each of the best nodes left."""
        taken, self._waiting = self._waiting[-count:], self._waiting[:-count]
        return [cell for bound, cell in taken if bound >= least]

    def area(self, least: int) -> frozenset[int]:
        return self._area.cells(least, (self._bounds >= least).any(1))


class _Area(NamedTuple):
    node: Integers  # by row and column
    around_both: Values  # bounds the score by the divider's walls, and by a node on that outline

    def cells(
        self, least: int, dividers: NDArray[np.bool_] | slice = slice(None)
    ) -> frozenset[int]:
        """Those on or inside any outline round two pens that could score this much."""
        is_on = np.isin(self.node, np.flatnonzero((self.around_both[dividers] >= least).any(0)))
        is_in = np.ones_like(is_on)
        for axis in (0, 1):
            is_in &= np.logical_or.accumulate(is_on, axis)
            is_in &= np.flip(np.logical_or.accumulate(np.flip(is_on, axis), axis), axis)
        return frozenset(np.flatnonzero(is_in).tolist())


def find_prospects(
    ground: Ground, parts: PortalParts, problem: Problem, least: int
) -> Work[list[Prospects]]:
    """Equal pens that keep to their own sides come first, as their bounds are far tighter."""
    budget, extras = problem.most_walls, parts.any_extras()
    worth, animals = EIGHTHS * ground.hopeful_worth, [pen[:1] for pen in ground.grid.pens]
    graph = ground.outlines(worth, animals)
    first, both = yield from best_through(graph, [FIRST, FIRST | SECOND], budget + 1)
    (second,) = yield from best_through(graph.around(animals[1][0]), [SECOND], budget + 1)
    area = _Area(graph.node, _by_divider(both, extras))

    cells = area.cells(least)
    pairs = [pair for pair, ends in enumerate(ground.portal_groups) if cells.intersection(ends)]
    links = len(pairs)
    if links == 1:
        marks = [*animals, *([end] for end in ground.portal_groups[pairs[0]])]
        graph = ground.outlines(worth, marks, sites=ground.sites & cells)
        (around_all,) = yield from best_through(graph, [(1 << len(marks)) - 1], budget + 1)
        links = int(_by_divider(around_all, {0: 0}).max() >= least)
    rounds = [(FIRST, SECOND), (EITHER,)][: 1 + bool(links)] if problem.equal_pens else [GAINERS]
    return [
        Prospects(
            area,
            _by_each_pen(first, second, extras, equal=EITHER not in gainers),
            Scope(pairs, links, gainers),
        )
        for gainers in rounds
    ]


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
