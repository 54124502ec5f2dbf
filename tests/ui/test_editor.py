from pathlib import Path

import pytest

from enclose_tui import load_level
from enclose_tui.levels.draft import Draft
from enclose_tui.levels.formats.questions import MissingBudgetError
from enclose_tui.levels.formats.reader import read_puzzle
from enclose_tui.storage.progress import level_key
from enclose_tui.ui.opening import ToEdit
from tests.boards import POND
from tests.games import open_puzzle
from tests.ui.driver import playing


async def test_the_editor_paints_solves_tests_and_saves(tmp_path):
    path = tmp_path / "[new].txt"
    async with playing(ToEdit(Draft(), path)) as ui:
        await ui.drag((4, 2), (4, 10))
        await ui.press("minus u r")
        await ui.see("draft", "proven", "Rating", "Spare")
        await ui.press("t")
        await ui.follow_hints()
        await ui.press("escape s enter")
        await ui.see("Saved [new].txt")
        await ui.press("x")
        saved = load_level(path)
        assert (saved.rows[4], saved.budget) == ("..~~~~~~~~~..", 7)
        assert load_level(ui.app.clipboard) == saved
        assert [puzzle.level for puzzle in ui.app.player.saves.recent()] == [saved]
        assert not ui.app.player.saves.game(level_key(saved)).progress.help


async def test_the_editor_asks_before_overwriting(pond):
    before = Path(pond).read_text()
    async with playing(ToEdit(Draft.of(load_level(pond)), Path(pond))) as ui:
        await ui.press("plus s enter")
        await ui.see("Overwrite")
        await ui.press("n")
        assert Path(pond).read_text() == before
        await ui.click((2, 2))
        await ui.see("needs a horse")
        await ui.press("u s enter y")
        assert load_level(pond).budget == 5


async def test_the_editor_is_no_free_look_at_the_level_in_play(pond):
    async with playing(pond) as ui:
        await ui.see("proven")
        await ui.press("e t")
        await ui.see("still the level that you are playing", "proven")
        await ui.press("plus o")
        await ui.until(lambda: ui.board.scene.walls)
        await ui.press("u")
        await ui.see("Spare")
        assert not ui.board.scene.walls and not ui.game.progress.help
        await ui.press("o y")
        await ui.until(lambda: ui.board.scene.walls)
        assert ui.game.progress.help.revealed


async def test_leafing_through_the_modes_loses_no_tile():
    draft = Draft(("~H1G~", "~.1.~"), start_walls=frozenset({(1, 1)}))
    async with playing(ToEdit(draft)) as ui:
        await ui.press("g g g g g")
        assert (ui.board.scene.rows, ui.board.scene.walls) == (("~S..~", "~...~"), set())
        await ui.press("g")
        assert (ui.board.scene.rows, ui.board.scene.walls) == (draft.rows, {(1, 1)})


async def test_walls_can_be_painted_and_painted_over():
    async with playing(ToEdit(Draft())) as ui:
        await ui.press("8 space right space 2 space x")
        assert load_level(ui.app.clipboard).start_walls == {(0, 0)}


async def test_the_size_buttons_stay_under_the_pointer_and_a_size_can_be_typed():
    async with playing(ToEdit(Draft()), (130, 42)) as ui:
        place = await ui.click_text(" ] ")
        for _ in range(7):
            await ui.pilot.click(offset=place)
        assert ui.board.scene.width == 21
        await ui.press("z 3 0 x 2 5 enter")
        assert (ui.board.scene.width, ui.board.scene.height) == (30, 25)
        await ui.press("z 9 9 9 x 9 9 9 enter")
        await ui.see("the limit is 40,000")


async def test_the_editor_asks_for_a_missing_budget():
    with pytest.raises(MissingBudgetError) as lacking:
        read_puzzle("\n".join(POND.split()))
    async with playing(ToEdit(lacking.value)) as ui:
        await ui.press("4 enter")
        await ui.see("Editor", "29 proven")


async def test_the_optimum_of_todays_puzzle_is_a_reveal_in_the_editor_too(set_today):
    set_today("2026-07-12")
    async with playing(ToEdit(open_puzzle("today"))) as ui:
        await ui.see("proven")
        await ui.press("o")
        await ui.see("gives up the medal")
        await ui.press("y")
        await ui.until(lambda: ui.board.scene.walls)
    async with playing() as ui:
        await ui.see("answer revealed")


async def test_the_editor_reopens_the_last_draft_and_the_browser_lists_the_others(pond):
    async with playing(ToEdit(open_puzzle(pond))) as ui:
        await ui.click((2, 2))
        await ui.press("c space")
    async with playing(ToEdit()) as ui:
        assert ui.board.scene.rows[2] == "..~" + "." * 10
    async with playing(pond) as ui:
        await ui.press("p 7 down enter")
        await ui.see("Editor: Pond", "needs a horse")


async def test_leaving_asks_only_where_the_draft_cannot_be_kept(home):
    home.write_text("a file in the way")
    async with playing(ToEdit()) as ui:
        await ui.press("space")
        await ui.see("Drafts are not kept")
        await ui.press("q")
        await ui.see("Discard")


async def test_an_edit_that_leaves_the_answer_as_it_is_keeps_the_stakes(pond):
    async with playing(pond) as ui:
        await ui.see("proven")
        await ui.press("e 1 space")
        await ui.see("draft", "29 proven")
        for key in "ot":
            await ui.press(key)
            await ui.see("gives up the medal")
            await ui.press("n")
        assert not ui.board.scene.walls
