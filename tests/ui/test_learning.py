"""Lessons, the record of all play, second tries and the clock."""

from datetime import timedelta

import pytest

from enclose_tui.levels.puzzle import Series
from enclose_tui.rules import MODES
from tests.boards import SMALL_PEN
from tests.games import DAILY, LEVEL, MONDAY, open_puzzle, solved, submit
from tests.storage.helpers import REPLACED_DAY, install_a_replaced_day
from tests.ui.driver import playing


@pytest.mark.parametrize("mode", ["costlywalls", "lovebirds", "loversquarrel", "bitterdivorce"])
async def test_a_mode_offers_its_lesson_only_when_it_is_first_met(mode):
    async with playing(f"{mode}/8") as ui:
        await ui.see(f"New to {MODES[mode].title}? t starts a short lesson.")
        ui.app.play(open_puzzle(f"{mode}/2"))
        await ui.see("2/8", "Walls")
        assert "New to" not in ui.text


async def test_the_lesson_leads_back_to_the_bonus_round_that_offered_it():
    async with playing(bonus := open_puzzle(f"bonus/{MONDAY}")) as ui:
        await ui.press("t")
        await ui.see("Lessons")
        assert ui.game.level == open_puzzle(f"lessons/{bonus.level.mode}").level
        await ui.follow_hints()
        await ui.press("enter")
        await ui.click_text("n your puzzle")
        await ui.until(lambda: ui.play.puzzle == bonus)


async def test_the_browser_lists_the_lessons_by_idea(pond):
    async with playing(pond) as ui:
        await ui.press("p 3 down enter")
        await ui.see("Push the walls outward 2", "Lean on the water 1")
        await ui.press("down enter")
        await ui.until(lambda: ui.play.puzzle == open_puzzle("lessons/outward-2"))


async def test_the_record_works_out_a_missed_idea_and_one_key_practises_it(player):
    submit(solved(DAILY, player), SMALL_PEN)
    player.close()
    async with playing(DAILY) as ui:
        await ui.press("g tab")
        await ui.see("Mean share 3%", "Reach a prize", "missed 1", "t practise: reach a prize")
        await ui.press("t")
        await ui.until(lambda: ui.play.puzzle == open_puzzle("lessons/prize"))


async def test_a_miss_waits_in_the_browser_and_comes_back_turned(set_today):
    set_today(MONDAY)
    async with playing(DAILY) as ui:
        await ui.see("proven")
        await ui.click(*SMALL_PEN)
        await ui.press("enter y")
        await ui.see("Second try on Thursday.")
        await ui.press("escape p 8 enter")
        await ui.see("It comes back on Thursday, July 9")
    set_today(MONDAY + timedelta(3))
    async with playing() as ui:
        await ui.press("p")
        await ui.click_text("1 second try ready")
        await ui.see("first try 1")
        await ui.press("enter")
        await ui.see("Second try: Day 6", "Walls")
        assert ui.game.level.rows != LEVEL.rows and not ui.game.walls
        await ui.follow_hints()
        await ui.press("enter")
        await ui.see("PERFECT", "First try 1. That result stands.")


async def test_the_result_shows_the_time_at_the_board_and_no_clock_runs(pond, wait):
    async with playing(pond) as ui:
        await ui.see("proven")
        assert "Time" not in ui.text and ui.app.screen._ticker is None
        wait(60)
        await ui.press("p")
        wait(1000)
        await ui.press("escape")
        await ui.click(*SMALL_PEN)
        wait(7)
        await ui.press("enter y")
        await ui.see("Time 1:07.")
        wait(1000)
        await ui.press("escape")
        assert ui.play.stopwatch.seconds == 67
        wait(5)
        await ui.press("enter")
        await ui.see("Time 1:07.")


async def test_the_clock_is_a_setting_and_runs_by_itself(pond, wait):
    async with playing(pond) as ui:
        await ui.press("comma")
        await ui.click_text("Show a running clock")
        await ui.press("escape")
        await ui.see("Time 0:00", "proven")
        wait(3600.9)
        await ui.see("Time 1:00:00")


async def test_the_browser_reopens_the_board_that_a_day_had_on_an_older_release(home, set_today):
    set_today(REPLACED_DAY)
    install_a_replaced_day(home)
    async with playing() as ui:
        await ui.see("This board is practice.")
        await ui.press("p enter")
        await ui.see("has a new board since you played it. Your result stands.")
        await ui.press("enter")
        await ui.see("Day 220 · Pond", "Result")
        assert (ui.play.puzzle.series, ui.game.walls) == (Series.DAILY, SMALL_PEN)
        await ui.press("p enter n")
        await ui.see("This board is practice.")


async def test_a_day_that_was_played_ahead_of_the_clock_reopens_without_showing_the_new_board(
    home, set_today
):
    set_today(REPLACED_DAY - timedelta(1))
    install_a_replaced_day(home)
    async with playing() as ui:
        await ui.press("p right enter")
        await ui.until(lambda: ui.game.level == LEVEL)


@pytest.mark.parametrize("mode", MODES)
async def test_help_lists_the_keys_for_friends_without_scrolling(mode):
    async with playing(f"{mode}/1") as ui:
        await ui.press("question_mark")
        await ui.see("f challenge", "Your pen beside a friend's", "All commands")
        assert not ui.app.screen.query_one("#card").max_scroll_y
