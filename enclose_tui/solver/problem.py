"""One question for the search: which answers count, and how ties between them are broken."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from math import inf

from enclose_tui.solver.network import Network, Pens

# Maps `pen * size + vertex` to 1 if that pen must hold that vertex, and to 0 if it must not.
type Fixed = dict[int, int]


@dataclass(frozen=True)
class RelaxedSolution:
    """An optimistic answer, which may hold part of a vertex."""

    objective: float
    wall_price: float  # the least objective lost for each wall taken from the budget
    values: list[list[float]]  # how much each pen holds of each vertex

    @property
    def fractional(self) -> int:
        return sum(0 < value < 1 for values in self.values for value in values)


@dataclass(frozen=True)
class Answer:
    pens: Pens
    walls: frozenset[int]
    score: int
    objective: int  # the score and the tie-break as one number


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
        """What one point adds to the objective. Beside it, tie-breaks hardly loosen a bound."""
        return 16 * self.keep_reward * (len(self.preferred) + 1)

    @cached_property
    def wall_objective(self) -> int:
        return -self.wall_cost * self.point - self.break_ties

    def score_bound(self, objective: float) -> int:
        """The most that an answer can score if its objective is at most `objective`."""
        score = int((objective + self.most_walls * self.break_ties + 0.25) // self.point)
        return score - score % 2 if self.equal_pens and not self.wall_cost % 2 else score

    def least_score(self, floor: float, walls: int) -> float:
        """The worth that pens need to reach the objective `floor`, with this many walls or more."""
        if floor == -inf:
            return floor
        return -((self.most_objective(0) + walls * self.wall_objective - int(floor)) // self.point)

    def most_objective(self, score: int) -> int:
        return score * self.point + min(self.most_walls, len(self.preferred)) * self.keep_reward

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
            inside = {network.cell[vertex] for pen in pens for vertex in pen}
            walls.update(sorted(self.preferred - walls - inside)[: self.budget - len(walls)])
        objective = (
            sum(worths) * self.point
            + len(walls) * self.wall_objective
            + len(walls & self.preferred) * self.keep_reward
        )
        return Answer(
            frozen, frozenset(walls), sum(worths) - self.wall_cost * len(walls), objective
        )
