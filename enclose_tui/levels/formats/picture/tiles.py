"""Tells what stands on each tile, from where its colours lie."""

from colorsys import rgb_to_hsv
from itertools import combinations

import numpy as np
from PIL import Image

from enclose_tui.levels.formats.picture.colours import GRASS, RIPPLE, TUFT, WATER, Pixels, is_near
from enclose_tui.levels.formats.picture.grid import Grid
from enclose_tui.rules import PORTAL_CHARS, Cell

SIDE = 16  # Every tile is brought to this many pixels a side, which is how the game draws them.
_INNER = np.s_[2:14, 2:14]
_Y, _X = np.mgrid[:SIDE, :SIDE] + 0.5
_OVAL = np.hypot((_Y - 8) / 6, (_X - 8) / 3.5) < 1  # what a portal always covers
_SAME_HUE = 9  # in degrees. The game's portal colours lie over 25 apart.
_PORTAL, _UNKNOWN = "@", "?"


def read_tiles(picture: Image.Image, grid: Grid) -> tuple[list[str], frozenset[Cell]]:
    """The map, and the cells that are only a guess."""
    tiles = _tiles(picture, grid)
    kinds = {cell: _kind(tile) for cell, tile in tiles.items()}
    doubtful = {cell for cell, kind in kinds.items() if kind == _UNKNOWN}
    if len(horses := [cell for cell, kind in kinds.items() if kind == "H"]) > 1:
        doubtful.update(horses)  # One of them may be a unicorn.
        kinds |= dict.fromkeys(horses[1:], _UNKNOWN)
    hues = {cell: _hue(tiles[cell]) for cell, kind in kinds.items() if kind == _PORTAL}
    for index, group in enumerate(_same_hues(hues)):
        kinds |= dict.fromkeys(group, PORTAL_CHARS[index:][:1] or _UNKNOWN)
        if len(group) != 2 or index >= len(PORTAL_CHARS):
            doubtful.update(group)
    rows = [
        "".join(kinds[row, column] for column in range(len(grid.across) - 1))
        for row in range(len(grid.down) - 1)
    ]
    return [row.replace(_UNKNOWN, ".") for row in rows], frozenset(doubtful)


def _tiles(picture: Image.Image, grid: Grid) -> dict[Cell, Pixels]:
    height, width = len(grid.down) - 1, len(grid.across) - 1
    left, top, right, bottom = grid.across[0], grid.down[0], grid.across[-1], grid.down[-1]
    x, y = int(np.floor(left)), int(np.floor(top))
    board = picture.crop((x, y, int(right) + 1, int(bottom) + 1))  # It may overhang a little.
    box = left - x, top - y, right - x, bottom - y
    pixels = np.asarray(
        board.resize((width * SIDE, height * SIDE), Image.Resampling.BOX, box), np.int16
    )
    return {
        (r, c): pixels[r * SIDE : (r + 1) * SIDE, c * SIDE : (c + 1) * SIDE]
        for r in range(height)
        for c in range(width)
    }


def _kind(tile: Pixels) -> str:
    if (is_near(tile, WATER) | is_near(tile, RIPPLE))[4:13, 3:13].mean() > 0.9:
        return "~"
    thing = ~(is_near(tile, GRASS) | is_near(tile, TUFT))
    cover = thing[_INNER].mean()
    if cover < 0.03:
        return "."
    if cover > 0.9:  # There is no grass round it, as with a wall or a closed pen.
        return _UNKNOWN
    red, green, blue = tile.transpose(2, 0, 1)
    darkest, spread = tile.min(2), np.ptp(tile, axis=2)
    white = (darkest > 170) & (spread < 50)
    crimson = (red > green + 30) & (red > blue + 15) & (2 * green < red + 30)
    gold = (red > blue + 50) & (red > green - 25) & (green > 110)
    bright = thing & (tile.max(2) > 120)
    if white[_INNER].mean() > 0.2:
        return "H" if ((spread > 70) & (green < tile.max(2))).sum() < 2 else _UNKNOWN
    if crimson[8:].sum() > 20 and crimson[:7].sum() < 3:
        return "C"
    if gold[6:13, 4:12].mean() > 0.8 and bright[1:4, 5:11].mean() < 0.35:
        return "G"
    if bright[_OVAL].mean() > 0.8 and (bright & (spread > 40))[_OVAL].mean() > 0.6:
        return _PORTAL
    wings = (green > 140) & (blue > 115) & (red < green - 10)
    if cover < 0.5 and sum(part.any() for part in (wings[:8, :8], wings[:8, 8:], wings[8:])) > 1:
        return "S"
    return _UNKNOWN


def _hue(tile: Pixels) -> float:
    return 360 * rgb_to_hsv(*tile[4:12, 6:10].mean((0, 1)))[0]


def _same_hues(hues: dict[Cell, float]) -> list[list[Cell]]:
    groups = {cell: [cell] for cell in hues}
    for one, other in combinations(hues, 2):
        gap = abs(hues[one] - hues[other])
        if min(gap, 360 - gap) < _SAME_HUE and groups[one] is not groups[other]:
            groups |= dict.fromkeys(joined := groups[one] + groups[other], joined)
    return [group for cell, group in groups.items() if cell == min(group)]
