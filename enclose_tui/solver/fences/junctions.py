"""The paths that two pens' outlines can be made of, whether the pens touch or not."""

from collections.abc import Callable, Collection, Iterator, Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from enclose_tui.solver.fences.outlines import Outlines
from enclose_tui.solver.fences.paths import EIGHTHS, Paths, corner_walls
from enclose_tui.solver.fences.sides import FIRST, SECOND, Tables
from enclose_tui.solver.fences.steps import NEVER, REACHED, Traced, Values
from enclose_tui.solver.fences.walks import Walks
from enclose_tui.solver.work import Work, finish

_WALKS_KEPT = 6  # Each holds its layers, which take megabytes.


class Role(Enum):
    FIRST = auto()
    SECOND = auto()
    DIVIDER = auto()


class Wanted(NamedTuple):
    """The paths to a second corner that are worth `least()` or more."""

    role: Role
    end: int
    walls: int
    marks: int
    least: Callable[[], int]
    avoid: Collection[int]


class Tracer(NamedTuple):
    """For the paths from one first corner. They leave out the corners' own nodes."""

    tables: Tables
    corners: Callable[[int], tuple[int, ...]]
    paths: Callable[[Wanted], Iterator[Traced | None]]


class Touching:
    """The pens meet at two corners, which may be the same node. The first is a start."""

    def __init__(self, graph: Outlines, budget: int) -> None:
        self.graph, self._budget = graph, budget
        self._forward, self._backward = Paths(graph), Paths(graph, backward=True)

    def tables(
        self,
        starts: Sequence[int],
        forward_layers: list[Values] | None = None,
        backward_layers: list[Values] | None = None,
    ) -> Work[Tables]:
        """Pairs of corners go by the second, and then by the start."""
        forward = yield from self._forward.run(starts, self._budget, forward_layers)
        backward = yield from self._backward.run(starts, self._budget, backward_layers)
        forward, backward = (each.reshape(*each.shape[:2], -1) for each in (forward, backward))
        return Tables(
            forward, backward, forward, backward, corner_walls(self.graph, starts).ravel()
        )

    def tracer(self, start: int) -> Work[Tracer]:
        forward: list[Values] = []
        backward: list[Values] = []

        def paths(wanted: Wanted) -> Iterator[Traced | None]:
            role, end, walls, marks, least, avoid = wanted
            way, layers = (
                (self._backward, backward) if role is Role.SECOND else (self._forward, forward)
            )
            return way.trace(layers[: walls + 1], start, end, marks, least, avoid)

        tables = yield from self.tables([start], forward, backward)
        return Tracer(tables, lambda end: (start, end), paths)


class Apart:
    """The outlines have no node in common. One that lies inside the other acts as the divider."""

    def __init__(self, graph: Outlines, second_animal: int, budget: int) -> None:
        self.graph, self._budget = graph, budget
        self._starts = [*dict.fromkeys(graph.starts + graph.around(second_animal).starts)]
        self._worths: dict[int, Values] = {}

    def tables(self, starts: Sequence[int]) -> Work[Tables]:
        closed = np.full((self._budget + 1, 1 << self.graph.marks), NEVER, np.int32)
        for start in self._starts:
            if start not in self._worths:
                self._worths[start] = yield from Walks(self.graph, start).run(self._budget)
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

    def tracer(self, start: int) -> Work[Tracer]:
        @lru_cache(_WALKS_KEPT)
        def walks_from(start: int) -> Walks:
            finish((walks := Walks(self.graph, start)).run(self._budget))
            return walks

        def paths(wanted: Wanted) -> Iterator[Traced | None]:
            role, _, walls, marks, least, avoid = wanted
            if not walls:
                yield (), 0
                return
            is_reversed = role is Role.DIVIDER and marks & FIRST
            least = (lambda: REACHED) if is_reversed else least
            best = {start: worths.item(walls - 1, marks) for start, worths in self._worths.items()}
            for start in sorted(best, key=best.__getitem__, reverse=True):
                if best[start] >= least() and start not in avoid:
                    for found in walks_from(start).walks(walls, marks, least, avoid):
                        yield (
                            (found[0], -EIGHTHS * walls - found[1])
                            if found and is_reversed
                            else found
                        )

        return Tracer((yield from self.tables([start])), lambda end: (), paths)


type Junctions = Touching | Apart
