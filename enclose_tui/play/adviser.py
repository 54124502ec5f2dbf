"""The solver at a player's side: it works on one level in the background, most wanted thing first.

Each attribute is an immutable value that the thread replaces whole, so the app may read any of
them at any time.
"""

import threading
import time
from collections.abc import Callable, Iterator, Mapping
from typing import TYPE_CHECKING

from enclose_tui.play.background import Background
from enclose_tui.rules import Level, Walls
from enclose_tui.solver.results import Hint, Optima, Solution
from enclose_tui.solver.work import Work, deadline_after

if TYPE_CHECKING:
    from enclose_tui.levels.generator.difficulty import Rating

SEARCH_SECONDS = 30.0  # then a search that has not finished rests, until it is asked for more
_MORE_SECONDS = 10.0
_QUICK_SECONDS = 0.5  # a level proven this fast is worth solving ahead on, and waiting for
_SIDE_SEARCH_SECONDS = 3.0
_NEWS_SECONDS = 0.1


class Adviser:
    def __init__(self, level: Level, notify: Callable[[], object], *, rate: bool = False) -> None:
        self.level = level
        self.best = Solution()
        self.optima: Optima | None = None
        self.rating: Rating | None = None
        self.by_budget: Mapping[int, Solution] = {}
        self._notify = notify
        self._rate = rate
        self._hint: Hint | None = None
        self._hinted_from: tuple[str, int | None] | None = None
        self._position: tuple[Walls, bool] | None = None
        self._wants_chart = False
        self._searched = 0.0
        self._allowance = SEARCH_SECONDS
        self._wake = threading.Event()
        self._thread: Background[None] | None = None

    def start(self) -> None:
        self._thread = self._thread or Background(self._work(), self._notify)

    def stop(self) -> None:
        if self._thread:
            self._thread.cancel()
        self._wake.set()

    @property
    def error(self) -> Exception | None:
        return self._thread.error if self._thread else None

    @property
    def resting(self) -> bool:
        return not self.best.proven and self._searched >= self._allowance

    @property
    def settled(self) -> bool:
        """Whether the target is proven, or no proof is about to come."""
        slow = self.best.score is not None and self._searched > _QUICK_SECONDS
        return self.best.proven or slow or self.resting or bool(self.error)

    def follow(self, walls: Walls, *, wanted: bool = False) -> None:
        """Say where the player is. Unless a hint is `wanted`, one is prepared only if cheap."""
        self._position = walls, wanted
        self._wake.set()

    def search_more(self) -> None:
        self._allowance = max(self._allowance, self._searched + _MORE_SECONDS)
        self._wake.set()

    def want_chart(self) -> None:
        self._wants_chart = True
        self._wake.set()

    def hint_for(self, walls: Walls) -> Hint | None:
        hint = self._hint
        return hint if hint and hint.walls == walls else None

    def _work(self) -> Work[None]:
        search, extras, chart = self._search(), self._extras(), self._chart()
        while True:
            self._wake.clear()
            yield  # after the clearing, so that a request to stop is never slept through
            if (walls := self._hint_due()) is not None:
                yield from self._find_hint(walls)
            elif not self.best.proven and not self.resting:
                started = time.monotonic()
                _advance(search)
                self._searched += time.monotonic() - started
                if self.resting:
                    self._notify()
            elif not (self.best.proven and _advance(extras)) and not (
                self._wants_chart and _advance(chart)
            ):
                self._wake.wait()

    def _search(self) -> Iterator[None]:
        from enclose_tui.solver.solving import Solver  # loaded here, after the board is drawn

        solver = Solver(self.level)
        told = time.monotonic()
        yield
        self._searched = 0  # loading the engine is no sign of a hard level
        for _ in solver.run():
            if time.monotonic() - told > _NEWS_SECONDS:
                self.best, told = solver.solution, time.monotonic()
                self._notify()
            yield
        self.best = solver.solution
        self._notify()

    def _extras(self) -> Iterator[None]:
        from enclose_tui.levels.generator.difficulty import rate
        from enclose_tui.solver.hints import find_optima

        deadline = deadline_after(_SIDE_SEARCH_SECONDS)
        _, self.optima = yield from find_optima(self.level, self.best, deadline)
        self._notify()
        yield  # a hint can now be prepared ahead
        if self._rate and self.best.score is not None and self._searched < _QUICK_SECONDS:
            self.rating = rate(self.level, self.best.walls, self.best.score)
            self._notify()

    def _chart(self) -> Iterator[None]:
        from enclose_tui.solver.budgets import best_by_budget

        for point in best_by_budget(self.level, _SIDE_SEARCH_SECONDS):
            if point:
                self.by_budget = {**self.by_budget, point[0]: point[1]}
                self._notify()
            yield

    def _hint_due(self) -> Walls | None:
        if self._position is None or not self.settled:
            return None
        walls, wanted = self._position
        hint, best = self.hint_for(walls), self.best
        if hint and self._hinted_from == (best.status, best.score):
            return None
        ahead = self.optima is not None and self._searched < _QUICK_SECONDS
        return walls if wanted or ahead else None

    def _find_hint(self, walls: Walls) -> Iterator[None]:
        from enclose_tui.solver.hints import find_hint

        best = self.best
        patience = _SIDE_SEARCH_SECONDS if self._searched < _QUICK_SECONDS else _QUICK_SECONDS
        deadline = deadline_after(patience if best.proven else _NEWS_SECONDS)
        work = find_hint(self.level, walls, best, self.optima or Optima(), deadline)
        try:
            while self._position and self._position[0] == walls:
                yield next(work)
        except StopIteration as end:
            self._hint, self._hinted_from = end.value, (best.status, best.score)
            self._notify()


def _advance(steps: Iterator[None]) -> bool:
    """Take one step. False if there were none left."""
    return next(steps, ...) is not ...
