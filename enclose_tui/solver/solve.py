"""From a level to its best answer, with the rules checking whatever the search finds."""

from collections.abc import Iterator

from enclose_tui.rules import Level, Walls, evaluate
from enclose_tui.solver import schedule
from enclose_tui.solver.network import reduce_level
from enclose_tui.solver.problem import Problem
from enclose_tui.solver.results import Solution, SolverError, Status
from enclose_tui.solver.search import Search
from enclose_tui.solver.work import Work, deadline_after, finish, until


class Solver:
    """One search of one level.

    `held` walls must stay. Among equal scores it keeps most `preferred` walls, then uses the
    fewest. With `most_ties` above 1 it collects that many different best pens instead.
    """

    def __init__(
        self,
        level: Level,
        *,
        held: Walls = frozenset(),
        preferred: Walls = frozenset(),
        budget: int | None = None,
        most_ties: int = 1,
    ) -> None:
        self._level = level
        self._held = held
        self._budget = level.budget if budget is None else budget
        self._held_cost = level.mode.wall_cost * len(held)
        self._finished = False
        self._checked: tuple[frozenset[int], Walls] | None = None
        grid, mode = level.grid, level.mode
        wanted = frozenset(map(grid.index, preferred))
        self._held_cells = frozenset(map(grid.index, held))
        left = self._budget - len(held)
        self._search = None
        if left >= 0 and (network := reduce_level(level, left, self._held_cells, wanted)):
            problem = Problem(
                network, left, mode.wall_cost, mode.equal_pens, wanted, most_ties == 1
            )
            self._search = Search(problem, most_ties)

    def start_from(self, walls: Walls) -> None:
        """Suggest an answer, which saves the search from finding one as good."""
        if search := self._search:
            search.offer(search.network.pens_within(set(map(self._level.grid.index, walls))))

    def run(self) -> Work[Solution]:
        if self._search:
            yield from schedule.run(self._search, self._level, self._held_cells)
        self._finished = not self._search or self._search.network.uncropped_gains is None
        return self.solution

    @property
    def solution(self) -> Solution:
        """The best so far."""
        search = self._search
        if search is None or (self._finished and search.incumbent is None):
            return Solution(Status.INFEASIBLE)
        if (incumbent := search.incumbent) is None:
            return Solution(Status.UNKNOWN, bound=search.bound - self._held_cost)
        score = incumbent.score - self._held_cost
        if self._checked is None or self._checked[0] is not incumbent.walls:
            self._checked = incumbent.walls, self._check(incumbent.walls, score)
        if self._finished:
            return Solution(Status.OPTIMAL, score, score, self._checked[1])
        return Solution(Status.FEASIBLE, score, search.bound - self._held_cost, self._checked[1])

    @property
    def ties(self) -> list[Walls]:
        answers = self._search.ties.values() if self._search else ()
        ties = [self._check(answer.walls, answer.score - self._held_cost) for answer in answers]
        return sorted(ties, key=lambda walls: (len(walls), sorted(walls)))

    def _check(self, indices: frozenset[int], score: int) -> Walls:
        walls = self._held.union(divmod(index, self._level.width) for index in indices)
        if evaluate(self._level, walls, budget=self._budget).score != score:
            raise SolverError("the rules do not give the solver's answer the score that it claims")
        return walls


def solve(level: Level, time_limit: float | None = None) -> Solution:
    """The best answer, with the fewest walls; or the best found within `time_limit` seconds."""
    deadline = deadline_after(time_limit)
    solver = Solver(level)
    return finish(until(deadline, solver.run())) or solver.solution


def improvements(level: Level, time_limit: float | None = None) -> Iterator[Solution]:
    """Each new score or bound as the search finds it. Stop iterating to stop the search."""
    deadline = deadline_after(time_limit)
    solver = Solver(level)
    last = None
    for _ in until(deadline, solver.run()):
        if (solution := solver.solution) != last:
            yield (last := solution)
    if solver.solution != last:
        yield solver.solution
