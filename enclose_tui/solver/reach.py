"""How far from its animal a pen can stretch, which on a large board is often not far."""

from collections import deque
from collections.abc import Collection, Iterable
from itertools import product

from enclose_tui.rules import PORTAL_CHARS
from enclose_tui.rules.grid import Grid


def within_reach(grid: Grid, held: Collection[int], budget: int) -> set[int] | None:
    """A box round each animal that holds its pen. None if a portal could lead out of one."""
    cells: set[int] = set()
    for animal, *_ in grid.pens:
        row, column = divmod(animal, grid.width)
        board = range(grid.height * grid.width)
        # An outline crosses the animal's column and its row, and half its walls lead back to each.
        near = _near(grid, board[column :: grid.width], board, held, (budget + 1) // 2)
        across = near.intersection(board[row * grid.width : (row + 1) * grid.width])
        near = _near(grid, across, near, held, (budget + 1) // 2)
        columns = {cell % grid.width for cell in near}
        for start in range(min(near) - min(near) % grid.width, max(near) + 1, grid.width):
            cells.update(range(start + min(columns), start + max(columns) + 1))
    return None if any(grid.chars[cell] in PORTAL_CHARS for cell in cells) else cells


def _near(
    grid: Grid, starts: Iterable[int], allowed: Collection[int], held: Collection[int], walls: int
) -> set[int]:
    """Where a fence of this many walls can get to, with diagonal steps and water for nothing."""
    width, is_open = grid.width, grid.is_open
    spent = dict.fromkeys(starts, 0)
    queue = deque(spent)
    while queue:
        cell = queue.popleft()
        column = cell % width
        sideways = range(-(column > 0), 1 + (column < width - 1))
        for other in map(sum, product((cell - width, cell, cell + width), sideways)):
            if other not in spent and other in allowed:
                if not is_open[other] or other in held:
                    spent[other] = spent[cell]
                    queue.appendleft(other)
                elif spent[cell] < walls:
                    spent[other] = spent[cell] + 1
                    queue.append(other)
    return set(spent)
