"""Lists the three paths from a corner that could make two pens of interest."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import repeat
from typing import NamedTuple

import numpy as np

from enclose_tui.solver.fences.corners import Corner
from enclose_tui.solver.fences.junctions import Role, Tracer, Wanted
from enclose_tui.solver.fences.paths import EIGHTHS
from enclose_tui.solver.fences.sides import CORNER, SECOND, Sides, scores, shapes
from enclose_tui.solver.fences.steps import REACHED, Traced
from enclose_tui.solver.problem import Problem

type Nodes = tuple[int, ...]  # empty for a step that has not got there yet
type Least = Callable[[int], int]  # the score that is of interest, with so many walls or more


class _Split(NamedTuple):
    """One way to share the walls out between the paths."""

    first: int
    divider: int
    second: int
    walls: int  # in all, at the least
    first_extra: int  # in eighths, as are the next two
    second_extra: int
    best_second: int


def trace_corner(
    corner: Corner, problem: Problem, least: Least
) -> Iterator[tuple[int, Nodes] | None]:
    """Each with a bound on it and all that follow. None comes after a long step."""
    tracer = yield from corner.junctions.tracer(corner.start)
    tables = tracer.tables
    found = []
    for some in shapes(
        tables, corner.sides, problem.most_walls, least(0), equal=problem.equal_pens
    ):
        for bound, end, marks in zip(*(each.tolist() for each in some[:3]), strict=True):
            found.append((bound, _Shape(tracer, end, marks, some.sides, problem, least)))
    for bound, shape in sorted(found, key=lambda each: -each[0]):
        if bound >= least(0):
            yield None
            for split in shape.splits():
                yield from zip(repeat(bound), shape.trace(split))


@dataclass(frozen=True)
class _Shape:
    """The paths to one second corner, whose divider passes over these marks."""

    tracer: Tracer
    end: int
    marks: int
    sides: Sides
    problem: Problem
    least: Least

    def splits(self) -> Iterator[_Split]:
        tables, sides, end, marks = self.tracer.tables, self.sides, self.end, self.marks
        corner_walls = tables.corner_walls.item(end)
        budget, fewest_extra = self.problem.most_walls - corner_walls, min(sides.extras)
        firsts = tables.first[:, marks ^ sides.first, end]
        seconds = tables.second[:, marks ^ sides.second, end]
        dividers, dividers_back = tables.divider[:, marks, end], tables.divider_back[:, marks, end]
        possible = [np.flatnonzero(each > REACHED) for each in (firsts, dividers, seconds)]
        counts = np.array(np.meshgrid(*possible)).reshape(3, -1)
        first, divider, second = counts = counts[:, counts.sum(0) + fewest_extra <= budget]
        extras = np.maximum.accumulate([sides.extras.get(walls, 0) for walls in range(budget + 1)])
        extra = EIGHTHS * extras[budget - counts.sum(0)]
        first_extra = extra * (sides.gainer != SECOND) - CORNER * corner_walls
        second_extra = extra * (sides.gainer == SECOND) - CORNER * corner_walls
        bounds = scores(
            firsts[first] + first_extra,
            seconds[second] + second_extra,
            dividers[divider],
            dividers_back[divider],
            divider,
            equal=self.problem.equal_pens,
            apart=bool(sides.gainer),
        )
        walls = counts.sum(0) + corner_walls + fewest_extra
        rows = np.array([bounds, *counts, walls, first_extra, second_extra, seconds[second]]).T
        for bound, *fields in sorted(rows[bounds >= self.least(0)].tolist(), reverse=True):
            if bound >= self.least((split := _Split(*fields)).walls):
                yield split

    def trace(self, split: _Split) -> Iterator[Nodes]:
        """The divider comes first, as it settles what each outer path has to be worth."""
        is_equal, sides = self.problem.equal_pens, self.sides

        def each() -> int:
            half = -(-self.least(split.walls) // 2)
            return EIGHTHS * half if is_equal and sides.gainer else 2 * REACHED

        def both() -> int:
            least = self.least(split.walls)
            least += least % 2 * is_equal + split.divider
            return EIGHTHS * least - split.first_extra - split.second_extra

        def paths(
            role: Role, count: int, marks: int, avoid: Nodes, least: Callable[[], int]
        ) -> Iterator[Traced | None]:
            return self.tracer.paths(
                Wanted(role, self.end, count, self.marks ^ marks, least, avoid)
            )

        def dividers() -> Iterator[Traced | None]:
            lack = split.second_extra + split.best_second
            return paths(Role.DIVIDER, split.divider, 0, (), lambda: max(each() - lack, REACHED))

        def firsts(divider: Nodes, worth: int) -> Iterator[Traced | None]:
            rest = split.first_extra - EIGHTHS * split.divider - worth
            return paths(
                Role.FIRST,
                split.first,
                sides.first,
                divider,
                lambda: max(each() - rest, both() - split.best_second),
            )

        def seconds(taken: Nodes, divider: int, first: int) -> Iterator[Traced | None]:
            return paths(
                Role.SECOND,
                split.second,
                sides.second,
                taken,
                lambda: max(each() - split.second_extra - divider, both() - first),
            )

        corners = self.tracer.corners(self.end)
        for divider in dividers():
            yield ()
            for first in firsts(*divider) if divider else ():
                yield ()
                if divider and first:
                    for second in seconds(taken := divider[0] + first[0], divider[1], first[1]):
                        yield corners + taken + second[0] if second else ()
