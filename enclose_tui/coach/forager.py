"""A naive player who walks to whatever catches the eye, fences the walk, and widens that pen."""

from collections import Counter
from itertools import combinations_with_replacement, product

from enclose_tui.coach.bitboard import Bitboard, Mask, bits
from enclose_tui.coach.cuts import Fenced, Paddock
from enclose_tui.coach.exchange import Ground
from enclose_tui.coach.greedy import next_rung, paddocks, widen
from enclose_tui.rules import Level
from enclose_tui.solver.work import Work

_SPACING = 3  # between the patches of grass that are worth a walk


def forage(paddock: Paddock) -> Work[list[Fenced]]:
    """The pens round a walk to each prize, each portal and each far patch of grass."""
    pens: dict[Mask, Fenced] = {}
    for walk in _walks(paddock, ~paddock.exits):
        pens |= {pen.cells: pen for pen in (yield from widen(paddock, walk, pens))}
    return list(pens.values())


def telling_tips(level: Level, best: Ground) -> Work[int]:
    """The percentage of tips that lead the forager to the only `best` pen of a level with one pen.

    A tip shows one or two walks that lie within that pen.
    """
    (paddock,) = paddocks(level)
    goal = paddock.board.mask(map(level.grid.index, best))
    firsts: Counter[Fenced | None] = Counter()
    for walk in _walks(paddock, goal):
        pen = yield from paddock.widest_cheapest(walk, paddock.budget)
        firsts[pen and paddock.fenced(pen.cells)] += 1
    leads_there = {goal: True}
    telling = tips = 0
    for one, other in combinations_with_replacement(firsts, 2):
        tips += (weight := firsts[one] * firsts[other] * (1 if one is other else 2))
        if one and other and not (ground := one.cells | other.cells) & ~goal:
            pen = yield from paddock.widest_cheapest(ground, paddock.budget)
            ladder = []
            # A pen only ever grows, so one that has strayed from the goal will never reach it.
            while pen and pen.cells not in leads_there and not pen.cells & ~goal:
                ladder.append(pen.cells)
                pen = yield from next_rung(paddock, pen)
            tells = bool(pen and leads_there.get(pen.cells))
            leads_there |= dict.fromkeys(ladder, tells)
            telling += weight * tells
    return -(-100 * telling // max(tips, 1))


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
