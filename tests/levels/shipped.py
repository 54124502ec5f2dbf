"""What the tests of the shipped and the generated levels share."""

from math import inf

from enclose_tui import solve
from enclose_tui.coach.catch import find_catch, plain_pens
from enclose_tui.levels.generator.difficulty import rate
from enclose_tui.solver.optima import find_optima
from enclose_tui.solver.results import Solution
from enclose_tui.solver.work import finish
from tests.referee import Board


def only_best(level):
    best, optima = finish(find_optima(level, Solution(), inf))
    assert best.status == "optimal" and optima.unique, level.name
    assert Board.of(level).score(best.walls) == best.score
    return best


def catch_of(level, best):
    return finish(find_catch(level, finish(plain_pens(level)), best.walls, inf))


def rating(level):
    best = solve(level)
    return finish(rate(level, best.walls, best.score))
