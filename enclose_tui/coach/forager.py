"""A naive player who walks to whatever catches the eye, fences the walk, and widens that pen."""

from itertools import combinations, product

from enclose_tui.coach.bitboard import Bitboard, Mask, bits
from enclose_tui.coach.cuts import Fenced, Paddock
from enclose_tui.coach.exchange import Ground
from enclose_tui.coach.greedy import paddocks, widen
from enclose_tui.rules import Level
from enclose_tui.solver.work import Work

_SPACING = 3  # between the patches of grass that are worth a walk


def forage(paddock: Paddock) -> Work[list[Fenced]]:
    """The pens round a walk to each prize, each portal and each far patch of grass."""
    pens: dict[Mask, Fenced] = {}
    for walk in _walks(paddock, ~paddock.exits):
        pens |= {pen.cells: pen for pen in (yield from widen(paddock, walk, pens))}
    return list(pens.values())


def tips_that_tell(level: Level, best: Ground) -> Work[int]:
    """In how many ways the forager finds the only `best` pen, if shown two walks that lie in it."""
    (paddock,) = paddocks(level)
    goal = paddock.board.mask(map(level.grid.index, best))
    leads_there: dict[Mask, bool] = {}
    telling = 0
    for one, other in combinations(_walks(paddock, goal), 2):
        if first := (yield from paddock.widest_cheapest(one | other, paddock.budget)):
            if first.cells not in leads_there:
                ladder = yield from widen(paddock, first.cells)
                leads_there[first.cells] = any(pen.cells == goal for pen in ladder)
            telling += leads_there[first.cells]
    return telling


def _walks(paddock: Paddock, ground: Mask) -> list[Mask]:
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
