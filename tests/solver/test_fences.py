"""The search by outlines, forced onto boards that are small enough to check in other ways."""

import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from enclose_tui import improvements
from enclose_tui.rules import MODES
from enclose_tui.solver import schedule
from enclose_tui.solver.solve import Solver
from enclose_tui.solver.work import finish, within
from tests.boards import field, levels, random_level
from tests.referee import Board
from tests.solver.flow_model import flow_optimum

ONE_PEN = ["classic", "costlywalls", "lovebirds"]
HORSE_MODES = [name for name, mode in MODES.items() if not mode.predator]


def finished(puzzle, *, fences=True, **question):
    solver = Solver(puzzle, **question)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(schedule, "_is_open", lambda network: True)
        if not fences:
            patch.setattr(schedule, "_by_fences", lambda *question: iter(()))
        finish(solver.run())
    return solver


def opened(rng, mode):
    """A random board with most of its water, bees and portals turned to grass."""
    puzzle = random_level(rng, mode, (6, 9), 14)
    share = rng.choice([0.1, 0.3, 0.6])
    rows = (
        "".join("." if char in "~S01" and rng.random() > share else char for char in row)
        for row in puzzle.rows
    )
    return replace(puzzle, rows=tuple(rows))


@pytest.mark.parametrize("mode", HORSE_MODES)
@given(data=st.data())
def test_outlines_match_brute_force_with_walls_held(mode, data):
    puzzle = data.draw(levels(mode))
    grass = sorted(puzzle.find("."))
    held = frozenset(data.draw(st.sets(st.sampled_from(grass), max_size=2)) if grass else ())
    answers = [(s, -len(walls)) for s, walls in Board.of(puzzle).every_answer() if held <= walls]
    found = finished(puzzle, held=held).solution
    assert (found.score, -len(found.walls)) == max(answers, default=(None, 0))


@pytest.mark.parametrize("mode", ONE_PEN)
def test_outlines_match_the_flow_model_and_do_the_proving(mode):
    rng = random.Random(mode)
    solvers = []
    for _ in range(settings().max_examples // 4):
        puzzle = opened(rng, mode)
        solvers.append(finished(puzzle))
        assert solvers[-1].solution.score == flow_optimum(Board.of(puzzle)), puzzle
    assert any(solver._search and solver._search.is_closed for solver in solvers)


@pytest.mark.parametrize("mode", ONE_PEN)
def test_outlines_keep_as_many_preferred_walls_and_find_the_same_ties(mode):
    rng = random.Random(mode)
    for _ in range(settings().max_examples // 4):
        puzzle = opened(rng, mode)
        liked = frozenset(rng.sample(sorted(puzzle.find(".")), 4))
        nearest, ties = set(), []
        for fences in (True, False):
            found = finished(puzzle, fences=fences, preferred=liked).solution
            nearest.add((found.score, len(found.walls & liked), len(found.walls)))
            ties.append(finished(puzzle, fences=fences, most_ties=13).ties)
        assert len(nearest) == 1, puzzle
        assert ties[0] == ties[1] or len(ties[0]) == len(ties[1]) == 13, puzzle


@pytest.mark.parametrize(("budget", "score"), [(12, 13), (16, 25), (20, 41), (28, 85)])
def test_an_empty_field_is_proven_in_a_few_steps_to_hold_a_diamond(budget, score):
    solver = Solver(field(15, 30, budget, H=[(7, 15)]))
    found = finish(within(2_000, solver.run()))
    assert (found.status, found.score, solver._search.relaxations) == ("optimal", score, 0)


@pytest.mark.parametrize("mode", ["loversquarrel", "bitterdivorce"])
def test_two_pens_with_too_many_portals_for_a_proof_still_start_from_two_diamonds(mode):
    portals = {str(pair): [(1, 1 + 3 * pair), (19, 1 + 3 * pair)] for pair in range(3)}
    puzzle = field(21, 30, 40, mode, H=[(10, 9)], U=[(10, 20)], **portals)
    diamonds = {
        (10 + down, column + side * (5 - abs(down)))
        for column in (9, 20)
        for down in range(-5, 6)
        for side in (-1, 1)
    }
    first = next(found for found in improvements(puzzle) if found.score is not None)
    assert first.score >= Board.of(puzzle).score(diamonds)
