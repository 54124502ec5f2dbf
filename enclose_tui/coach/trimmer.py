"""A naive player who fences the whole board, and gives ground back until the walls suffice."""

from collections.abc import Iterator
from functools import lru_cache

from enclose_tui.coach.bitboard import Bitboard, Mask, bits
from enclose_tui.coach.cuts import Fenced, Paddock
from enclose_tui.coach.greedy import rate_of_exchange, widen
from enclose_tui.solver.work import Work

_WIDEST_GAP = 3


def trim(paddock: Paddock) -> Work[list[Fenced]]:
    """The first pen within the budget, and those that its spare walls buy."""
    board = paddock.board
    doomed = board.flood(paddock.exits & ~board.takes_wall, board.takes_wall)
    fence = paddock.exits | board.rim(doomed)
    if fence & paddock.animals:
        return []
    pen = yield from trimmed_to_budget(paddock, paddock.fenced(board.flood(paddock.animals, fence)))
    return (yield from widen(paddock, pen.cells)) if pen else []


def trimmed_to_budget(paddock: Paddock, pen: Fenced) -> Work[Fenced | None]:
    """Keep making the cut that loses least for each wall saved. With none, step the walls in."""
    board = paddock.board
    while pen.wall_count > paddock.budget:
        yield
        if rated := [(rate_of_exchange(cut, pen), cut) for cut in cutbacks(paddock, pen)]:
            _, pen = min(rated)
        elif edge := _edge(board, pen):
            pen = paddock.fenced(board.flood(paddock.animals, pen.walls | edge))
        else:
            return None
    return pen


def cutbacks(paddock: Paddock, pen: Fenced) -> Iterator[Fenced]:
    """The pens with fewer walls that come of closing one gap, or of giving up a corner."""
    board, count = paddock.board, pen.wall_count
    ground = pen.cells | pen.walls
    gaps = {gap & pen.cells for gap in _gaps(board) if gap & ground == gap}
    gaps.update(bits(_edge(board, pen)))
    seen = {pen.cells}
    for gap in sorted(gaps):
        cells = board.flood(paddock.animals, pen.walls | gap)
        if cells not in seen and board.rim(cells).bit_count() < count:
            seen.add(cells)
            yield paddock.fenced(cells)


def _edge(board: Bitboard, pen: Fenced) -> Mask:
    return pen.cells & board.beside(pen.walls) & board.takes_wall


@lru_cache(maxsize=1)
def _gaps(board: Bitboard) -> list[Mask]:
    """The short lines of grass, straight or slanted, with water touching both ends."""
    stride, water = board.stride, board.water
    across = water | water << 1 | water >> 1
    down = water | water << stride | water >> stride
    shore = across | across << stride | across >> stride
    gaps = set()
    for step, bank in ((1, down), (stride, across), (stride - 1, shore), (stride + 1, shore)):
        is_straight = bank is not shore
        starts = bank << step if is_straight else bank
        ends = bank >> step if is_straight else bank
        for start in bits(starts & board.takes_wall):
            gap, cell = 0, start
            while cell & board.takes_wall and gap.bit_count() < _WIDEST_GAP:
                gap |= cell
                if cell & ends and (is_straight or gap != start):
                    gaps.add(gap)
                cell <<= step
    return sorted(gaps)
