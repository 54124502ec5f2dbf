from collections.abc import Iterable
from dataclasses import replace

from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from enclose_tui.levels import calendar
from enclose_tui.play.assessor import unassessed
from enclose_tui.play.overview import overview_of
from enclose_tui.play.practice import practice_for
from enclose_tui.play.record import records_of
from enclose_tui.render.overview_charts import overview_page
from enclose_tui.render.record_charts import record_page
from enclose_tui.rules import plain_text
from enclose_tui.storage.results import standing
from enclose_tui.ui import keys
from enclose_tui.ui.screens.page import Page
from enclose_tui.ui.widgets.key_bar import KeyBar

_RENEW_EVERY = 10  # assessments, as each renewal reads every result


class RecordScreen(Page):
    """Two pages: the dailies, and all play. Older results are assessed while it is open."""

    KEYS = keys.RECORD
    BINDINGS = [*(replace(binding, priority=True) for binding in keys.bindings(KEYS))]

    def __init__(self) -> None:
        super().__init__("Your record")
        self.player.saves.database.refresh()
        self._page = Static(id="record")
        self._read()
        self._shows_dailies = any(record.days for record in self._records)

    def contents(self) -> Iterable[Widget]:
        yield self._page

    def on_mount(self) -> None:
        self._show()
        self.call_after_refresh(self._assess)

    def on_unmount(self) -> None:
        self.app.assessor.take_on([])

    def on_news(self) -> None:
        assessor = self.app.assessor
        if assessor.assessed - self._assessed >= (_RENEW_EVERY if assessor.remaining else 1):
            self._read()
            self._show()

    def action_turn(self) -> None:
        self._shows_dailies = not self._shows_dailies
        self._show()

    def action_practise(self) -> None:
        if self._practice:
            self.app.play(self._practice.puzzle)

    def _read(self) -> None:
        saves, today = self.player.saves, calendar.today()
        self._assessed, submissions = self.app.assessor.assessed, saves.submissions()
        results, self._overview = standing(submissions), overview_of(submissions)
        self._records = records_of(results.values(), today)
        self._practice = practice_for(self._overview, results, saves, today)

    def _assess(self) -> None:
        self.app.assessor.take_on(unassessed(self._overview))

    def _show(self) -> None:
        today, large = calendar.today(), self.app.painter.draws_pixels
        idea = self._practice.idea if self._practice else ""
        if self._shows_dailies:
            page = record_page(*self._records, today, self.tiles, large=large)
        else:
            large = large and self.is_roomy
            page = overview_page(self._overview, today, self.tiles, practised=idea, large=large)
        self._page.update(Content.from_rich_text(page))
        this, other = ("dailies", "all play") if self._shows_dailies else ("all play", "dailies")
        self.retitle(f"Your record: {this}")
        choices = [self.choice("turn")._replace(label=other)]
        if self._practice:
            label = f"practise: {plain_text(idea)}" if idea else "next lesson"
            choices.append(self.choice("practise")._replace(label=label))
        self.query_one(KeyBar).offer([*choices, *map(self.choice, self.KEY_BAR)])
