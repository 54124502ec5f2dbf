"""What every screen can reach."""

from textual import getters
from textual.geometry import Region
from textual.screen import Screen

from enclose_tui.play.player import Player
from enclose_tui.render.tile_sets import TileSet
from enclose_tui.ui.host import Host
from enclose_tui.ui.keys import QUIT, Choice, Command


class BaseScreen(Screen[None]):
    KEYS: tuple[Command, ...] = ()

    app = getters.app(Host)

    @property
    def player(self) -> Player:
        return self.app.player

    @property
    def tiles(self) -> TileSet:
        return self.app.painter.tiles

    @property
    def would_lose_work(self) -> bool:
        return False

    def choice(self, name: str) -> Choice:
        """One of this screen's commands, as a button."""
        command = next(command for command in (*self.KEYS, QUIT) if command.name == name)
        return command.choice(self.player.settings.keys)

    def room_for_dialog(self) -> Region | None:
        """Where a question should stand, if not in the middle."""
        return None

    def action_close(self) -> None:
        if self.is_active:
            self.dismiss()
