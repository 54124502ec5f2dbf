"""The steps of a walk over walls and water, as the layers of a dynamic program.

A state is a wall, the direction that the walk leaves it by, and some bits: for each mark whether it
has been passed over an odd number of times, and for each `single` node whether it has been visited.
Each layer of states has used one more wall. A walk may visit other nodes twice, which no true
outline does, so its worth is an upper bound.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from enclose_tui.solver.fences.outlines import NOWHERE, Integers, Outlines

type Values = NDArray[np.int32]
type Ways = Iterable[tuple[int, int]]  # for each step, its place in the layer before, and its gain
type Traced = tuple[tuple[int, ...], int]  # the nodes between a walk's ends, and its worth

NEVER = -(2**28)
REACHED = NEVER // 4  # A state that cannot be reached stays below this, whatever is added to it.
_BACK = [(direction + 4) % 8 for direction in range(8)]


class Steps:
    """A layer is by bits, then by column, then by start, as many starts can be run at once."""

    def __init__(
        self, graph: Outlines, singles: Sequence[int] = (), bonus: Integers | None = None
    ) -> None:
        """Each wall on a walk adds its `bonus`."""
        self.walls = walls = len(graph.cells)
        self.worth = graph.worth.astype(np.int32)
        self.states = states = 1 << (graph.marks + len(singles))
        self._size = size = 8 * walls + graph.bodies + 1  # leaving a wall, in a body, or nowhere
        bit = np.zeros(walls + graph.bodies + 1, np.int64)
        bit[list(singles)] = 1 << np.arange(graph.marks, graph.marks + len(singles))
        state, target = np.arange(states)[:, None], graph.target

        # Arriving at a wall from a direction is the reverse of the step that way.
        here = np.tile(np.arange(walls), 8)
        source = np.where(
            target < walls, np.array(_BACK)[:, None] * walls + target, self.body_column(target)
        )
        source = np.where(target == NOWHERE, size - 1, source).ravel()
        before = (state ^ (graph.flips.ravel() | bit[here])) * size + source
        self._arrivals = np.where(state & bit[here] == bit[here], before, size - 1)
        gains = (0 if bonus is None else bonus[here]) - graph.gain.ravel()
        self._arrival_gains = gains.astype(np.int32)

        entries = np.flatnonzero(target.ravel() >= walls)
        entries = entries[np.argsort(target.ravel()[entries], kind="stable")]
        self._entered = into = target.ravel()[entries]
        before = (state ^ (graph.flips.ravel()[entries] | bit[into])) * size + entries
        self._entries = np.where(state & bit[into] == bit[into], before, size - 1)
        self._entry_gains = graph.gain.ravel()[entries].astype(np.int32)
        bodies, self._first_entries = np.unique(into, return_index=True)
        self._body_columns = self.body_column(bodies)

    def body_column[Node: (int, Integers)](self, body: Node) -> Node:
        return 7 * self.walls + body

    def blank(self, starts: int = 1) -> Values:
        return np.full((self.states, self._size, starts), NEVER, np.int32)

    def arriving(self, leaving: Values) -> Values:
        """By bits, the direction that the walk came from, wall and start."""
        starts = leaving.shape[-1]
        arriving = leaving.reshape(-1, starts).take(self._arrivals, 0)
        arriving += self._arrival_gains[:, None]
        return arriving.reshape(self.states, 8, self.walls, starts)

    def leaving(self, arriving: Values) -> Values:
        """A wall was counted as inside if the walk leaves it further anticlockwise than it came."""
        leaving = np.empty((self.states, self._size, arriving.shape[-1]), np.int32)
        leaving[:, 7 * self.walls :] = NEVER
        going = leaving[:, : 8 * self.walls].reshape(arriving.shape)
        for direction in range(6, -1, -1):
            np.maximum(going[:, direction + 1], arriving[:, direction + 1], out=going[:, direction])
        earlier, worth = arriving[:, 0], self.worth[:, None]
        for direction in range(1, 8):
            np.maximum(going[:, direction], earlier - worth, out=going[:, direction])
            earlier = np.maximum(earlier, arriving[:, direction])
        self.flood(leaving)
        return leaving

    def flood(self, leaving: Values) -> None:
        """Go on into the water, which takes no wall."""
        if len(self._entered):
            entering = leaving.reshape(-1, leaving.shape[-1]).take(self._entries, 0)
            entering += self._entry_gains[:, None]
            leaving[:, self._body_columns] = np.maximum.reduceat(entering, self._first_entries, 1)

    def ways_onto(self, state: int, wall: int) -> list[tuple[int, int]]:
        """By the direction that they come from."""
        ways = slice(wall, None, self.walls)
        places, gains = self._arrivals[state, ways], self._arrival_gains[ways]
        return list(zip(places.tolist(), gains.tolist(), strict=True))

    def ways_through(self, state: int, wall: int, going: int, barred: Sequence[int]) -> Ways:
        worth = self.worth.item(wall)
        return [
            (place, gain - worth * (came < going))
            for came, (place, gain) in enumerate(self.ways_onto(state, wall))
            if came not in barred
        ]

    def ways_into(self, state: int, body: int) -> Ways:
        ways = slice(*np.searchsorted(self._entered, [body, body + 1]))
        places, gains = self._entries[state, ways], self._entry_gains[ways]
        return zip(places.tolist(), gains.tolist(), strict=True)

    def trace(
        self,
        layers: Sequence[Values],
        start: int,
        last_steps: Ways,
        least: Callable[[], int],
        avoid: Iterable[int] | None,
    ) -> Iterator[Traced | None]:
        """Each walk worth `least()` or more, and None after each step of the way.

        They are traced back from the last layer, best first. The layers say what a walk can still
        be worth, so the only dead ends are at a node to `avoid`, or at one visited before. With
        None to avoid, a walk may repeat itself.
        """
        walls, shut = self.walls, frozenset(avoid or ())
        stack: list[tuple[int, int, int, int, tuple[int, ...]]] = []

        def push(ways: Ways, layer: int, so_far: int, path: tuple[int, ...]) -> None:
            values, floor = layers[layer], least()
            steps = (
                (values.item(place) + so_far + gain, so_far + gain, layer, place, path)
                for place, gain in ways
            )
            stack.extend(sorted(step for step in steps if step[0] >= floor))

        push(last_steps, len(layers) - 1, 0, ())
        while stack:
            worth, so_far, layer, place, path = stack.pop()
            state, column = divmod(place, self._size)
            node = column % walls if column < 8 * walls else column - 7 * walls
            if worth < least():
                continue
            if node == start:
                yield None if layer else (path, worth)
            elif avoid is None or not (node in path or node in shut):
                yield None
                if node >= walls:
                    push(self.ways_into(state, node), layer, so_far, (*path, node))
                else:
                    going = column // walls
                    ways = self.ways_through(state, node, going, (going,))
                    push(ways, layer - 1, so_far, (*path, node))
