"""The paths that two pens' outlines can be made of, whether they touch or not."""

from collections.abc import Callable, Collection, Iterator, Sequence
from enum import Enum, auto
from functools import lru_cache

import numpy as np

from enclose_tui.solver.fences.outlines import Outlines
from enclose_tui.solver.fences.paths import EIGHTHS, Paths
from enclose_tui.solver.fences.sides import FIRST, SECOND, Tables
from enclose_tui.solver.fences.steps import NEVER, REACHED, Traced, Values
from enclose_tui.solver.fences.walks import Walks
from enclose_tui.solver.work import Work, finish


class Role(Enum):
    FIRST = auto()
    SECOND = auto()
    DIVIDER = auto()


class Touching:
    """The pens meet at two corners, which may be the same node. The first is a start."""

    def __init__(self, graph: Outlines) -> None:
        self.graph = graph
        self.starts = range(len(graph.cells) + graph.bodies)
        self._forward, self._backward = Paths(graph), Paths(graph, backward=True)

    def tables(self, starts: Sequence[int], budget: int) -> Work[Tables]:
        """Pairs of corners go by the second, and then by the start."""
        self._start = starts[0]
        forward = yield from self._forward.run(starts, budget)
        backward = yield from self._backward.run(starts, budget)
        walls, ends, nodes = (
            len(self.graph.cells),
            np.arange(forward.shape[2])[:, None],
            np.array(starts),
        )
        corner_walls = (nodes < walls).astype(np.int32) + ((ends < walls) & (ends != nodes))
        forward, backward = (each.reshape(*each.shape[:2], -1) for each in (forward, backward))
        return Tables(forward, backward, forward, backward, corner_walls.ravel())

    def corners(self, pair: int) -> tuple[int, ...]:
        return self._start, pair

    def paths(
        self,
        role: Role,
        pair: int,
        count: int,
        marks: int,
        least: Callable[[], int],
        avoid: Collection[int],
    ) -> Iterator[Traced | None]:
        """After tables for a single start."""
        paths = self._backward if role is Role.SECOND else self._forward
        return paths.to(pair, count, marks, least, avoid)


class Apart:
    """The outlines have no node in common. One that lies inside the other acts as the divider."""

    def __init__(self, around_each: Sequence[Outlines]) -> None:
        self.graph, self.starts = around_each[0], range(1)
        self._starts = [*dict.fromkeys(start for each in around_each for start in each.starts)]
        self._worths: dict[int, Values] = {}
        self._walks = lru_cache(4)(self._finished_walks)

    def tables(self, starts: Sequence[int], budget: int) -> Work[Tables]:
        self._budget = budget
        closed = np.full((budget + 1, 1 << self.graph.marks), NEVER, np.int32)
        for start in self._starts:
            if start not in self._worths:
                self._worths[start] = yield from Walks(self.graph, start).run(budget)
            np.maximum(closed[1:], self._worths[start], out=closed[1:])
        animals = np.arange(closed.shape[1]) & (FIRST | SECOND)
        closed[:, animals == 0] = NEVER
        closed[0, 0] = 0
        # Walked the other way, a ring takes away from the pen round it, by an unknown amount.
        unknown = np.where((closed > REACHED) & (animals != FIRST | SECOND), -REACHED, NEVER)
        divider = np.where(animals & FIRST, unknown, closed)
        divider_back = np.where(animals & SECOND, unknown, closed)
        outer, no_corners = closed[..., None], np.zeros(1, np.int32)
        return Tables(outer, outer, divider[..., None], divider_back[..., None], no_corners)

    def corners(self, pair: int) -> tuple[int, ...]:
        return ()

    def paths(
        self,
        role: Role,
        pair: int,
        count: int,
        marks: int,
        least: Callable[[], int],
        avoid: Collection[int],
    ) -> Iterator[Traced | None]:
        if not count:
            yield (), 0
            return
        is_reversed = role is Role.DIVIDER and marks & FIRST
        least = (lambda: REACHED) if is_reversed else least
        for start, worths in self._worths.items():
            if worths[count - 1, marks] >= least():
                for found in self._walks(start).walks(count, marks, least, avoid):
                    yield found and (
                        found[0],
                        -EIGHTHS * count - found[1] if is_reversed else found[1],
                    )

    def _finished_walks(self, start: int) -> Walks:
        finish((walks := Walks(self.graph, start)).run(self._budget))
        return walks


type Junctions = Touching | Apart
