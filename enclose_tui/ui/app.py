"""The app: which screen is showing, and the ways between them."""

import signal
import sys
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from textual import events
from textual.app import App, SystemCommand
from textual.binding import Binding
from textual.content import Content
from textual.screen import ModalScreen, Screen

from enclose_tui.levels import calendar
from enclose_tui.levels.codes import write_code
from enclose_tui.levels.packs import shipped_level
from enclose_tui.levels.puzzle import Puzzle, Series
from enclose_tui.levels.web_formats import as_bonus_round
from enclose_tui.play.background import Background
from enclose_tui.play.player import Player
from enclose_tui.printing.painter import painter_for
from enclose_tui.printing.tile_sets import ASCII
from enclose_tui.rules import Level, MissingBudgetError
from enclose_tui.solver.work import as_work
from enclose_tui.ui import keys
from enclose_tui.ui.loader import Loader
from enclose_tui.ui.screens.base import BaseScreen, News
from enclose_tui.ui.screens.dialogs import Dialog, Prompt, confirm
from enclose_tui.ui.screens.game import GameScreen
from enclose_tui.ui.screens.menu import Menu, commands_on
from enclose_tui.ui.screens.page import Page
from enclose_tui.ui.themes import THEMES

if TYPE_CHECKING:
    from enclose_tui.levels.sketch import Sketch
    from enclose_tui.ui.opening import Opening


class EncloseApp(App[None]):
    TITLE = "enclose"
    CSS_PATH = "app.tcss"
    ALLOW_SELECT = False
    BINDINGS = [Binding("q", "quit", "Quit"), Binding("ctrl+c", "quit", priority=True)]

    def __init__(self, opening: Opening = None, *, ascii_tiles: bool = False) -> None:
        super().__init__()
        self.player = Player()
        self.loader = Loader(self)
        self.last_share = ""
        self._opening = opening
        self._ascii_tiles = ascii_tiles
        self._discard_question: Dialog | None = None
        for theme in THEMES:
            self.register_theme(theme)
        self.apply_settings()

    def apply_settings(self) -> None:
        settings = self.player.settings
        colours = None if self.no_color else self.console.color_system or "truecolor"
        self.painter = painter_for(
            "ascii" if self._ascii_tiles else settings.tiles, settings.theme, colours
        )
        self.set_class(self.painter.tiles is ASCII, "ascii")
        self.theme = settings.theme if settings.theme in self.available_themes else THEMES[0].name
        self.animation_level = "full" if settings.animation else "none"
        self.set_keymap(settings.keys)

    def key(self, command: str) -> str:
        """The key to show for a command."""
        return keys.REMAPPABLE[command].choice(self.player.settings.keys).key

    def on_mount(self) -> None:
        self.player.database.on_problem = partial(self.post_message, News())
        opening = self._opening
        if isinstance(opening, Puzzle):
            self.play(opening)
        elif isinstance(opening, MissingBudgetError):
            self.loader.ask_budget_and_play(opening)
        elif isinstance(opening, tuple):
            self.edit(*opening)
        elif opening or self.player.settings.open_official:
            self.loader.open(opening or "official")
        else:
            self.fall_back()

    def on_unmount(self) -> None:
        self.loader.endless.stop()
        self.player.close()

    def on_news(self) -> None:
        self.loader.collect()
        self.screen.post_message(News())

    def on_paste(self, event: events.Paste) -> None:
        if event.text.strip() and not isinstance(self.screen, ModalScreen):
            self.loader.open_text(event.text)

    def get_system_commands(self, screen: Screen[object]) -> Iterable[SystemCommand]:
        return commands_on(screen)

    def play(self, puzzle: Puzzle) -> None:
        self.unless_work_is_lost(partial(self._replace_screens_with, puzzle))

    def fall_back(self) -> None:
        """Never leave the player with no screen: open today's puzzle if nothing else is open."""
        if len(self.screen_stack) == 1:
            today = calendar.today()
            if shipped_level(Series.DAILY, str(today)):
                self.play(calendar.open_daily(today))
            else:
                self.loader.open("today" if today >= calendar.FIRST_DAY else "tutorial")

    def open_follow_up(self, puzzle: Puzzle) -> None:
        if not puzzle.follow_up:
            self.action_browse()
        elif puzzle.series is Series.OFFICIAL:
            self.loader.open(puzzle.follow_up, partial(as_bonus_round, day=puzzle.day))
        else:
            self.loader.open(puzzle.follow_up)

    def edit(self, source: Sketch | Level | MissingBudgetError, path: Path | None = None) -> None:
        from enclose_tui.levels.sketch import Sketch  # not needed for the first frame
        from enclose_tui.ui.screens.editor import EditorScreen

        if isinstance(source, MissingBudgetError):
            self.loader.ask_budget(source, partial(self.edit, path=path))
        else:
            sketch = Sketch.of(source) if isinstance(source, Level) else source
            self.push_screen(EditorScreen(sketch, path))

    def leave_editor(self) -> None:
        if len(self.screen_stack) > 2:
            self.pop_screen()
        else:
            self.exit()

    def unless_work_is_lost(self, then: Callable[[], object]) -> None:
        if any(isinstance(s, BaseScreen) and s.has_unsaved_work for s in self.screen_stack):
            self._discard_question = confirm("Discard the level's unsaved changes?", then)
            self.push_screen(self._discard_question)
        else:
            then()

    def copy_to_clipboard(self, text: str) -> None:
        """Textual asks the terminal, which works over SSH. Some terminals ignore that request."""
        super().copy_to_clipboard(text)
        if not self.is_headless:
            import pyperclip

            Background(as_work(partial(pyperclip.copy, text)), lambda: None)

    def share_code(self, level: Level) -> None:
        code = write_code(level)
        self.copy_to_clipboard(code)
        advice = (
            "Sent to the clipboard. A friend can paste it into the game, or after 'enclose play'."
        )
        self.push_screen(Page("Level code", Content(f"{advice}\n\n{code}")))

    async def action_quit(self) -> None:
        if self.screen is not self._discard_question:
            self.unless_work_is_lost(self.exit)

    def action_command_palette(self) -> None:
        if not isinstance(self.screen, ModalScreen):
            self.push_screen(Menu())

    def action_open(self, source: str) -> None:
        self.loader.open(source)

    def action_ask_source(self) -> None:
        def answer(text: str) -> None:
            (partial(self.loader.open_text, text) if text else self.fall_back)()

        question = "Open a file, a date, pack/name, a level code or an enclose.horse link:"
        self.push_screen(Prompt(question, answer, cancelled=self.fall_back))

    def action_browse(self) -> None:
        from enclose_tui.ui.screens.browser import BrowserScreen

        self.push_screen(BrowserScreen())

    def action_settings(self) -> None:
        from enclose_tui.ui.screens.settings import SettingsScreen

        self.push_screen(SettingsScreen())

    def action_record(self) -> None:
        from enclose_tui.printing.record_charts import record_page

        page = record_page(*self.player.records(), calendar.today(), self.painter.tiles)
        self.push_screen(Page("Your record", Content("\n") + Content.from_rich_text(page)))

    def _replace_screens_with(self, puzzle: Puzzle) -> None:
        newcomer = self.player.is_new and puzzle.series is Series.DAILY
        screen = GameScreen(self.player.open(puzzle), newcomer=newcomer)
        while len(self.screen_stack) > 1:
            self.pop_screen()
        self.push_screen(screen)
        if puzzle.series is Series.ENDLESS:
            self.loader.endless.prepare(puzzle.follow_up)
        else:
            self.loader.endless.stop()


def run(opening: Opening, *, ascii_tiles: bool) -> int:
    # At the usual 5 ms, a busy solver thread makes each key wait several turns for the lock.
    sys.setswitchinterval(0.0005)
    app = EncloseApp(opening, ascii_tiles=ascii_tiles)
    signal.signal(signal.SIGTERM, lambda *_: app.call_later(app.exit))
    app.run()
    if app.last_share:  # where any terminal can select it, with no border in the way
        print(app.last_share)
    if problem := app.player.database.problem:
        print(f"enclose: not saved to {app.player.database.path}: {problem}", file=sys.stderr)
    return app.return_code or 0
