"""The best walks from some nodes to every node, and back. Two pens' outlines are made of three.

Whether a wall where two paths meet counts as inside depends on the directions of both. So worths
are in eighths here, and each path takes its own share of that by the direction at its ends. What is
left over is an eighth of the wall for every 45 degrees of the corner, whichever way it faces.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from itertools import batched

import numpy as np

from enclose_tui.solver.fences.outlines import Outlines
from enclose_tui.solver.fences.steps import NEVER, REACHED, Steps, Traced, Values
from enclose_tui.solver.work import Work

EIGHTHS = 8
_STATES_PER_BATCH = 150_000  # A layer of this size stays in the processor's cache.


class Paths:
    """The graph's worths are in eighths. `backward` paths are valued as if walked to the start."""

    def __init__(self, graph: Outlines, *, backward: bool = False) -> None:
        self._bonus = -graph.worth * backward
        if backward:
            graph = replace(graph, gain=-graph.gain, worth=-graph.worth)
        self._graph, self._steps = graph, Steps(graph, bonus=self._bonus)
        self._shares = (np.arange(8)[:, None] * graph.worth // EIGHTHS).astype(np.int32)
        self._last_gains = (self._shares - self._bonus).astype(np.int32)

    def run(
        self, starts: Sequence[int], most_walls: int, layers: list[Values] | None = None
    ) -> Work[Values]:
        """The best worth by the walls between the ends, from 0 up, then by marks, end and start.

        With a single start, the `layers` that it fills can be traced.
        """
        steps, walls = self._steps, self._steps.walls
        nodes, order = np.array(starts), np.arange(len(starts))
        is_wall = nodes < walls
        leaving = steps.blank(len(starts))
        columns = np.arange(8)[:, None] * walls + nodes[is_wall]
        leaving[0, columns, order[is_wall]] = -self._shares[:, nodes[is_wall]]
        steps.flood(leaving)
        leaving[0, steps.body_column(nodes[~is_wall]), order[~is_wall]] = 0
        shape = most_walls + 1, steps.states, walls + self._graph.bodies, len(starts)
        best = np.full(shape, NEVER, np.int32)
        for layer in best:
            yield
            if layers is not None:
                layers.append(leaving)
            layer[:, walls:] = leaving[:, 8 * walls : -1]
            arriving = steps.arriving(leaving)
            leaving = steps.leaving(arriving)
            arriving += self._last_gains[:, :, None]
            arriving.max(1, out=layer[:, :walls])
        best[0, 0, nodes, order] = np.maximum(best[0, 0, nodes, order], 0)  # staying put
        return best

    def trace(
        self,
        layers: Sequence[Values],
        start: int,
        end: int,
        marks: int,
        least: Callable[[], int],
        avoid: Collection[int],
    ) -> Iterator[Traced | None]:
        """Each path with a wall between its ends for each layer but the first."""
        steps = self._steps
        if end == start and len(layers) == 1 and not marks and least() <= 0:
            yield (), 0
        if end < steps.walls:
            ways = zip(steps.ways_onto(marks, end), self._last_gains[:, end].tolist(), strict=True)
            last_steps = [(place, gain + more) for (place, gain), more in ways]
        else:
            last_steps = list(steps.ways_into(marks, end))
        yield from steps.trace(layers, start, last_steps, least, {end, *avoid})


def batch_size(graph: Outlines) -> int:
    return max(_STATES_PER_BATCH // (8 * max(len(graph.cells), 1) << graph.marks), 1)


def corner_walls(graph: Outlines, starts: Sequence[int]) -> Values:
    """How many walls the ends of a path stand on, by end and start."""
    walls, ends = len(graph.cells), np.arange(len(graph.cells) + graph.bodies)[:, None]
    return (np.array(starts) < walls).astype(np.int32) + ((ends < walls) & (ends != starts))


def best_through(graph: Outlines, all_marks: Sequence[int], most_walls: int) -> Work[list[Values]]:
    """For each set of marks, the best closed walk round them by its walls and by a node on it."""
    forward, backward = Paths(graph), Paths(graph, backward=True)
    best = np.full(
        (len(all_marks), most_walls + 1, len(graph.cells) + graph.bodies), NEVER, np.int32
    )
    for starts in batched(graph.starts, batch_size(graph), strict=False):
        there = yield from forward.run(starts, most_walls)
        back = yield from backward.run(starts, most_walls)
        for marks, found in zip(all_marks, best, strict=True):
            rest, between = back[:, np.arange(back.shape[1]) ^ marks], np.full_like(there, NEVER)
            for count, layer in enumerate(there):
                yield
                np.maximum(between[count:], layer + rest[: len(rest) - count], out=between[count:])
            np.maximum(
                found, delayed(between.max(1), corner_walls(graph, starts)).max(2), out=found
            )
    return list(np.where(best > REACHED, best // EIGHTHS, NEVER))


def delayed(worths: Values, walls: Values) -> Values:
    """The same worths, for so many more walls in each column."""
    rows = np.subtract.outer(np.arange(len(worths)), walls)
    return np.where(rows < 0, NEVER, np.take_along_axis(worths, rows, 0))
