"""A naive player who takes the greedy pen, and moves a wall or two at a time while that gains."""

from enclose_tui.coach.cuts import Fenced, Paddock
from enclose_tui.coach.greedy import climb, openings, rate_of_exchange, widen
from enclose_tui.coach.trimmer import cutbacks, trimmed_to_budget
from enclose_tui.solver.work import Work

_MOST_BORROWED = 2  # walls
_MOVES_TRIED = 3  # of each kind


def tinker(paddock: Paddock) -> Work[list[Fenced]]:
    """Every pen tried on the way."""
    pens = yield from climb(paddock)
    held = None
    while (best := max(pens, key=lambda pen: pen.worth, default=None)) and best is not held:
        pens += yield from _one_move_from(paddock, held := best)
    return pens


def _one_move_from(paddock: Paddock, pen: Fenced) -> Work[list[Fenced]]:
    """Free some walls and spend them elsewhere, or borrow some and pay them back."""
    narrower = sorted(cutbacks(paddock, pen), key=lambda cut: rate_of_exchange(cut, pen))
    grounds = {cut.cells for cut in narrower[:_MOVES_TRIED]}
    wider = yield from openings(paddock, pen, paddock.budget + _MOST_BORROWED)
    wider = list({each.cells: each for each in wider}.values())
    for overdrawn in sorted(wider, key=lambda each: -rate_of_exchange(pen, each))[:_MOVES_TRIED]:
        if repaid := (yield from trimmed_to_budget(paddock, overdrawn)):
            grounds.add(repaid.cells)
    tried = []
    for ground in sorted(grounds - {pen.cells}):
        tried += yield from widen(paddock, ground)
    return tried
