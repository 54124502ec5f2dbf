"""A fence in parts, so that a hint need not show it all."""

from math import ceil

from enclose_tui.rules import Walls

_WALLS_EACH = 3
_MOST_STRETCHES = 6


def stretches(walls: Walls) -> list[Walls]:
    """Groups of walls that stand near each other. Two walls or more always make several."""
    groups = [walls]
    wanted = min(max(2, ceil(len(walls) / _WALLS_EACH)), _MOST_STRETCHES, len(walls))
    while len(groups) < wanted:
        groups.remove(largest := max(groups, key=len))
        groups += _halves(largest)
    return sorted(groups, key=sorted)


def _halves(walls: Walls) -> tuple[Walls, Walls]:
    """Cut at the widest gap, across or down, that leaves neither part under a third."""
    least = max(1, len(walls) // 3)
    cuts = []
    for axis in (0, 1):
        line = sorted(walls, key=lambda cell: (cell[axis], cell))
        for at in range(least, len(line) - least + 1):
            cuts.append((line[at][axis] - line[at - 1][axis], at, line))
    _, at, line = max(cuts, key=lambda cut: cut[0])
    return frozenset(line[:at]), frozenset(line[at:])
