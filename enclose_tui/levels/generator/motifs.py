"""Water from ready-made shapes: strewn about, repeated as wallpaper, or drawn large."""

from collections.abc import Sequence
from itertools import product

from enclose_tui.levels.generator.brushes import open_doors, scatter, shore, vignette
from enclose_tui.levels.generator.dice import Dice
from enclose_tui.levels.generator.drawings import Drawing
from enclose_tui.levels.generator.terrain import (
    Shape,
    Terrain,
    box,
    moved,
    parts,
    shape_from,
    turned,
    with_margin,
)

_WIDEST = 19  # A wider board would scroll at 80x24.
_BACKDROPS = {
    "bubbles": (".#. #.# .#.", "#", "## ##"),
    "clouds": (".##. ####", ".#. ###", "##"),
    "dots": ("#", "#", "## ##"),
    "leaves": ("## #.", ".# ##", "#. .#"),
    "rain": ("# #", "# # #"),
    "stars": (".#. ### .#.", "#", "#"),
    "waves": ("###", "##.. ..##", "##"),
}


def strewn(sprites: Sequence[str], is_upright: bool, terrain: Terrain, dice: Dice) -> None:
    def one_of(choice: Sequence[str]) -> Shape:
        return turned(shape_from(dice.pick(choice)), 0 if is_upright else dice.roll(0, 3))

    scatter(terrain, dice, lambda: one_of(sprites[:-1]), len(terrain.cells) // 7)
    scatter(terrain, dice, lambda: one_of(sprites[-1:]), len(terrain.cells) // 20)


def wallpaper(tile: str, terrain: Terrain, dice: Dice) -> None:
    """A repeating tile, worn through in places so that no two parts of the board play alike."""
    rows = tile.split()
    tall, wide = len(rows), len(rows[0])
    tops = range(-dice.roll(0, tall - 1), terrain.height, tall)
    lefts = range(-dice.roll(0, wide - 1), terrain.width, wide)
    for corner in product(tops, lefts):
        terrain.flood(moved(shape_from(tile), *corner))
        terrain.plots += sorted(moved(shape_from(tile, "*"), *corner))
    for piece in parts(terrain.water):
        if len(piece) > 12:
            terrain.drain(cell for cell in sorted(piece) if dice.chance(6))
        elif piece <= terrain.inner and dice.chance(10 if len(piece) > 1 else 4):
            terrain.drain(piece)
    open_doors(terrain, dice, 3)


def picture(drawing: Drawing, terrain: Terrain, dice: Dice) -> None:
    rows = (
        " ".join(row[::-1] for row in drawing.rows) if dice.chance(50) else " ".join(drawing.rows)
    )
    tall, wide = len(drawing.rows), len(drawing.rows[0])
    top, left = dice.roll(2, 3), min(dice.roll(2, 3), (_WIDEST - wide) // 2)
    terrain.resize(top + tall + 2, wide + 2 * left)
    terrain.mirrored = all(row == row[::-1] for row in drawing.rows) and dice.chance(60)
    figure = moved(shape_from(rows), top, left)
    terrain.flood(figure)
    terrain.plots = sorted(moved(shape_from(rows, "*"), top, left))
    # The backdrop keeps out of the figure and off its outline, or the figure would not read.
    sky = max(parts(box(-1, -1, terrain.height + 2, terrain.width + 2) - figure), key=len)
    terrain.reserved = terrain.cells - sky | with_margin(figure)
    terrain.plots += sorted(terrain.inner & sky - with_margin(figure))[::4]
    dice.pick([shore, shore, vignette])(terrain, dice)
    backdrop = _BACKDROPS[drawing.backdrop]
    scatter(terrain, dice, lambda: shape_from(dice.pick(backdrop)), dice.roll(2, 6))
    open_doors(terrain, dice, cells_for_a_door=10)
