"""What every screen can reach."""

from typing import TYPE_CHECKING, cast

from textual.geometry import Region
from textual.message import Message
from textual.screen import Screen

from enclose_tui.play.player import Player
from enclose_tui.printing.tile_sets import TileSet

if TYPE_CHECKING:
    from enclose_tui.ui.app import EncloseApp


class News(Message, bubble=False):
    """Something has changed on another thread."""

    def can_replace(self, message: Message) -> bool:
        return isinstance(message, News)


class BaseScreen(Screen[None]):
    @property
    def game_app(self) -> EncloseApp:
        return cast("EncloseApp", self.app)

    @property
    def player(self) -> Player:
        return self.game_app.player

    @property
    def tiles(self) -> TileSet:
        return self.game_app.painter.tiles

    @property
    def has_unsaved_work(self) -> bool:
        return False

    def room_for_dialog(self) -> Region | None:
        """Where a question should stand, if not in the middle."""
        return None

    def action_close(self) -> None:
        if self.is_active:
            self.dismiss()
