"""Plays the app as a person would, and reads back what is on the screen."""

import asyncio
from contextlib import asynccontextmanager

from rich.cells import cell_len
from textual import events

from enclose_tui.ui.app import EncloseApp
from tests.games import open_puzzle

_HANG_SECONDS = 60


class Driver:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def play(self):
        return next(s.play for s in reversed(self.app.screen_stack) if hasattr(s, "play"))

    @property
    def game(self):
        return self.play.game

    @property
    def board(self):
        return self.app.screen.board

    @property
    def lines(self):
        return [strip.text for strip in self.app.screen._compositor.render_strips()]

    @property
    def text(self):
        """The screen's lines, and then each wrapped text on it as one line."""
        parts = [
            " ".join(strip.text for strip in widget.render_lines(widget.outer_size.region))
            for widget in self.app.screen.query("Static, Panel")
            if widget.display
        ]
        return "\n".join([*self.lines, *(" ".join(part.split()) for part in parts)])

    async def until(self, condition):
        try:
            async with asyncio.timeout(_HANG_SECONDS):
                while not condition():
                    await self.pilot.pause(0.002)
        except TimeoutError:
            raise AssertionError("\n".join(self.lines)) from None

    async def see(self, *texts):
        await self.until(lambda: all(text in self.text for text in texts))

    async def press(self, keys):
        """Unlike Pilot's own, this does not wait for a busy solver to fall idle."""
        for key in keys.split():
            self.app.post_message(events.Key(key, key if len(key) == 1 else None))
            await self.settle()

    async def settle(self):
        for _ in range(3):
            await self.pilot.pause(0)

    async def paste(self, text):
        self.app.post_message(events.Paste(text))
        await self.settle()

    async def click(self, *cells):
        for cell in cells:
            await self.pilot.click(self.board, self.board.offset_of(cell))

    async def click_text(self, text):
        await self.see(text)
        y = max(y for y, line in enumerate(self.lines) if text in line)
        place = cell_len(self.lines[y].split(text)[0]), y
        await self.pilot.click(offset=place)
        return place

    async def drag(self, start, end):
        """As a terminal sends it, with a click at the end."""
        board = self.board
        await self.pilot.mouse_down(board, board.offset_of(start))
        await self.pilot.hover(board, board.offset_of(end))
        await self.pilot.mouse_up(board, board.offset_of(end))
        board.post_message(events.Click(board, *board.offset_of(end), 0, 0, 1, False, False, False))
        await self.settle()

    async def follow_hints(self):
        await self.see("proven")
        while "A perfect pen!" not in self.text:
            await self.press("i i i")
            await self.until(
                lambda: self.board.scene.marks.get(self.board.cursor) in ("add", "remove")
            )
            await self.press("space")


@asynccontextmanager
async def playing(opening=None, size=(80, 24), **options):
    if isinstance(opening, str):
        opening = open_puzzle(opening)
    async with EncloseApp(opening, **options).run_test(size=size) as pilot:
        driver = Driver(pilot)
        await driver.settle()
        yield driver
