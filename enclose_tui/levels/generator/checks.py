"""How far a board is from its brief. Each check gives a shortfall, which is 0 when it is met."""

from dataclasses import dataclass, replace
from math import inf

from enclose_tui.coach.catch import find_catch, plain_pens
from enclose_tui.coach.exchange import Ground, rim
from enclose_tui.coach.head_starts import telling_clearings, telling_tips
from enclose_tui.coach.panel import PANEL, solvers
from enclose_tui.coach.trade import Trade
from enclose_tui.levels.generator.brief import Brief, Span
from enclose_tui.levels.generator.difficulty import rate
from enclose_tui.rules import PORTAL_CHARS, Level, Walls, evaluate
from enclose_tui.solver.solve import Solver
from enclose_tui.solver.work import Work

_PEN_PERCENT_OF_LAND = (20, 85)
_SPARE_COSTLY_WALLS = 3  # Where walls cost points, knowing when to stop is the puzzle.
_LEAST_GAIN = 3

type Progress = tuple[int, int]  # the checks passed, and the next one's shortfall, negated


@dataclass(frozen=True)
class Solved:
    """A level with its only best pen."""

    level: Level
    walls: Walls
    pen: Ground
    score: int


def solved(level: Level, guess: Walls = frozenset()) -> Work[Solved | None]:
    solver = Solver(level, most_ties=2)
    solver.start_from(guess)
    best = yield from solver.run()
    if best.score is None or len(solver.ties) != 1:
        return None
    pen = evaluate(level, best.walls).cells
    return Solved(level, rim(level, pen), pen, best.score)


def progress(brief: Brief, best: Solved) -> Work[Progress]:
    """The larger, the nearer. It is FINISHED when the brief is met."""
    for passed, check in enumerate(_CHECKS):
        if shortfall := (yield from check(brief, best)):
            return passed, -shortfall
    return FINISHED


def _outside(value: int, span: Span) -> int:
    return max(span[0] - value, value - span[1], 0)


def _has_good_pen(brief: Brief, best: Solved) -> Work[int]:
    """It takes every wall and a fair part of the land, and does not just follow the border."""
    yield
    level, grid = best.level, best.level.grid
    spare = level.budget - len(best.walls) - _SPARE_COSTLY_WALLS * bool(level.mode.wall_cost)
    smallest = min(len(pen.cells) for pen in evaluate(level, best.walls).pens)
    on_border = sum(grid.index(wall) in grid.exits for wall in best.walls)
    return (
        max(spare, 0)
        + max(1 - best.score, 0)
        + _outside(100 * len(best.pen) // sum(grid.is_open), _PEN_PERCENT_OF_LAND)
        + (6 * smallest < len(best.pen))
        + max(2 * on_border - len(best.walls), 0)
    )


def _tempts(brief: Brief, best: Solved) -> Work[int]:
    """The greedy player's pen and the rating are as asked, and a first pen is easy to close."""
    demands = brief.demands
    rating = yield from rate(best.level, best.walls, best.score)
    effort = _outside(rating.effort, demands.effort)
    late = max(rating.first_pen_walls + demands.better_pens - best.level.budget, 0)
    return effort + late + _outside(rating.greedy_percent, demands.greedy_percent)


def _catch(best: Solved) -> Work[tuple[Trade, ...]]:
    plain = yield from plain_pens(best.level)
    return (yield from find_catch(best.level, plain, best.walls, inf)).trades


def _rests_on_the_idea(brief: Brief, best: Solved) -> Work[int]:
    """The trade of the catch that gains most has an idea that was asked for."""
    if not brief.ideas:
        return 0
    main = max((yield from _catch(best)), key=lambda trade: trade.gain, default=None)
    is_wrong_idea = not main or main.idea not in brief.ideas
    return 2 * is_wrong_idea + (not main or main.gain < _LEAST_GAIN)


def _is_hidden(brief: Brief, best: Solved) -> Work[int]:
    if brief.demands.telling_tips == 100:
        return 0
    return max((yield from telling_tips(best.level, best.pen)) - brief.demands.telling_tips, 0)


def _is_well_hidden(brief: Brief, best: Solved) -> Work[int]:
    if not brief.demands.is_well_hidden:
        return 0
    return (yield from telling_clearings(best.level, best.pen))


def _tests_the_panel(brief: Brief, best: Solved) -> Work[int]:
    if brief.demands.solvers == (0, len(PANEL)):
        return 0
    return _outside(len((yield from solvers(best.level, best.score))), brief.demands.solvers)


def _tiles_matter(brief: Brief, best: Solved) -> Work[int]:
    """Each family of tiles changes the best pen, or else lures the greedy player from it."""
    level, idle = best.level, []
    for family in ("I", "P", "B") if level.mode.flock else ("CG", "S", PORTAL_CHARS):
        to_grass = dict.fromkeys(map(ord, family), ".")
        plain = replace(level, rows=tuple(row.translate(to_grass) for row in level.rows))
        if plain != level:
            rival = yield from Solver(plain).run()
            if rival.score == evaluate(plain, best.walls).score:
                idle.append(family)
    trades = (yield from _catch(best)) if idle else ()
    lures = {level.char(cell) for trade in trades for cell in trade.give_up} - set("SP")
    return sum(lures.isdisjoint(family) for family in idle)


def _has_way_up(brief: Brief, best: Solved) -> Work[int]:
    """Several ever better pens lead up to the best."""
    walls = best.walls
    for missing in range(brief.demands.better_pens, 0, -1):
        lesser = yield from Solver(best.level, budget=len(walls) - 1).run()
        if lesser.score is None:
            return missing
        walls = lesser.walls
    return 0


# The cheap checks come first, as the first that fails ends the inspection.
_CHECKS = (
    _has_good_pen,
    _tempts,
    _rests_on_the_idea,
    _is_hidden,
    _is_well_hidden,
    _tests_the_panel,
    _tiles_matter,
    _has_way_up,
)
FINISHED: Progress = (len(_CHECKS), 0)
