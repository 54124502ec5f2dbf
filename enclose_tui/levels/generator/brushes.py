"""Strokes that many styles share."""

from collections.abc import Callable

from enclose_tui.levels.generator.dice import Dice
from enclose_tui.levels.generator.terrain import (
    Shape,
    Terrain,
    beside,
    distance,
    moved,
    oval,
    parts,
    with_margin,
)

_MOST_WATER_PERCENT = 42


def scatter(terrain: Terrain, dice: Dice, shape: Callable[[], Shape], count: int) -> None:
    """Set down up to `count` shapes, each in the first free place of a random few."""
    for _ in range(count):
        drawn = shape()
        for _ in range(20):
            spot = dice.roll(-2, terrain.height - 1), dice.roll(-2, terrain.width - 1)
            is_full = terrain.water_percent > _MOST_WATER_PERCENT
            if is_full or terrain.flood_if_clear(moved(drawn, *spot)):
                break


def shore(terrain: Terrain, dice: Dice) -> None:
    """Frame the board with water, in stretches with gaps between."""
    bottom, right = terrain.height - 1, terrain.width - 1
    border = [(0, c) for c in range(right)] + [(r, right) for r in range(bottom)]
    border += [(bottom - r, right - c) for r, c in border]
    longest = dice.pick([3, 5, 8])
    while border:
        stretch = dice.roll(2, longest)
        terrain.flood(cell for cell in border[:stretch] if cell not in terrain.reserved)
        del border[: stretch + dice.roll(1, 3)]


def vignette(terrain: Terrain, dice: Dice) -> None:
    """Round the board's corners off with water."""
    bulge = dice.roll(0, 1)
    window = oval(-bulge, -bulge, terrain.height + 2 * bulge, terrain.width + 2 * bulge)
    terrain.flood(terrain.cells - window - terrain.reserved)


def open_doors(terrain: Terrain, dice: Dice, doors: int = 2, cells_for_a_door: int = 4) -> None:
    """Give every room up to so many doors, well apart. Its part of the border counts as one."""
    rooms = parts(terrain.cells - terrain.water)
    for room in sorted(rooms, key=len)[:-1]:
        walls = {near for cell in room for near in beside(cell)} & terrain.cells - room
        opened = [*(walls - terrain.water), *sorted(room - terrain.inner)[:1]]
        wanted = min(dice.roll(doors - 1, doors) + len(room) // 20, len(room) // cells_for_a_door)
        # A gap in a straight wall spoils a drawing less than one at a bend or a joint.
        spots = dice.shuffled(sorted(walls & terrain.water))
        for wall in sorted(spots, key=lambda wall: len(with_margin([wall]) & terrain.water) != 3):
            beyond = {*beside(wall)} & terrain.cells - terrain.water - room
            if beyond and len(opened) < wanted and all(distance(wall, d) > 2 for d in opened):
                terrain.drain([wall])
                opened.append(wall)
