"""The best walks from some nodes to every node, and back. Two pens' outlines are made of three.

Whether a wall where two paths meet counts as inside depends on the directions of both. So worths
are in eighths here, and each path takes its own share of that by the direction at its ends. What is
left over is an eighth of the wall for every 45 degrees of the corner, whichever way it faces.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace

import numpy as np

from enclose_tui.solver.fences.outlines import Outlines
from enclose_tui.solver.fences.steps import NEVER, REACHED, Steps, Traced, Values
from enclose_tui.solver.work import Work

EIGHTHS = 8


class Paths:
    """The graph's worths are in eighths. `backward` paths are valued as if walked to the start."""

    def __init__(self, graph: Outlines, *, backward: bool = False) -> None:
        self._bonus = -graph.worth * backward
        if backward:
            graph = replace(graph, gain=-graph.gain, worth=-graph.worth)
        self._graph, self._steps = graph, Steps(graph, bonus=self._bonus)
        self._shares = (np.arange(8)[:, None] * graph.worth // EIGHTHS).astype(np.int32)
        self._last_gains = (self._shares - self._bonus).astype(np.int32)
        self._layers: list[Values] = []

    def run(self, starts: Sequence[int], most_walls: int) -> Work[Values]:
        """The best worth by the walls between the ends, from 0 up, then by marks, end and start."""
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
        self._layers = []
        for layer in best:
            yield
            if len(starts) == 1:  # Only then are they traced.
                self._layers.append(leaving)
            layer[:, walls:] = leaving[:, 8 * walls : -1]
            arriving = steps.arriving(leaving)
            leaving = steps.leaving(arriving)
            arriving += self._last_gains[:, :, None]
            arriving.max(1, out=layer[:, :walls])
        best[0, 0, nodes, order] = np.maximum(best[0, 0, nodes, order], 0)  # staying put
        self._start = starts[0]
        return best

    def to(
        self, end: int, count: int, marks: int, least: Callable[[], int], avoid: Collection[int]
    ) -> Iterator[Traced | None]:
        """Each path from the last run's one start, with `count` walls between its ends."""
        steps = self._steps
        if end == self._start and not count and not marks and least() <= 0:
            yield (), 0
        if end < steps.walls:
            ways = zip(steps.ways_onto(marks, end), self._last_gains[:, end].tolist(), strict=True)
            last_steps = [(place, gain + more) for (place, gain), more in ways]
        else:
            last_steps = list(steps.ways_into(marks, end))
        layers = self._layers[: count + 1]
        yield from steps.trace(layers, self._start, last_steps, least, {end, *avoid})


def best_through(graph: Outlines, marks: int, most_walls: int) -> Work[Values]:
    """The best worth of a closed walk round these marks, by its walls and by a node on it."""
    forward, backward = Paths(graph), Paths(graph, backward=True)
    walls, nodes = len(graph.cells), np.arange(len(graph.cells) + graph.bodies)
    others = np.arange(1 << graph.marks) ^ marks
    best = np.full((most_walls + 1, len(nodes)), NEVER, np.int32)
    for start in graph.starts:
        there = (yield from forward.run([start], most_walls))[..., 0]
        back = (yield from backward.run([start], most_walls))[..., 0][:, others]
        between = np.full_like(best, NEVER)
        for count, layer in enumerate(there):
            longer = (layer + back[: len(back) - count]).max(1)
            np.maximum(between[count:], longer, out=between[count:])
        ends = (start < walls) + ((nodes < walls) & (nodes != start)).astype(np.int32)
        np.maximum(best, delayed(between, ends) // EIGHTHS, out=best)
    return np.where(best > REACHED // EIGHTHS, best, NEVER)


def delayed(worths: Values, walls: Values) -> Values:
    """The same worths, for so many more walls in each column."""
    rows = np.arange(len(worths))[:, None] - walls
    return np.where(rows < 0, NEVER, np.take_along_axis(worths, rows, 0))
