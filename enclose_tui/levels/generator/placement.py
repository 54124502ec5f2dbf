"""Sets animals and special tiles where they look placed, and where they bear on the best pen."""

from collections.abc import Collection

from enclose_tui.levels.generator.dice import Dice
from enclose_tui.levels.generator.terrain import Terrain, beside, box, with_margin
from enclose_tui.rules import Cell, Mode, Walls

type Tiles = dict[Cell, str]
_PRIZES = "CGI"


def place_animals(terrain: Terrain, dice: Dice, mode: Mode) -> Tiles:
    land = dice.shuffled(sorted(terrain.inner - terrain.water))
    if mode.flock:
        return _flock_and_wolves(terrain, dice, land)
    tiles: Tiles = {}
    for number, link in enumerate(terrain.links):
        tiles |= dict.fromkeys(link, str(number + 1))
    # One animal starts near the middle. A couple starts well apart.
    margin = 3 if len(mode.animals) == 1 else 2
    central = box(margin, margin, terrain.height - 2 * margin, terrain.width - 2 * margin)
    free = [cell for cell in land if cell in central and cell not in with_margin(tiles)]
    gap = terrain.width // (4 if mode.companion else 2)
    far = [cell for cell in free if gap < _distance(cell, free[0]) <= 2 * gap]
    return tiles | dict(zip(free[:1] + far, mode.animals, strict=False))


def _distance(one: Cell, other: Cell) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def _flock_and_wolves(terrain: Terrain, dice: Dice, land: list[Cell]) -> Tiles:
    tiles = dict.fromkeys(
        [cell for cell in land if _distance(cell, land[0]) <= 3][: dice.roll(2, 4)], "S"
    )
    wolves = len(terrain.cells) // 30 + dice.roll(2, 3)
    for cell in land:
        apart = with_margin(tiles)
        if wolves and _distance(cell, land[0]) > terrain.width // 2 and cell not in apart:
            tiles[cell] = "W"
            wolves -= 1
    return tiles


def place_tiles(
    terrain: Terrain, dice: Dice, kind: str, tiles: Tiles, pen: Collection[Cell], walls: Walls
) -> Tiles:
    """More tiles of one kind: prizes that pull away from `pen`, and hazards that spoil it."""
    free = terrain.inner - terrain.water - (tiles.keys() if kind in "IP" else with_margin(tiles))
    if kind == "B":
        # A bridge matters only where a fence would otherwise stand.
        fords = [cell for cell in sorted(walls - tiles.keys()) if terrain.water & {*beside(cell)}]
        return dict.fromkeys(dice.shuffled(fords)[:2], kind)
    spots = dice.shuffled(sorted(cell for cell in free if kind in "IP" or _suits(terrain, cell)))
    inside = [cell for cell in spots if cell in pen]
    outside = [cell for cell in spots if cell not in pen]
    if kind == "0":
        return dict.fromkeys([inside[0], outside[0]], kind) if inside and outside else {}
    if kind in _PRIZES:
        chosen = outside[: 2 if kind == "G" else dice.roll(2, 3)] + inside[: dice.roll(0, 1)]
    else:
        chosen = inside[: dice.roll(1, 3)] + outside[: dice.roll(0, 1)]
    cells = set(chosen)
    if terrain.mirrored:
        cells = {*chosen[:2], *map(terrain.mirror, chosen[:2])}
    elif kind in "CSP":
        for cell in chosen[:2]:
            cells.update([near for near in beside(cell) if near in free][: dice.roll(0, 2)])
    return dict.fromkeys(sorted(cells & free), kind)


def _suits(terrain: Terrain, cell: Cell) -> bool:
    """Tiles go on the style's plots, in nooks or in clearings."""
    north, east, south, west = (near in terrain.water for near in beside(cell))
    if terrain.plots:
        return cell in terrain.plots
    in_nook = (north or south) and (east or west)
    return in_nook or not (north or east or south or west)
