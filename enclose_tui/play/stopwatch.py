"""The time spent on a level. It sets no timer, so an idle game does no work."""

import os
from collections.abc import Callable
from time import monotonic

from enclose_tui.storage.progress import TimeSpent


class Stopwatch:
    """`keep` is given this sitting's time whenever it is to be saved."""

    def __init__(self, before: TimeSpent, keep: Callable[[TimeSpent], object]) -> None:
        self._before, self._keep = before, keep
        self._sitting = os.urandom(4).hex()
        self._counted = 0.0
        self._since: float | None = None

    @property
    def is_running(self) -> bool:
        return self._since is not None

    @property
    def seconds(self) -> int | None:
        """Over all sittings. None for a game that was begun before there was a clock."""
        return int(self._before.seconds + self._this_sitting) if self._before.is_whole else None

    @property
    def to_next_second(self) -> float:
        return 1 - (self._before.seconds + self._this_sitting) % 1

    def start(self) -> None:
        if self._since is None:
            self._since = monotonic()

    def stop(self) -> None:
        self.save()
        self._counted, self._since = self._this_sitting, None

    def save(self) -> None:
        if self.is_running:
            self._keep(TimeSpent({self._sitting: round(self._this_sitting, 1)}))

    def take_in(self, saved: TimeSpent) -> None:
        """Count the sittings that other copies of the game have saved since this one began."""
        others = {name: time for name, time in saved.sittings.items() if name != self._sitting}
        self._before |= TimeSpent(others, saved.is_whole)

    @property
    def _this_sitting(self) -> float:
        return self._counted + (0 if self._since is None else monotonic() - self._since)
