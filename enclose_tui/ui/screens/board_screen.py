from textual.app import ComposeResult
from textual.containers import Container
from textual.content import Content
from textual.widgets import Static

from enclose_tui.printing.scene import Scene
from enclose_tui.rules import Cell
from enclose_tui.ui.screens.base import BaseScreen, News
from enclose_tui.ui.widgets.board import Board
from enclose_tui.ui.widgets.key_bar import Choice, KeyBar, button_lines

_PANEL_WIDTHS = (29, 46)
_PANEL_HEIGHT = 22
_LOW_PANEL_HEIGHT = 5
_NARROW = 56
_LARGEST_SCALE = 3


class BoardScreen(BaseScreen):
    """A title, a board as large as will fit, a panel beside it, and the keys."""

    AUTO_FOCUS = ""

    def __init__(self, scene: Scene, cursor: Cell | None) -> None:
        super().__init__()
        self.board = Board(scene, self.game_app.painter, cursor)
        self.panel_width = _PANEL_WIDTHS[0]
        self.narrow = False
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
        across = width if self.narrow else width - _PANEL_WIDTHS[0]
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
        self._title.display = not down - 1 <= tall <= down
        self._keys.display = tall != down
        down -= self._title.display + self._keys.display
        self.board.styles.width, self.board.styles.height = min(wide, across), min(tall, down)
        self.board.restyle(self.game_app.painter, scale)
        panel = width if self.narrow else min(width - min(wide, across), _PANEL_WIDTHS[1])
        self.panel_width = panel - 2
        self._panel.styles.width = panel
        self._panel.styles.height = "1fr" if self.narrow else min(max(tall, _PANEL_HEIGHT), down)
        self._table.set_class(self.narrow, "narrow")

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
