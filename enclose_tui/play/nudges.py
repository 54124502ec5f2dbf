"""The second stage of a hint: where to look, without the exact cell."""

from dataclasses import dataclass

from enclose_tui.coach.next_step import Hint
from enclose_tui.rules import Cell, Level, evaluate

_AREA_SIDE = 5
_SMALL_AREA_SIDE = 3  # where the usual area would cover much of the board


@dataclass(frozen=True)
class Nudge:
    area: frozenset[Cell]
    prize: Cell | None  # the nearest one that the player has wrong
    takes_prize: bool


def nudge(level: Level, hint: Hint) -> Nudge | None:
    if (cell := hint.cell) is None:
        return None
    size = _AREA_SIDE if max(level.height, level.width) >= 2 * _AREA_SIDE else _SMALL_AREA_SIDE
    # Blocks are fixed to the board, so that the cell is not given away by lying in the middle.
    top, left = (
        max(0, min(place // size * size, side - size))
        for place, side in zip(cell, (level.height, level.width), strict=True)
    )
    block = ((top + r, left + c) for r in range(size) for c in range(size))
    best_pen, own_pen = evaluate(level, hint.goal.walls).cells, evaluate(level, hint.walls).cells
    prize = min(
        (place for place in sorted(best_pen ^ own_pen) if level.tile(place).worth > 2),
        key=lambda place: abs(place[0] - cell[0]) + abs(place[1] - cell[1]),
        default=None,
    )
    return Nudge(frozenset(filter(level.__contains__, block)), prize, prize in best_pen)
