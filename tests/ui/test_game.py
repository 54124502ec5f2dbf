"""Playing one level in the app."""

import threading
from collections import Counter

import pytest

from enclose_tui import load_level, solve
from enclose_tui.coach import hints
from enclose_tui.levels.puzzle import Puzzle
from enclose_tui.play import adviser
from enclose_tui.play.playthrough import Playthrough
from enclose_tui.render.scene import Mark
from enclose_tui.rules import MODES
from enclose_tui.solver import lp
from tests.boards import POND, SMALL_PEN, UNPROVABLE, level
from tests.games import BEST, DAILY, out_of_hay, submit
from tests.play.test_hints import OBVIOUS
from tests.ui.driver import playing


async def test_it_opens_on_todays_board_and_offers_the_tutorial_once(set_today):
    set_today("2026-07-12")
    async with playing() as ui:
        await ui.see("Day 12", "🐴", "proven", "New here?", "p puzzles")
        await ui.press("t")
        await ui.see("Tutorial 1/7")
    async with playing() as ui:
        await ui.see("Day 12")
        assert "New here?" not in ui.text


async def test_keys_build_undo_and_restore(pond):
    async with playing(pond) as ui:
        await ui.see("can get out at A3", "←")
        await ui.press("space")
        await ui.see("cannot go on the horse")
        await ui.press("k space down left space l right")
        await ui.see("D3 grass. With a wall here the pen closes: 1")
        await ui.press("space")
        await ui.see("Score  1", "1 left")
        await ui.press("c")
        assert not ui.game.walls
        await ui.press("u u r c b")
        assert ui.game.walls == SMALL_PEN
    async with playing(pond) as ui:
        await ui.press("u")
        assert not ui.game.walls


async def test_a_drag_draws_or_erases_as_one_move(pond):
    async with playing(pond) as ui:
        await ui.drag((1, 1), (1, 5))
        assert ui.game.walls == {(1, 1), (1, 2), (1, 3), (1, 4)}
        await ui.see("No walls left")
        await ui.drag((1, 3), (1, 5))
        assert ui.game.walls == {(1, 1), (1, 2)}
        await ui.click_text("u undo")
        assert len(ui.game.walls) == 4


async def test_a_whole_game_by_mouse(pond):
    async with playing(pond) as ui:
        await ui.click(*BEST.walls)
        for button in ("enter submit", "c copy", "o review", "space next", "esc back", "m menu"):
            await ui.click_text(button)
        assert "💎 PERFECT! 💎 100%" in ui.app.clipboard
        await ui.click_text("Clear all walls")
        await ui.until(lambda: not ui.game.walls)


@pytest.mark.parametrize("mode", MODES)
async def test_hints_alone_reach_a_perfect_pen(mode):
    async with playing(f"{mode}/6") as ui:
        await ui.see(MODES[mode].rule)
        await ui.click(next(ui.game.level.find(".")))
        await ui.follow_hints()
        assert ui.game.evaluation.score == solve(load_level(f"{mode}/6")).score
        await ui.press("enter")
        await ui.see("PERFECT!", "hints")


async def test_each_press_of_the_hint_key_tells_more_and_the_marks_tick_off():
    async with playing("2026-12-31") as ui:
        await ui.click(*OBVIOUS)
        await ui.press("i")
        await ui.see(
            "These walls allow at most 32 of 42", "worth +10, and it goes through a portal"
        )
        unmarked = ui.board.scene
        assert not (unmarked.marks or unmarked.take or unmarked.give_up)
        await ui.press("i")
        await ui.see("(-22), which frees 3 walls", "behind portal 2 (+32)", "╱╱", "▴")
        assert ui.board.scene.pens == unmarked.pens and not ui.board.scene.marks
        await ui.press("i")
        await ui.see("Remove 7 walls", "Add 8 walls", "><", "++")
        await ui.click((0, 1), (0, 2), (9, 16))
        await ui.see("Remove 7 walls ✓✓·····", "Add 8 walls ✓·······")
        assert Counter(ui.board.scene.marks.values()) == {"add": 7, "remove": 5, "done": 3}
        assert ui.board.scene.former == unmarked.pens[0]
        await ui.press("escape")
        assert not ui.board.scene.marks


async def test_a_hint_for_a_position_since_left_is_not_shown(pond, monkeypatch):
    may_finish, find_hint = threading.Event(), hints.find_hint

    def slow_after_a_move(level, walls, *arguments):
        if walls:
            may_finish.wait()
        return (yield from find_hint(level, walls, *arguments))

    monkeypatch.setattr(hints, "find_hint", slow_after_a_move)
    async with playing(pond) as ui:
        await ui.until(lambda: ui.play.adviser.hint_for(frozenset()))
        await ui.click((1, 1))
        await ui.press("i i i")
        assert "Thinking" in ui.text and not ui.board.scene.marks and not ui.play.help
        await ui.press("question_mark")
        may_finish.set()
        await ui.until(lambda: ui.play.advice)
        await ui.settle()
        assert not ui.play.help
        await ui.press("escape")
        await ui.see("Remove 1 wall")


async def test_the_coach_follows_each_move_and_counts_as_help(pond):
    async with playing(pond) as ui:
        await ui.press("a")
        await ui.see(f"your walls allow {BEST.score}")
        await ui.click(*SMALL_PEN)
        await ui.see("Coach  your walls allow 1")
        await ui.press("enter y")
        await ui.see("live coach")


async def test_a_reveal_asks_first_and_keeps_the_players_walls(pond):
    async with playing(pond) as ui:
        await ui.click(*SMALL_PEN)
        await ui.see("proven")
        await ui.press("o n")
        assert not ui.game.progress.help
        await ui.press("o y")
        await ui.see("The optimum", "best pen is unique", "What each wall buys")
        assert ui.board.scene.walls == BEST.walls
        await ui.press("o")
        assert {Mark.ADD, Mark.REMOVE} == set(ui.board.scene.marks.values()) and ui.board.scene.take
        await ui.press("o")
        assert ui.board.scene.walls == ui.game.walls == SMALL_PEN
        await ui.press("enter")
        await ui.see("Answer revealed")


async def test_reviewing_a_perfect_pen_submits_it_and_is_no_reveal(pond):
    async with playing(pond) as ui:
        await ui.click(*BEST.walls)
        await ui.see("A perfect pen!")
        await ui.press("o")
        await ui.see("You missed nothing")
        await ui.press("escape")
        await ui.see(f"Result 💎 {BEST.score}, 100%", "n more puzzles")
        assert not ui.game.progress.help


async def test_the_tutorial_leads_to_todays_puzzle(set_today):
    set_today("2026-07-12")
    async with playing("tutorial/7") as ui:
        await ui.follow_hints()
        await ui.press("enter")
        await ui.click_text("n today's puzzle")
        await ui.see("Day 12")
        assert not ui.app.farewell


async def test_the_arrows_on_the_labels_scroll_their_way():
    async with playing(Puzzle(level(" ".join(["H" + "." * 58 + "G", *["~" * 60] * 3]), 1))) as ui:
        for _ in range(3):
            await ui.pilot.click(ui.board, (ui.board.size.width - 1, 0))
        await ui.see("🍎", "←")
        assert "→" not in ui.lines[ui.board.region.y]


async def test_the_review_pages_through_equal_pens():
    async with playing(Puzzle(level("..... ..... ..H.. ..... .....", 6))) as ui:
        await ui.see("proven")
        await ui.press("o y")
        await ui.see("There are 4 best pens", "pen 1 of 4")
        seen = set()
        for _ in range(4):
            await ui.press("n")
            seen.add(ui.board.scene.walls)
        assert len(seen) == 4


async def test_slots_park_pens(pond):
    async with playing(pond) as ui:
        await ui.click(*SMALL_PEN)
        await ui.press("s 2 c")
        await ui.click_text("2 (1)")
        assert ui.game.walls == SMALL_PEN


async def test_midnight_with_the_app_open_keeps_the_day_and_its_streak(set_today):
    set_today("2026-07-06")
    async with playing() as ui:
        await ui.see("proven")
        await ui.click(*solve(ui.game.level, 10).walls)
        set_today("2026-07-07")
        await ui.press("enter")
        await ui.see("Streak: 1", "enclose-tui Day 6", "no help")
        await ui.press("n")
        await ui.see("Day 6 bonus")


async def test_an_imperfect_first_submission_asks_and_later_ones_are_practice():
    async with playing(DAILY) as ui:
        await ui.press("enter")
        await ui.see("Close the pen before you submit", "proven")
        await ui.click(*SMALL_PEN)
        await ui.press("enter")
        await ui.see("Submit 1?", "1 wall unused")
        await ui.press("y escape c")
        await ui.click(*BEST.walls)
        await ui.press("enter")
        await ui.see("That was practice")


async def test_a_solver_failure_is_a_message_and_play_goes_on(pond, monkeypatch):
    monkeypatch.setattr(lp.Lp, "solve", out_of_hay)
    async with playing(pond) as ui:
        await ui.see("The solver failed: out of hay")
        await ui.press("i o")
        await ui.click(*SMALL_PEN)
        await ui.press("enter y")
        await ui.see("Score 1, not graded yet")
        assert "%" not in ui.text and not ui.play.help


async def test_an_open_result_takes_its_grade_when_the_proof_comes(pond, monkeypatch):
    may_prove, solve_lp = threading.Event(), lp.Lp.solve
    monkeypatch.setattr(lp.Lp, "solve", lambda *a, **k: may_prove.wait() and solve_lp(*a, **k))
    monkeypatch.setattr(adviser.Adviser, "settled", True)
    async with playing(pond) as ui:
        await ui.click(*SMALL_PEN)
        await ui.press("enter y")
        await ui.see("not graded yet")
        may_prove.set()
        await ui.see("🥉 okay 🥉 3%", "1 of the optimum 29")


async def test_an_old_result_is_graded_while_another_level_is_played(player):
    submit(Playthrough(DAILY, player), SMALL_PEN)
    player.close()
    async with playing("tutorial") as ui:
        await ui.until(lambda: ui.app.player.saves.result("daily:2026-07-06").medal)


async def test_with_the_target_hidden_nothing_tells_how_good_a_pen_is(pond, player):
    player.change_settings(show_target=False)
    player.close()
    async with playing(pond) as ui:
        await ui.until(lambda: ui.play.adviser.best.proven)
        await ui.click(*SMALL_PEN)
        await ui.press("enter")
        await ui.see("Submit 1?")
        assert "better" not in ui.text
        await ui.press("n e")
        await ui.see("Target hidden")
        await ui.press("escape c")
        await ui.click(*BEST.walls)
        assert "perfect" not in ui.text
        await ui.press("enter y")
        await ui.see("PERFECT!")


async def test_a_file_named_tutorial_does_not_take_the_tutorial_key(pond, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "tutorial").write_text("budget: 1\n.H.")
    async with playing(pond) as ui:
        await ui.press("t")
        await ui.see("Tutorial 1/7")


async def test_a_negative_optimum_is_a_perfect_pen():
    async with playing(Puzzle(level("~~~~~~~ ...H... ~~~~~~~", 2, "costlywalls"))) as ui:
        await ui.follow_hints()
        await ui.press("enter")
        await ui.see("-7 of the optimum -7", "💎 100%")


async def test_a_hopeless_level_says_so():
    async with playing(Puzzle(level(POND, 1))) as ui:
        await ui.press("i")
        await ui.see("This level cannot be enclosed with 1 wall")


async def test_a_search_that_will_not_finish_helps_from_its_best_and_rests(monkeypatch):
    monkeypatch.setattr(adviser, "SEARCH_SECONDS", 1)
    async with playing(Puzzle(UNPROVABLE)) as ui:
        await ui.see("best found", "at most", "resting")
        await ui.press("i i i")
        await ui.see("going by the best pen found so far")
        await ui.press("o y")
        await ui.see("The trades lead to the best pen found")


async def test_a_large_board_scrolls_and_points_to_a_hint_out_of_view():
    rows = ["~" * 100] * 100
    rows[50] = "~H" + "." * 98
    async with playing(Puzzle(level(" ".join(rows), 1))) as ui:
        await ui.see("proven", "🐴")
        await ui.press("i i")
        await ui.see("→→")
        for width in (150, 70, 80):
            await ui.pilot.resize_terminal(width, 24)
        await ui.see("→→")
        await ui.press("i")
        await ui.see("++", "CV")
        assert "🐴" not in "".join(line[:50] for line in ui.lines)


@pytest.mark.parametrize(("height", "width"), [(19, 19), (23, 19), (19, 23)])
async def test_real_daily_sizes_show_whole_at_80_by_24(height, width):
    rows = ["H" + "." * (width - 1), *["." * width] * (height - 2), "." * (width - 1) + "G"]
    async with playing(Puzzle(level(" ".join(rows), 4))) as ui:
        await ui.see("🍎", "A B C", "hint", "Score")
        assert ui.board.size == ui.board.needs(1)
        await ui.pilot.resize_terminal(160, 60)
        await ui.until(lambda: ui.board.scale > 1)


@pytest.mark.parametrize("name", ["[/]", "[WIP] farm", "[@click=app.quit]x"])
async def test_names_are_plain_text_on_every_screen(name):
    async with playing(Puzzle(level(POND, 4, name=name, author=name))) as ui:
        await ui.see(name, "proven")
        for keys in ("o y", "escape p 5", "escape e"):
            await ui.press(keys)
            await ui.see(name)


async def test_ascii_tiles_without_colour_show_a_whole_game(pond, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with playing(pond, ascii_tiles=True) as ui:
        await ui.follow_hints()
        await ui.see("##", '"', "~~")
        for keys in (
            "enter",
            "o",
            "o",
            "escape question_mark",
            "escape p",
            "escape g",
            "escape f",
            "escape m",
        ):
            await ui.press(keys)
            assert ui.text.isascii(), ui.text


async def test_the_player_is_told_when_nothing_is_saved(pond, home):
    home.write_text("a file in the way")
    async with playing(pond) as ui:
        await ui.click(*SMALL_PEN)
        await ui.see("Not saving", "Score  1")
