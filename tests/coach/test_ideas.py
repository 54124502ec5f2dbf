"""Each idea on a board that shows it plainly. `X` is a wall of the player's."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from enclose_tui import load_level, review
from enclose_tui.coach.compass import direction
from enclose_tui.coach.exchange import Exchange
from enclose_tui.coach.ideas import Idea
from enclose_tui.coach.stretches import stretches
from enclose_tui.coach.wording import sentences
from enclose_tui.rules import parse_cells
from tests.boards import level

CASES = {
    Idea.PORTAL: ("~~~~~~~~~ ~HX1~1... ~~~~~~~~~", 1, "classic", "goes through a portal"),
    Idea.CAP_PORTAL: ("~~~~~~~~ ~HX.1~1. ~~~~~~~~", 1, "classic", "closes off its far end"),
    Idea.BOTH_ENDS: ("~~~~~~~ ~HX1.1. ~~~~~~~", 1, "classic", "both ends of a portal"),
    Idea.LEAVE_PORTAL: (
        "~~~~~.~~~~~~X~ ......XH..1~1X ~~~~~~~~~~~~~~",
        3,
        "classic",
        "leaves out a portal",
    ),
    Idea.PRIZE: ("~~~~~~ ~HXG.. ~~~~~~", 1, "classic", "reaches out for an apple"),
    Idea.SHUT_OUT: ("~~~~~~ ~H.SSX ~~~~~~", 1, "classic", "shuts out some bees"),
    Idea.LET_IN: ("~~~~~~~~~~ ~HXS...... ~~~~~~~~~~", 1, "classic", "lets some bees in"),
    Idea.OUTWARD: ("~~~~~ ~HX.. ~~~~~", 1, "classic", "needs no extra wall"),
    Idea.WATER: ("~~~~~~~~~ ~HX.....~ ~~~...... ~~~~~~~~~", 1, "classic", "the water does"),
    Idea.POCKET: (
        "~X~~~~~~~.~~~ X......HX.... ~~~~~~~~~~~~~",
        3,
        "classic",
        "a pocket worth 1, to free a wall",
    ),
    Idea.BAIT: (
        "~X~~~~.~~~~~~~~~ XC..HX.......... ~~~~~~~~~~~~~~~~",
        3,
        "classic",
        "lets a cherry go",
    ),
    Idea.SAVE_WALLS: ("~~~X~ ~H..X ~~~~~", 2, "costlywalls", "does not pay for its walls"),
    Idea.BUY_WALLS: (
        "~~~.~~~~~~~~ ~HX......... ~~~~~~~~~~~~",
        2,
        "costlywalls",
        "worth more than they cost",
    ),
    Idea.SHARE_WALL: ("~~~~~~~ ~HX.XU~ ~~~~~~~", 2, "loversquarrel", "one wall serves both"),
    Idea.BALANCE: ("~~~~~~~~~ ..XH~UX.. ~~~~~~~~~", 2, "bitterdivorce", "stay equal"),
    Idea.CAGE: ("SX....... ~~~~~~~~W", 1, "sheep", "shuts the wolves in"),
}


@pytest.mark.parametrize("idea", CASES)
def test_an_idea_is_told_apart_and_said(idea):
    rows, budget, mode, words = CASES[idea]
    walls = {(r, c) for r, row in enumerate(rows.split()) for c, x in enumerate(row) if x == "X"}
    trade = review(level(rows.replace("X", "."), budget, mode), walls).trades[0]
    assert trade.idea == idea and words in trade.gist


def test_day_184_is_about_the_field_behind_the_portal():
    (trade,) = review(load_level("2026-12-31"), parse_cells("B1,C1,D1,E1,A2,F2,G3,I4,A5")).trades
    assert trade.text == (
        "Give up the field in the north-west, with the cherries (-22), which frees 3 walls. "
        "Take the field behind portal 2 (+32), which needs 4 more walls."
    )


def test_a_place_that_leaves_some_ground_out_says_so():
    field, far_cell = {(r, c) for r in range(4) for c in range(8, 12)}, (11, 0)
    board = level(" ".join(["H" + "." * 11] + ["." * 12] * 11), 1)
    for ground, place in [
        (field, "field in the north-east ("),
        ({*field, *((r + 8, c - 8) for r, c in field)}, "north-east and the south-west ("),
        ({*field, far_cell, (11, 11)}, "mostly in the north-east ("),
    ]:
        change = Exchange(board, frozenset([(0, 0)]), frozenset([(0, 0), *ground]))
        assert place in sentences(change, Idea.WATER)[1]


CELLS = st.frozensets(st.tuples(st.integers(0, 11), st.integers(0, 11)), min_size=1, max_size=40)


@given(CELLS)
def test_a_direction_is_true_of_most_of_its_cells(cells):
    board = level(" ".join(["H" + "." * 11] + ["." * 12] * 11), 1)
    halves = {"north": (0, True), "south": (0, False), "west": (1, True), "east": (1, False)}
    for word in halves.keys() & direction(board, cells).split("-"):
        axis, is_low = halves[word]
        assert sum((cell[axis] < 6) == is_low for cell in cells) >= 0.8 * len(cells)


@given(CELLS)
def test_stretches_share_out_a_fence_and_none_is_all_of_it(walls):
    parts = stretches(walls)
    assert sorted(cell for part in parts for cell in part) == sorted(walls)
    assert all(parts) and min(len(walls), 2) <= len(parts) <= 6
