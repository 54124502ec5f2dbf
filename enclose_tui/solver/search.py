"""Branch and cut, best bound first, in short steps that the caller may stop between."""

from collections.abc import Collection, Generator, Iterator, Sequence
from functools import cached_property
from math import inf
from typing import TYPE_CHECKING

from enclose_tui.solver.network import Pens
from enclose_tui.solver.problem import Answer, Problem, RelaxedSolution
from enclose_tui.solver.relaxation import Relaxation
from enclose_tui.solver.rooms import sealed_rooms
from enclose_tui.solver.rounding import Rounding
from enclose_tui.solver.tree import Node, Tree

if TYPE_CHECKING:
    from enclose_tui.solver.flows import Flows

_NOISE = 0.25  # objectives are whole numbers
_LARGE_NETWORK = 1500  # vertices; from here a few minimum cuts beat one LP
_FEW_FRACTIONAL = 300  # vertices; with no more than these fractional, the LP is quick after all
_MOST_CUT_TERMS = 1_000_000  # then the cuts are dropped, so that memory stays bounded


class Search:
    """Finds the best answer, and if asked up to `most_ties` different pens that equal it."""

    def __init__(self, problem: Problem, most_ties: int = 1) -> None:
        self.problem = problem
        self.network = network = problem.network
        self.size = len(network.cell)
        self.large = self.size * len(network.roots) ** 2 > _LARGE_NETWORK
        self.uses_flows = self.large and len(network.roots) == 1 and not problem.preferred
        self.tree = Tree(Node())
        self.incumbent: Answer | None = None
        self.ties: dict[Pens, Answer] = {}
        self.relaxations = 0
        self.is_closed = False  # whether some other search has found all that there is to find
        self.ceiling = inf  # No answer that is yet to be found has a higher objective.
        self._most_ties = most_ties
        self._roundings: list[Rounding] = []  # of the last relaxed solution
        self._relaxation: Relaxation | None = None

    @property
    def bound(self) -> int:
        """No answer scores more than this."""
        if self.network.uncropped_gains is not None:
            return self.network.uncropped_gains
        bound = self._all_gains
        if -inf < self.tree.bound < inf:
            bound = min(bound, int(self.tree.bound))
        if self.ceiling < inf:
            bound = min(bound, self.problem.score_bound(self.ceiling))
        return max(bound, self.incumbent.score) if self.incumbent else bound

    @property
    def floor(self) -> float:
        """The least objective that an answer needs, to be of any interest."""
        return self.incumbent.objective + (not self._wants_ties) if self.incumbent else -inf

    @property
    def is_over(self) -> bool:
        return self.is_closed or not self.tree or self.ceiling < self.floor

    @cached_property
    def flows(self) -> Flows:
        # It loads the means to run a second process, which a daily never needs.
        from enclose_tui.solver.flows import Flows

        return Flows(self.problem)

    def offer(self, pens: Sequence[Collection[int]]) -> None:
        """Keep these pens if they are valid and as good as the best so far."""
        answer = self.problem.answer(pens)
        if answer and (self.incumbent is None or answer.objective > self.incumbent.objective):
            self.incumbent = answer
            self.ties = {answer.pens: answer}
        elif (
            answer
            and self.incumbent
            and answer.objective == self.incumbent.objective
            and self._wants_ties
        ):
            self.ties[answer.pens] = answer

    def relax(self, node: Node) -> Generator[None, None, RelaxedSolution | None]:
        """Bound the answers in `node`, and offer the part of the relaxed solution that is sure."""
        self.relaxations += 1
        floor = self.incumbent.objective - 1 if self.incumbent else -inf
        if self._by_flows(node):
            work = self.flows.relax(node.fixed, floor, node.wall_price)
        else:
            work = self._lp().relax(node.fixed, floor)
        yield
        relaxed = yield from work
        if relaxed and self._promising(relaxed.objective, relaxed.wall_price):
            self._roundings = [
                Rounding(self.network, root, values)
                for root, values in zip(self.network.roots, relaxed.values, strict=True)
            ]
            self.offer([rounding.sure for rounding in self._roundings])
        return relaxed

    def node_inside(self, walls: Collection[int]) -> Node:
        """The answers that have all these walls."""
        outside = {
            pen * self.size + vertex: 0
            for pen, reached in enumerate(self.network.pens_within(walls))
            for vertex in set(range(self.size)).difference(reached)
        }
        return Node((outside, self._lp().walls_on(walls)), needs_lp=True)

    def explore(self, tree: Tree) -> Iterator[None]:
        """Close the tree's next node, tighten it, or split it."""
        node = tree.take()
        if not self._promising(node.objective, node.wall_price):
            return
        relaxed = yield from self.relax(node)
        if not relaxed or not self._promising(relaxed.objective, relaxed.wall_price):
            return
        score = self.problem.score_bound(relaxed.objective)
        node = Node(node.fixings, score, relaxed.objective, relaxed.wall_price, node.needs_lp)
        if not self._by_flows(node) and self._cut_off_rooms(relaxed):
            tree.put(node)
            return
        choices = [
            choice for rounding in self._roundings if (choice := rounding.branching_vertex())
        ]
        if self._by_flows(node) and (
            not choices or (not node.fixings and relaxed.fractional < _FEW_FRACTIONAL)
        ):
            tree.put(node._replace(needs_lp=True))
        elif choices:
            # The vertex is in one of the pens, or in none. The last to be put is tried first.
            columns = range(max(choices)[1], self.size * len(self._roundings), self.size)
            for fixing in [*({column: 1} for column in columns), dict.fromkeys(columns, 0)]:
                tree.put(node._replace(fixings=(*node.fixings, fixing)))
        elif self._wants_ties:
            self._lp().exclude(tuple(frozenset(rounding.sure) for rounding in self._roundings))
            tree.put(node)

    @cached_property
    def _all_gains(self) -> int:
        return self.network.gains

    @property
    def _wants_ties(self) -> bool:
        return len(self.ties) < self._most_ties

    def _by_flows(self, node: Node) -> bool:
        return self.uses_flows and not node.needs_lp

    def _lp(self) -> Relaxation:
        if self._relaxation is None or self._relaxation.cut_terms > _MOST_CUT_TERMS:
            self._relaxation = Relaxation(self.problem)
        return self._relaxation

    def _promising(self, objective: float, wall_price: float) -> bool:
        incumbent, problem = self.incumbent, self.problem
        if (
            incumbent is None
            or objective == inf
            or problem.score_bound(objective) > incumbent.score
        ):
            return True
        if self._wants_ties:
            return objective + _NOISE >= incumbent.objective
        if not problem.preferred:
            # Only an equal score with fewer walls could win, and each wall given up has its price.
            objective -= wall_price * (problem.most_walls - len(incumbent.walls) + 1)
        return problem.break_ties and objective + _NOISE >= incumbent.objective + 1

    def _cut_off_rooms(self, relaxed: RelaxedSolution) -> bool:
        network = self.network
        cut = False
        for pen, (root, values) in enumerate(zip(network.roots, relaxed.values, strict=True)):
            for room, doors in sealed_rooms(network, root, values):
                self._lp().require_doors(pen, room, doors)
                cut = True
        return cut
