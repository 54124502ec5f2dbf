"""How the game fills a terminal, and what moves on it."""

import pytest

from enclose_tui.render.scene import Mark
from enclose_tui.ui.widgets.board import Board
from tests.boards import SMALL_PEN
from tests.games import BEST
from tests.ui.driver import playing


@pytest.mark.parametrize(("size", "scale"), [((80, 24), 1), ((120, 36), 2), ((200, 50), 3)])
async def test_the_board_fills_the_terminal_and_is_centred_with_its_panel(size, scale):
    async with playing("2026-12-31", size) as ui:
        await ui.see("Wall the horse in", "grass +1", "🍒 +4", "portal")
        assert "🍎" not in ui.text
        board, panel = ui.board.region, ui.app.screen.panel.region
        assert ui.board.scale == scale
        assert abs(board.x - (size[0] - panel.right)) <= 1
        assert abs(board.y - (size[1] - board.bottom)) <= 1


async def test_hovering_shows_the_pen_that_a_click_would_close(pond):
    async with playing(pond) as ui:
        *others, last = BEST.walls
        await ui.click(*others)
        await ui.pilot.hover(ui.board, ui.board.offset_of(last))
        await ui.see("the pen closes: 29")
        assert (2, 2) in ui.board.scene.former and not any(ui.board.scene.pens)


@pytest.fixture
def frames(monkeypatch):
    drawn, draw = [], Board._draw
    monkeypatch.setattr(
        Board, "_draw", lambda board, scene: drawn.append(scene) or draw(board, scene)
    )
    return drawn


async def test_a_perfect_pen_floods_counts_up_celebrates_and_comes_to_rest(pond, frames):
    async with playing(pond) as ui:
        await ui.see("proven")
        await ui.click(*BEST.walls)
        await ui.until(lambda: frames[-1] == ui.board.scene and not ui.board._animation)
        counts = [scene.counted for scene in frames if scene.counted is not None]
        assert counts == sorted(counts) and len(set(counts)) > 5
        assert any(Mark.SPARKLE in scene.marks.values() and scene.is_jumping for scene in frames)
        await ui.see("Score  29")


async def test_animation_can_be_turned_off(pond, frames, player):
    player.change_settings(animation=False)
    player.close()
    async with playing(pond) as ui:
        await ui.see("proven")
        await ui.click(*BEST.walls)
        await ui.press("enter")
        await ui.see("PERFECT!")
        assert not any(scene.marks or scene.counted is not None for scene in frames)


async def test_no_hint_marks_stay_behind_the_result(pond):
    async with playing(pond) as ui:
        await ui.click(*SMALL_PEN)
        await ui.press("i i i")
        await ui.until(lambda: ui.board.scene.marks)
        board = ui.board
        await ui.press("enter y")
        await ui.see("okay")
        assert not (board.scene.marks or board.scene.take)
