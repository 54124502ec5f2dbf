"""Dialogs that wait for something other than a choice."""

from collections.abc import Callable
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.widgets import Input, LoadingIndicator

from enclose_tui.levels.challenge import player_name
from enclose_tui.play.player import Player
from enclose_tui.ui.keys import ANSWERS, QUIT
from enclose_tui.ui.screens.dialogs import Dialog


class Waiting(Dialog):
    def __init__(self, text: str, cancel: Callable[[], object]) -> None:
        super().__init__(text, {"cancel": ("cancel", cancel)})

    def fields(self) -> ComposeResult:
        yield LoadingIndicator()


class Prompt(Dialog):
    """Asks for a line of text."""

    def __init__(
        self,
        question: str,
        then: Callable[[str], object],
        value: str = "",
        cancelled: Callable[[], object] | None = None,
    ) -> None:
        self._input = _OneLine(value)
        answer = partial(self._give, then)
        super().__init__(question, {"ok": ("OK", answer), "cancel": ("cancel", cancelled)})

    def fields(self) -> ComposeResult:
        yield self._input

    def on_input_submitted(self) -> None:
        self.action_press(ANSWERS["ok"])

    def _give(self, then: Callable[[str], object]) -> None:
        then(self._input.value.strip())


def ask_name(player: Player, then: Callable[[], object]) -> Prompt:
    def keep(text: str) -> None:
        player.change_settings(name=player_name(text))
        then()

    return Prompt("Your name, for friends to see:", keep, player.settings.name)


class _OneLine(Input):
    def on_paste(self, event: events.Paste) -> None:
        # Input keeps only a paste's first line, which would cut a wrapped level code short.
        event.text = "".join(event.text.splitlines())


class KeyCatcher(Dialog):
    """Asks for any one key."""

    def __init__(self, question: str, then: Callable[[str], object]) -> None:
        super().__init__(question, {"cancel": ("cancel", None)})
        self._then = then

    def on_key(self, event: events.Key) -> None:
        key = self.app.meanings(event)[-1]
        if key not in (ANSWERS["cancel"], QUIT.keys) and self.is_active:
            event.stop()
            self.dismiss()
            self._then(key)
