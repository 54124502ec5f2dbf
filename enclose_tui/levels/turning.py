"""The same puzzle, turned or mirrored, so that its pen has to be found again."""

from dataclasses import replace

from enclose_tui.rules import Level

_TALLEST = 19  # More rows than this would scroll at 80x24.


def turnings(level: Level) -> list[Level]:
    """Each other way that the board can lie. One that is symmetrical has fewer, or none."""
    boards = [level.rows]
    if level.width <= max(level.height, _TALLEST):
        boards.append(tuple(map("".join, zip(*level.rows, strict=True))))
    boards += [rows[::-1] for rows in boards]
    boards += [tuple(row[::-1] for row in rows) for rows in boards]
    # A note may speak of places, and walls to start with would give the old pen away.
    return [
        replace(level, rows=rows, note="", start_walls=frozenset())
        for rows in dict.fromkeys(boards)
        if rows != level.rows
    ]
