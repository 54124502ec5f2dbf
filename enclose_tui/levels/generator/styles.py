"""The landscapes. Each draws water with one idea, so that a board looks meant."""

from collections.abc import Callable
from itertools import product

from enclose_tui.levels.generator.dice import Dice
from enclose_tui.levels.generator.terrain import (
    STEPS,
    Shape,
    Terrain,
    box,
    moved,
    oval,
    shape_from,
    turned,
    with_margin,
)

_POND_SHAPES = (
    ("## ##", "### .#.", "##. .##", "### #..", "####"),
    ("### #.#", "### #.. #..", ".#. ### .#.", "###"),
    ("#.. ##. .##", "##. .## ..#", "## #."),
    ("#### #...", "### #..", "#####", "## #."),
    ("### ##. #..", "## #.", ".#. ###"),
    ("### #.# #.#", "### .#. .#.", "##. .#. .##", "##"),
)
_TREES = (
    ".#. ### .#.",
    "## ##",
    "### .#.",
    "### #..",
    "### #.#",
    ".## ##.",
    "### ###",
    "### ##. #..",
)


def _scatter(terrain: Terrain, dice: Dice, shape: Callable[[], Shape], count: int) -> None:
    """Set down up to `count` shapes, each in the first free place of a random few."""
    for _ in range(count):
        drawn = shape()
        for _ in range(30):
            spot = dice.roll(-2, terrain.height - 1), dice.roll(-2, terrain.width - 1)
            if terrain.water_percent > 44 or terrain.flood_if_clear(moved(drawn, *spot)):
                break


def _pond(dice: Dice, smallest: int, largest: int) -> Shape:
    return oval(0, 0, dice.roll(smallest, largest), dice.roll(smallest, largest))


def lakes(terrain: Terrain, dice: Dice) -> None:
    def lake() -> Shape:
        return _pond(dice, 4, 5) | moved(_pond(dice, 3, 5), dice.roll(-2, 2), dice.roll(1, 3))

    _scatter(terrain, dice, lake, len(terrain.cells) // 80)
    _scatter(terrain, dice, lambda: _pond(dice, 3, 4), 7)
    _scatter(terrain, dice, lambda: _pond(dice, 2, 3), 5)


def rivers(terrain: Terrain, dice: Dice) -> None:
    across = dice.chance(50)
    length, breadth = (terrain.width, terrain.height) if across else (terrain.height, terrain.width)
    wave = dice.pick([(0, 0, 1, 2, 2, 2, 1, 0), (0, 0, 1, 1, 2, 2, 2, 1, 1, 0), (0, 0, 0, 1, 1, 1)])
    phase = dice.roll(0, 9)
    bank = dice.roll(0, 2)
    while bank < breadth - 2:
        wide = dice.pick([1, 2, 2])
        fords: set[int] = set()
        for start in range(dice.roll(2, 5), length - 2, dice.roll(6, 9)):
            fords.update(range(start, start + dice.pick([1, 1, 2])))
        for along in set(range(length)) - fords:
            here, before = (wave[(along + phase - back) % len(wave)] for back in (0, 1))
            span = range(bank + min(here, before), bank + max(here + wide, before + 1))
            terrain.flood((side, along) if across else (along, side) for side in span)
        bank += wide + dice.roll(3, 4)
        phase += dice.roll(0, 1)
    _scatter(terrain, dice, lambda: _pond(dice, 2, 2), 3)


def islands(terrain: Terrain, dice: Dice) -> None:
    terrain.flood(terrain.cells)
    cuts = [[0, side // 2 + dice.roll(-1, 1), side] for side in (terrain.height, terrain.width)]
    shores = []
    for row, column in product((0, 1), (0, 1)):
        top, bottom = cuts[0][row] + (1 if row else -1), cuts[0][row + 1] + row
        left, right = cuts[1][column] + (1 if column else -1), cuts[1][column + 1] + column
        shores.append(island := oval(top, left, bottom - top, right - left) & terrain.cells)
        terrain.drain(island)
    for _ in range(dice.roll(1, 3)):
        row, column = (dice.pick([cut[1] // 2, (cut[1] + cut[2]) // 2]) for cut in cuts)
        causeways = box(row, cuts[1][1] - 1, 1, 3), box(cuts[0][1] - 1, column, 3, 1)
        terrain.drain(dice.pick(causeways))
    _scatter(terrain, dice, lambda: _pond(dice, 2, 3), 4)
    _scatter(terrain, dice, lambda: _pond(dice, 1, 2), 5)
    landings = [sorted(shore & terrain.inner - terrain.water) for shore in shores]
    for one, other in dice.shuffled([(0, 3), (1, 2)])[: dice.roll(1, 2)]:
        terrain.links.append((dice.pick(landings[one]), dice.pick(landings[other])))


def maze(terrain: Terrain, dice: Dice) -> None:
    pitch = dice.pick([2, 3, 3])
    rooms = set(product(range(1, terrain.height, pitch), range(1, terrain.width, pitch)))
    terrain.flood(cell for cell in terrain.cells if not cell[0] % pitch or not cell[1] % pitch)

    def door(room: tuple[int, int], down: int, right: int) -> Shape:
        offset = [{-1: -1, 0: 0, 1: pitch - 1}[step] for step in (down, right)]
        return box(
            room[0] + offset[0],
            room[1] + offset[1],
            *(1 if s else pitch - 1 for s in (down, right)),
        )

    path = [dice.pick(sorted(rooms))]
    seen = set(path)
    while path:
        row, column = path[-1]
        ways = [(d, r) for d, r in STEPS if (row + d * pitch, column + r * pitch) in rooms - seen]
        if not ways:
            path.pop()
            continue
        down, right = dice.pick(ways)
        terrain.drain(door(path[-1], down, right))
        path.append((row + down * pitch, column + right * pitch))
        seen.add(path[-1])
    for room, step in product(sorted(rooms), STEPS):
        gap = door(room, *step)
        if dice.chance(36 // pitch if gap <= terrain.inner else 45):
            terrain.drain(gap)
    terrain.plots = sorted(rooms)


def garden(terrain: Terrain, dice: Dice) -> None:
    beds = dice.pick(_POND_SHAPES)
    both_ways = dice.chance(60)
    terrain.mirrored = True
    for attempt in range(150):
        bed = turned(shape_from(dice.pick(beds)), dice.roll(0, 3)) if attempt else _pond(dice, 3, 5)
        top = dice.roll(0, terrain.height // 2 if both_ways else terrain.height - 2)
        bed = moved(bed, top, dice.roll(0, terrain.width // 2 - 1))
        bed |= set(map(terrain.mirror, bed))
        if both_ways:
            bed |= {(terrain.height - 1 - row, column) for row, column in bed}
        terrain.flood_if_clear(bed)


def orchard(terrain: Terrain, dice: Dice) -> None:
    tree = shape_from(dice.pick(_TREES))
    tall, wide = (max(side) + 2 for side in zip(*tree, strict=True))
    stagger = dice.pick([0, wide // 2])
    top, left = dice.roll(-1, 0), dice.roll(-wide, -1)
    for line, row in enumerate(range(top, terrain.height, tall)):
        for column in range(left - stagger * (line % 2), terrain.width, wide):
            if dice.chance(82):
                terrain.flood(moved(turned(tree, 2 * (line % 2)), row, column))
            else:
                terrain.plots.append((row + 1, column + 1))
            terrain.plots.append((row + tall - 1, column + wide - 1))


def rings(terrain: Terrain, dice: Dice) -> None:
    shape = dice.pick([oval, oval, box])
    down, right = dice.roll(-2, 2), dice.roll(-2, 2)
    inset = dice.roll(-3, -1)
    while (room := min(terrain.height, terrain.width) - 2 * inset) > 2:
        height, width = terrain.height - 2 * inset, terrain.width - 2 * inset
        disc = shape(inset + down, inset + right, height, width)
        ring = {cell for cell in disc if room < 5 or not with_margin([cell]) <= disc}
        for _ in range(len(ring) // 11):
            ring -= box(*dice.pick(sorted(ring)), 2, 2)
        terrain.flood(ring)
        inset += 3 if shape is oval else dice.pick([2, 3, 3])


def courtyards(terrain: Terrain, dice: Dice) -> None:
    walls: list[Shape] = []
    yards = [(1, 1, terrain.height - 2, terrain.width - 2)]
    for top, left, height, width in yards:
        if max(height, width) < dice.roll(6, 7):
            terrain.plots.append((top + height // 2, left + width // 2))
            walls += [box(row, left, 1, width) for row in (top - 1, top + height)]
            walls += [box(top, column, height, 1) for column in (left - 1, left + width)]
            terrain.flood(
                box(top - 1, left - 1, height + 2, width + 2) - box(top, left, height, width)
            )
        elif height > width:
            cut = dice.roll(2, height - 3)
            yards += [(top, left, cut, width), (top + cut + 1, left, height - cut - 1, width)]
        else:
            cut = dice.roll(2, width - 3)
            yards += [(top, left, height, cut), (top, left + cut + 1, height, width - cut - 1)]
    for wall in walls:
        if wall <= terrain.water and dice.chance(80):
            door = min(dice.pick([1, 1, 2] if wall <= terrain.inner else [1, 2]), len(wall) - 1)
            start = dice.roll(0, len(wall) - door)
            terrain.drain(sorted(wall)[start : start + door])


def mosaic(terrain: Terrain, dice: Dice) -> None:
    pieces = dice.pick(_POND_SHAPES)
    _scatter(terrain, dice, lambda: turned(shape_from(dice.pick(pieces)), dice.roll(0, 3)), 50)


STYLES = {
    style.__name__: style
    for style in (lakes, maze, rivers, garden, islands, mosaic, orchard, rings, courtyards)
}
