"""One sitting at the game: the saves, the settings and the record."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from enclose_tui.levels import calendar
from enclose_tui.levels.folders import home
from enclose_tui.levels.puzzle import Puzzle, Series
from enclose_tui.play.record import Record, record_of, records_of
from enclose_tui.play.stopwatch import Stopwatch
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
        self._stopwatch: Stopwatch | None = None
        self._closed = False

    def close(self) -> None:
        if not self._closed:
            self._closed = True
            self.time(None)
            self.saves.close()
            self.lost_changes = not self._rescue.finish()

    @property
    def problem(self) -> str:
        """Why the saves cannot be read or written, if they cannot."""
        return self.saves.database.problem

    def change_settings(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        self.saves.change_settings(changes)

    def time(self, stopwatch: Stopwatch | None) -> None:
        """Run this stopwatch, and no other: the player is at one level at a time."""
        if self._stopwatch and self._stopwatch is not stopwatch:
            self._stopwatch.stop()
        self._stopwatch = stopwatch
        if stopwatch:
            stopwatch.start()

    @contextmanager
    def away(self) -> Iterator[None]:
        """No time is spent on any level inside this block."""
        running = self._stopwatch if self._stopwatch and self._stopwatch.is_running else None
        self.time(None)
        try:
            yield
        finally:
            self.time(running)

    def note_opened(self, puzzle: Puzzle) -> None:
        if puzzle.day == calendar.today():
            self._opened_on_its_day.add(result_id(puzzle))

    def is_on_time(self, puzzle: Puzzle) -> bool:
        """A day is on time on its date, and for the rest of a sitting that opened it then."""
        return puzzle.day == calendar.today() or result_id(puzzle) in self._opened_on_its_day

    def record(self, series: Series) -> Record:
        return record_of(self.saves.results().values(), series, calendar.today())

    def records(self) -> tuple[Record, Record]:
        return records_of(self.saves.results().values(), calendar.today())
