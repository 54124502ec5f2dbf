"""The best closed walk from one node, for each number of walls, by dynamic programming.

A state is a wall, the direction that the walk came from, and some bits: for each mark whether it
has been passed over an odd number of times, and for each `single` node whether it has been visited.
Each layer of states has used one more wall. A walk may visit other nodes twice, which no true
outline does, so its worth is an upper bound.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from enclose_tui.rules.grid import Grid
from enclose_tui.solver.outlines import NOWHERE, WESTWARD, Integers, Outlines
from enclose_tui.solver.work import Work

type Values = NDArray[np.int32]

NEVER = -(2**30)
_REACHED = NEVER // 2  # A state that cannot be reached stays below this, whatever is added to it.
_BACK = [(direction + 4) % 8 for direction in range(8)]
_MOST_STATES = 16_000_000  # in all the layers of one run, at four bytes each
_MOST_WORK = 1_500_000_000  # states over all starts, which take a few seconds


def fits(grid: Grid, walls: int, bits: int, budget: int, starts: int | None = None) -> bool:
    """Whether the walks are worth running, for their time and memory."""
    states = (8 * walls << bits) * max(budget, 8)
    return 0 < states <= _MOST_STATES and states * (starts or grid.height // 2) <= _MOST_WORK


def best_worths(graph: Outlines, most_walls: int) -> Work[Values]:
    """As `Walks.run`, over all starts."""
    best = np.full((most_walls, 1 << graph.marks), NEVER, np.int32)
    for start in graph.starts:
        best = np.maximum(best, (yield from Walks(graph, start).run(most_walls)))
    return best


class Walks:
    def __init__(
        self,
        graph: Outlines,
        start: int,
        singles: Sequence[int] = (),
        bonus: Integers | None = None,
    ) -> None:
        """Each wall on a walk adds its `bonus`."""
        self._graph, self._start, self._marks = graph, start, graph.marks
        self._walls = walls = len(graph.cells)
        self._worth = graph.worth.astype(np.int32)
        self._states = states = 1 << (graph.marks + len(singles))
        self._size = size = 8 * walls + graph.bodies + 1  # leaving a wall, in a body, or nowhere
        bit = np.zeros(walls + graph.bodies + 1, np.int64)
        bit[list(singles)] = 1 << np.arange(graph.marks, graph.marks + len(singles))
        state, target = np.arange(states)[:, None], graph.target

        # Arriving at a wall from a direction is the reverse of the step that way.
        here = np.tile(np.arange(walls), 8)
        source = np.where(
            target < walls, np.array(_BACK)[:, None] * walls + target, 7 * walls + target
        )
        source = np.where(target == NOWHERE, size - 1, source).ravel()
        before = (state ^ (graph.flips.ravel() | bit[here])) * size + source
        self._arrivals = np.where(state & bit[here] == bit[here], before, size - 1)
        self._arrival_gains = ((0 if bonus is None else bonus[here]) - graph.gain.ravel()).astype(
            np.int32
        )
        self._shut = [start] * (start < walls)

        entries = np.flatnonzero(target.ravel() >= walls)
        entries = entries[np.argsort(target.ravel()[entries], kind="stable")]
        self._entered = into = target.ravel()[entries]
        before = (state ^ (graph.flips.ravel()[entries] | bit[into])) * size + entries
        self._entries = np.where(state & bit[into] == bit[into], before, size - 1)
        self._entry_gains = graph.gain.ravel()[entries].astype(np.int32)
        bodies, self._first_entries = np.unique(into, return_index=True)
        self._body_columns = 7 * walls + bodies
        self._shut_bodies = [7 * walls + start] * (start >= walls)
        self._layers: list[Values] = []

    def run(self, most_walls: int) -> Work[Values]:
        """The best worth of a closed walk by its walls, from 1 up, and then by its marks."""
        walls, start = self._walls, self._start
        leaving = np.full((self._states, self._size), NEVER, np.int32)
        if start < walls:
            leaving[0, [direction * walls + start for direction in WESTWARD]] = 0
            self._flood(leaving)
        else:
            leaving[0, 7 * walls + start] = 0
        closed = []
        for _ in range(most_walls):
            yield
            self._layers.append(leaving)
            arriving = (leaving.take(self._arrivals) + self._arrival_gains).reshape(-1, 8, walls)
            if start < walls:
                closed.append(self._closing(arriving[:, :, start]).max(1))
            arriving[:, :, self._shut] = NEVER
            leaving = self._turned(arriving)
            ended = self._flood(leaving)
            if start >= walls:
                closed.append(ended)
        self._layers.append(leaving)
        ends = np.array(closed, np.int32).reshape(most_walls, -1, 1 << self._marks).max(1)
        return np.where(ends > _REACHED, ends, NEVER)

    def best_walk(self, count: int, marks: int) -> list[int]:
        """Its nodes, for this many walls and these marks inside."""
        return next(filter(None, self.walks(count, marks, lambda: _REACHED, simple=False)))[0]

    def best_walls(self, count: int, marks: int) -> frozenset[int]:
        return self._graph.walls_of(self.best_walk(count, marks))

    def walks(
        self, count: int, marks: int, least: Callable[[], int], *, simple: bool = True
    ) -> Iterator[tuple[list[int], int] | None]:
        """Each walk worth `least()` or more, with its worth, and None after each step of the way.

        They are traced backwards, best first. The layers say what a walk can still be worth,
        so the only dead ends are those that a `simple` walk meets by visiting a node again.
        """
        walls, start = self._walls, self._start
        stack: list[tuple[int, int, int, int, tuple[int, ...]]] = []

        def push(
            ways: Iterable[tuple[int, int]], layer: int, so_far: int, path: tuple[int, ...]
        ) -> None:
            values, floor = self._layers[layer], least()
            steps = (
                (values.item(place) + so_far + gain, so_far + gain, layer, place, path)
                for place, gain in ways
            )
            stack.extend(sorted(step for step in steps if step[0] >= floor))

        states = range(marks, self._states, 1 << self._marks)
        if start < walls:
            ways = (way for state in states for way in self._ways_in(state, start, 2, WESTWARD))
            push(ways, count - 1, 0, ())
        else:
            push((way for state in states for way in self._ways_into(state, start)), count, 0, ())
        while stack:
            worth, so_far, layer, place, path = stack.pop()
            state, column = divmod(place, self._size)
            node = column % walls if column < 8 * walls else column - 7 * walls
            if worth < least() or (simple and node in path):
                continue
            yield ([start, *path], worth) if node == start else None
            if node >= walls and node != start:
                push(self._ways_into(state, node), layer, so_far, (*path, node))
            elif node != start:
                going = column // walls
                push(self._ways_in(state, node, going, (going,)), layer - 1, so_far, (*path, node))

    def _turned(self, arriving: Values) -> Values:
        """A wall was counted as inside if the walk leaves it further anticlockwise than it came."""
        leaving = np.full((self._states, self._size), NEVER, np.int32)
        going = leaving[:, : 8 * self._walls].reshape(arriving.shape)
        for direction in range(6, -1, -1):
            np.maximum(going[:, direction + 1], arriving[:, direction + 1], out=going[:, direction])
        earlier = arriving[:, 0]
        for direction in range(1, 8):
            np.maximum(going[:, direction], earlier - self._worth, out=going[:, direction])
            earlier = np.maximum(earlier, arriving[:, direction])
        return leaving

    def _flood(self, leaving: Values) -> Values:
        """Go on into the water, which takes no wall. Returns the walks that end there."""
        if len(self._entered):
            entering = leaving.take(self._entries) + self._entry_gains
            leaving[:, self._body_columns] = np.maximum.reduceat(entering, self._first_entries, 1)
        ended = leaving[:, 7 * self._walls + self._start].copy()
        leaving[:, self._shut_bodies] = NEVER
        return ended

    def _closing(self, arriving: Values) -> Values:
        """The walk crosses the column at its start, so it comes back from the east or along it."""
        worth = self._worth[self._start]
        values: Values = arriving - np.array([worth, worth, 0, 0, 0, 0, 0, 0], np.int32)
        values[..., WESTWARD] = NEVER
        return values

    def _ways_in(
        self, state: int, wall: int, going: int, barred: Sequence[int]
    ) -> list[tuple[int, int]]:
        """The place in the layer before, and the gain, of each step onto a wall."""
        ways, worth = slice(wall, None, self._walls), self._worth.item(wall)
        steps = zip(
            self._arrivals[state, ways].tolist(), self._arrival_gains[ways].tolist(), strict=True
        )
        return [
            (place, gain - worth * (came < going))
            for came, (place, gain) in enumerate(steps)
            if came not in barred
        ]

    def _ways_into(self, state: int, body: int) -> Iterable[tuple[int, int]]:
        ways = slice(*np.searchsorted(self._entered, [body, body + 1]))
        return zip(
            self._entries[state, ways].tolist(), self._entry_gains[ways].tolist(), strict=True
        )
