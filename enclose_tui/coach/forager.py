"""A naive player who walks to whatever catches the eye, fences the walk, and widens that pen."""

from itertools import product

from enclose_tui.coach.bitboard import Bitboard, Mask, bits
from enclose_tui.coach.cuts import Fenced, Paddock
from enclose_tui.coach.greedy import widen
from enclose_tui.solver.work import Work

_SPACING = 3  # between the patches of grass that are worth a walk


def forage(paddock: Paddock) -> Work[list[Fenced]]:
    """The pens round a walk to each prize, each portal and each far patch of grass."""
    pens: dict[Mask, Fenced] = {}
    for walk in walks(paddock, ~paddock.exits):
        pens |= {pen.cells: pen for pen in (yield from widen(paddock, walk, pens))}
    return list(pens.values())


def walks(paddock: Paddock, ground: Mask) -> list[Mask]:
    """A shortest walk over `ground` to each thing that catches the eye."""
    board = paddock.board
    ripples = [seen := paddock.animals]
    while ripple := board.beside(ripples[-1]) & ~seen & ground:
        ripples.append(ripple)
        seen |= ripple
    rows = range(2, seen.bit_length() // board.stride + 1, _SPACING)
    columns = range(2, board.stride, _SPACING)
    patches = sum(1 << row * board.stride + column for row, column in product(rows, columns))
    lures = (board.prizes | sum(board.portals) | patches) & seen
    return [paddock.animals | _walk_back(board, ripples, lure) for lure in bits(lures)]


def _walk_back(board: Bitboard, ripples: list[Mask], onward: Mask) -> Mask:
    walk = 0
    for ripple in reversed(ripples):
        if steps := onward & ripple:
            walk |= (step := next(bits(steps)))
            onward = board.beside(step)
    return walk
