"""How well a level's only best pen is hidden from a greedy player who is given a head start.

A head start is some ground within that pen. The level must be one with a single pen.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations_with_replacement

from enclose_tui.coach.bitboard import Mask, bits
from enclose_tui.coach.exchange import Ground
from enclose_tui.coach.forager import walks
from enclose_tui.coach.greedy import next_rung, paddocks
from enclose_tui.rules import Level
from enclose_tui.solver.work import Work


def telling_tips(level: Level, best: Ground) -> Work[int]:
    """The percentage of tips that give the pen away, rounded up. A tip is one or two walks."""
    chase = _Chase(level, best)
    paddock = chase.paddock
    # Walks that are fenced alike are followed up only once.
    firsts: Counter[Mask] = Counter()
    for walk in walks(paddock, chase.goal):
        pen = yield from paddock.widest_cheapest(walk, paddock.budget)
        firsts[pen.cells if pen else paddock.exits] += 1
    telling = 0
    for one, other in combinations_with_replacement(firsts, 2):
        if (yield from chase.ends_well(one | other)):
            telling += firsts[one] * firsts[other] * (1 if one == other else 2)
    return -(-100 * telling // max(firsts.total() ** 2, 1))


def telling_clearings(level: Level, best: Ground) -> Work[int]:
    """How many clearings give the pen away. A clearing is all within some steps of one cell."""
    chase = _Chase(level, best)
    telling = 0
    for clearing in sorted(set(chase.clearings())):
        telling += yield from chase.ends_well(clearing)
    return telling


class _Chase:
    def __init__(self, level: Level, best: Ground) -> None:
        (self.paddock,) = paddocks(level)
        self.goal = self.paddock.board.mask(map(level.grid.index, best))
        self._known = {self.goal: True}

    def ends_well(self, ground: Mask) -> Work[bool]:
        """Whether the greedy player's ladder from this ground passes the goal."""
        # A pen only ever grows, so one that has strayed from the goal will never reach it.
        if ground & ~self.goal:
            return False
        pen = yield from self.paddock.widest_cheapest(ground, self.paddock.budget)
        ladder = []
        while pen and pen.cells not in self._known and not pen.cells & ~self.goal:
            ladder.append(pen.cells)
            pen = yield from next_rung(self.paddock, pen)
        arrives = bool(pen and self._known.get(pen.cells))
        self._known |= dict.fromkeys(ladder, arrives)
        return arrives

    def clearings(self) -> Iterator[Mask]:
        """Those that hold the animals and lie within the goal."""
        paddock = self.paddock
        for centre in bits(self.goal):
            clearing = centre
            while (edge := paddock.board.rim(clearing) & ~paddock.exits) and not edge & ~self.goal:
                if (clearing := clearing | edge) & paddock.animals:
                    yield clearing
