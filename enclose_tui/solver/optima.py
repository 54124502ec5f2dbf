"""The different pens that reach the best score."""

from dataclasses import replace

from enclose_tui.rules import Level
from enclose_tui.solver.results import Optima, Solution
from enclose_tui.solver.solve import Solver
from enclose_tui.solver.work import Work, until

MOST_OPTIMA = 12


def find_optima(level: Level, known: Solution, deadline: float) -> Work[tuple[Solution, Optima]]:
    """The best score, and up to MOST_OPTIMA different pens that reach it."""
    solver = Solver(level, most_ties=MOST_OPTIMA + 1)
    solver.start_from(known.walls)
    yield from until(deadline, solver.run())
    best, ties = replace(solver.solution, seeks_fewest_walls=False), solver.ties
    return best, Optima(tuple(ties[:MOST_OPTIMA]), best.proven and len(ties) <= MOST_OPTIMA)
