from enclose_tui import load_level, solve
from tests.boards import SMALL_PEN
from tests.play.test_hints import OBVIOUS
from tests.ui.driver import playing

DAY = "2026-12-31"


async def test_the_review_opens_with_one_key_and_try_from_here_is_practice():
    async with playing(DAY) as ui:
        await ui.see("proven")
        await ui.click(*OBVIOUS)
        await ui.press("enter y o")
        await ui.see("Your pen 32", "Go through a portal +10 42", "try from here")
        assert ui.board.scene.walls == OBVIOUS and not ui.board.scene.take
        await ui.press("space")
        await ui.see("behind portal 2 (+32)", "++", "><")
        await ui.press("t")
        await ui.see("Hint 1 of 3", "it goes through a portal")
        assert ui.game.walls == OBVIOUS and not ui.board.scene.take
        await ui.follow_hints()
        await ui.press("enter")
        await ui.see("Practice", "Your result stays: 🥉 okay 🥉 76%")


async def test_a_result_can_still_be_bettered_until_the_review_shows_more_than_the_idea(pond):
    async with playing(pond) as ui:
        await ui.see("proven")
        await ui.click(*SMALL_PEN)
        await ui.press("enter y o")
        await ui.see("One trade is worth", "settles your result")
        assert (ui.play.help.nudges, ui.play.help.revealed) == (1, False)
        await ui.press("space")
        assert ui.play.help.revealed


async def test_a_perfect_pen_is_told_the_catch():
    async with playing(DAY) as ui:
        await ui.click(*solve(load_level(DAY)).walls)
        await ui.see("A perfect pen!")
        await ui.press("enter o")
        await ui.see(
            "The obvious pen scores 32 of 42. The catch: the best pen goes through a portal"
        )
        await ui.click_text("The obvious pen  ")
        assert ui.board.scene.walls == OBVIOUS and not ui.play.help


async def test_each_point_of_the_chart_shows_its_pen(pond):
    async with playing(pond) as ui:
        await ui.see("proven")
        await ui.press("o y")
        await ui.until(lambda: 3 in ui.play.adviser.by_budget)
        await ui.press("minus")
        await ui.see("With 3 walls, the best pen scores")
        assert ui.board.scene.walls == solve(load_level(pond, budget=3)).walls
        await ui.click_text(" 6 █")
        await ui.see("With 6 walls")
        assert ui.board.scene.walls == solve(load_level(pond, budget=6)).walls
