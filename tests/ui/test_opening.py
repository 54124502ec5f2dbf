"""Levels that the app has to ask about."""

import json

from PIL import ImageGrab

from enclose_tui.levels.source import File
from tests.boards import POND
from tests.pictures import ROWS, drawn
from tests.ui.driver import playing


async def test_a_bonus_round_asks_for_its_mode_and_then_its_budget(pond):
    async with playing(pond) as ui:
        await ui.paste(json.dumps({"name": "Bonus Round", "map": POND.split()}))
        await ui.click_text("2 Costly Walls")
        await ui.see("How many walls?")
        await ui.press("5 enter")
        await ui.see("Each wall costs 6", "5 left")


async def test_a_picture_is_shown_before_it_is_played(tmp_path):
    drawn().save(path := tmp_path / "shot.png")
    async with playing(File(path)) as ui:
        await ui.see("10 by 7 tiles", "Every tile was recognised", "🍎")
        await ui.press("enter 9 enter")
        await ui.see("9 left")
        assert ui.game.level.rows == ROWS


async def test_a_copied_picture_marks_its_doubts_and_goes_to_the_editor(pond, monkeypatch):
    monkeypatch.setattr(ImageGrab, "grabclipboard", lambda: drawn([*ROWS[:-1], "...W......"]))
    async with playing(pond) as ui:
        await ui.press("v")
        await ui.see("1 tile in doubt, marked ??: D7")
        assert ui.board.scene.marks == {(6, 3): "doubt"}
        await ui.press("e")
        await ui.see("Editor")
        assert ui.board.scene.rows == ROWS
