"""What each wall buys: the best score for each budget."""

from collections.abc import Iterator
from math import inf

from enclose_tui.rules import Level
from enclose_tui.solver.results import Solution
from enclose_tui.solver.solve import Solver
from enclose_tui.solver.work import deadline_after, until

_EXTRA_WALLS = 2
_MOST_POINTS = 24


def best_by_budget(
    level: Level, known: Solution, seconds_each: float | None, deadline: float = inf
) -> Iterator[tuple[int, Solution] | None]:
    """Budgets from two over the level's down to the fewest that works, with None while busy.

    `known` is the level's own answer. A budget of hundreds is sampled.
    """
    stride = level.budget // _MOST_POINTS + 1
    above = level.budget + _EXTRA_WALLS + 1
    best = Solution()
    while above > 0 and stride and deadline_after(0) < deadline:
        budget = max(0, above - (1 if above > level.budget else stride))
        if budget == level.budget and known.score is not None:
            best = known
        # An answer that left walls unused is the best for smaller budgets too.
        elif not best.proven or len(best.walls) > budget:
            solver = Solver(level, budget=budget)
            yield from until(min(deadline_after(seconds_each), deadline), solver.run())
            if solver.solution.score is None:
                stride //= 2
                continue
            best = solver.solution
        yield budget, best
        above = budget
