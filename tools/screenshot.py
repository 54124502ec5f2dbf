"""Plays a daily in the real app as far as a hint, and saves the screen as the README's picture."""

import asyncio
import os
import tempfile
from datetime import date
from html import escape
from itertools import groupby
from pathlib import Path

from rich.cells import cell_len
from rich.segment import Segment

from enclose_tui.levels.calendar import shipped_day
from enclose_tui.levels.packs import open_pack
from enclose_tui.rules import parse_cells
from enclose_tui.ui.app import EncloseApp

PICTURE = Path(__file__).parent.parent / "docs" / "game.svg"
DAY, WALLS = date(2026, 12, 31), "B1,C1,D1,E1,A2,F2,G3,I4,A5"
COLUMNS, LINES = 124, 33
UNIT = 8  # the width of a character, and half its height
# Block characters are drawn as shapes, since a font leaves seams between them.
BLOCKS = {"█": (0, 2), "▀": (0, 1), "▄": (1, 1), "━": (0.85, 0.3)}


def shapes(segment, x, y, ground):
    """Those of the background, and those in front of it."""

    def box(top, height, colour):
        size = f'width="{cell_len(segment.text) * UNIT}" height="{height * UNIT:g}"'
        return f'<rect x="{x * UNIT}" y="{(2 * y + top) * UNIT:g}" {size} fill="{colour}"/>'

    style, text = segment.style, segment.text
    behind = style.bgcolor.get_truecolor().hex if style and style.bgcolor else ground
    back = box(0, 2, behind) if behind != ground else ""
    if not text.strip():
        return back, ""
    ink = style.color.get_truecolor().hex
    if text[0] in BLOCKS:
        return back, box(*BLOCKS[text[0]], ink)
    places = " ".join(str((x + cell_len(text[:n])) * UNIT) for n in range(len(text)))
    looks = ' font-weight="bold"' * bool(style.bold) + ' opacity=".65"' * bool(style.dim)
    line = f"{(2 * y + 1.5) * UNIT:g}"
    return back, f'<text x="{places}" y="{line}" fill="{ink}"{looks}>{escape(text)}</text>'


def drawing(screen):
    ground, found = screen.styles.background.hex.lower(), []
    for widget in (each for each in screen.children if each.display):
        for y, strip in enumerate(widget.render_lines(widget.outer_size.region), widget.region.y):
            x = widget.region.x
            for text, style, _ in strip:
                for _, run in groupby(text, lambda char: BLOCKS.get(char, char == " ")):
                    found.append(shapes(piece := Segment("".join(run), style), x, y, ground))
                    x += piece.cell_length
    width, height = COLUMNS * UNIT, 2 * LINES * UNIT
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}"'
            ' font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="13"'
            ' shape-rendering="crispEdges">',
            f'<rect width="{width}" height="{height}" fill="{ground}"/>',
            *("".join(layer) for layer in zip(*found, strict=True)),
            "</svg>\n",
        ]
    )


async def main():
    app = EncloseApp(shipped_day(DAY))
    app.player.change_settings(animation=False)
    app.player.saves.open_game(open_pack("tutorial"))  # so that the tutorial is not offered
    async with app.run_test(size=(COLUMNS, LINES)) as pilot:
        board = app.screen.board
        for cell in sorted(parse_cells(WALLS)):
            await pilot.click(board, board.offset_of(cell))
        await pilot.hover(board, board.offset_of((1, 6)))
        await pilot.press("i", "i")
        while not board.scene.take:
            await pilot.pause(0.1)
        PICTURE.write_text(drawing(app.screen), "utf-8")


if __name__ == "__main__":
    os.environ.update(TERM="xterm-256color", COLORTERM="truecolor")
    with tempfile.TemporaryDirectory() as os.environ["ENCLOSE_HOME"]:
        asyncio.run(main())
