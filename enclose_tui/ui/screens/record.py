from collections.abc import Iterable

from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from enclose_tui.levels import calendar
from enclose_tui.render.record_charts import record_page
from enclose_tui.ui.screens.page import Page


class RecordScreen(Page):
    def __init__(self) -> None:
        super().__init__("Your record")
        self.player.saves.database.refresh()

    def contents(self) -> Iterable[Widget]:
        large = self.app.painter.draws_pixels
        page = record_page(*self.player.records(), calendar.today(), self.tiles, large=large)
        yield Static(Content.from_rich_text(page), id="record")
