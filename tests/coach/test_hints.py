import pytest
from hypothesis import given
from hypothesis import strategies as st

from enclose_tui import IllegalWallError, hint, solve
from enclose_tui.rules import MODES
from enclose_tui.solver import optima
from tests.boards import POND, SMALL_PEN, level, levels
from tests.referee import Board


@pytest.mark.parametrize("most_optima", [optima.MOST_OPTIMA, 1], ids=["listed", "searched"])
@pytest.mark.parametrize("mode", MODES)
@given(data=st.data())
def test_hints_take_the_shortest_way_to_an_optimum(mode, most_optima, data):
    puzzle = data.draw(levels(mode, most_buildable=14))
    board = Board.of(puzzle)
    rng = data.draw(st.randoms(use_true_random=True))
    count = min(rng.randint(0, puzzle.budget), len(board.buildable))
    walls = start = frozenset(rng.sample(sorted(board.buildable), count))
    answers = list(board.every_answer())
    top = max((score for score, _ in answers), default=None)
    touched = []
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(optima, "MOST_OPTIMA", most_optima)
        while True:
            step = hint(puzzle, walls, time_limit=None)
            assert step.ceiling == max((s for s, kept in answers if walls <= kept), default=None)
            if step.action == "done":
                break
            assert (step.action == "add") == (step.ceiling == top) == (step.cell not in walls)
            assert step.cell not in touched
            touched.append(step.cell)
            walls ^= {step.cell}
            assert len(walls) <= puzzle.budget
    assert board.score(walls) == top
    if answers:
        shortest = min((len(start - w), len(w - start)) for score, w in answers if score == top)
        assert (len(start - walls), len(walls - start)) == shortest


def test_a_harmless_spare_wall_is_not_called_wrong():
    puzzle = level("~~~~. ~H... ~~~~.", 2)
    step = hint(puzzle, {(0, 4)})
    assert (step.action, step.cell, step.ceiling) == ("add", (1, 4), solve(puzzle).score)


def test_a_wall_on_water_is_refused():
    with pytest.raises(IllegalWallError, match="water at A1"):
        hint(level(POND, 4), {(0, 0)})


def test_a_hint_that_runs_out_of_time_is_not_done():
    assert hint(level(POND, 4), SMALL_PEN, time_limit=0).action == "timeout"
