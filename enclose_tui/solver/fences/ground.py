"""The part of a board that the animals can reach, as the searches by outline see it."""

from collections.abc import Collection, Sequence

import numpy as np

from enclose_tui.rules import PORTAL_CHARS
from enclose_tui.rules.grid import Grid
from enclose_tui.solver.fences.inside import fewest_walls_between
from enclose_tui.solver.fences.outlines import Integers, Outlines, outlines
from enclose_tui.solver.fences.steps import Values
from enclose_tui.solver.fences.walks import best_worths
from enclose_tui.solver.work import Work

_MOST_RINGS_MEASURED = 40


class Ground:
    def __init__(
        self, grid: Grid, animals: Sequence[int], held: frozenset[int], sites: set[int]
    ) -> None:
        """Walls may stand on `sites`, and `held` ones count as water."""
        self.grid, self.held = grid, held
        self.reached = reached = grid.flood(animals, held)
        self.sites = sites.intersection(reached)
        self.worth: Integers = np.zeros(len(grid.worth), np.int64)
        self.worth[list(reached)] = [grid.worth[cell] for cell in reached]
        self.hopeful_worth = np.maximum(self.worth, 0)
        groups: dict[str, list[int]] = {}
        for cell in sorted(reached):
            if grid.chars[cell] in PORTAL_CHARS:
                groups.setdefault(grid.chars[cell], []).append(cell)
        self.portal_groups = [group for group in groups.values() if len(group) > 1]
        self.portals = [cell for group in self.portal_groups for cell in group]
        self.hazards: list[int] = np.flatnonzero(self.worth < 0).tolist()
        self._rings: dict[int, int] = {}

    def outlines(
        self,
        worth: Integers,
        marks: Sequence[Sequence[int]],
        *,
        sites: Collection[int] | None = None,
    ) -> Outlines:
        sites = self.sites if sites is None else sites
        return outlines(self.grid, worth, marks, self.held, sites)

    def ring(self, cell: int) -> int:
        """It takes at least this many walls to shut off a portal or a hazard."""
        if cell not in self._rings and len(self._rings) < _MOST_RINGS_MEASURED:
            blocked = self.held.union(self.portals)
            self._rings[cell] = fewest_walls_between(self.grid, cell, self.grid.exits, blocked)
        return self._rings.get(cell, 0)

    def worth_without_hazards(self, ring: int) -> Work[Integers]:
        """Those that this many walls might shut off count as nothing."""
        worth = self.worth.copy()
        for cell in self.hazards:
            yield
            if self.ring(cell) <= ring:
                worth[cell] = 0
        return worth

    def rooms(self, portal: int, animals: Sequence[int], budget: int) -> Work[Values]:
        """The best outlines round a portal, by their walls and then by the animals inside."""
        graph = self.outlines(self.hopeful_worth, [[cell] for cell in (portal, *animals)])
        return (yield from best_worths(graph, budget))[:, 1::2]
