"""A day that was played on an older release, and has another board in this one."""

from contextlib import closing

import pytest

from enclose_tui.levels.puzzle import Series
from enclose_tui.play.earlier_boards import earlier_board
from enclose_tui.play.player import Player
from enclose_tui.play.second_tries import second_try
from tests.boards import SMALL_PEN
from tests.games import LEVEL, open_puzzle, solved, submit
from tests.storage.helpers import REPLACED_DAY, install_a_replaced_day


@pytest.fixture(autouse=True)
def on_that_day(set_today):
    set_today(REPLACED_DAY)


def test_the_result_and_streak_stay_and_the_new_board_gives_no_other(home):
    install_a_replaced_day(home)
    with closing(Player()) as player:
        record, submissions = player.record(Series.DAILY), player.saves.submissions()
        assert (record.current_streak, record.days[REPLACED_DAY].percent) == (1, 3)
        new = solved(open_puzzle("today"), player)
        assert new.is_on_another_board and not new.game.walls
        assert submit(new, new.adviser.best.walls).percent == 100
        assert new.challenge() is None
        assert (player.record(Series.DAILY), player.saves.submissions()) == (record, submissions)

        old = solved(earlier_board(player.saves, Series.DAILY, REPLACED_DAY), player)
        assert (old.level, old.game.walls, old.is_on_another_board) == (LEVEL, SMALL_PEN, False)
        submit(old)
        assert player.saves.submissions() == submissions
        assert second_try(old.result, player.saves).original == old.key


def test_an_unfinished_game_can_be_finished_for_the_days_one_result(home):
    install_a_replaced_day(home, "DELETE FROM results;")
    with closing(Player()) as player:
        submit(solved(earlier_board(player.saves, Series.DAILY, REPLACED_DAY), player))
        assert player.record(Series.DAILY).days[REPLACED_DAY].score == 29
        assert solved(open_puzzle("today"), player).is_on_another_board


def test_a_day_whose_board_is_the_same_has_no_earlier_one(player):
    submit(play := solved(open_puzzle("today"), player), play.adviser.best.walls)
    assert earlier_board(player.saves, Series.DAILY, REPLACED_DAY) is None
