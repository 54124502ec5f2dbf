"""Finds the corners where two pens could meet and beat the best so far, each with a bound."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from itertools import batched

import numpy as np
from numpy.typing import NDArray

from enclose_tui.rules.grid import Grid
from enclose_tui.solver.fences.ground import Ground
from enclose_tui.solver.fences.junctions import Apart, Junctions, Touching
from enclose_tui.solver.fences.outlines import Integers
from enclose_tui.solver.fences.paths import EIGHTHS, best_through
from enclose_tui.solver.fences.portal_parts import PortalParts
from enclose_tui.solver.fences.sides import Sides, shapes, with_extras
from enclose_tui.solver.fences.steps import NEVER, REACHED
from enclose_tui.solver.problem import Problem
from enclose_tui.solver.work import Work

_STATES_PER_BATCH = 100_000  # A layer of this size stays in the processor's cache.

type Cells = Sequence[int]


@dataclass(eq=False)
class Corner:
    junctions: Junctions
    sides: list[Sides]
    start: int
    bound: int


class Corners:
    def __init__(
        self, ground: Ground, parts: PortalParts, problem: Problem, least: Callable[[], int]
    ) -> None:
        """Only scores of `least()` or more are of interest."""
        self._ground, self._parts, self._least = ground, parts, least
        self._budget, self._is_equal = problem.most_walls, problem.equal_pens
        self._animals = [pen[:1] for pen in ground.grid.pens]
        self._hopeful = EIGHTHS * np.maximum(ground.worth, 0)

    def apart(self) -> Work[list[Corner]]:
        """Pens that do not touch have no corner, so one stands for them all."""
        ground = self._ground

        def junctions(worth: Integers, marks: Sequence[Cells]) -> Apart:
            return Apart([ground.outlines(worth, marks, around=animal) for animal in (0, 1)])

        pairs = range(len(ground.portal_groups))
        return (yield from self._narrow(junctions, pairs, len(pairs)))

    def touching(self) -> Work[list[Corner]]:
        ground = self._ground
        on = yield from self._on_outlines(self._animals, ground.sites, self._parts.any_extras())
        area = _between(ground.grid, on)
        if not (sites := ground.sites & area):
            return []
        near = [pair for pair, ends in enumerate(ground.portal_groups) if area.intersection(ends)]
        links = len(near)
        if links == 1:
            ends = [[end] for end in ground.portal_groups[near[0]]]
            around_both = yield from self._on_outlines([*self._animals, *ends], sites, {0: 0})
            links = int(around_both.any())

        def junctions(worth: Integers, marks: Sequence[Cells]) -> Touching:
            return Touching(ground.outlines(worth, marks, sites=sites))

        return (yield from self._narrow(junctions, near, links))

    def _narrow(
        self,
        junctions_of: Callable[[Integers, Sequence[Cells]], Junctions],
        pairs: Sequence[int],
        links: int,
    ) -> Work[list[Corner]]:
        """A first pass hopes for the best of hazards and portals, as tracking them is slow.

        Up to `links` of the `pairs` can add a part to a pen inside the outlines.
        """
        ground, parts = self._ground, self._parts
        junctions = junctions_of(self._hopeful, self._animals)
        touching = isinstance(junctions, Touching)
        sides = parts.hopeful_sides(pairs, links, touching=touching, equal=self._is_equal)
        corners = yield from self._bound(junctions, sides, junctions.starts)
        # The outlines' own walls can ring a hazard only where two parts of the pens meet.
        worth = EIGHTHS * (yield from ground.worth_without_hazards(2 + links))
        has_hazards = worth.min() < 0
        if not corners or not (pairs or has_hazards):
            return corners
        starts, corners = [corner.start for corner in corners], []
        marks = [*self._animals, *(ground.portal_groups[pair] for pair in pairs)]
        for holes, counted in enumerate([worth, self._hopeful][: 1 + has_hazards]):
            sides = parts.sides(pairs, links, holes, touching=touching)
            corners += yield from self._bound(junctions_of(counted, marks), sides, starts)
        return corners

    def _bound(self, junctions: Junctions, sides: list[Sides], starts: Cells) -> Work[list[Corner]]:
        graph, budget, corners = junctions.graph, self._budget, []
        size = max(_STATES_PER_BATCH // (8 * len(graph.cells) << graph.marks), 1)
        for batch in batched(starts, size, strict=False):
            tables = yield from junctions.tables(batch, budget)
            bounds = np.full(len(batch), NEVER)
            for found in shapes(tables, sides, budget, self._least(), equal=self._is_equal):
                yield
                np.maximum.at(bounds, found.corners % len(batch), found.bounds)
            for start, bound in zip(batch, bounds.tolist(), strict=True):
                corners += [Corner(junctions, sides, start, bound)] * (bound > NEVER)
        return corners

    def _on_outlines(
        self, marks: Sequence[Cells], sites: Collection[int], extras: dict[int, int]
    ) -> Work[NDArray[np.bool_]]:
        """For each cell, whether an outline through it rings all the marks and holds enough."""
        graph = self._ground.outlines(self._hopeful, marks, sites=sites)
        budget = self._budget + 1  # Two outlines that touch have a wall in common.
        worths = yield from best_through(graph, (1 << len(marks)) - 1, budget)
        best = with_extras(EIGHTHS * np.maximum(worths, REACHED), extras).max(0) // EIGHTHS
        # Walked as one outline, two that touch lose a point where they meet.
        return np.isin(graph.node, np.flatnonzero(best + 1 >= self._least()))


def _between(grid: Grid, is_chosen: NDArray[np.bool_]) -> set[int]:
    """The cells with a chosen one on or beyond each side, so all that the chosen can ring."""
    is_chosen = is_chosen.reshape(grid.height, grid.width)
    between = np.ones_like(is_chosen)
    for axis in (0, 1):
        between &= np.logical_or.accumulate(is_chosen, axis)
        between &= np.flip(np.logical_or.accumulate(np.flip(is_chosen, axis), axis), axis)
    return set(np.flatnonzero(between).tolist())
