"""Hints: the best answer nearest to a player's walls, and what those walls still allow."""

from collections.abc import Iterable
from dataclasses import replace

from enclose_tui.coach.next_step import Hint
from enclose_tui.coach.review import Review, find_review
from enclose_tui.rules import Level, Walls, evaluate
from enclose_tui.solver.optima import find_optima
from enclose_tui.solver.results import Optima, Solution, Status
from enclose_tui.solver.solve import Solver
from enclose_tui.solver.work import Work, deadline_after, finish, until

_LEAST_SECONDS = 0.05  # Splitting the way into trades is quick, and worth doing at any limit.


def hint(level: Level, walls: Iterable[Iterable[int]] = (), time_limit: float | None = 10) -> Hint:
    """The next step from `walls` to a best answer, or to the best found in `time_limit` seconds.

    Raises IllegalWallError if a wall is where none can stand.
    """
    placed = frozenset((row, column) for row, column in walls)
    for cell in sorted(placed):
        level.check_wall(cell)
    deadline = deadline_after(time_limit)
    # The last part of the time is kept for the searches that start from the player's walls.
    search_ends = deadline_after(time_limit and time_limit * 0.8)
    best, optima = finish(find_optima(level, Solution(), search_ends))
    return finish(find_hint(level, placed, best, optima, deadline))


def review(
    level: Level, walls: Iterable[Iterable[int]] = (), time_limit: float | None = 10
) -> Review:
    """The trades from `walls` to a best answer, or to the best found in `time_limit` seconds.

    Raises IllegalWallError if a wall is where none can stand.
    """
    deadline = deadline_after(None if time_limit is None else max(time_limit, _LEAST_SECONDS))
    step = hint(level, walls, time_limit and time_limit * 0.9)
    return finish(find_review(level, step, deadline))


def find_hint(
    level: Level, walls: Walls, best: Solution, optima: Optima, deadline: float
) -> Work[Hint]:
    goal = yield from _nearest(level, walls, best, optima, deadline)
    if goal.score is None or walls <= goal.walls:
        return Hint(walls, goal, goal)
    solver = Solver(level, held=walls)
    yield from until(deadline, solver.run())
    return Hint(walls, goal, solver.solution)


def _nearest(
    level: Level, walls: Walls, best: Solution, optima: Optima, deadline: float
) -> Work[Solution]:
    """The best answer that keeps most of `walls`, and then adds fewest.

    No step towards it can bring another answer nearer, so later hints never undo earlier ones.
    """
    own = evaluate(level, walls).score
    if own is not None and (best.score is None or own >= best.score):
        return Solution(Status.FEASIBLE, own, walls=walls).or_better(best)
    if best.score is None or (walls <= best.walls and best.seeks_fewest_walls):
        return best
    solver = Solver(level, preferred=walls)
    for answer in (best.walls, *optima.answers):
        solver.start_from(answer)
    if best.proven and not optima.complete:
        yield from until(deadline, solver.run())
    found = solver.solution
    if found.score is None or found.score < best.score:
        return best
    return replace(best, score=found.score, walls=found.walls)
