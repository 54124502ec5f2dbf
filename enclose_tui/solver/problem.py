"""One question for the search: which answers count, and how ties between them are broken."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from enclose_tui.solver.network import Network, Pens

type Fixed = dict[
    int, int
]  # `pen * size + node` to 1 if that pen must hold that node, 0 if it must not


@dataclass(frozen=True)
class Estimate:
    """An optimistic answer, which may hold part of a node."""

    merit: float
    wall_price: float  # the least merit lost for each wall taken from the budget
    shares: list[list[float]]  # how much each pen holds of each node

    @property
    def doubtful(self) -> int:
        return sum(0 < share < 1 for shares in self.shares for share in shares)


@dataclass(frozen=True)
class Answer:
    pens: Pens
    walls: frozenset[int]
    score: int
    merit: int  # the score and the tie-break as one number


@dataclass(frozen=True)
class Problem:
    """Most points first, then most `preferred` walls kept, then fewest walls."""

    network: Network
    budget: int
    wall_cost: int = 0
    equal_pens: bool = False
    preferred: frozenset[int] = frozenset()
    break_ties: bool = True

    @cached_property
    def most_walls(self) -> int:
        """The budget, less any part of it that the board has no room for."""
        room = len(self.network.cell) + sum(map(len, self.network.gates)) + len(self.preferred)
        return min(self.budget, room)

    @cached_property
    def keep_reward(self) -> int:
        return self.most_walls + 1

    @cached_property
    def point(self) -> int:
        """The merit of one point: well over all tie-breaks, so that they hardly loosen a bound."""
        return 16 * self.keep_reward * (len(self.preferred) + 1)

    @cached_property
    def wall_merit(self) -> int:
        return -self.wall_cost * self.point - self.break_ties

    def score_bound(self, merit: float) -> int:
        """The most that an answer can score if its merit is at most `merit`."""
        score = int((merit + self.most_walls * self.break_ties + 0.25) // self.point)
        return score - score % 2 if self.equal_pens and not self.wall_cost % 2 else score

    def answer(self, pens: Collection[Collection[int]]) -> Answer | None:
        """The best walls around these connected pens, or None if they break a rule."""
        network = self.network
        worths = [sum(map(network.worth.__getitem__, pen)) for pen in pens]
        if self.equal_pens and min(worths) != max(worths):
            return None
        walls = network.walls_around(pens)
        if walls is None or len(walls) > self.budget:
            return None
        frozen = tuple(map(frozenset, pens))
        if not frozen[0].issuperset(network.companions):
            return None
        if self.preferred and not self.wall_cost:
            inside = {network.cell[node] for pen in pens for node in pen}
            walls.update(sorted(self.preferred - walls - inside)[: self.budget - len(walls)])
        merit = (
            sum(worths) * self.point
            + len(walls) * self.wall_merit
            + len(walls & self.preferred) * self.keep_reward
        )
        return Answer(frozen, frozenset(walls), sum(worths) - self.wall_cost * len(walls), merit)
