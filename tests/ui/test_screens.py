"""The screens around the game: browser, settings, and opening levels."""

import pytest

from enclose_tui.levels.formats.code import write_code
from enclose_tui.levels.source import Page, parse_source
from tests.boards import POND, level
from tests.site import DAY
from tests.ui.driver import playing


async def test_the_browser_shows_medals_and_opens_past_days_only(set_today):
    set_today("2026-07-07")
    async with playing("2026-07-06") as ui:
        await ui.follow_hints()
        await ui.press("enter escape p right right")
        await ui.see("July 2026", "6💎", "Day 7")
        await ui.press("left left enter")
        await ui.until(lambda: ui.play.puzzle.label == "Day 5")
        await ui.press("g")
        await ui.see("Your record", "💎 Perfect 1")


async def test_the_browser_leads_to_packs_recent_levels_and_endless_play(pond):
    async with playing(pond) as ui:
        await ui.press("p 3 down down enter down enter")
        await ui.see("Classic 2/30", "Walls")
        await ui.press("p 5 down enter")
        await ui.until(lambda: ui.game.level.name == "Pond")
        await ui.press("p")
        await ui.click_text("4 Endless")
        await ui.see("Endless, easy", "🐴")
        await ui.press("enter")
        await ui.see("Walls")
        await ui.see("Endless, easy")
        first = ui.game.level
        await ui.press("n")
        await ui.until(lambda: ui.game.level != first)


async def test_settings_and_keys_are_kept(pond):
    async with playing(pond) as ui:
        await ui.press("comma")
        for setting in ("Theme", "Show the target", "Show the way out"):
            await ui.click_text(setting)
        await ui.press("down " * 10)
        await ui.click_text("A hint; again")
        await ui.press("1")
        await ui.see("1 is in use: it is fixed")
        await ui.press("enter")
        await ui.click_text("A hint; again")
        await ui.press("z")
    async with playing(pond) as ui:
        await ui.press("z")
        await ui.see("A perfect pen takes", "z hint")
        assert ui.app.theme == "light"
        assert "Target" not in ui.text and "←" not in ui.text


async def test_keys_in_use_are_swapped_so_that_wasd_is_possible(pond):
    async with playing(pond) as ui:
        await ui.press("comma")
        for setting, keys in {"up": "w", "left": "a y", "down": "s y", "right": "d"}.items():
            await ui.click_text(f"Move {setting}")
            await ui.press(keys)
        await ui.press("escape w a s s d d")
        assert ui.board.cursor == (3, 3)
        await ui.press("h")
        await ui.see("The coach is on")
        await ui.press("e s j")
        await ui.see("Save as")


async def test_the_browser_keeps_its_place_and_starts_on_the_day_in_play():
    async with playing("2026-08-12") as ui:
        await ui.press("p")
        await ui.see("August 2026", "Day 43")
        await ui.press("3 down down enter down down enter")
        await ui.see("Classic 3/30", "Walls")
        await ui.press("p down")
        await ui.see("Classic 4/30")


@pytest.mark.parametrize("keys", ["P", "з", "З", "π"])
async def test_letter_keys_work_with_caps_lock_and_on_other_layouts(pond, keys):
    async with playing(pond) as ui:
        await ui.press("f")
        await ui.press(keys)
        assert ui.app.screen.query_one("Input").value == keys
        await ui.press(f"escape {keys}")
        await ui.see("3 Packs")


async def test_a_key_with_a_meaning_of_its_own_keeps_it(pond):
    async with playing(pond) as ui:
        await ui.press("д")
        assert ui.board.cursor == (2, 3)
        await ui.press("H ;")
        assert ui.board.cursor == (2, 0) and not ui.app._exit
        await ui.press("λ ;")
        assert ui.app._exit


async def test_a_pasted_map_asks_for_its_budget_and_a_pasted_code_opens(pond):
    async with playing(pond) as ui:
        await ui.paste("\r".join(POND.split()))
        await ui.see("How many walls?")
        await ui.press("q enter")
        await ui.see("not a number")
        await ui.press("7 enter")
        await ui.see("7 left")
        code = write_code(level(POND, 5, name="From a friend"))
        await ui.paste(f"{code[:30]}\n{code[30:]}")
        await ui.see("From a friend")
        await ui.press("f")
        await ui.paste(f"{(code := write_code(level(POND, 6)))[:30]}\n{code[30:]}")
        await ui.press("enter")
        await ui.see("6 left")
        await ui.paste("budget: 3\n.#.\n.H.")
        await ui.see("Line 2, column 2")


async def test_an_official_level_credits_its_author_and_offers_its_bonus(site):
    async with playing(parse_source(f"official:{DAY}")) as ui:
        await ui.see("by [/] Maker", "The published optimum is 99")
        await ui.follow_hints()
        await ui.press("enter c")
        assert ui.app.clipboard.startswith("https://enclose.horse Day 62\n💎 PERFECT! 💎 100%\n")
        await ui.press("n")
        await ui.see("Day 62 bonus", "Costly Walls")


async def test_a_slow_or_refusing_site_leaves_a_way_on(site, set_today):
    set_today("2026-07-06")
    site.may_answer.clear()
    async with playing(Page()) as ui:
        await ui.see("Fetching the level")
        await ui.press("escape")
        await ui.see("Day 6")
    site.pages["/play/2026-07-06"] = 403, ""
    site.may_answer.set()
    async with playing(Page()) as ui:
        await ui.see("refused")
        await ui.press("d")
        await ui.see("Day 6")


async def test_browsing_the_web_games_calendar_fetches_nothing(site, pond):
    async with playing(pond) as ui:
        await ui.press("p 6 left up pageup")
        await ui.see("enclose.horse Day")
    assert not site.requests
