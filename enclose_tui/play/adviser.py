"""The solver at a player's side: it works on one level in the background, one step at a time.

Each attribute is an immutable value that is replaced whole, so either thread may read any of them
at any time. The solver is imported inside the jobs, so that it loads after the board is drawn.
"""

import threading
import time
from collections.abc import Callable, Iterator, Mapping
from enum import StrEnum
from typing import TYPE_CHECKING

from enclose_tui.play.background import Background
from enclose_tui.rules import Level, Walls, evaluate
from enclose_tui.solver.results import Optima, Solution, Status, consistent
from enclose_tui.solver.work import Work, deadline_after
from enclose_tui.storage.log import log_error

if TYPE_CHECKING:
    from enclose_tui.coach.advice import Advice
    from enclose_tui.coach.next_step import Hint
    from enclose_tui.levels.generator.difficulty import Rating

SEARCH_SECONDS = 30.0  # Then a search that has not finished rests, until it is asked for more.
_MORE_SECONDS = 10.0
_QUICK_SECONDS = 0.5  # A level proven this fast is worth solving ahead on, and waiting for.
_SIDE_SEARCH_SECONDS = 3.0
_NEWS_SECONDS = 0.1


class Job(StrEnum):
    """In the order that they run. Each gives way to those before it at its next step."""

    HINT = "hint"
    SEARCH = "search"
    OPTIMA = "search for other best pens"
    PLAIN_PENS = "obvious pen"
    RATING = "rating"
    CHART = "budget chart"


class Adviser:
    def __init__(self, level: Level, notify: Callable[[], object], *, rate: bool = False) -> None:
        self.level = level
        self.optima: Optima | None = None
        self.rating: Rating | None = None
        self.failures: Mapping[Job, str] = {}
        self._notify = notify
        self._wants_rating, self._wants_chart = rate, False
        self._found = self._offered = self._charted = Solution()
        self._by_budget: Mapping[int, Solution] = {}
        self._hint: Hint | None = None
        self._advice: Advice | None = None
        self._plain_pens: list[Walls] = []
        self._position: tuple[Walls, bool] | None = None
        self._hint_question: tuple[Walls, bool, int | None] | None = None
        self._unfinished: dict[Job, Iterator[None]] = {
            Job.SEARCH: self._search(),
            Job.OPTIMA: self._find_optima(),
            Job.PLAIN_PENS: self._find_plain_pens(),
            Job.RATING: self._rate(),
            Job.CHART: self._chart(),
        }
        self._searched = 0.0
        self._allowance = SEARCH_SECONDS
        self._wake = threading.Event()
        self._thread: Background[None] | None = None
        self._stopped = False

    def start(self) -> None:
        if not (self._thread or self._stopped):
            self._thread = Background(self._work(), self._notify)

    def stop(self) -> None:
        """Cancel every job, at its next step."""
        self._stopped = True
        if self._thread:
            self._thread.cancel()
        self._wake.set()

    @property
    def best(self) -> Solution:
        """The best answer that anyone has found, the player included."""
        return self._found.or_better(self._charted).or_better(self._offered)

    @property
    def has_answer(self) -> bool:
        """Whether the solver has a pen of its own to show."""
        return self._found.score is not None

    @property
    def by_budget(self) -> Mapping[int, Solution]:
        return self._by_budget and consistent(self._by_budget, self.level.budget, self.best)

    @property
    def resting(self) -> bool:
        return Job.SEARCH in self._unfinished and self._searched >= self._allowance

    @property
    def settled(self) -> bool:
        """Whether the target is proven, or no proof is about to come."""
        slow = self.best.score is not None and self._searched > _QUICK_SECONDS
        return self._found.proven or slow or self.resting or Job.SEARCH in self.failures

    def offer(self, walls: Walls) -> None:
        """Tell of a pen that the player has found. The rules say what it is worth."""
        if (score := evaluate(self.level, walls).score) is not None:
            self._offered = self._offered.or_better(Solution(Status.FEASIBLE, score, walls=walls))

    def follow(self, walls: Walls, *, wanted: bool = False) -> None:
        """Say where the player is. Unless a hint is `wanted`, one is prepared only if cheap."""
        if not self._position or self._position[0] != walls:
            self.failures = {job: why for job, why in self.failures.items() if job is not Job.HINT}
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

    def advice_for(self, walls: Walls) -> Advice | None:
        advice = self._advice
        return advice if advice and advice.step.walls == walls else None

    def _work(self) -> Work[None]:
        while True:
            self._wake.clear()
            yield  # This follows the clearing, so that a request to stop is never slept through.
            self._plan_hint()
            if job := next((job for job in Job if self._is_due(job)), None):
                self._step(job)
            else:
                self._wake.wait()

    def _is_due(self, job: Job) -> bool:
        if job not in self._unfinished:
            return False
        match job:
            case Job.HINT:
                return True
            case Job.SEARCH:
                return not self.resting
            case Job.OPTIMA:
                return self._found.proven
            case Job.PLAIN_PENS:
                return self._position is not None and self.settled
            case Job.RATING:
                return self._wants_rating and self._found.proven and self._is_quick
            case Job.CHART:
                return self._wants_chart

    def _step(self, job: Job) -> None:
        """A job that fails costs only its own result."""
        started = time.monotonic()
        try:
            next(self._unfinished[job])
        except Exception as error:
            del self._unfinished[job]
            if not isinstance(error, StopIteration):
                log_error(f"The solver's {job}", error)
                self.failures = {**self.failures, job: str(error) or type(error).__name__}
            self._notify()
        else:
            if job is Job.SEARCH and self._found.bound is not None:
                was = self.settled, self.resting
                self._searched += time.monotonic() - started
                if was != (self.settled, self.resting):
                    self._notify()

    @property
    def _is_quick(self) -> bool:
        return self._searched < _QUICK_SECONDS

    def _plan_hint(self) -> None:
        """Start afresh if the player has moved, or if the answer that a hint leads to has."""
        if self._position is None:
            return
        walls, wanted = self._position
        if self._hint_question and self._hint_question[0] != walls:
            self._hint_question = None
            self._unfinished.pop(Job.HINT, None)
        ahead = self._is_quick and Job.OPTIMA not in self._unfinished
        if (wanted or ahead) and Job.HINT not in self._unfinished and self.settled:
            best = self.best
            question = walls, best.proven, best.score
            if question != self._hint_question and Job.SEARCH not in self.failures:
                self._hint_question = question
                self._unfinished[Job.HINT] = self._find_hint(walls, best)

    def _find_hint(self, walls: Walls, best: Solution) -> Iterator[None]:
        from enclose_tui.coach.advice import find_advice
        from enclose_tui.coach.hints import find_hint

        patience = _SIDE_SEARCH_SECONDS if self._is_quick else _QUICK_SECONDS
        deadline = deadline_after(patience if best.proven else _NEWS_SECONDS)
        optima = self.optima or Optima()
        self._hint = hint = yield from find_hint(self.level, walls, best, optima, deadline)
        self._advice = yield from find_advice(
            self.level, hint, self._await_plain_pens, _QUICK_SECONDS
        )

    def _await_plain_pens(self) -> Work[list[Walls]]:
        """That job goes on from where it was, so no move of the player's wastes its work."""
        while Job.PLAIN_PENS in self._unfinished:
            self._step(Job.PLAIN_PENS)
            yield
        return self._plain_pens

    def _find_plain_pens(self) -> Iterator[None]:
        from enclose_tui.coach.catch import plain_pens

        self._plain_pens = yield from plain_pens(self.level)

    def _search(self) -> Iterator[None]:
        from enclose_tui.solver.solve import Solver

        solver, offered = Solver(self.level), Solution()
        told = time.monotonic()
        yield  # The clock starts with the first bound, as loading is no sign of a hard level.
        self._found = solver.solution
        for _ in solver.run():
            if time.monotonic() - told > _NEWS_SECONDS:
                if offered is not self._offered:
                    solver.start_from((offered := self._offered).walls)
                self._found, told = solver.solution, time.monotonic()
                self._notify()
            yield
        self._found = solver.solution

    def _find_optima(self) -> Iterator[None]:
        from enclose_tui.solver.optima import find_optima

        deadline = deadline_after(_SIDE_SEARCH_SECONDS)
        _, self.optima = yield from find_optima(self.level, self._found, deadline)

    def _rate(self) -> Iterator[None]:
        from enclose_tui.levels.generator.difficulty import rate

        if self._found.score is not None:
            self.rating = yield from rate(self.level, self._found.walls, self._found.score)

    def _chart(self) -> Iterator[None]:
        from enclose_tui.solver.budgets import best_by_budget

        for point in best_by_budget(self.level, self.best, _SIDE_SEARCH_SECONDS):
            if point:
                budget, pen = point
                if len(pen.walls) <= self.level.budget:
                    found = Solution(Status.FEASIBLE, pen.score, walls=pen.walls)
                    self._charted = self._charted.or_better(found)
                self._by_budget = {**self._by_budget, budget: pen}
                self._notify()
            yield
