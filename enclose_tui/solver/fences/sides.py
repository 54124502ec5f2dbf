"""What two pens can score, given the best paths between the two corners where they meet.

The first pen's side is ringed by its outer path and the divider walked back, and the second's by
the divider and its own outer path walked back.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from enclose_tui.solver.fences.outlines import Integers
from enclose_tui.solver.fences.paths import EIGHTHS, delayed
from enclose_tui.solver.fences.steps import NEVER, REACHED, Values

FIRST, SECOND = 1, 2  # the marks of the two animals
EITHER = 0  # With a pair of portals split between the sides, each pen may reach the other's.
GAINERS = (FIRST, SECOND, EITHER)
CORNER = 2  # eighths; a pen's corner is at least a right angle


class Tables(NamedTuple):
    """The best worths in eighths, by walls, then by marks, then by pair of corners."""

    first: Values
    second: Values  # walked back
    divider: Values
    divider_back: Values
    corner_walls: Values  # for each pair of corners, how many of them are walls


class Sides(NamedTuple):
    """The marks that each side holds, and what the pens may gain besides by the walls for it."""

    first: int
    second: int
    extras: dict[int, int]
    gainer: int  # the animal whose pen gets the extras


class Shapes(NamedTuple):
    bounds: Values
    corners: Integers
    marks: Integers  # that the divider passes over
    sides: Sides


def scores(
    first: Values,
    second: Values,
    divider: Values,
    divider_back: Values,
    divider_walls: int | Values,
    *,
    equal: bool,
    apart: bool,
) -> Values:
    """Equal pens score no more than twice the poorer, if each is `apart` on its own side."""
    both: Values = (first + second) // EIGHTHS - divider_walls
    if not equal:
        return both
    poorer = np.minimum(first + divider_back, second + divider) // EIGHTHS
    return 2 * (np.minimum(both // 2, poorer) if apart else both // 2)


def shapes(
    tables: Tables, all_sides: Sequence[Sides], budget: int, least: int, *, equal: bool
) -> Iterator[Shapes]:
    """Those with a bound of `least` or more."""
    fewest_outer, fewest_divider = _fewest_walls(tables.first), _fewest_walls(tables.divider)
    all_marks = np.arange(len(fewest_outer))
    for sides in all_sides:
        fewest = fewest_outer[all_marks ^ sides.first] + fewest_outer[all_marks ^ sides.second]
        spare = budget - min(sides.extras) - tables.corner_walls - fewest_divider - fewest
        marks, corners = np.nonzero(spare >= 0)
        if not len(marks):
            continue
        corner_walls = tables.corner_walls[corners]
        first = tables.first[:, marks ^ sides.first, corners]
        second = tables.second[:, marks ^ sides.second, corners]
        if sides.gainer == SECOND:
            second = with_extras(second, sides.extras, EIGHTHS)
        else:
            first = with_extras(first, sides.extras, EIGHTHS)
        first -= CORNER * corner_walls
        second = delayed(np.maximum.accumulate(second) - CORNER * corner_walls, corner_walls)
        best = np.full(len(marks), NEVER, np.int32)
        is_open = np.ones(len(marks), bool)
        for walls in range(budget + 1):
            some = np.flatnonzero(is_open & (fewest_divider[marks, corners] <= walls))
            if not len(some):
                continue
            place = walls, marks[some], corners[some]
            paths = (
                first[: budget - walls + 1, some],
                second[budget - walls :: -1, some],
                tables.divider[place],
                tables.divider_back[place],
            )
            found = scores(*paths, walls, equal=equal, apart=bool(sides.gainer)).max(0)
            best[some] = np.maximum(best[some], found)
            # A longer divider can only help by sharing the ground out more evenly.
            both = scores(*paths, walls, equal=False, apart=False).max(0)
            is_open[some] = both > np.maximum(best[some], least)
        kept = best >= least
        yield Shapes(best[kept], corners[kept], marks[kept], sides)


def _fewest_walls(table: Values) -> Values:
    is_reached = np.logical_or.accumulate(table > REACHED)
    fewest: Values = len(table) - is_reached.sum(0, dtype=np.int32)
    return fewest


def with_extras(worths: Values, extras: dict[int, int], unit: int = 1) -> Values:
    best = np.full_like(worths, NEVER)
    for walls, worth in extras.items():
        np.maximum(best[walls:], worths[: len(best) - walls] + unit * worth, out=best[walls:])
    return best
