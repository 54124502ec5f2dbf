"""Trades against brute force, with a scorer that shares no code with them."""

import re
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from enclose_tui import IllegalWallError, review, solve
from enclose_tui.coach import trades
from enclose_tui.rules import MODES
from tests.boards import POND, UNPROVABLE, level, levels
from tests.referee import Board


def ground(board, walls):
    if board.score(walls) is None:
        return set()
    return set().union(*(board.reach(animals, walls) for animals in board.pens))


def regions(board, cells):
    left, outside = set(cells), board.neighbours.keys() - cells
    while left:
        yield (region := board.reach([min(left)], outside))
        left -= region


def gains(board, walls, parts):
    """The gain of every set of these regions that leaves a legal, higher pen, and its walls."""
    pen, score = ground(board, walls), board.score(walls)
    for size in range(len(parts) + 1):
        for chosen in combinations(range(len(parts)), size):
            after = pen ^ set().union(*(parts[index] for index in chosen))
            rim = {near for cell in after for near in board.neighbours[cell]} - after
            if ground(board, rim) == after and board.score(rim) > score:
                yield frozenset(chosen), board.score(rim) - score, rim


def check(puzzle, walls, found, top):
    board = Board.of(puzzle)
    for trade in found.trades:
        after = walls - trade.remove | trade.add
        assert trade.remove <= walls and not trade.add & walls
        before, now = ground(board, walls), ground(board, after)
        assert (trade.give_up, trade.take) == (before - now, now - before)
        assert trade.score == board.score(after) == (board.score(walls) or 0) + trade.gain
        assert 0 < len(trade.text) <= 200 and not re.search(r"\b[A-Z]{1,2}\d", trade.text)
        assert trade.title and trade.gist
        if board.score(walls) is None:
            assert (trade.idea, trade) == ("close a pen", found.trades[0])
        else:
            parts = list(regions(board, before ^ now))
            assert [len(chosen) for chosen, *_ in gains(board, walls, parts)] == [len(parts)]
            prices = [
                sum(board.value[cell] for cell in side) for side in (trade.take, trade.give_up)
            ]
            assert trade.gain == prices[0] - prices[1] - board.wall_cost * (len(after) - len(walls))
            for price, side in zip(
                (prices[0], -prices[1]), (trade.take, trade.give_up), strict=True
            ):
                assert not side or f"({price:+})" in trade.text
        walls = after
    assert board.score(walls) == top == found.goal.score


@pytest.mark.parametrize("mode", MODES)
@given(data=st.data())
def test_trades_are_legal_exact_and_unsplittable_and_end_at_the_optimum(mode, data):
    puzzle = data.draw(levels(mode, most_buildable=15))
    board, rng = Board.of(puzzle), data.draw(st.randoms(use_true_random=True))
    answers = list(board.every_answer())
    starts = [walls for _, walls in rng.sample(answers, min(len(answers), 4))]
    starts.append(frozenset(cell for cell in sorted(board.buildable) if rng.random() < 0.2))
    for walls in starts:
        found = review(puzzle, walls, time_limit=None)
        check(puzzle, walls, found, max((score for score, _ in answers), default=None))


# Eight lanes lead off a corridor. Each can be walled near or far, and one holds an apple.
LANES = level(
    " ".join(
        [
            "~.~.~.~.~.~.~.~.~",
            "~.~G~.~.~.~.~.~.~",
            "~.~.~.~.~.~.~.~.~",
            "~.......H.......~",
            "~~~~~~~~~~~~~~~~~",
        ]
    ),
    8,
)
NEAR = frozenset((2, column) for column in range(1, 17, 2))


@pytest.mark.parametrize("most_sets", [trades._MOST_SETS, 20], ids=["whole", "narrowed"])
def test_the_best_gain_for_the_walls_moved_comes_first(most_sets, monkeypatch):
    monkeypatch.setattr(trades, "_MOST_SETS", most_sets)
    found = review(LANES, NEAR)
    assert [trade.gain for trade in found.trades] == [12] + [2] * 7
    check(LANES, NEAR, found, solve(LANES).score)


def test_spare_walls_stay_unless_they_cost_points():
    rows, spare = "~~~~. ~H... ~~~~.", (0, 4)
    (push,) = review(level(rows, 2), {(1, 2), spare}).trades
    assert push.remove == {(1, 2)}
    drop, _ = review(level(rows, 2, "costlywalls"), {(1, 2), spare}).trades
    assert (drop.remove, drop.gain, drop.give_up | drop.take) == ({spare}, 6, set())


def test_an_open_pen_is_first_closed_as_well_as_its_walls_allow():
    close, trade = review(level(POND, 4), {(0, 3), (1, 1)}).trades
    assert (close.remove, close.score, trade.score) == (set(), 13, 29)


def test_on_an_unproven_board_the_trades_lead_to_the_best_pen_found():
    rings = {(n + r, n + c) for n in (8, 15) for r, c in ((-1, 0), (1, 0), (0, -1), (0, 1))}
    found = review(UNPROVABLE, rings, time_limit=1)
    assert not found.goal.proven
    assert found.goal.score == (found.trades[-1].score if found.trades else 2)


def test_a_wall_on_water_is_refused():
    with pytest.raises(IllegalWallError):
        review(level(POND, 4), {(0, 0)})
