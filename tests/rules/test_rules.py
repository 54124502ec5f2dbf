from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from enclose_tui.rules import (
    MODES,
    Fault,
    IllegalWallError,
    LevelError,
    cell_name,
    evaluate,
    parse_cells,
    tally,
)
from tests.boards import level, levels
from tests.referee import Board


@pytest.mark.parametrize("mode", MODES)
@given(data=st.data())
def test_scores_agree_with_the_referee(mode, data):
    puzzle = data.draw(levels(mode))
    board = Board.of(puzzle)
    walls = data.draw(st.sets(st.sampled_from(sorted(board.value)), max_size=6))
    for placed in (walls, walls & board.buildable, board.exits & board.buildable):
        result = evaluate(puzzle, placed)
        assert result.score == board.score(placed)
        assert (result.fault is None) == (result.score is not None)
        if result.fault is None:
            assert sum(tally(puzzle, result.cells, len(placed)).values()) == result.score
        if result.fault is Fault.OPEN:
            assert result.path[-1] in board.exits
            assert all(b in board.neighbours[a] for a, b in pairwise(result.path))
            assert not placed.intersection(result.path)


def test_the_way_out_is_the_shortest_and_goes_through_portals():
    puzzle = level("~~~~~~~~ ~0H..... ~~~~~~~~ ~~~~~~0~", 1)
    assert evaluate(puzzle, []).path == ((1, 2), (1, 1), (3, 6))


def test_a_large_group_of_portals_is_all_linked():
    puzzle = level("~" * 43 + " ~H" + "a~" * 20 + "~ " + "~" * 43, 0)
    assert evaluate(puzzle, []).score == 21


@pytest.mark.parametrize(
    ("rows", "mode", "fault"),
    [
        ("~~~~~ ~H~U~ ~~~~~", "lovebirds", Fault.APART),
        ("~~~~~ ~H.U~ ~~~~~", "loversquarrel", Fault.TOGETHER),
        ("~~~~~~ ~H~U.~ ~~~~~~", "bitterdivorce", Fault.UNEQUAL),
        ("S.W", "sheep", Fault.OPEN),
    ],
)
def test_each_mode_says_why_walls_do_not_count(rows, mode, fault):
    assert evaluate(level(rows, 1, mode), []).fault is fault


@given(st.tuples(st.integers(0, 40_000), st.integers(0, 40_000)))
def test_cell_names_round_trip(cell):
    assert parse_cells(cell_name(cell).lower()) == {cell}


def test_cells_are_named_as_in_a_spreadsheet():
    assert parse_cells("C4, AA1") == {(3, 2), (0, 26)}
    with pytest.raises(IllegalWallError, match="like C4"):
        parse_cells("4C")


def test_names_lose_control_codes_and_length():
    puzzle = level("H", 0, name="a\x1b[31m\u202eb\n" + "c" * 10_000)
    assert puzzle.name.startswith("ab c")
    assert len(puzzle.name) == 80


def test_a_unicorn_in_a_classic_map_points_to_the_modes():
    with pytest.raises(LevelError, match="lovebirds"):
        level("H.U", 1)
