"""What a game's history says about a result."""

from enclose_tui.rules import Level, Walls, evaluate
from enclose_tui.storage.progress import Progress
from enclose_tui.storage.results import Result


def pen_of(result: Result, level: Level, progress: Progress) -> Walls | None:
    """Version 1 did not note the walls submitted, so they are the game's that score the same."""
    if result.walls is not None or result.score is None:
        return result.walls or frozenset()
    held = [progress.walls, *(pen.walls for pen in progress.parked), *progress.positions]
    return next((walls for walls in held if evaluate(level, walls).score == result.score), None)


def climb_of(level: Level, progress: Progress) -> tuple[int, ...]:
    """The score of each pen that was the best so far, on the way to the present one."""
    *earlier, last = (evaluate(level, w).score for w in progress.positions[: progress.played + 1])
    climb: list[int] = []
    for score in earlier:
        if score is not None and (not climb or score > climb[-1]):
            climb.append(score)
    return tuple(climb[:-1] if climb and climb[-1] == last else climb)
