"""Proves the optima of results that were submitted without one."""

from collections.abc import Callable, Iterable
from queue import SimpleQueue

from enclose_tui.solver.results import Solution
from enclose_tui.solver.work import Work, deadline_after, until
from enclose_tui.storage.results import Result
from enclose_tui.storage.saves import Saves

# All get a short turn first, so that one hard board cannot keep the rest ungraded.
_TURN_SECONDS = (0.25, 5.0)


class Grader:
    """`run` may go on another thread. The rest stays on the one that uses the saves."""

    def __init__(self, saves: Saves, results: Iterable[Result]) -> None:
        self._saves = saves
        waiting = [r for r in results if r.awaits_proof]
        waiting.sort(key=lambda result: (result.medal is not None, -result.submitted))
        games = ((result, saves.game(result.game)) for result in waiting)
        self._waiting = {result: game.puzzle.level for result, game in games if game}
        self._learnt: SimpleQueue[tuple[Result, Solution]] = SimpleQueue()

    def __bool__(self) -> bool:
        return bool(self._waiting)

    def run(self, seconds: float, notify: Callable[[], object] = lambda: None) -> Work[None]:
        from enclose_tui.solver.solve import Solver  # Most runs have nothing to grade.

        deadline = deadline_after(seconds)
        for turn in _TURN_SECONDS:
            for result, level in list(self._waiting.items()):
                if deadline_after(0) >= deadline:
                    return
                solver = Solver(level)
                if (yield from until(min(deadline, deadline_after(turn)), solver.run())):
                    del self._waiting[result]
                self._learnt.put((result, solver.solution))
                notify()

    def store(self) -> None:
        """Save the grades that `run` has found so far."""
        while not self._learnt.empty():
            result, best = self._learnt.get()
            if (graded := result.graded(best.score, best.bound)) != result:
                self._saves.keep_result(graded)
