"""Branch and cut, best bound first, in short steps that the caller may stop between."""

from collections.abc import Collection, Generator, Iterator, Sequence
from functools import cached_property
from math import inf

from enclose_tui.solver.flows import Flows
from enclose_tui.solver.network import Pens
from enclose_tui.solver.problem import Answer, Estimate, Problem
from enclose_tui.solver.reading import Reading
from enclose_tui.solver.relaxation import Relaxation
from enclose_tui.solver.rooms import sealed_rooms
from enclose_tui.solver.tree import Branch, Tree

_NOISE = 0.25  # merits are whole numbers
_LARGE_NETWORK = 1500  # nodes; from here a few minimum cuts beat one LP
_FEW_DOUBTS = 300  # nodes; with no more than these in doubt, the LP is quick after all
_MOST_CUT_TERMS = 1_000_000  # then the cuts are dropped, so that memory stays bounded


class Search:
    """Finds the best answer, and if asked up to `most_ties` different pens that equal it."""

    def __init__(self, problem: Problem, most_ties: int = 1) -> None:
        self.problem = problem
        self.network = network = problem.network
        self.size = len(network.cell)
        self.large = self.size * len(network.roots) ** 2 > _LARGE_NETWORK
        self.uses_flows = self.large and len(network.roots) == 1 and not problem.preferred
        self.tree = Tree(Branch())
        self.best: Answer | None = None
        self.ties: dict[Pens, Answer] = {}
        self.estimates = 0
        self._most_ties = most_ties
        self._readings: list[Reading] = []  # of the last estimate
        self._relaxation: Relaxation | None = None

    @property
    def bound(self) -> int:
        """No answer scores more than this."""
        bound = self._all_gains
        if -inf < self.tree.bound < inf:
            bound = min(bound, int(self.tree.bound))
        return max(bound, self.best.score) if self.best else bound

    @cached_property
    def flows(self) -> Flows:
        return Flows(self.problem)

    def offer(self, pens: Sequence[Collection[int]]) -> None:
        """Keep these pens if they are valid and as good as the best so far."""
        answer = self.problem.answer(pens)
        if answer and (self.best is None or answer.merit > self.best.merit):
            self.best = answer
            self.ties = {answer.pens: answer}
        elif answer and self.best and answer.merit == self.best.merit and self._wants_ties:
            self.ties[answer.pens] = answer

    def estimate(self, branch: Branch) -> Generator[None, None, Estimate | None]:
        """Bound the answers in `branch`, and offer the part of the estimate that is sure."""
        self.estimates += 1
        if self._by_flows(branch):
            work = self.flows.estimate(branch.fixed)
        else:
            floor = self.best.merit - 1 if self.best else -inf
            work = self._lp().estimate(branch.fixed, floor)
        yield
        estimate = yield from work
        if estimate and self._promising(estimate.merit, estimate.wall_price):
            self._readings = [
                Reading(self.network, root, shares)
                for root, shares in zip(self.network.roots, estimate.shares, strict=True)
            ]
            self.offer([reading.sure for reading in self._readings])
        return estimate

    def explore(self, tree: Tree) -> Iterator[None]:
        """Close the tree's next branch, tighten it, or split it."""
        branch = tree.take()
        if not self._promising(branch.merit, branch.wall_price):
            return
        estimate = yield from self.estimate(branch)
        if not estimate or not self._promising(estimate.merit, estimate.wall_price):
            return
        score = self.problem.score_bound(estimate.merit)
        branch = Branch(branch.fixings, score, estimate.merit, estimate.wall_price, branch.needs_lp)
        if not self._by_flows(branch) and self._cut_off_rooms(estimate):
            tree.put(branch)
            return
        choices = [choice for reading in self._readings if (choice := reading.best_branch())]
        if self._by_flows(branch) and (
            not choices or (not branch.fixings and estimate.doubtful < _FEW_DOUBTS)
        ):
            tree.put(branch._replace(needs_lp=True))
        elif choices:
            # The node is in one of the pens, or in none. The last to be put is tried first.
            columns = range(max(choices)[1], self.size * len(self._readings), self.size)
            for fixing in [*({column: 1} for column in columns), dict.fromkeys(columns, 0)]:
                tree.put(branch._replace(fixings=(*branch.fixings, fixing)))
        elif self._wants_ties:
            self._lp().exclude(tuple(frozenset(reading.sure) for reading in self._readings))
            tree.put(branch)

    @cached_property
    def _all_gains(self) -> int:
        return sum(worth for worth in self.network.worth if worth > 0)

    @property
    def _wants_ties(self) -> bool:
        return len(self.ties) < self._most_ties

    def _by_flows(self, branch: Branch) -> bool:
        return self.uses_flows and not branch.needs_lp

    def _lp(self) -> Relaxation:
        if self._relaxation is None or self._relaxation.cut_terms > _MOST_CUT_TERMS:
            self._relaxation = Relaxation(self.problem)
        return self._relaxation

    def _promising(self, merit: float, wall_price: float) -> bool:
        best, problem = self.best, self.problem
        if best is None or merit == inf or problem.score_bound(merit) > best.score:
            return True
        if self._wants_ties:
            return merit + _NOISE >= best.merit
        if not problem.preferred:
            # Only an equal score with fewer walls could win, and each wall given up costs merit.
            merit -= wall_price * (problem.most_walls - len(best.walls) + 1)
        return problem.break_ties and merit + _NOISE >= best.merit + 1

    def _cut_off_rooms(self, estimate: Estimate) -> bool:
        network = self.network
        cut = False
        for pen, (root, shares) in enumerate(zip(network.roots, estimate.shares, strict=True)):
            for room, doors in sealed_rooms(network, root, shares):
                self._lp().require_doors(pen, room, doors)
                cut = True
        return cut
