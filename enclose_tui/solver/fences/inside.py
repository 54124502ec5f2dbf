"""What a pen may have besides its outline: holes that seal things off, and parts behind portals.

Both are bounded here, so that the worth inside an outline bounds that of any pen which has it.
"""

from collections.abc import Collection, Sequence

from enclose_tui.rules.grid import Grid
from enclose_tui.solver.fences.steps import NEVER, Values

_MOST_HOLE_WALLS = 4


def by_walls(worths: Values, marks: Sequence[int]) -> dict[int, int]:
    """The best of these closed walks for each number of walls, with any of these marks inside."""
    best = worths[:, marks].max(1, initial=NEVER).tolist()
    return {walls: worth for walls, worth in enumerate(best, 1) if worth > NEVER}


def fewest_walls_between(
    grid: Grid, cell: int, others: Collection[int], blocked: Collection[int]
) -> int:
    """It takes at least this many, as there are that many ways with no wall in common."""
    used = set(blocked)
    for ways in range(_MOST_HOLE_WALLS):
        came_from, queue = {cell: cell}, [cell]
        for here in queue:
            if here in others:
                break
            for there in grid.neighbours[here]:
                if there not in came_from and there not in used:
                    came_from[there] = here
                    queue.append(there)
        else:
            return ways
        while here != cell:
            if grid.takes_wall[here]:
                used.add(here)
            here = came_from[here]
    return _MOST_HOLE_WALLS


def joined(first: dict[int, int], second: dict[int, int], most: int) -> dict[int, int]:
    """The best worth by walls of `first`, with or without `second`. They may share a wall."""
    both = dict(first)
    for walls, worth in first.items():
        for more, gain in second.items():
            if (total := walls + more - 1) <= most:
                both[total] = max(both.get(total, 0), worth + gain)
    return both
