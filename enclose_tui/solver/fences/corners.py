"""Finds the corners where two pens could meet and beat the best so far, each with a bound."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from enclose_tui.solver.fences.ground import Ground
from enclose_tui.solver.fences.junctions import Apart, Junctions, Touching
from enclose_tui.solver.fences.outlines import Integers
from enclose_tui.solver.fences.paths import EIGHTHS, batch_size
from enclose_tui.solver.fences.portal_parts import PortalParts, Scope
from enclose_tui.solver.fences.prospects import Prospects
from enclose_tui.solver.fences.sides import Sides, shapes
from enclose_tui.solver.fences.steps import NEVER
from enclose_tui.solver.problem import Problem
from enclose_tui.solver.work import Work

type Marks = Sequence[Sequence[int]]


class Pass(NamedTuple):
    junctions: Junctions
    sides: list[Sides]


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
        self._passes: dict[tuple[Prospects, frozenset[int]], list[Pass]] = {}

    def apart(self) -> Work[list[Corner]]:
        """Pens that do not touch have no corner, so one stands for them all."""
        ground = self._ground

        def junctions(worth: Integers, marks: Marks) -> Apart:
            return Apart(ground.outlines(worth, marks), ground.grid.pens[1][0], self._budget)

        pairs = range(len(ground.portal_groups))
        passes = yield from self._passes_of(junctions, Scope(pairs, len(pairs)))
        return (yield from self._narrow(passes, [0]))

    def touching(self, prospects: Prospects) -> Work[list[Corner]]:
        """Of the next few prospects."""
        ground = self._ground
        area = prospects.area(self._least())

        def junctions(worth: Integers, marks: Marks) -> Touching:
            return Touching(ground.outlines(worth, marks, sites=ground.sites & area), self._budget)

        if (key := (prospects, area)) not in self._passes:
            self._passes = {key: (yield from self._passes_of(junctions, prospects.scope))}
        graph = self._passes[key][0].junctions.graph
        cells = prospects.take(batch_size(graph), self._least())
        return (yield from self._narrow(self._passes[key], graph.node.take(cells).tolist()))

    def _passes_of(
        self, junctions_of: Callable[[Integers, Marks], Junctions], scope: Scope
    ) -> Work[list[Pass]]:
        """The first hopes for the best of hazards and portals, as tracking them is slow."""
        pairs, links, _ = scope
        ground, parts = self._ground, self._parts
        hopeful, animals = EIGHTHS * ground.hopeful_worth, [pen[:1] for pen in ground.grid.pens]
        junctions = junctions_of(hopeful, animals)
        touching = isinstance(junctions, Touching)
        sides = parts.hopeful_sides(scope, touching=touching, equal=self._is_equal)
        passes = [Pass(junctions, sides)]
        # The outlines' own walls can ring a hazard only where two parts of the pens meet.
        worth = EIGHTHS * (yield from ground.worth_without_hazards(2 + links))
        marks = [*animals, *(ground.portal_groups[pair] for pair in pairs)]
        worths = [worth, hopeful] if worth.min() < 0 else [worth] * bool(pairs)
        for holes, counted in enumerate(worths):
            yield
            sides = parts.sides(scope, holes, touching=touching)
            passes.append(Pass(junctions_of(counted, marks), sides))
        return passes

    def _narrow(self, passes: list[Pass], starts: list[int]) -> Work[list[Corner]]:
        hopeful = yield from self._bound(passes[0], starts)
        if len(passes) == 1 or not hopeful:
            return hopeful
        corners = []
        for each in passes[1:]:
            corners += yield from self._bound(each, [corner.start for corner in hopeful])
        return corners

    def _bound(self, how: Pass, starts: list[int]) -> Work[list[Corner]]:
        tables = yield from how.junctions.tables(starts)
        bounds = np.full(len(starts), NEVER)
        for found in shapes(tables, how.sides, self._budget, self._least(), equal=self._is_equal):
            yield
            np.maximum.at(bounds, found.corners % len(starts), found.bounds)
        found_at = zip(starts, bounds.tolist(), strict=True)
        return [Corner(*how, start, bound) for start, bound in found_at if bound > NEVER]
