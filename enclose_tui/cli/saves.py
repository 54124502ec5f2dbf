"""Opens the saves for the commands that need them, so that no other waits for SQLite."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING

from enclose_tui.cli.failures import Failure

if TYPE_CHECKING:
    from enclose_tui.play.player import Player


@contextmanager
def readable_saves() -> Iterator[Player]:
    from enclose_tui.play.player import Player

    with closing(Player()) as player:
        if not player.saves.database.is_complete:
            raise Failure(f"{player.saves.database.path}: {player.problem}")
        yield player
