"""An unending supply of levels, with the next one made while this one is played."""

from collections.abc import Callable

from enclose_tui.levels.puzzle import Puzzle
from enclose_tui.levels.source import Endless
from enclose_tui.play.background import Background


class EndlessSupply:
    def __init__(self, notify: Callable[[], object]) -> None:
        self._notify = notify
        self._ahead: dict[Endless, Background[Puzzle]] = {}

    def prepare(self, source: Endless) -> Background[Puzzle]:
        """The making of the level that `take` would give."""
        if source not in self._ahead:
            from enclose_tui.levels.load import load  # The first frame needs no level reader.

            self.stop()
            self._ahead[source] = Background(load(source), self._notify)
        return self._ahead[source]

    def take(self, source: Endless) -> Background[Puzzle]:
        self.prepare(source)
        return self._ahead.pop(source)

    def stop(self) -> None:
        while self._ahead:
            self._ahead.popitem()[1].cancel()
