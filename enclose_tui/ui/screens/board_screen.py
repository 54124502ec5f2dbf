from textual.app import ComposeResult
from textual.containers import Container
from textual.content import Content
from textual.geometry import Region
from textual.widgets import Static

from enclose_tui.render.scene import Scene
from enclose_tui.rules import Cell
from enclose_tui.ui.keys import Choice
from enclose_tui.ui.news import News
from enclose_tui.ui.screens.base import BaseScreen
from enclose_tui.ui.widgets.board import Board
from enclose_tui.ui.widgets.key_bar import KeyBar, button_lines

_PANEL_WIDTHS = (29, 46)
_PINNED_PANEL_WIDTH = 32
_PANEL_HEIGHT = 22
_LOW_PANEL_HEIGHT = 5
_NARROW = 56
_LARGEST_SCALE = 3


class BoardScreen(BaseScreen):
    """A title, a board as large as will fit, a panel beside it, and the keys."""

    AUTO_FOCUS = ""
    PINS_PANEL = False  # so that its buttons stay under the pointer while the board changes size

    def __init__(self, scene: Scene, cursor: Cell | None) -> None:
        super().__init__()
        self.board = Board(scene, self.app.painter, cursor)
        self.panel_width = _PANEL_WIDTHS[0]
        self.panel_height = _PANEL_HEIGHT
        self.narrow = False
        self._panel_region = Region()
        self._title = Static(id="title")
        self._panel = Static(id="panel")
        self._panel.auto_links = False
        self._keys = KeyBar()
        self._table = Container(self.board, self._panel, id="table")

    def heading(self) -> Content:
        raise NotImplementedError

    def panel(self) -> list[Content]:
        raise NotImplementedError

    def choices(self) -> list[Choice]:
        raise NotImplementedError

    def room_for_dialog(self) -> Region | None:
        """A question takes the panel's place, so that the board stays in view."""
        self.fit()
        return None if self.narrow else self._panel_region

    def compose(self) -> ComposeResult:
        self.fit()
        self.redraw()
        yield self._title
        yield self._table
        yield self._keys

    def redraw(self) -> None:
        lines = [line for line in self.panel() if line or not self.narrow]
        if not self._keys.display:
            lines.append(button_lines(self.choices(), self.panel_width))
        for widget, content in (
            (self._title, self.heading()),
            (self._panel, Content("\n").join(lines)),
        ):
            if not (isinstance(widget.content, Content) and content.is_same(widget.content)):
                widget.update(content, layout=False)
        self._keys.offer(self.choices())

    def fit(self) -> None:
        """The board comes first: it takes the title's line, then the keys', before it scrolls."""
        width, height = self.app.size
        self.narrow = width < _NARROW
        pinned = self.PINS_PANEL and not self.narrow
        least, most = (_PINNED_PANEL_WIDTH,) * 2 if pinned else _PANEL_WIDTHS
        across = width if self.narrow else width - least
        down = height - min(_LOW_PANEL_HEIGHT, height // 3) if self.narrow else height
        scales = range(_LARGEST_SCALE if self.player.settings.large_tiles else 1, 1, -1)
        scale = next(
            (
                s
                for s in scales
                for w, h in [self.board.needs(s)]
                if w + 4 <= across and h <= down - 2
            ),
            1,
        )
        wide, tall = self.board.needs(scale)
        self._title.display = pinned or not down - 1 <= tall <= down
        self._keys.display = pinned or tall != down
        down -= self._title.display + self._keys.display
        wide, tall = min(wide, across), min(tall, down)
        self.board.styles.width, self.board.styles.height = wide, tall
        self.board.restyle(self.app.painter, scale)
        panel = width if self.narrow else min(width - wide, most)
        self.panel_width = panel - 2
        self._panel.styles.width = panel
        lines = down if pinned else min(max(tall, _PANEL_HEIGHT), down)
        self.panel_height = down - tall if self.narrow else lines - 1
        self._panel.styles.height = "1fr" if self.narrow else lines
        self._table.set_class(self.narrow, "narrow").set_class(pinned, "pinned")
        left = width - panel if pinned else (width - wide - panel) // 2 + wide
        top = self._title.display + (down - lines) // 2
        self._panel_region = Region(left, top, panel, height - top)

    def on_resize(self) -> None:
        self.fit()
        self.redraw()

    def on_screen_resume(self) -> None:
        self.on_resize()
        self.post_message(News())

    def on_board_pointed(self) -> None:
        self.redraw()

    def action_move(self, down: int, right: int) -> None:
        if cursor := self.board.cursor:
            self.board.move_cursor((cursor[0] + down, cursor[1] + right))
            self.redraw()
