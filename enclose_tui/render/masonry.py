"""The shape of the walls round a tile. They reach out to each other, and to the water."""

from functools import cache
from itertools import combinations

from enclose_tui.render.canvas import Pixel, box
from enclose_tui.render.looks import has
from enclose_tui.render.scene import DIRECTIONS, NEIGHBOURS


@cache
def outline(walls: int, water: int, side: int) -> frozenset[Pixel]:
    """The pixels under the walls of a tile `side` wide and of its neighbours, from their masks."""
    inset = side // 5
    cells = [(down, right) for down, right in NEIGHBOURS if has(walls, down, right)]

    def block(top: float, left: float, margin: int = inset) -> set[Pixel]:
        y, x = round(top * side), round(left * side)
        return box(y + margin, x + margin, y + side - margin, x + side - margin)

    pixels = set().union(*(block(*cell) for cell in cells))
    for (r, c), (other_r, other_c) in combinations(cells, 2):
        down, right = other_r - r, other_c - c
        is_corner = down and right and not ({(r, other_c), (other_r, c)} & {*cells})
        if max(abs(down), abs(right)) == 1 and (is_corner or not (down and right)):
            # A slanting stretch is thin, so that it hides little of the two tiles that it passes.
            margin = side // 2 - 1 - side // 10 if is_corner else inset
            for step in range(side):
                pixels |= block(r + down * step / side, c + right * step / side, margin)
    for r, c in cells:
        for down, right in DIRECTIONS:
            if (r + down, c + right) in NEIGHBOURS and has(water, r + down, c + right):
                pixels |= block(r + down * inset / side, c + right * inset / side)
    return frozenset(pixels)
