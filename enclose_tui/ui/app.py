"""The app: which screen is showing, and the ways between them.

What the first frame does not need is imported when it is first used.
"""

import os
import signal
import sys
from collections.abc import Callable, Iterable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from textual import events
from textual.app import SystemCommand
from textual.screen import ModalScreen, Screen

from enclose_tui.levels import calendar, source
from enclose_tui.levels.draft import Draft
from enclose_tui.levels.formats.questions import Question, UncheckedPictureError, UnsaidError
from enclose_tui.levels.puzzle import Puzzle, Series
from enclose_tui.play.background import Background
from enclose_tui.play.grader import Grader
from enclose_tui.play.introductions import introduction_to
from enclose_tui.play.playthrough import Playthrough
from enclose_tui.rules import Level
from enclose_tui.storage.records import DraftRecord
from enclose_tui.ui import keys
from enclose_tui.ui.host import Host
from enclose_tui.ui.news import News
from enclose_tui.ui.opening import Opening, ToEdit
from enclose_tui.ui.screens.base import BaseScreen
from enclose_tui.ui.screens.dialogs import Dialog, confirm
from enclose_tui.ui.screens.game import GameScreen

if TYPE_CHECKING:
    from enclose_tui.ui.loader import Loader

_GRADING_DELAY_SECONDS = 0.3  # The level on screen has the solver first.
_GRADING_SECONDS = 10.0


class EncloseApp(Host):
    TITLE = "enclose"
    CSS_PATH = "app.tcss"
    ALLOW_SELECT = False
    BINDINGS = [keys.QUIT.binding, keys.INTERRUPT, keys.SUSPEND]

    def __init__(self, opening: Opening = None, *, ascii_tiles: bool = False) -> None:
        super().__init__(ascii_tiles=ascii_tiles)
        self._opening = opening
        self._discard_question: Dialog | None = None
        self._day_in_play: Puzzle | None = None
        self._grader: Grader | None = None
        self._grading: Background[None] | None = None

    @cached_property
    def _loader(self) -> Loader:
        from enclose_tui.ui.loader import Loader

        return Loader(self)

    def on_mount(self) -> None:
        self.player.saves.database.on_news = self.announce
        self.set_timer(_GRADING_DELAY_SECONDS, self._grade_old_results)
        match opening := self._opening:
            case Puzzle():
                self.play(opening)
            case UnsaidError() | UncheckedPictureError():
                self._loader.ask(opening, self.play)
            case ToEdit():
                self._open_editor(opening.path, opening.what)
            case None if not self.player.settings.open_official:
                self.fall_back()
            case _:
                self.open(opening or source.Page())

    def on_unmount(self) -> None:
        self.endless.stop()
        self.assessor.stop()
        if self._grading:
            self._grading.cancel()
        self.player.close()

    def on_news(self) -> None:
        if "_loader" in vars(self):
            self._loader.collect()
        if self._grader is not None:
            self._grader.store()
        self.assessor.collect()
        for screen in self.screen_stack:
            screen.post_message(News())

    def on_paste(self, event: events.Paste) -> None:
        if isinstance(self.screen, ModalScreen):
            return
        if event.text.strip():
            self._loader.open_text(event.text)
        else:  # Some terminals paste nothing when the clipboard holds a picture.
            self.action_paste_picture()

    def get_system_commands(self, screen: Screen[object]) -> Iterable[SystemCommand]:
        from enclose_tui.ui.screens.menu import commands_on

        return commands_on(screen)

    @property
    def is_opening(self) -> bool:
        return self._loader.is_opening

    def open(self, source: source.Source) -> None:
        self._loader.open(source)

    def open_follow_up(self, puzzle: Puzzle) -> None:
        if puzzle.follow_up:
            self._loader.open_follow_up(puzzle)
        else:
            self.action_browse()

    def play(self, puzzle: Puzzle) -> None:
        self.unless_work_is_lost(partial(self._replace_screens_with, puzzle))

    def fall_back(self) -> None:
        if len(self.screen_stack) == 1:
            today = calendar.today()
            if puzzle := calendar.shipped_day(today):
                self.play(puzzle)
            else:
                self.open(source.Day() if today >= calendar.FIRST_DAY else source.TUTORIAL)

    def edit_level_of(self, play: Playthrough) -> None:
        self._push_editor(Draft.of(play.level), in_play=play)

    def edit(self, draft: Draft) -> None:
        self._push_editor(draft)

    def resume_draft(self, kept: DraftRecord) -> None:
        self._push_editor(kept.level.draft(), path=kept.path, kept=kept)

    def unless_work_is_lost(self, then: Callable[[], object]) -> None:
        if any(isinstance(s, BaseScreen) and s.would_lose_work for s in self.screen_stack):
            question = "Drafts cannot be kept just now. Discard this level's unsaved changes?"
            self._discard_question = confirm(question, then)
            self.push_screen(self._discard_question)
        else:
            then()

    def share_code(self, level: Level) -> None:
        from enclose_tui.ui.screens.code import CodeScreen

        self.push_screen(CodeScreen(level))

    async def on_key(self, event: events.Key) -> None:
        """A key that means nothing here, and that no text field took, does what its place does."""
        meanings = self.meanings(event)
        bindings = self.screen.active_bindings if len({*meanings}) > 1 else {}
        if (meant := next(filter(bindings.__contains__, meanings), event.key)) != event.key:
            event.prevent_default()
            await self.run_action(bindings[meant].binding.action, bindings[meant].node)

    def action_suspend_process(self) -> None:
        """Textual's own stops this process alone, so `make play` would keep the terminal."""
        if sys.platform != "win32" and not self.is_headless:
            with self.player.away(), self.suspend():
                self.player.saves.database.flush()
                handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
                os.killpg(0, signal.SIGTSTP)
                signal.signal(signal.SIGTSTP, handler)

    async def action_quit(self) -> None:
        if self.screen is not self._discard_question:
            self.unless_work_is_lost(self.exit)

    def action_command_palette(self) -> None:
        from enclose_tui.ui.screens.menu import Menu

        if not isinstance(self.screen, ModalScreen):
            self.push_screen(Menu())

    def action_paste_picture(self) -> None:
        self.open(source.Clipboard())

    def action_ask_source(self) -> None:
        self._loader.ask_source()

    def action_browse(self) -> None:
        from enclose_tui.ui.screens.browser import BrowserScreen

        self.push_screen(BrowserScreen(self._day_in_play))

    def action_settings(self) -> None:
        from enclose_tui.ui.screens.settings import SettingsScreen

        self.push_screen(SettingsScreen())

    def action_record(self) -> None:
        from enclose_tui.ui.screens.record import RecordScreen

        self.push_screen(RecordScreen())

    def _replace_screens_with(self, puzzle: Puzzle) -> None:
        offer = introduction_to(puzzle, self.player.saves)
        play = Playthrough(puzzle, self.player, self.announce)
        screen, puzzle = GameScreen(play, offer=offer), play.puzzle
        self._day_in_play = puzzle if puzzle.day else None
        while len(self.screen_stack) > 1:
            self.pop_screen()
        self.push_screen(screen)
        if isinstance(puzzle.follow_up, source.Endless):
            self.endless.prepare(puzzle.follow_up)
        else:
            self.endless.stop()

    def _open_editor(self, path: Path | None, what: Draft | Puzzle | Question | None) -> None:
        match what:
            case UnsaidError() | UncheckedPictureError():
                self._loader.ask(what, partial(self._open_editor, path))
            case Puzzle():
                if what.series is not Series.OTHER:  # The editor looks there for what is at stake.
                    self.player.saves.open_game(what)
                self._push_editor(Draft.of(what.level), path=path)
            case None if drafts := self.player.saves.drafts():
                self.resume_draft(drafts[0])
            case _:
                self._push_editor(what or Draft(), path=path)

    def _push_editor(self, draft: Draft, **origin: Any) -> None:
        from enclose_tui.play.editing import Editing
        from enclose_tui.ui.screens.editor import EditorScreen

        self.push_screen(EditorScreen(Editing(draft, self.player, self.announce, **origin)))

    def _grade_old_results(self) -> None:
        saves = self.player.saves
        if grader := Grader(saves, saves.results().values()):
            self._grader = grader
            self._grading = Background(grader.run(_GRADING_SECONDS, self.announce), self.announce)
