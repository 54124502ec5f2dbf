"""How alike two boards look, by their water."""

from itertools import product

from enclose_tui.levels.turning import turnings

NEAR_REPEAT = 0.7
DAYS_APART = 56
_MOST_SHIFT = 2
_STRIDE = 32


def _water(level):
    """As bits. The border is left out, as any two framed boards would share it."""
    return sum(
        1 << (row + _MOST_SHIFT) * _STRIDE + column + _MOST_SHIFT
        for row, column in level.find("~")
        if 0 < row < level.height - 1 and 0 < column < level.width - 1
    )


def _placings(level):
    shifts = product(range(2 * _MOST_SHIFT + 1), repeat=2)
    return [
        water << down * _STRIDE + right >> _MOST_SHIFT * (_STRIDE + 1)
        for water, (down, right) in product(map(_water, [level, *turnings(level)]), shifts)
    ]


def likenesses(levels):
    """For each level and each of the DAYS_APART before it: their likeness, and the two levels.

    Likeness is the water in both over the water in either, however one is turned or shifted.
    """
    waters = list(map(_water, levels))
    for day, level in enumerate(levels):
        placings = _placings(level)
        for earlier in range(max(day - DAYS_APART, 0), day):
            shared = max((waters[earlier] & placing).bit_count() for placing in placings)
            either = waters[earlier].bit_count() + waters[day].bit_count() - shared
            yield shared / either, levels[earlier], level
