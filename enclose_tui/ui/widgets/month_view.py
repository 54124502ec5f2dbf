from calendar import Calendar, monthrange
from collections.abc import Callable, Collection
from dataclasses import dataclass
from datetime import date, timedelta

from textual.content import Content
from textual.message import Message
from textual.widget import Widget

from enclose_tui.levels import calendar
from enclose_tui.ui import keys
from enclose_tui.ui.widgets.key_bar import link


class MonthView(Widget, can_focus=True):
    """A month of days with their badges. A click picks a day, and a second one plays it."""

    auto_links = False
    BINDINGS = [*keys.bindings(keys.MONTH)]

    @dataclass
    class Picked(Message):
        again: bool

    def __init__(self, badge: Callable[[date], str], day: date) -> None:
        super().__init__()
        self._badge = badge
        self.footer = Content()
        self.first_day = self.day = day
        self.played: Collection[date] = ()  # A wrong clock may have put some of these ahead.

    def render(self) -> Content:
        def clickable(text: str, action: str, style: str = "") -> Content:
            return link(Content.styled(text, style), action, owner="")

        month = Content.styled(f"{self.day:%B %Y}".center(18), "bold")
        back, forward = (command.choice({}) for command in keys.MONTH[-2:])
        lines = [
            Content.assemble(
                clickable(f"{back.key} {back.label} ", back.action, "bold $accent"),
                month,
                clickable(f" {forward.label} {forward.key}", forward.action, "bold $accent"),
            ),
            Content(),
            Content.styled("Mo   Tu   We   Th   Fr   Sa   Su", "dim"),
        ]
        ahead = self._played_ahead
        for week in Calendar().monthdatescalendar(self.day.year, self.day.month):
            days = []
            for day in week:
                if day.month != self.day.month:
                    days.append(Content("    "))
                elif not (self.first_day <= day <= calendar.today() or day in (self.day, *ahead)):
                    days.append(Content.styled(f"{day.day:>2}  ", "dim"))
                else:
                    style = "reverse bold" if day == self.day else "bold"
                    days.append(
                        clickable(
                            f"{day.day:>2}{self._badge(day)}", f"pick({day.toordinal()})", style
                        )
                    )
            lines += [Content(" ").join(days), Content()]
        return Content("\n").join([*lines, self.footer])

    @property
    def _played_ahead(self) -> list[date]:
        today = calendar.today()
        return [day for day in self.played if day > today]

    def go_to(self, day: date) -> None:
        self.day = max(self.first_day, min(day, max([calendar.today(), *self._played_ahead])))
        self.refresh()
        self.post_message(self.Picked(again=False))

    def action_pick(self, ordinal: int) -> None:
        if ordinal == self.day.toordinal():
            self.post_message(self.Picked(again=True))
        else:
            self.go_to(date.fromordinal(ordinal))

    def action_shift(self, days: int) -> None:
        self.go_to(self.day + timedelta(days))

    def action_month(self, months: int) -> None:
        year, month = divmod(self.day.year * 12 + self.day.month - 1 + months, 12)
        self.go_to(date(year, month + 1, min(self.day.day, monthrange(year, month + 1)[1])))
