"""An unending supply of levels, with the next one made while this one is played."""

import os
from collections.abc import Callable

from enclose_tui.levels.puzzle import DIFFICULTIES, Puzzle, Series
from enclose_tui.play.background import Background
from enclose_tui.rules import MODES
from enclose_tui.solver.work import Work

SOURCES = {
    f"endless/{mode}/{difficulty}": (mode, difficulty)
    for mode in MODES.values()
    for difficulty in DIFFICULTIES
}


class Endless:
    def __init__(self, notify: Callable[[], object]) -> None:
        self._notify = notify
        self._ahead: dict[str, Background[Puzzle]] = {}

    def prepare(self, source: str) -> None:
        if source not in self._ahead:
            self.stop()
            self._ahead[source] = Background(_make(source), self._notify)

    def peek(self, source: str) -> Puzzle | None:
        """The level that `take` would give, if it is made yet."""
        self.prepare(source)
        return self._ahead[source].result

    def take(self, source: str) -> Background[Puzzle]:
        self.prepare(source)
        return self._ahead.pop(source)

    def stop(self) -> None:
        while self._ahead:
            self._ahead.popitem()[1].cancel()


def _make(source: str) -> Work[Puzzle]:
    from enclose_tui.levels.generator.plans import generate_in_haste  # loads the solver

    mode, difficulty = SOURCES[source]
    level = yield from generate_in_haste(mode, difficulty, os.urandom(8).hex())
    return Puzzle(level, Series.ENDLESS, f"Endless, {difficulty}", follow_up=source)
