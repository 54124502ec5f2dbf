"""All that decides how one tile is drawn, as a small value by which its picture can be cached."""

from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from enclose_tui.render.scene import NEIGHBOURS, Figure, Mark, Scene
from enclose_tui.rules import Cell, Mode

GRAINS = 8


class Cover(IntEnum):
    GRASS = 0
    WHEAT = 1
    SECOND_WHEAT = 2
    PALE = 3  # a pen that has been opened, or that a click would close


class Deal(IntEnum):
    NONE = 0
    GIVE_UP = 1
    TAKE = 2


class Cursor(IntEnum):
    NONE = 0
    HERE = 1
    BUILDS = 2


class Look(NamedTuple):
    """A mask has a bit for each of the nine cells in NEIGHBOURS, the tile's own included."""

    name: str
    char: str
    wall_name: str
    check: int  # which colour of the chequer
    grain: int  # which of a few textures, so that the ground does not repeat
    water: int  # a mask
    walls: int = 0  # a mask
    cover: Cover = Cover.GRASS
    deal: Deal = Deal.NONE
    same_deal: int = 0  # a mask
    trail: tuple[int | None, int] | None = None  # the directions in which it enters and leaves
    mark: Mark | None = None
    cursor: Cursor = Cursor.NONE
    figures: tuple[Figure, ...] = ()  # the animals here and beside it, as a large one overlaps

    @property
    def has_wall(self) -> bool:
        return has(self.walls, 0, 0)

    @property
    def animal(self) -> str:
        return next((each.name for each in self.figures if not (each.down or each.right)), "")


def has(mask: int, down: int, right: int) -> bool:
    return bool(mask >> (3 * down + right + 4) & 1)


def looks_in_row(scene: Scene, row: int, columns: range, cursor: Cell | None = None) -> list[Look]:
    above, below = scene.rows[max(row - 1, 0)], scene.rows[min(row + 1, scene.height - 1)]
    land = _bare_looks((above, scene.rows[row], below), row, columns, scene.mode)
    walls, trail, marks, figures = scene.wall_masks, scene.trail, scene.marks, scene.figures
    looks = []
    for column, look in zip(columns, land, strict=True):
        cell = row, column
        cover, deal = _cover(scene, cell), Deal.NONE
        if cell in scene.take or cell in scene.give_up:
            deal = Deal.TAKE if cell in scene.take else Deal.GIVE_UP
        if cover or deal or cell in walls or cell in trail or cell in marks or cell in figures:
            ground = scene.take if deal is Deal.TAKE else scene.give_up
            look = Look(  # noqa: PLW2901
                *look[:6],
                walls.get(cell, 0),
                cover,
                deal,
                _mask(ground, cell) if deal else 0,
                trail.get(cell),
                marks.get(cell),
                Cursor.NONE,
                figures.get(cell, ()),
            )
        looks.append(look)
    if cursor and cursor[0] == row and cursor[1] in columns:
        at = cursor[1] - columns.start
        builds = scene.can_build and scene.mode.tiles[looks[at].char].takes_wall
        kind = Cursor.BUILDS if builds and not looks[at].has_wall else Cursor.HERE
        looks[at] = looks[at]._replace(cursor=kind)
    return looks


def _cover(scene: Scene, cell: Cell) -> Cover:
    for index, pen in enumerate(scene.pens):
        if cell in pen:
            return Cover.SECOND_WHEAT if index else Cover.WHEAT
    return Cover.PALE if cell in scene.former else Cover.GRASS


def _mask(cells: frozenset[Cell], centre: Cell) -> int:
    row, column = centre
    return sum(((row + r, column + c) in cells) << bit for bit, (r, c) in enumerate(NEIGHBOURS))


@lru_cache(maxsize=256)
def _bare_looks(rows: tuple[str, str, str], row: int, columns: range, mode: Mode) -> list[Look]:
    """The board's edge is taken to go on as it is, so that it has no banks."""
    last, looks = len(rows[1]) - 1, []
    for column in columns:
        beside = max(column - 1, 0), column, min(column + 1, last)
        chars = (line[at] for line in rows for at in beside)
        water = sum(1 << bit for bit, char in enumerate(chars) if char == "~")
        char, check = rows[1][column], (row + column) % 2
        name = "grass" if char in mode.animals else mode.tiles[char].name
        grain = ((row * 73 + column * 151) * (row + 3 * column + 29) >> 3) % GRAINS
        if char == "~":  # Fewer kinds of tile are quicker to draw, so water has just two textures.
            check, grain = 0, int(grain == 1)
        looks.append(Look(name, char, mode.wall_name, check, grain, water))
    return looks
