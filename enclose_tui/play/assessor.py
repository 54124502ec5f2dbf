"""Assesses results in the background, one at a time, so that no screen waits for the solver."""

from collections.abc import Callable, Iterable

from enclose_tui.play.background import Background
from enclose_tui.play.overview import Overview
from enclose_tui.solver.work import Work
from enclose_tui.storage.games import SavedGame
from enclose_tui.storage.results import Ideas, Result
from enclose_tui.storage.saves import Saves

_MOST_BEHIND = 200  # Results older than these would hardly change the tallies.


def unassessed(overview: Overview) -> list[Result]:
    """The latest comes first. Without a proof, there is no telling what a result missed."""
    latest = reversed(overview.firsts[-_MOST_BEHIND:])
    return [result for result in latest if result.ideas is None and result.proven]


def assessment(result: Result, game: SavedGame | None) -> Work[Ideas]:
    from enclose_tui.play.assessment import assess  # This loads the solver, so not before it runs.

    return (yield from assess(result, game)) if game else Ideas()


class Assessor:
    """`notify` is called on another thread, whenever there is something to `collect`."""

    def __init__(self, saves: Saves, notify: Callable[[], object]) -> None:
        self._saves, self._notify = saves, notify
        self._waiting: list[Result] = []
        self._job: tuple[Result, Background[Ideas]] | None = None
        self.assessed = 0

    @property
    def remaining(self) -> int:
        return len(self._waiting) + bool(self._job)

    def take_on(self, results: Iterable[Result]) -> None:
        """These take the place of any that are still waiting."""
        self._waiting = [each for each in results if not (self._job and each == self._job[0])]
        self.collect()

    def collect(self) -> None:
        """Save what has been worked out, and begin on the next."""
        if self._job and self._job[1].done:
            (result, job), self._job = self._job, None
            if job.result:
                self._saves.note_ideas(result, job.result)
                self.assessed += 1
        if self._waiting and not self._job:
            result = self._waiting.pop(0)
            work = assessment(result, self._saves.game(result.game))
            self._job = result, Background(work, self._notify)

    def stop(self) -> None:
        self._waiting = []
        if self._job:
            self._job[1].cancel()
            self._job = None
