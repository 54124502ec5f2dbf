"""Where on the board some cells lie, said only when it is true of nearly all of them."""

from collections.abc import Collection
from statistics import mean

from enclose_tui.rules import Cell, Level

_NEARLY_ALL = 0.8
_OFF_CENTRE = 0.12  # as a share of the board's side


def direction(level: Level, cells: Collection[Cell]) -> str:
    """Such as "north-west" or "middle". It is empty for cells that are spread too widely."""
    down = [(row + 0.5) / level.height - 0.5 for row, _ in cells]
    across = [(column + 0.5) / level.width - 0.5 for _, column in cells]
    sides = _side(down, "north", "south"), _side(across, "west", "east")
    if any(sides):
        return "-".join(filter(None, sides))
    return "middle" if max(map(abs, down + across)) <= 0.25 else ""


def _side(offsets: list[float], low: str, high: str) -> str:
    centre = mean(offsets)
    agreeing = sum(offset * centre > 0 for offset in offsets)
    if abs(centre) < _OFF_CENTRE or agreeing < _NEARLY_ALL * len(offsets):
        return ""
    return low if centre < 0 else high
