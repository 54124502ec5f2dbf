"""Sending a challenge, and meeting one."""

from dataclasses import replace

import pytest

from enclose_tui import load_level, solve
from enclose_tui.levels.challenge import Challenge
from enclose_tui.levels.formats.challenge_code import read_challenge
from enclose_tui.levels.formats.code import write_code
from enclose_tui.levels.puzzle import Puzzle
from enclose_tui.rules import MODES
from tests.boards import SMALL_PEN, field
from tests.games import BEST, LEVEL, challenge_on, cramped_pen, open_puzzle, solved, submit
from tests.ui.driver import playing

ODD_NAME = "[/][@click=app.quit]Bo"


def pens_in_view(ui):
    return [picture._scene.walls for picture in ui.app.screen.query(".pen Picture")]


async def test_a_result_is_copied_as_a_challenge_with_a_name_that_is_remembered(pond):
    async with playing(pond) as ui:
        await ui.see("proven")
        await ui.click(*SMALL_PEN)
        await ui.press("enter y f")
        await ui.see("A challenge: beat 1 on Pond.")
        await ui.press("n")
        await ui.paste(ODD_NAME)
        await ui.press("enter")
        await ui.see(f"A challenge from {ODD_NAME}: beat 1")
        assert read_challenge(ui.app.clipboard).challenge == Challenge(SMALL_PEN, ODD_NAME)
        assert ui.app.clipboard in ui.app.farewell.values()
    async with playing(pond) as ui:
        assert ui.play.challenge().name == ODD_NAME


async def test_a_pasted_challenge_shows_its_score_and_then_both_pens_and_the_trades():
    async with playing() as ui:
        await ui.paste(challenge_on(Puzzle(LEVEL), BEST.walls, ODD_NAME))
        await ui.see(f"Match 29 {ODD_NAME}")
        await ui.press("y")
        await ui.see("Submit your pen to see your friend's.")
        await ui.press("x")
        assert [*ui.app.farewell.values()] == [ui.app.clipboard] == [write_code(LEVEL)]
        await ui.press("escape e")
        assert not ui.board.scene.walls
        await ui.press("escape")
        await ui.click(*SMALL_PEN)
        await ui.press("enter")
        await ui.see("This answers the challenge.")
        await ui.press("y")
        await ui.see(f"{ODD_NAME} wins, 29 to 1.", "1 trade from your pen to theirs")
        assert pens_in_view(ui) == [SMALL_PEN, BEST.walls]
        await ui.press("space")
        await ui.see("Trade 1 of 1: Reach", "+28, to 29")
        await ui.press("enter")
        await ui.see("1 of the optimum 29.", "No help.", "y both pens")


async def test_a_challenge_on_a_day_that_was_played_goes_straight_to_the_pens(player, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    daily = open_puzzle("2026-07-10")
    submit(solved(daily, player), solve(daily.level).walls)
    player.close()
    async with playing(ascii_tiles=True) as ui:
        await ui.press("f")
        await ui.paste(challenge_on(daily, cramped_pen(daily)))
        await ui.press("enter")
        await ui.see("You win", "from their pen to yours")
        assert ui.text.isascii()
        await ui.paste(challenge_on(daily, solve(daily.level).walls, "Bo"))
        await ui.see("A tie", "You found the very same pen.")
        await ui.press("n")
        await ui.see("You win")
        assert len(ui.app.player.saves.submissions()) == 1


@pytest.mark.parametrize("size", [(80, 24), (40, 12)])
async def test_pens_too_large_for_the_screen_scroll(size):
    wide = Puzzle(field(30, 40, 4, H=[(27, 37)]))
    walls = frozenset({(26, 37), (28, 37), (27, 36), (27, 38)})
    async with playing(challenge_on(wide, walls), size) as ui:
        ui.game.go_to(walls)
        await ui.press("enter")
        await ui.until(lambda: "Submit" in ui.text or "A tie" in ui.text)
        await ui.press("y")
        await ui.see("A tie")
        assert "🐴" not in ui.text
        await ui.press("down right " * 11)
        await ui.see("🐴")


async def test_a_long_name_hides_no_score_and_a_full_result_keeps_its_keys_in_view():
    daily = open_puzzle("2026-08-23")  # It is 19 by 19, which leaves the least room at 80x24.
    async with playing(challenge_on(daily, cramped_pen(daily), "池" * 24)) as ui:
        await ui.follow_hints()
        await ui.press("enter")
        await ui.see("You win")
        assert ui.lines[0].rstrip().endswith("…  1")
        await ui.press("enter c")
        await ui.until(lambda: any("esc back" in line for line in ui.lines))


async def test_a_winners_wasted_wall_is_not_told_as_a_trade_to_make():
    costly = Puzzle(replace(LEVEL, budget=6, mode=MODES["costlywalls"]))
    async with playing(challenge_on(costly, BEST.walls | {(5, 5)})) as ui:
        await ui.see("proven")
        await ui.click(*SMALL_PEN)
        await ui.press("enter y")
        await ui.see("The rest -6")
        await ui.press("comma")
        await ui.see("The winning pen pays for walls that hold nothing in.")


async def test_a_cut_off_challenge_is_explained(pond):
    async with playing(pond) as ui:
        await ui.paste(challenge_on(Puzzle(LEVEL), BEST.walls)[:-9])
        await ui.see("This challenge is damaged or incomplete")


async def test_the_editor_takes_an_author_whom_the_code_carries(pond):
    async with playing(pond) as ui:
        await ui.press("e a")
        await ui.paste(ODD_NAME)
        await ui.press("enter x")
        await ui.see(f"by {ODD_NAME}")
        assert load_level(ui.app.clipboard) == replace(LEVEL, author=ODD_NAME)


async def test_keys_that_the_player_chose_before_keep_their_meaning(pond, player):
    player.change_settings(keys={"hint": "y", "left": "left,a", "coach": "h"})
    player.close()
    async with playing(pond) as ui:
        await ui.press("y")
        await ui.see("A perfect pen takes")
        await ui.press("e right a")
        assert ui.board.cursor == (0, 0)
