import time
from contextlib import closing
from datetime import timedelta

import pytest

from enclose_tui.levels import calendar
from enclose_tui.levels.puzzle import Puzzle, Series
from enclose_tui.play.player import Player
from tests.boards import POND, level
from tests.games import LEVEL, MONDAY, solved, submit, take_hint

DAYS = [MONDAY + timedelta(n) for n in range(7)]


def open_day(player, day, series=Series.DAILY):
    return solved(Puzzle(level(POND, 4 + (day - MONDAY).days), series, "Day", day), player)


def streaks(player):
    record = player.record(Series.DAILY)
    return record.current_streak, record.longest_streak


def test_what_extends_a_streak(player, set_today):
    set_today(DAYS[0])
    take_hint(hinted := open_day(player, DAYS[0]))
    submit(hinted)
    set_today(DAYS[1])
    overnight = open_day(player, DAYS[1])
    set_today(DAYS[2])
    submit(overnight)
    assert streaks(player) == (2, 2)
    open_day(player, DAYS[2]).reveal()
    set_today(DAYS[4])
    submit(open_day(player, DAYS[3]))
    submit(open_day(player, DAYS[4], Series.OFFICIAL))
    assert streaks(player) == (0, 2)
    assert player.record(Series.OFFICIAL).current_streak == 1
    summary = player.record(Series.DAILY).summary
    assert (summary["played"], summary["perfect_with_help"], summary["revealed"]) == (4, 1, 1)


def test_a_day_finished_in_a_later_sitting_is_late(player, set_today):
    set_today(MONDAY)
    open_day(player, MONDAY)
    player.close()
    set_today(DAYS[1])
    with closing(Player()) as later:
        assert not submit(open_day(later, MONDAY)).on_time


def test_a_result_from_a_wrong_clock_does_not_hold_the_streak(player, set_today):
    for day in (MONDAY + timedelta(300), *DAYS[:3]):
        set_today(day)
        submit(open_day(player, day))
    assert streaks(player) == (3, 3)
    set_today(DAYS[6])
    assert streaks(player) == (0, 3)


@pytest.fixture
def move_to():
    def set_zone(zone):
        patch.setenv("TZ", zone)
        time.tzset()
        return calendar.today()

    with pytest.MonkeyPatch.context() as patch:
        yield set_zone
    time.tzset()


def test_flying_west_keeps_the_streak(player, move_to):
    east = move_to("EAST-14")
    submit(solved(Puzzle(LEVEL, Series.DAILY, "Day", east), player))
    assert move_to("WEST+12") < east
    assert streaks(player) == (1, 1)
