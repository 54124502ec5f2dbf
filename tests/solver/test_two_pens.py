"""The proof for two pens, on boards where an overlooked way to build them would show."""

import random
from contextlib import suppress

import pytest
from hypothesis import settings

from enclose_tui.solver.fences.ground import Ground
from enclose_tui.solver.fences.outlines import MoatError
from enclose_tui.solver.fences.two_pens import TwoPenSearch
from enclose_tui.solver.search import Search
from enclose_tui.solver.solve import Solver
from enclose_tui.solver.work import finish, within
from tests.boards import field, level
from tests.referee import Board
from tests.solver.flow_model import flow_optimum
from tests.solver.planted import planted

TWO_PENS = ["loversquarrel", "bitterdivorce"]
ODD_PENS = {
    "bees between two walls of the divider": (
        4,
        "~~~~~~~ ~CC.CC~ .H~S~U. ~CC.CC~ ~~~~~~~",
    ),
    "bees where three parts meet": (
        6,
        "~.~~~.~ ~H0~CU~ ~~C.C~~ ...S... ~~C~C~~ ~CC0CC~ ~~~.~~~",
    ),
    "a room that touches both pens": (
        2,
        "......... .~~.~.~.. ~0H.0.U~. .~~.~.~.. .........",
    ),
    "a pen on either side of the other": (
        6,
        "~~~~~~~~~~~~ .0H.UCab.0C. ~cd.efgh.ij~ ~~~~~~~~~~~~",
    ),
    "a portal shut off by one wall more": (
        20,
        "........... ..C.C...... .CC.CC..... .H.0.U...0. .CC.CC..... ..C.C...... ...........",
    ),
    "a pen inside the other": (
        7,
        "~~~~.~~~~ ~CCCCCCC~ ~CCC.CCC~ .CC.H.CU. ~CCC.CCC~ ~CCCCCCC~ ~~~~~~~~~",
    ),
}


def search_for(puzzle, score, steps):
    """As if a pen a point short of `score` were known, so that a bound too low cuts it off."""
    search = Solver(puzzle)._search
    floor = score * search.problem.point - puzzle.budget
    animals = [pen[0] for pen in puzzle.grid.pens]
    ground = Ground(puzzle.grid, animals, frozenset(), search.network.wall_sites)
    with pytest.MonkeyPatch.context() as patch, suppress(MoatError):
        patch.setattr(Search, "floor", floor)
        for _ in within(steps, TwoPenSearch(search, ground).run()):
            if search.incumbent and search.incumbent.score >= score:
                break
    return search


@pytest.mark.parametrize("name", ODD_PENS)
def test_no_bound_overlooks_an_odd_pair_of_pens(name):
    budget, rows = ODD_PENS[name]
    puzzles = [level(rows, budget, mode) for mode in TWO_PENS]
    optima = {puzzle: flow_optimum(Board.of(puzzle)) for puzzle in puzzles}
    assert optima[puzzles[0]] is not None
    for puzzle, optimum in optima.items():
        if optimum is not None:
            found = search_for(puzzle, optimum, 100_000).incumbent
            assert found and found.score == optimum, puzzle.mode


@pytest.mark.parametrize("mode", TWO_PENS)
def test_no_bound_is_below_planted_pens(mode):
    rng, found = random.Random(mode), 0
    for _ in range(count := settings().max_examples // 3):
        puzzle, walls = planted(rng, mode)
        score = Board.of(puzzle).score(walls)
        search = search_for(puzzle, score, 1_500)
        if search.incumbent and search.incumbent.score >= score:
            found += 1
        else:
            assert not search.is_closed and search.bound >= score, puzzle
    assert found > count / 2


@pytest.mark.parametrize(
    ("puzzle", "score"),
    [  # The LP alone takes many seconds to prove the same scores.
        (field(16, 24, 18, "loversquarrel", H=[(8, 9)], U=[(7, 13)]), 27),
        (field(14, 16, 15, "bitterdivorce", H=[(7, 6)], U=[(6, 9)]), 12),
    ],
)
def test_two_pens_on_an_empty_field_are_proven_by_outlines_alone(puzzle, score):
    solver = Solver(puzzle)
    found = finish(within(20_000, solver.run()))
    assert (found.status, found.score, solver._search.relaxations) == ("optimal", score, 0)
