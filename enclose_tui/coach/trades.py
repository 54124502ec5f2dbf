"""Splits the way from one pen to a better one into trades.

The cells in just one of the two pens fall into regions. A trade is a set of regions that leaves
a legal, higher pen when they are switched together, and of which no smaller part does.
"""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate

from enclose_tui.coach.exchange import Ground, neighbours, regions, rim, worth
from enclose_tui.coach.trade import Trade, trade_between
from enclose_tui.rules import Level, Walls, evaluate
from enclose_tui.solver.work import Work, deadline_after

# Past these, the search narrows to the best set so far. A daily stays far below both.
_MOST_SETS = 20_000
_MOST_FINDS = 64


@dataclass(frozen=True)
class _Region:
    ground: Ground
    reach: Ground  # the cells that may gain or lose a wall when it is switched
    gain: int  # at most
    walls: int  # at least this many more


def find_trades(level: Level, walls: Walls, goal: Walls, deadline: float) -> Work[list[Trade]]:
    """From `walls` to the score of `goal`, with the best gain for the walls moved first.

    Both must solve the level. At the deadline, all that remains becomes one last trade.
    """
    best, trades = evaluate(level, goal), []
    now = evaluate(level, walls)
    assert best.score is not None and now.score is not None
    while now.score is not None and now.score < best.score:
        after = rim(level, now.cells)
        if not level.mode.wall_cost or after == walls:
            search = _Search(level, walls, goal, now.cells, now.score)
            after = yield from search.best_trade(regions(level, now.cells ^ best.cells), deadline)
        trades.append(trade_between(level, walls, after))
        walls, now = after, evaluate(level, after)
    return trades


class _Search:
    def __init__(self, level: Level, walls: Walls, goal: Walls, pen: Ground, score: int) -> None:
        self._level, self._walls, self._goal, self._pen = level, walls, goal, pen
        self._score, self._rim = score, rim(level, pen)

    def best_trade(self, parts: list[Ground], deadline: float) -> Work[Walls]:
        """The walls after it. Switching all of `parts` must be legal, and a gain."""
        choice = self._measured(parts)
        while True:
            found, is_complete = yield from self._gains_among(choice, deadline)
            found = found or {frozenset(choice): self._switched(choice)}
            least = [each for each in found if not any(other < each for other in found)]
            chosen = max(least, key=lambda each: self._rank(*found[each]))
            if is_complete or len(chosen) == len(choice):
                return found[chosen][0]
            choice = [region for region in choice if region in chosen]

    def _measured(self, parts: list[Ground]) -> list[_Region]:
        level = self._level
        reaches = [part | rim(level, part) for part in parts]
        touches = Counter(cell for reach in reaches for cell in reach)
        measured = []
        for part, reach in zip(parts, reaches, strict=True):
            # A wall that two regions touch may come free only when both are switched.
            shared = sum(touches[cell] > 1 for cell in reach)
            walls = len(self._rim_of(self._pen ^ part, reach)) - len(self._rim) - shared
            points = worth(level, part - self._pen) - worth(level, part & self._pen)
            measured.append(_Region(part, reach, points - level.mode.wall_cost * walls, walls))
        return sorted(measured, key=lambda region: -region.gain)

    def _gains_among(
        self, choice: list[_Region], deadline: float
    ) -> Work[tuple[dict[frozenset[_Region], tuple[Walls, int]], bool]]:
        """Sets that gain, with every smallest one among them if the search was complete."""
        backwards = choice[::-1]
        more_gain = [*accumulate((max(r.gain, 0) for r in backwards), initial=0)][::-1]
        fewer_walls = [*accumulate((min(r.walls, 0) for r in backwards), initial=0)][::-1]
        spare = self._level.budget - len(self._rim)
        found: dict[frozenset[_Region], tuple[Walls, int]] = {}
        # Smaller sets come first, so that a search cut short has still seen the simple trades.
        queue: list[tuple[tuple[_Region, ...], int, int, int]] = [((), 0, 0, 0)]
        for chosen, start, gain, walls in queue:
            if len(queue) > _MOST_SETS or len(found) > _MOST_FINDS or deadline_after(0) > deadline:
                return found, False
            yield
            if any(each.issubset(chosen) for each in found):
                continue
            if gain > 0 and walls <= spare:
                after, points = self._switched(chosen)
                if points > 0:
                    found[frozenset(chosen)] = after, points
                    continue
            for index, region in enumerate(choice[start:], start + 1):
                then_gain, then_walls = gain + region.gain, walls + region.walls
                if then_gain + more_gain[index] > 0 and then_walls + fewer_walls[index] <= spare:
                    queue.append(((*chosen, region), index, then_gain, then_walls))
        return found, True

    def _switched(self, chosen: list[_Region] | tuple[_Region, ...]) -> tuple[Walls, int]:
        """The walls with these regions switched, and the gain, which is 0 for no legal pen."""
        level = self._level
        pen = self._pen ^ frozenset().union(*(region.ground for region in chosen))
        walls = self._rim_of(pen, frozenset().union(*(region.reach for region in chosen)))
        result = evaluate(level, walls)
        if result.score is None or result.cells != pen:
            return walls, 0
        if not level.mode.wall_cost:  # Walls that were doing nothing stay, as far as they can.
            idle = self._walls - walls - pen - self._rim | (self._walls & self._goal) - walls - pen
            kept = sorted(idle, key=lambda cell: (cell not in self._goal, cell))
            walls = walls.union(kept[: level.budget - len(walls)])
        return walls, result.score - self._score

    def _rim_of(self, pen: Ground, reach: Ground) -> Walls:
        """The rim of a pen that differs from the present one only within `reach`."""
        level = self._level
        changed = (cell for cell in reach - pen if not pen.isdisjoint(neighbours(level, cell)))
        return (self._rim - reach).union(changed)

    def _rank(self, walls: Walls, gain: int) -> tuple[Fraction, int]:
        moved = max(len(walls - self._walls), len(self._walls - walls), 1)
        return Fraction(gain, moved), gain
