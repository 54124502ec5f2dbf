"""What portals can do for two pens, by which pairs of them are split between the sides."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

import numpy as np

from enclose_tui.solver.fences.ground import Ground
from enclose_tui.solver.fences.inside import by_walls, joined
from enclose_tui.solver.fences.sides import EITHER, FIRST, GAINERS, SECOND, Sides
from enclose_tui.solver.work import Work

_ANIMALS = 2  # The marks for the pairs come after theirs.

type Extras = dict[int, int]  # the worth that a pen may gain, by the walls that it takes


class Scope(NamedTuple):
    """Which pairs of pens a search covers."""

    pairs: Sequence[int]  # of portals, that an outline may hold
    links: int  # how many of those can add a part to a pen inside the outlines
    gainers: Collection[int] = GAINERS


@dataclass(frozen=True)
class PortalParts:
    rooms: list[Extras]  # for each pair, round either end
    rings: list[int]  # for each pair, the fewest walls that shut off either end
    budget: int

    def any_extras(self, *, touching: bool = True) -> Extras:
        return {0: 0} | self._beyond(range(len(self.rooms)), 0, touching=touching)

    def hopeful_sides(self, scope: Scope, *, touching: bool, equal: bool) -> list[Sides]:
        """These bound all the `sides`, with no marks for the portals."""
        extras = self.any_extras(touching=touching) if scope.pairs else {0: 0}
        if not equal or (scope.links and EITHER in scope.gainers):
            return [Sides(FIRST, SECOND, extras, EITHER)]
        gainers = (FIRST, SECOND) if scope.pairs else (FIRST,)
        return [Sides(FIRST, SECOND, extras, gainer) for gainer in gainers]

    def sides(self, scope: Scope, holes: int, *, touching: bool) -> list[Sides]:
        """Every way to split the pairs, where `holes` walls go on shutting out hazards."""
        pairs, links, gainers = scope
        found = []
        for first, second in product(range(1 << len(pairs)), repeat=2):
            leading_out = [pair for bit, pair in enumerate(pairs) if (first ^ second) >> bit & 1]
            # With no room at its other end, a portal has to be shut off, as a hazard would be.
            is_dear = any(self.rings[pair] > max(2, 1 + links) for pair in leading_out)
            extras = {max(holes, is_dear): 0} | self._beyond(leading_out, holes, touching=touching)
            gainer = EITHER if first and second else SECOND if second else FIRST
            if gainer in gainers and (gainer != EITHER or links):
                marks = first << _ANIMALS | FIRST, second << _ANIMALS | SECOND
                found.append(Sides(*marks, extras, gainer))
        return found

    def _beyond(self, pairs: Sequence[int], holes: int, *, touching: bool) -> Extras:
        """A room may share one wall with each outline, or in all if the two touch."""
        best: Extras = {}
        for pair in pairs:
            rooms = self.rooms[pair]
            for other in self.rooms[:pair] + self.rooms[pair + 1 :]:
                rooms = joined(rooms, other, self.budget + 2)
            for walls, worth in rooms.items():
                if (added := holes + max(walls - 2 + touching, 0)) <= self.budget:
                    best[added] = max(best.get(added, 0), worth)
        return best


def find_portal_parts(ground: Ground, budget: int) -> Work[PortalParts]:
    animals = [pen[0] for pen in ground.grid.pens]
    rooms = []
    for one, other in ground.portal_groups:
        here = yield from ground.rooms(one, animals, budget)
        there = yield from ground.rooms(other, animals, budget)
        rooms.append(by_walls(np.maximum(here, there), [0]))
    return PortalParts(
        rooms, [min(map(ground.ring, ends)) for ends in ground.portal_groups], budget
    )
