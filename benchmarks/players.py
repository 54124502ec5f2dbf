"""Players without insight, to try the coach and the calendar on. Each gives walls, or None."""

import random
from dataclasses import replace

from enclose_tui import evaluate, solve
from enclose_tui.coach.greedy import greedy_pens, paddocks, widen
from enclose_tui.solver.work import finish

_SKETCHES = 2  # With two, it solves about a third of the web game's dailies.
_MOST_BOXES = 240


def _counting_pens(level):
    pens = (pen.walls for pen in finish(greedy_pens(level)))
    return [walls for walls in pens if evaluate(level, walls).score is not None]


def greedy(level):
    """Keeps opening the wall that gains most for each extra wall."""
    return max(_counting_pens(level), key=lambda w: evaluate(level, w).score, default=None)


def timid(level):
    """Stops halfway up the greedy player's ladder."""
    pens = _counting_pens(level)
    return pens[len(pens) // 2] if pens else None


def _best_with(level, rows):
    walls = solve(replace(level, rows=tuple(rows)), 2).walls
    return None if evaluate(level, walls).score is None else walls


def grazer(level):
    """Wants the most ground, and takes every prize and hazard for a plain cell."""
    items = "IP" if level.mode.flock else "CGS"
    if level.mode.flock:
        return _best_with(level, (row.translate(str.maketrans(items, "..")) for row in level.rows))
    lone = iter("abcdefghijklmnopqrstuvwxyz")  # A lone portal takes no wall.
    return _best_with(
        level, ("".join(next(lone, c) if c in items else c for c in row) for row in level.rows)
    )


def blinkered(level):
    """Plays perfectly, but never thinks of one part of the best pen."""
    pen = evaluate(level, solve(level, 2).walls).cells
    grass = [cell for cell in sorted(pen) if level.char(cell) == "."]
    if not grass:
        return None
    row, column = random.Random("".join(level.rows)).choice(grass)
    rows = [list(line) for line in level.rows]
    if level.mode.flock:
        rows[row][column] = "W"
    else:  # A portal to the border makes the cell a way out.
        edge = [c for c in range(level.width) if rows[0][c] == "."]
        if not edge:
            return None
        rows[row][column] = rows[0][edge[0]] = "z"
    return _best_with(level, map("".join, rows))


def sketcher(level):
    """Sketches two rough boxes round the horse, fences each, and spends any walls left over.

    It is the calendar's independent test, so the generator must never consult it.
    """
    (paddock,) = paddocks(level)
    board, chance = paddock.board, random.Random("".join(level.rows))
    row, column = next(level.find("H"))
    pens = []
    for _ in range(_MOST_BOXES):
        rows = range(chance.randint(min(1, row), row), chance.randint(row, level.height - 1) + 1)
        columns = range(
            chance.randint(min(1, column), column), chance.randint(column, level.width - 1) + 1
        )
        box = board.mask(level.grid.index((r, c)) for r in rows for c in columns)
        ground = board.flood(paddock.animals, ~box | paddock.exits)
        if ladder := finish(widen(paddock, ground)):
            pens.append(max(ladder, key=lambda pen: pen.worth))
        if len(pens) == _SKETCHES:
            break
    return board.cells(max(pens, key=lambda pen: pen.worth).walls) if pens else None


PLAYERS = (greedy, timid, grazer, blinkered)
