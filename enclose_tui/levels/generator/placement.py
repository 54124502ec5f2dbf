"""Sets animals and special tiles where they look placed, and where they bear on the best pen."""

from collections.abc import Collection

from enclose_tui.levels.generator.dice import Dice
from enclose_tui.levels.generator.terrain import Terrain, beside, box, distance, with_margin
from enclose_tui.rules import Cell, Mode, Walls

type Tiles = dict[Cell, str]
_PRIZES = "CGI"
_PORTAL_SPAN = 4  # Ends that are nearer than this make a pointless portal.


def place_animals(
    terrain: Terrain, dice: Dice, mode: Mode, taken: Collection[Cell], within: Collection[Cell]
) -> Tiles:
    land = dice.shuffled(sorted(terrain.pasture.difference(taken)))
    if mode.flock and land:
        return _flock_and_wolves(terrain, dice, land)
    tiles: Tiles = {}
    for number, link in enumerate(terrain.links):
        tiles |= dict.fromkeys(link, str(number + 1))
    # One animal starts near the middle. A couple starts well apart.
    margin = 3 if len(mode.animals) == 1 else 2
    central = box(margin, margin, terrain.height - 2 * margin, terrain.width - 2 * margin)
    central -= with_margin([*tiles, *taken])
    free = [cell for cell in land if cell in central and cell in within]
    gap = terrain.width // (4 if mode.companion else 2)
    far = [cell for cell in free if gap < distance(cell, free[0]) <= 2 * gap]
    return tiles | dict(zip(free[:1] + far, mode.animals, strict=False))


def _flock_and_wolves(terrain: Terrain, dice: Dice, land: list[Cell]) -> Tiles:
    tiles = dict.fromkeys(
        [cell for cell in land if distance(cell, land[0]) <= 3][: dice.roll(2, 4)], "S"
    )
    wolves = len(terrain.cells) // 30 + dice.roll(2, 3)
    for cell in land:
        apart = with_margin(tiles)
        if wolves and distance(cell, land[0]) > terrain.width // 2 and cell not in apart:
            tiles[cell] = "W"
            wolves -= 1
    return tiles


def place_group(
    terrain: Terrain, dice: Dice, kind: str, tiles: Tiles, pen: Collection[Cell], walls: Walls
) -> Tiles:
    """A tile, a cluster or a pair. Prizes mostly lure away from `pen`, and hazards spoil it."""
    if kind == "B":
        # A bridge matters only where a fence would otherwise stand.
        fords = [cell for cell in sorted(walls - tiles.keys()) if terrain.water & {*beside(cell)}]
        return dict.fromkeys(dice.shuffled(fords)[:2], kind)
    free = terrain.pasture - (tiles.keys() if kind in "IP" else with_margin(tiles))
    spots = sorted(cell for cell in free if kind in "IP" or _suits(terrain, cell))
    inside = [cell for cell in spots if cell in pen]
    outside = [cell for cell in spots if cell not in pen]
    if not (inside and outside):
        return {}
    if kind.isdigit():
        one = dice.pick(inside if dice.chance(70) else outside)
        far = [cell for cell in outside if distance(cell, one) > _PORTAL_SPAN]
        return dict.fromkeys([one, dice.pick(far)], kind) if far else {}
    if dice.chance(25 if kind in _PRIZES else 75):
        cell = dice.pick(inside)
    else:
        just_out_of_reach = with_margin(with_margin(walls))
        near = [cell for cell in outside if cell in just_out_of_reach]
        cell = dice.pick(near if near and dice.chance(70) else outside)
    cells = {cell}
    if kind in "CSP":
        cells.update(
            [near for near in dice.shuffled(beside(cell)) if near in free][: dice.roll(0, 2)]
        )
    if terrain.mirrored:
        cells |= set(map(terrain.mirror, cells))
    return dict.fromkeys(sorted(cells & free), kind)


def _suits(terrain: Terrain, cell: Cell) -> bool:
    """Tiles go on the style's plots, in nooks or in clearings."""
    north, east, south, west = (near in terrain.water for near in beside(cell))
    if terrain.plots:
        return cell in terrain.plots
    in_nook = (north or south) and (east or west)
    return in_nook or not (north or east or south or west)
