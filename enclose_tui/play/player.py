"""One sitting at the game: the saves, the settings and the record."""

from dataclasses import replace
from typing import Any

from enclose_tui.levels import calendar
from enclose_tui.levels.folders import home
from enclose_tui.levels.puzzle import Puzzle, Series
from enclose_tui.play.record import Record, record_of
from enclose_tui.storage.rescue import Rescue
from enclose_tui.storage.results import result_id
from enclose_tui.storage.saves import Saves


class Player:
    def __init__(self) -> None:
        self.saves = Saves(home() / "saves.sqlite")
        self._rescue = Rescue(self.saves.database, home())
        self.settings = self.saves.settings()
        self.lost_changes = False  # known once closed
        self._opened_on_its_day: set[str] = set()
        self._closed = False

    def close(self) -> None:
        if not self._closed:
            self._closed = True
            self.saves.close()
            self.lost_changes = not self._rescue.finish()

    @property
    def problem(self) -> str:
        """Why the saves cannot be read or written, if they cannot."""
        return self.saves.database.problem

    def change_settings(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        self.saves.change_settings(changes)

    def note_opened(self, puzzle: Puzzle) -> None:
        if puzzle.day == calendar.today():
            self._opened_on_its_day.add(result_id(puzzle))

    def is_on_time(self, puzzle: Puzzle) -> bool:
        """A day is on time on its date, and for the rest of a sitting that opened it then."""
        return puzzle.day == calendar.today() or result_id(puzzle) in self._opened_on_its_day

    def record(self, series: Series) -> Record:
        return record_of(self.saves.results().values(), series, calendar.today())

    def records(self) -> tuple[Record, Record]:
        """In our dailies, and in the web game's."""
        return self.record(Series.DAILY), self.record(Series.OFFICIAL)
