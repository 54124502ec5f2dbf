from collections.abc import Iterable

from textual.app import ComposeResult
from textual.containers import Container, VerticalScroll
from textual.content import Content
from textual.widget import Widget

from enclose_tui.ui import keys, samples
from enclose_tui.ui.screens.base import BaseScreen
from enclose_tui.ui.widgets.key_bar import KeyBar
from enclose_tui.ui.widgets.picture import Picture

_ROOMY_HEIGHT = 36
_NARROW = 76


class Page(BaseScreen):
    """A card in the middle of the screen, under a strip of meadow if there is room."""

    SCOPED_CSS = False
    DEFAULT_CSS = """
    #banner { width: 100%; max-width: 84; height: 9; }
    #card { width: 100%; max-width: 84; height: auto; padding: 0 2; border: round $foreground 30%; }
    #card { border-title-color: $accent; border-title-style: bold; border-title-align: center; }
    .roomy #card { padding: 1 3; }
    .columns { layout: horizontal; height: auto; }
    .column { width: 1fr; height: auto; }
    .column:last-child { padding-left: 2; }
    .narrow .columns { layout: vertical; }
    .narrow .column:last-child { padding: 1 0 0 0; }
    #record { text-wrap: nowrap; text-overflow: clip; }
    #thumbnail { width: 1fr; }
    #code { margin-top: 1; padding: 0 1; background: $surface; }
    #settings { width: 45; height: 21; border: none; padding: 0; background: $background; }
    #settings > .option-list--option-disabled { color: $accent; }
    #sample { width: 1fr; height: 21; }
    .narrow #sample { display: none; }
    .ascii #card { border: ascii $foreground 30%; }
    """
    KEYS: tuple[keys.Command, ...] = keys.PAGE
    KEY_BAR: tuple[str, ...] = ("close", "quit")
    BINDINGS = [*keys.bindings(KEYS)]

    def __init__(self, heading: str) -> None:
        super().__init__()
        self._card = VerticalScroll(id="card")
        self._banner = Picture(samples.banner(), id="banner")
        self.retitle(heading)

    def retitle(self, heading: str) -> None:
        self._card.border_title = Content(heading)

    @property
    def is_roomy(self) -> bool:
        return self.app.size.height >= _ROOMY_HEIGHT and self.app.painter.draws_pixels

    def contents(self) -> Iterable[Widget]:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        self.on_resize()
        with Container(id="stage"):
            yield self._banner
            with self._card:
                yield from self.contents()
        yield KeyBar(map(self.choice, self.KEY_BAR))

    def on_resize(self) -> None:
        width, height = self.app.size
        self._banner.display = self.is_roomy and self.player.settings.large_tiles
        self._card.styles.max_height = max(height - 1 - 9 * self._banner.display, 1)
        self.set_class(width < _NARROW, "narrow").set_class(height >= _ROOMY_HEIGHT, "roomy")
