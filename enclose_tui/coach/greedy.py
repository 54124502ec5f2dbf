"""A player without insight, as a yardstick: a level that this solves has no catch to find.

It starts from the widest pen that takes the fewest walls, then keeps opening the one wall that
gains most for each extra wall needed.
"""

from collections.abc import Callable, Container, Iterable
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from enclose_tui.coach.bitboard import Bitboard, Mask, bits
from enclose_tui.coach.cuts import Fenced, Paddock
from enclose_tui.rules import Level, Walls
from enclose_tui.solver.work import Work

type Player = Callable[[Paddock], Work[list[Fenced]]]


class NaivePen(NamedTuple):
    walls: Walls
    points: int


def greedy_pens(level: Level) -> Work[list[NaivePen]]:
    return pens_of(climb, level)


def pens_of(player: Player, level: Level) -> Work[list[NaivePen]]:
    """Each pen on the player's way, fewest walls first."""
    tasks = paddocks(level)
    choices = []
    for paddock in tasks:
        choices.append((yield from player(paddock)))
    return (yield from _paired(level, tasks[0].board, choices))


def paddocks(level: Level) -> list[Paddock]:
    """One for each pen. Two pens are made apart, each with the other's animal as an exit."""
    grid = level.grid
    board = Bitboard(grid)
    everyone = sum(map(board.mask, grid.pens))
    return [
        Paddock(
            board,
            board.mask(animals + grid.companions),
            board.mask(grid.exits) | everyone & ~board.mask(animals),
            level.budget,
        )
        for animals in grid.pens
    ]


def _paired(
    level: Level, board: Bitboard, choices: Iterable[Iterable[Fenced]]
) -> Work[list[NaivePen]]:
    """Each way to take one pen for each paddock. Where they must be equal, the poorer counts."""
    mode = level.mode
    found = []
    for pens in product(*choices):
        yield
        walls = cells = 0
        for pen in pens:
            walls, cells = walls | pen.walls, cells | pen.cells
        count = walls.bit_count()
        apart = (walls | cells).bit_count() == count + sum(pen.cells.bit_count() for pen in pens)
        if apart and count <= level.budget:
            worths = [pen.worth for pen in pens]
            worth = min(worths) * len(pens) if mode.equal_pens else sum(worths)
            found.append(NaivePen(board.cells(walls), worth - mode.wall_cost * count))
    return sorted(found, key=lambda pen: (len(pen.walls), pen.points))


def climb(paddock: Paddock) -> Work[list[Fenced]]:
    return widen(paddock, paddock.animals)


def widen(paddock: Paddock, inside: Mask, known: Container[Mask] = ()) -> Work[list[Fenced]]:
    """The ladder of pens from the cheapest that holds `inside`, until it joins a `known` one."""
    pen = yield from paddock.widest_cheapest(inside, paddock.budget)
    pens: list[Fenced] = []
    while pen and pen.cells not in known:
        pens.append(pen)
        pen = yield from next_rung(paddock, pen)
    return pens


def next_rung(paddock: Paddock, pen: Fenced) -> Work[Fenced | None]:
    wider = yield from openings(paddock, pen, paddock.budget)
    return max(wider, key=lambda each: rate_of_exchange(pen, each), default=None)


def openings(paddock: Paddock, pen: Fenced, most_walls: int) -> Work[list[Fenced]]:
    """The pens that come of taking one wall's cell into a pen that is a widest minimum cut."""
    wider = []
    for wall in bits(pen.walls if pen.wall_count < most_walls else 0):
        if found := (yield from paddock.widest_cheapest(pen.cells | wall, most_walls, pen)):
            wider.append(found)
    return wider


def rate_of_exchange(small: Fenced, large: Fenced) -> Fraction:
    """Points for each extra wall."""
    return Fraction(large.worth - small.worth, large.wall_count - small.wall_count)
