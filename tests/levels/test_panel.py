"""The naive players, who must play by the rules and think differently."""

import pytest

from enclose_tui import evaluate, load_level, solve
from enclose_tui.coach.greedy import pens_of
from enclose_tui.coach.head_starts import telling_clearings, telling_tips
from enclose_tui.coach.panel import PANEL, solvers
from enclose_tui.levels.packs import names_in, shipped_level
from enclose_tui.solver.work import finish


@pytest.mark.parametrize("player", PANEL)
@pytest.mark.parametrize("mode", ["classic", "costlywalls", "sheep"])
def test_a_players_pens_are_worth_what_it_says(player, mode):
    levels = [shipped_level(mode, name) for name in names_in(mode)[:8]]
    pens = [(level, pen) for level in levels for pen in finish(pens_of(PANEL[player], level))]
    assert pens and all(evaluate(level, pen.walls).score == pen.points for level, pen in pens)


def test_no_two_players_solve_the_same_levels():
    levels = [shipped_level("classic", name) for name in names_in("classic")]
    found = [finish(solvers(level, solve(level).score)) for level in levels]
    assert len({tuple(player in each for each in found) for player in PANEL}) == len(PANEL)


@pytest.mark.parametrize(("source", "percent"), [("tutorial/water", 100), ("tutorial/bees", 0)])
def test_head_starts_give_away_only_a_pen_that_widening_can_find(source, percent):
    level = load_level(source)
    pen = evaluate(level, solve(level).walls).cells
    assert finish(telling_tips(level, pen)) == percent
    assert bool(finish(telling_clearings(level, pen))) == bool(percent)
