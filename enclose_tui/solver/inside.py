"""What a pen may have besides its outline: holes that seal things off, and parts behind portals.

Both are bounded here, so that the worth inside an outline bounds that of any pen which has it.
"""

from collections.abc import Collection

from enclose_tui.rules import PORTAL_CHARS
from enclose_tui.rules.grid import Grid

_MOST_HOLE_WALLS = 4


def portal_groups(grid: Grid, cells: Collection[int]) -> list[list[int]]:
    """The portals among `cells` that lead somewhere, with their twins."""
    groups: dict[str, list[int]] = {}
    for cell in sorted(cells):
        if grid.chars[cell] in PORTAL_CHARS:
            groups.setdefault(grid.chars[cell], []).append(cell)
    return [group for group in groups.values() if len(group) > 1]


def fewest_walls_round(grid: Grid, cell: int, blocked: Collection[int]) -> int:
    """At least this many walls ring `cell`, as it has that many ways out with no wall in common."""
    used = set(blocked)
    for ways in range(_MOST_HOLE_WALLS):
        came_from, queue = {cell: cell}, [cell]
        for here in queue:
            if here in grid.exits:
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
