from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from enclose_tui import solve
from enclose_tui.levels.puzzle import Puzzle, Series
from enclose_tui.levels.turning import turnings
from enclose_tui.play.second_tries import first_try, queue_of, second_try
from enclose_tui.render.results import share_text
from enclose_tui.rules import MODES
from tests.boards import SMALL_PEN, field, levels
from tests.cli.helpers import as_json
from tests.games import DAILY, LEVEL, MONDAY, solved, submit


def sizes(player, days_later):
    queue = queue_of(player.saves.results().values(), MONDAY + timedelta(days_later))
    return tuple(map(len, queue))


@pytest.fixture(autouse=True)
def on_monday(set_today):
    set_today(MONDAY)


@given(st.sampled_from(list(MODES)).flatmap(levels), st.integers(0, 6))
def test_a_turned_board_is_another_with_the_same_optimum(level, choice):
    ways = turnings(level)
    assert level.rows not in [way.rows for way in ways]
    assert all(solve(way).score == solve(level).score for way in ways[choice : choice + 1])


def test_a_wide_board_is_not_stood_on_end_and_a_symmetrical_one_has_no_other_way():
    assert len(turnings(LEVEL)) == 7
    assert {way.height for way in turnings(field(9, 28, 4, H=[(2, 2)]))} == {9}
    assert turnings(field(5, 5, 4, H=[(2, 2)])) == []


def test_a_miss_comes_back_after_three_days_and_only_once(player):
    missed = submit(solved(DAILY, player), SMALL_PEN)
    assert (sizes(player, 2), sizes(player, 3)) == ((0, 1, 0), (1, 0, 0))
    again = second_try(missed, player.saves)
    assert again.level in turnings(LEVEL) and again.title == "Second try: Day 6 · Pond"
    assert first_try(again, player.saves) == missed
    solved(again, player).reveal()
    assert sizes(player, 99) == (0, 0, 1)


def test_a_reveal_comes_back_but_a_level_that_was_bettered_to_perfect_does_not(player):
    submit(play := solved(Puzzle(turnings(LEVEL)[0]), player), {(2, 1), (1, 2), (3, 2)})
    assert sizes(player, 3) == (1, 0, 0)
    submit(play, play.adviser.best.walls)
    assert sizes(player, 3) == (0, 0, 0)
    solved(DAILY, player).reveal()
    assert sizes(player, 3) == (1, 0, 0)


def test_a_second_try_changes_no_result_streak_or_count(player, set_today):
    missed = submit(solved(DAILY, player), SMALL_PEN)
    set_today(MONDAY + timedelta(1))
    before = as_json("stats")
    play = solved(again := second_try(missed, player.saves), player)
    result = submit(play, play.adviser.best.walls)
    assert result.percent == 100 and play.challenge() is None
    assert share_text(result, again).startswith("enclose-tui Second try: Day 6")
    player.close()
    assert as_json("stats") == before and before["current_streak"] == 1
    assert player.saves.result_for(DAILY).score == 1


def test_its_share_text_cannot_pass_for_the_web_games_daily(player):
    official = Puzzle(LEVEL, Series.OFFICIAL, "enclose.horse Day 189", MONDAY)
    missed = submit(solved(official, player), SMALL_PEN)
    assert "enclose.horse" not in share_text(missed, second_try(missed, player.saves))


def test_a_reveal_on_the_second_try_cannot_be_used_to_better_the_first(player):
    missed = submit(solved(Puzzle(LEVEL), player), SMALL_PEN)
    solved(second_try(missed, player.saves), player).reveal()
    submit(play := solved(Puzzle(LEVEL), player))
    assert play.result == missed
