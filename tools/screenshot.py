"""Plays a daily in the real app, and saves the screen as the README's picture."""

import asyncio
import os
import re
import tempfile
from datetime import date
from pathlib import Path

from enclose_tui import solve
from enclose_tui.levels.calendar import shipped_day
from enclose_tui.levels.packs import open_pack
from enclose_tui.ui.app import EncloseApp

PICTURE = Path(__file__).parent.parent / "docs" / "game.svg"
DAY = date(2026, 7, 18)


async def main():
    puzzle = shipped_day(DAY)
    app = EncloseApp(puzzle)
    app.player.change_settings(animation=False)
    app.player.saves.open_game(open_pack("tutorial"))  # so that the tutorial is not offered
    async with app.run_test(size=(80, 24)) as pilot:
        board = app.screen.board
        for cell in sorted(solve(puzzle.level, time_limit=10).walls):
            await pilot.click(board, board.offset_of(cell))
        while not app.screen.play.is_perfect:
            await pilot.pause(0.1)
        await pilot.pause(0.1)
        picture = app.export_screenshot()
    # Rich links to a web font, and sizes text by its characters, which squeezes wide emoji.
    picture = re.sub(r"@font-face \{.*?\}", "", picture, flags=re.DOTALL)
    PICTURE.write_text(
        re.sub(r' textLength="[\d.]+"(?=[^>]*>[^<]*[\U0001f300-\U0001faff✨])', "", picture),
        "utf-8",
    )


if __name__ == "__main__":
    os.environ.update(TERM="xterm-256color", COLORTERM="truecolor")
    with tempfile.TemporaryDirectory() as os.environ["ENCLOSE_HOME"]:
        asyncio.run(main())
