from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from enclose_tui.ui import keys
from enclose_tui.ui.screens.base import BaseScreen
from enclose_tui.ui.widgets.key_bar import KeyBar


class Page(BaseScreen):
    """Text to read, which scrolls on a small terminal."""

    KEYS = keys.PAGE
    BINDINGS = [*keys.bindings(KEYS)]

    def __init__(self, heading: str, text: Content) -> None:
        super().__init__()
        self._heading, self._text = heading, text

    def compose(self) -> ComposeResult:
        yield Static(Content.styled(self._heading, "bold $accent"), id="title")
        yield VerticalScroll(Static(self._text), classes="page")
        yield KeyBar(map(self.choice, ("close", "quit")))
