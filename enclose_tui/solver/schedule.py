"""Runs a search to its end. On a hard board, the proof takes turns with guesses at better pens."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from itertools import count

from enclose_tui.rules import Level
from enclose_tui.solver import heuristics
from enclose_tui.solver.network import Network
from enclose_tui.solver.problem import Fixed
from enclose_tui.solver.search import Search
from enclose_tui.solver.tree import Node, Tree

# Turns are counted in relaxations, not seconds, so that an answer does not depend on the machine.
_FIRST_TURN_WORK = 20_000  # vertices times relaxations; nearly every daily is proven within it
_RELAXATIONS_PER_DIVE = 8
_FIRST_GAP_TOLERATED = (0.3, 0.05)  # by LP, and by minimum cuts, where a guess costs little
_FEWEST_CROSSINGS = 100  # cells with four open sides; the most open dailies have about 80
_FEWEST_TWO_PEN_VERTICES = 150  # The LP for two pens is weak sooner than that for one.
_GROWING_FAST = 0.1
_FLOW_BAND_FACTOR = 3  # Minimum cuts can afford a wider band than the LP.


def run(search: Search, level: Level, held: frozenset[int]) -> Iterator[None]:
    """Search until the answer is proven, yielding whenever it is safe to stop."""
    primal = _Heuristics(search)
    fences = _by_fences(search, level, held, primal)
    if _is_open(search.network):
        if _is_hemmed_in(search):
            yield from _branch(search, _RELAXATIONS_PER_DIVE)
        if not search.is_over:
            yield from fences
    if search.large and not search.is_over and (search.incumbent is None or search.uses_flows):
        yield
        yield from primal.open()
    turn = max(_FIRST_TURN_WORK // search.size, _RELAXATIONS_PER_DIVE)
    for width in count(2):
        yield from _branch(search, turn)
        if not search.is_over:
            yield from fences  # This does nothing the second time.
        if search.is_over:
            return
        turn *= 3
        yield from primal.take_turn(turn // 2, width)


def _branch(search: Search, relaxations: int) -> Iterator[None]:
    turn_ends = search.relaxations + relaxations
    while not search.is_over and search.relaxations < turn_ends:
        yield from search.explore(search.tree)


def _is_hemmed_in(search: Search) -> bool:
    """Two pens with walls for most of the border have little choice, which the LP soon sees."""
    network = search.network
    border = len(set().union(*network.gates))
    return len(network.roots) > 1 and not search.large and 2 * search.problem.budget > border


def _is_open(network: Network) -> bool:
    """Whether this is the open ground on which the LP is weak."""
    has_two_pens, size = len(network.roots) > 1, len(network.near)
    crossings = len(network.roots) * sum(len(near) == 4 for near in network.near)
    is_wide = has_two_pens and size >= _FEWEST_TWO_PEN_VERTICES
    return is_wide or (crossings >= _FEWEST_CROSSINGS and 5 * crossings > 2 * size)


def _by_fences(
    search: Search, level: Level, held: frozenset[int], primal: _Heuristics
) -> Iterator[None]:
    if level.mode.predator:  # A flock's pasture has no one outline.
        return
    # They load numpy's functions, which a daily never needs.
    from enclose_tui.solver.fences import ground, guesses, one_pen, outlines, two_pens

    grid = level.grid
    animals = [pen[0] for pen in grid.pens]
    reached = ground.Ground(grid, animals, held, search.network.wall_sites)
    with suppress(outlines.MoatError):
        if len(animals) == 1:
            yield from one_pen.OnePenSearch(search, reached).run()
            return
        yield from guesses.TwoPenGuesses(search, reached).run()
        if search.large and search.incumbent is None:
            yield from primal.open()
        yield from two_pens.TwoPenSearch(search, reached).run()


class _Heuristics:
    def __init__(self, search: Search) -> None:
        self._search = search
        self._turn_ends = 0
        self._gap_tolerated = _FIRST_GAP_TOLERATED[search.uses_flows]

    def open(self) -> Iterator[None]:
        """Find a valid answer from minimum cuts, as a large board's first bound is slow."""
        search, network = self._search, self._search.network
        fixed = dict.fromkeys(network.roots, 0)
        if network.companions:
            animals = network.roots + network.companions
            alone = [float(vertex in animals) for vertex in range(search.size)]
            fixed = dict.fromkeys(heuristics.bridges(network, alone, wall_price=1), 1)
        pens = []
        for root in network.roots:
            pen = yield from search.flows.fewest_walls(root, fixed)
            if pen is None:
                return
            pens.append(pen)
            fixed |= {other: 0 for vertex in pen for other in [vertex, *network.near[vertex]]}
        search.offer(pens)
        yield
        if len(pens) == 1:
            # The smallest pen is slow to grow, and with costly walls those near it are worse.
            pens = [heuristics.swollen(search.problem, pens[0])]
            search.offer(pens)
            yield
        yield from self._search_near(pens, 3)
        if not search.uses_flows:
            self._turn_ends = search.relaxations + 3 * _RELAXATIONS_PER_DIVE
            yield from self._polish(3)

    def take_turn(self, relaxations: int, width: int) -> Iterator[None]:
        self._turn_ends = self._search.relaxations + relaxations
        yield from self._connect_rooms()
        yield from self._polish(width)
        self._gap_tolerated /= 10

    @property
    def _worthwhile(self) -> bool:
        """Close to the bound, it is the proof that is missing, and guesses would delay it."""
        search, incumbent = self._search, self._search.incumbent
        return search.relaxations < self._turn_ends and (
            incumbent is None
            or search.bound - incumbent.score > abs(incumbent.score) * self._gap_tolerated
        )

    def _connect_rooms(self) -> Iterator[None]:
        """Lay paths to the sealed rooms that the relaxed solution wants, until it wants no more."""
        search, problem = self._search, self._search.problem
        fixed: Fixed = {}
        while self._worthwhile and len(search.network.roots) == 1:
            relaxed = yield from search.relax(Node((fixed,)))
            if relaxed is None:
                return
            (values,) = relaxed.values
            price = relaxed.wall_price / problem.point + problem.wall_cost
            paths = heuristics.bridges(search.network, values, price)
            if fixed.keys() >= {*paths} or len(paths) == 1:
                return
            fixed = fixed | dict.fromkeys(paths, 1)

    def _polish(self, width: int) -> Iterator[None]:
        """Move the edge of the best pen by up to `width` steps, then by less once that fails."""
        search = self._search
        while width and search.incumbent and self._worthwhile:
            before = search.incumbent
            yield from self._search_near(before.pens, width)
            gain = search.incumbent.score - before.score
            if gain > abs(before.score) * _GROWING_FAST:
                self._turn_ends = max(
                    self._turn_ends, search.relaxations + 3 * _RELAXATIONS_PER_DIVE
                )
                width += 1
            elif not gain:
                width //= 2

    def _search_near(self, pens: Sequence[Collection[int]], width: int) -> Iterator[None]:
        width *= _FLOW_BAND_FACTOR if self._search.uses_flows else 1
        tree = Tree(Node((heuristics.band(self._search.network, pens, width),)), most_waiting=0)
        for _ in range(_RELAXATIONS_PER_DIVE):
            if tree:
                yield from self._search.explore(tree)
