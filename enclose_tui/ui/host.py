"""What the screens may ask of the app. They know it by this class, so none imports the rest."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from functools import partial

from textual import events
from textual.app import App

from enclose_tui.levels.draft import Draft
from enclose_tui.levels.puzzle import Puzzle
from enclose_tui.levels.source import Source
from enclose_tui.play.assessor import Assessor
from enclose_tui.play.background import Background
from enclose_tui.play.endless import EndlessSupply
from enclose_tui.play.player import Player
from enclose_tui.play.playthrough import Playthrough
from enclose_tui.render.painter import painter_for
from enclose_tui.render.tile_sets import ASCII
from enclose_tui.rules import Level
from enclose_tui.solver.work import as_work
from enclose_tui.storage.records import DraftRecord
from enclose_tui.ui import keys
from enclose_tui.ui.keyboards import Keyboard
from enclose_tui.ui.news import News
from enclose_tui.ui.themes import THEMES


@dataclass
class Bookmark:
    """The player's place in the browser."""

    day: date
    section: int = 0
    pack: str = ""
    lines: dict[tuple[int, str], int] = field(default_factory=dict)  # for each list


class Host(App[None]):
    def __init__(self, *, ascii_tiles: bool) -> None:
        super().__init__()
        self.player = Player()
        self.endless = EndlessSupply(self.announce)
        self.assessor = Assessor(self.player.saves, self.announce)
        self.farewell: dict[str, str] = {}  # what to print on quitting, each under a name
        self.bookmark: Bookmark | None = None
        self._copying: Background[str] | None = None
        self._keyboard = Keyboard(is_greek=os.environ.get("LANG", "").startswith("el"))
        self._ascii_tiles = ascii_tiles
        for theme in THEMES:
            self.register_theme(theme)
        if self.player.settings.theme == THEMES[0].name:
            # Setting it in the usual way would have every style parsed a second time.
            self.set_reactive(App.theme, THEMES[0].name)
            self.stylesheet.set_variables(self.get_css_variables())
        self.apply_settings()

    def announce(self) -> None:
        """Any thread may call this, to have the screens look at their state again."""
        self.post_message(News())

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

    def meanings(self, event: events.Key) -> list[str]:
        """The key as it came, and then those that the player may have meant."""
        if not event.is_printable or not event.character or event.character == " ":
            return [event.key]
        meant = self._keyboard.meanings(event.character)
        return [event.key, *(key for key in meant if key.isascii() and key[0].isalpha())]

    def copy(self, text: str) -> None:
        self.copy_to_clipboard(text)  # This asks the terminal, which works over SSH.
        if not self.is_headless:
            from enclose_tui.ui import clipboard  # Loading it would slow start-up.

            self._copying = Background(as_work(partial(clipboard.copy, text)), self.announce)

    @property
    def copy_outcome(self) -> str:
        return (self._copying and self._copying.result) or ""

    @property
    def is_opening(self) -> bool:
        raise NotImplementedError

    def open(self, source: Source) -> None:
        raise NotImplementedError

    def open_follow_up(self, puzzle: Puzzle) -> None:
        raise NotImplementedError

    def play(self, puzzle: Puzzle) -> None:
        raise NotImplementedError

    def fall_back(self) -> None:
        """Never leave the player with no screen: open today's puzzle if nothing else is open."""
        raise NotImplementedError

    def edit_level_of(self, play: Playthrough) -> None:
        raise NotImplementedError

    def edit(self, draft: Draft) -> None:
        raise NotImplementedError

    def resume_draft(self, kept: DraftRecord) -> None:
        raise NotImplementedError

    def share_code(self, level: Level) -> None:
        raise NotImplementedError

    def unless_work_is_lost(self, then: Callable[[], object]) -> None:
        raise NotImplementedError
