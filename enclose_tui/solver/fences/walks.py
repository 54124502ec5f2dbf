"""The best closed walk from one node, for each number of walls."""

from collections.abc import Callable, Collection, Iterator, Sequence

import numpy as np

from enclose_tui.rules.grid import Grid
from enclose_tui.solver.fences.outlines import WESTWARD, Integers, Outlines
from enclose_tui.solver.fences.steps import NEVER, REACHED, Steps, Traced, Values
from enclose_tui.solver.work import Work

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
        self._graph, self._start = graph, start
        self._steps = Steps(graph, singles, bonus)
        self._starts_at_wall = start < self._steps.walls
        self._layers: list[Values] = []

    def run(self, most_walls: int) -> Work[Values]:
        """The best worth of a closed walk by its walls, from 1 up, and then by its marks."""
        steps, start = self._steps, self._start
        leaving = steps.blank()
        if self._starts_at_wall:
            leaving[0, [direction * steps.walls + start for direction in WESTWARD]] = 0
            steps.flood(leaving)
        else:
            leaving[0, steps.body_column(start)] = 0
        closed = []
        for _ in range(most_walls):
            yield
            self._layers.append(leaving)
            arriving = steps.arriving(leaving)
            if self._starts_at_wall:
                closed.append(self._closing(arriving[:, :, start, 0]).max(1))
                arriving[:, :, start] = NEVER
            leaving = steps.leaving(arriving)
            if not self._starts_at_wall:
                closed.append(leaving[:, steps.body_column(start), 0].copy())
                leaving[:, steps.body_column(start)] = NEVER
        self._layers.append(leaving)
        ends = np.array(closed, np.int32).reshape(most_walls, -1, 1 << self._graph.marks).max(1)
        return np.where(ends > REACHED, ends, NEVER)

    def best_walk(self, count: int, marks: int) -> tuple[int, ...]:
        """Its nodes, for this many walls and these marks inside."""
        return next(filter(None, self.walks(count, marks, lambda: REACHED, None)))[0]

    def best_walls(self, count: int, marks: int) -> frozenset[int]:
        return self._graph.walls_of(self.best_walk(count, marks))

    def walks(
        self, count: int, marks: int, least: Callable[[], int], avoid: Collection[int] | None = ()
    ) -> Iterator[Traced | None]:
        """Each walk worth `least()` or more, with its worth, and None after each step."""
        steps, start = self._steps, self._start
        last_steps = [
            way
            for state in range(marks, steps.states, 1 << self._graph.marks)
            for way in (
                steps.ways_through(state, start, 2, WESTWARD)
                if self._starts_at_wall
                else steps.ways_into(state, start)
            )
        ]
        layers = self._layers[: count + 1 - self._starts_at_wall]
        for found in steps.trace(layers, start, last_steps, least, avoid):
            yield found and ((start, *found[0]), found[1])

    def _closing(self, arriving: Values) -> Values:
        """The walk crosses the column at its start, so it comes back from the east or along it."""
        worth = self._steps.worth[self._start]
        values: Values = arriving - np.array([worth, worth, 0, 0, 0, 0, 0, 0], np.int32)
        values[..., WESTWARD] = NEVER
        return values
