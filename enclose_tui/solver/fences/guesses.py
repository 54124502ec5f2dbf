"""Good first answers for two pens: the best outline of each in turn."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain, product
from typing import NamedTuple

from enclose_tui.solver.fences.ground import Ground
from enclose_tui.solver.fences.outlines import MoatError
from enclose_tui.solver.fences.steps import NEVER
from enclose_tui.solver.fences.trimming import offer_trimmed
from enclose_tui.solver.fences.walks import Walks, fits
from enclose_tui.solver.search import Search
from enclose_tui.solver.work import Work

type Cells = frozenset[int]

_MARKS = 4  # this pen's animal, the other, and the portals in two lots
_SHARED_WALLS = (0, 2, 4, 6)  # guesses at how many walls the two pens have in common
_DIVIDER_DIRECTIONS = ((1, 1), (1, -1), (0, 1), (1, 0))
_DIVIDER_SHARES = (0.2, 0.27)  # of the budget


class _Pen(NamedTuple):
    worth: int
    walls: Callable[[], Cells]  # traced only if they are wanted


class TwoPenGuesses:
    def __init__(self, search: Search, ground: Ground) -> None:
        self._search, self._network, self._held = search, search.network, ground.held
        self._grid, self._sites = ground.grid, ground.sites
        self._portals = [[*chain(*ground.portal_groups[lot::2])] for lot in (0, 1)]
        self._budget, self._is_equal = search.problem.most_walls, search.problem.equal_pens
        self._animals = [pen[0] for pen in ground.grid.pens]

    def run(self) -> Iterator[None]:
        if not fits(self._grid, len(self._sites), _MARKS + 2, self._budget):
            return
        first = yield from self._best_pens(0, frozenset(), self._budget)
        second = yield from self._best_pens(1, frozenset(), self._budget)
        alone = first, second
        if not all(alone):
            return
        if self._is_equal:
            for divider in self._dividers():
                yield from self._either_side_of(divider)
        splits = filter(
            None, (self._best_split(*alone, self._budget + more) for more in _SHARED_WALLS)
        )
        # The smaller pen goes first, as the larger one gains more by leaning on it.
        firsts = {(pen, min(alone[pen])): None for pen in (0, 1)}
        firsts |= {min(enumerate(split), key=lambda each: each[1]): None for split in splits}
        for pen, walls in firsts:
            yield from self._add_pen(1 - pen, alone[pen][walls].walls())
        for pen in (0, 1, 0, 1):
            if best := self._search.incumbent:
                yield from self._add_pen(
                    pen, frozenset(self._network.walls_around([best.pens[1 - pen]]) or ())
                )

    def _best_pens(self, pen: int, standing: Cells, most: int) -> Work[dict[int, _Pen]]:
        """By the number of walls that they add. They keep the other animal, and portals, out."""
        grid, animal, other = self._grid, self._animals[pen], self._animals[1 - pen]
        ground = Ground(grid, [animal], self._held | standing, self._sites)
        reached, worth = ground.reached, ground.worth
        if grid.exits.isdisjoint(reached):
            return {0: _Pen(int(worth.sum()), frozenset)}
        marks = [
            [cell for cell in each if cell in reached]
            for each in ([animal], [other], *self._portals)
        ]
        try:
            graph = ground.outlines(worth, list(filter(None, marks)))
        except MoatError:
            return {}
        best: dict[int, _Pen] = {}
        for start in graph.starts if most > 0 else ():
            worths = yield from (walks := Walks(graph, start)).run(most)
            for count, found in enumerate(worths[:, 1].tolist(), 1):
                if found > (best[count].worth if count in best else NEVER):
                    best[count] = _Pen(found, partial(walks.best_walls, count, 1))
        return best

    def _best_split(
        self, first: dict[int, _Pen], second: dict[int, _Pen], budget: int
    ) -> tuple[int, int] | None:
        def score(split: tuple[int, int]) -> tuple[int, int]:
            worths = first[split[0]].worth, second[split[1]].worth
            return min(worths) * self._is_equal, sum(worths)

        return max((s for s in product(first, second) if sum(s) <= budget), key=score, default=None)

    def _add_pen(self, pen: int, standing: Cells) -> Iterator[None]:
        found = yield from self._best_pens(pen, standing, self._budget - len(standing))
        if found:
            offer_trimmed(
                self._search, standing | max(found.values(), key=lambda each: each.worth).walls()
            )

    def _dividers(self) -> Iterator[Cells]:
        """Straight stretches of wall across the middle of the line from one animal to the other."""
        grid = self._grid
        (r, c), (other_r, other_c) = (grid.cells[animal] for animal in self._animals)
        row, column = (r + other_r) // 2, (c + other_c) // 2
        for (down, right), share in product(_DIVIDER_DIRECTIONS, _DIVIDER_SHARES):
            sides = [
                (y - row) * right - (x - column) * down for y, x in ((r, c), (other_r, other_c))
            ]
            if sides[0] * sides[1] < 0:
                length = round(share * self._budget)
                line = (
                    (row + down * n, column + right * n)
                    for n in range(-(length // 2), length - length // 2)
                )
                yield (
                    frozenset(grid.index(cell) for cell in line if 0 <= cell[1] < grid.width)
                    & self._sites
                )

    def _either_side_of(self, divider: Cells) -> Iterator[None]:
        left = self._budget - len(divider)
        first = yield from self._best_pens(0, divider, 2 * left // 3)
        second = yield from self._best_pens(1, divider, 2 * left // 3)
        if split := self._best_split(first, second, left):
            offer_trimmed(
                self._search, divider | first[split[0]].walls() | second[split[1]].walls()
            )
