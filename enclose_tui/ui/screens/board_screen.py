from textual.app import ComposeResult
from textual.content import Content
from textual.geometry import Region
from textual.widget import Widget
from textual.widgets import Static

from enclose_tui.render.scene import Scene
from enclose_tui.rules import Cell
from enclose_tui.ui.keys import Choice
from enclose_tui.ui.layout import Layout, arrange
from enclose_tui.ui.news import News
from enclose_tui.ui.screens.base import BaseScreen
from enclose_tui.ui.widgets.board import Board
from enclose_tui.ui.widgets.key_bar import KeyBar, button_lines
from enclose_tui.ui.widgets.panel import Panel, Section


class BoardScreen(BaseScreen):
    """A title, a board as large as will fit, a panel beside it, and the keys."""

    AUTO_FOCUS = ""
    PINS_PANEL = False

    def __init__(self, scene: Scene, cursor: Cell | None) -> None:
        super().__init__()
        self.board = Board(scene, self.app.painter, cursor)
        self.panel = Panel()
        self._title = Static(id="title")
        self._keys = KeyBar()
        self.arrangement = self._arrange()
        self._placed: object = None

    def heading(self) -> Content:
        raise NotImplementedError

    def sections(self) -> list[Section]:
        raise NotImplementedError

    def choices(self) -> list[Choice]:
        raise NotImplementedError

    def room_for_dialog(self) -> Region | None:
        """A question takes the panel's place, so that the board stays in view."""
        layout = self._arrange()
        return None if layout.is_narrow else layout.panel

    def compose(self) -> ComposeResult:
        self._place()
        yield from (self._title, self.board, self.panel, self._keys)

    def on_mount(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        layout, heading = self.arrangement, self.heading()
        sections = self.sections()
        is_cut = layout.title and heading.cell_length + 3 > layout.title.width
        if not layout.title or (is_cut and not (self.PINS_PANEL or layout.is_narrow)):
            sections.insert(0, Section([heading]))
            heading = Content()
        if not layout.has_keys:
            keys = button_lines(self.choices(), self.panel.text_width)
            sections.append(Section([keys], at_foot=True))
        self.panel.show(sections, spaced=not layout.is_narrow)
        if not (isinstance(self._title.content, Content) and heading.is_same(self._title.content)):
            self._title.update(heading, layout=False)
        self._keys.offer(self.choices())

    def fit(self) -> None:
        self.arrangement = self._arrange()
        if self._placed != (self.arrangement, self.app.painter):
            self._place()
        self.redraw()

    def on_resize(self) -> None:
        self.fit()

    def on_screen_resume(self) -> None:
        self.fit()
        self.post_message(News())

    def on_board_pointed(self) -> None:
        self.cursor_moved()

    def cursor_moved(self) -> None:
        self.redraw()

    def action_move(self, down: int, right: int) -> None:
        if cursor := self.board.cursor:
            self.board.move_cursor((cursor[0] + down, cursor[1] + right))
            self.cursor_moved()

    def _arrange(self) -> Layout:
        largest = self.app.painter.largest_scale if self.player.settings.large_tiles else 1
        return arrange(self.app.size, self.board.needs, largest, pinned=self.PINS_PANEL)

    def _place(self) -> None:
        layout = self.arrangement
        self._placed = layout, self.app.painter
        places: dict[Widget, Region | None] = {
            self._title: layout.title,
            self.board: layout.board,
            self.panel: layout.panel,
        }
        for widget, region in places.items():
            widget.display = region is not None
            if region is not None:
                widget.styles.offset = region.offset
                widget.styles.width, widget.styles.height = region.size
        self._keys.display = layout.has_keys
        self.board.restyle(self.app.painter, layout.scale)
        self.panel.resize_to(*layout.panel.size, layout.panel_slack)
