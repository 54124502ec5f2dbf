"""Water as a builder or a gardener lays it out."""

from collections.abc import Callable
from itertools import product

from enclose_tui.levels.generator.brushes import open_doors, shore
from enclose_tui.levels.generator.dice import Dice
from enclose_tui.levels.generator.terrain import (
    STEPS,
    Shape,
    Terrain,
    box,
    distance,
    line,
    moved,
    outline,
    oval,
    shape_from,
    turned,
)

_BEDS = (
    ("## ##", "### .#.", "##. .##", "### #..", "####"),
    ("### #.#", "### #.. #..", ".#. ### .#.", "###"),
    ("#.. ##. .##", "##. .## ..#", "## #."),
    ("#### #...", "### #..", "#####", "## #."),
    ("### ##. #..", "## #.", ".#. ###"),
    ("#.. .#. ..#", "#. .#", "#.# .#.", "#"),
)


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


def garden(terrain: Terrain, dice: Dice) -> None:
    def both_ways(bed: Shape) -> Shape:
        bed |= set(map(terrain.mirror, bed))
        return bed | {(terrain.height - 1 - row, column) for row, column in bed}

    terrain.mirrored = True
    _plant(terrain, dice, both_ways)


def inkblot(terrain: Terrain, dice: Dice) -> None:
    terrain.mirrored = True
    _plant(terrain, dice, lambda bed: bed.union(map(terrain.mirror, bed)))


def pinwheel(terrain: Terrain, dice: Dice) -> None:
    side = min(terrain.height, terrain.width)
    terrain.resize(side, side)

    def four_ways(bed: Shape) -> Shape:
        for _ in range(3):
            bed |= {(column, side - 1 - row) for row, column in bed}
        return bed

    _plant(terrain, dice, four_ways)


def _plant(terrain: Terrain, dice: Dice, repeated: Callable[[Shape], Shape]) -> None:
    terrain.is_symmetrical = True
    beds = dice.pick(_BEDS)
    for attempt in range(120):
        bed = turned(shape_from(dice.pick(beds)), dice.roll(0, 3))
        if not attempt:
            bed = oval(0, 0, dice.roll(3, 5), dice.roll(3, 5))
        spot = dice.roll(0, terrain.height - 2), dice.roll(0, terrain.width // 2 - 1)
        terrain.flood_if_clear(repeated(moved(bed, *spot)))


def rings(shape: Callable[[int, int, int, int], Shape], terrain: Terrain, dice: Dice) -> None:
    down, right = dice.roll(-2, 2), dice.roll(-2, 2)
    inset = dice.roll(-7, -5)
    while min(height := terrain.height - 2 * inset, width := terrain.width - 2 * inset) > 0:
        terrain.flood(outline(shape(inset + down, inset + right, height, width)))
        inset += dice.pick([2, 3, 3]) + (shape is not box and dice.chance(40))
    open_doors(terrain, dice, 4)


def spiral(terrain: Terrain, dice: Dice) -> None:
    here = terrain.height // 2 + dice.roll(-2, 2), terrain.width // 2 + dice.roll(-2, 2)
    way, spin, pitch = dice.roll(0, 3), dice.pick([1, -1]), dice.pick([2, 3, 3])
    for leg in range(2 * max(terrain.height, terrain.width) // pitch + 4):
        down, right = STEPS[(way + spin * leg) % 4]
        length = pitch * (leg // 2 + 1)
        end = here[0] + down * length, here[1] + right * length
        terrain.flood(line(here, end))
        here = end
    terrain.drain(cell for cell in sorted(terrain.water) if dice.chance(17))


def sunburst(terrain: Terrain, dice: Dice) -> None:
    row, column = sun = dice.roll(4, terrain.height - 5), dice.roll(4, terrain.width - 5)
    terrain.flood(oval(row - 1, column - 1, 3, 3))
    for quarters, (down, right) in product(range(4), ((0, 20), (20, 20), (9, 20), (20, 9))):
        step = STEPS[quarters]
        end = row + down * step[1] + right * step[0], column + right * step[1] - down * step[0]
        nearest = 7 if 9 in (down, right) else 3
        ray = sorted(cell for cell in line(sun, end) if distance(cell, sun) >= nearest)
        terrain.flood(cell for cell in ray if dice.chance(88))
    shore(terrain, dice)
    open_doors(terrain, dice)


def town(terrain: Terrain, dice: Dice) -> None:
    """Blocks of water between streets, with a few left out as squares."""
    top = dice.roll(-1, 0)
    while top < terrain.height:
        height, left = dice.roll(1, 3), dice.roll(-2, 0)
        while left < terrain.width:
            width = dice.roll(2, 4)
            if dice.chance(78):
                terrain.flood(box(top, left, height, width))
            else:
                terrain.plots.append((top + height // 2, left + width // 2))
            left += width + 1
        top += height + dice.pick([1, 1, 2])


def slashes(terrain: Terrain, dice: Dice) -> None:
    """A maze of slanted strokes, one to a square."""
    size = dice.pick([3, 3, 4])
    for top, left in product(range(-1, terrain.height, size), range(-1, terrain.width, size)):
        start, end = dice.shuffled([left, left + size - 1])
        terrain.flood(line((top, start), (top + size - 1, end)))
    open_doors(terrain, dice)


def combs(terrain: Terrain, dice: Dice) -> None:
    for spine in range(dice.roll(0, 2), terrain.height + 2, dice.roll(5, 6)):
        terrain.flood((spine, column) for column in range(terrain.width) if dice.chance(80))
        for column in range(dice.roll(0, 2), terrain.width, 3):
            terrain.flood(
                line((spine - dice.roll(0, 2), column), (spine + dice.roll(0, 2), column))
            )
    open_doors(terrain, dice)
