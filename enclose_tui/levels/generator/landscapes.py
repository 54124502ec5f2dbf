"""Water as nature lays it out."""

from itertools import product

from enclose_tui.levels.generator.brushes import open_doors, scatter, vignette
from enclose_tui.levels.generator.dice import Dice
from enclose_tui.levels.generator.terrain import (
    STEPS,
    Shape,
    Terrain,
    beside,
    box,
    distance,
    moved,
    outline,
    oval,
    parts,
    shape_from,
    turned,
)


def _pond(dice: Dice, smallest: int, largest: int) -> Shape:
    return oval(0, 0, dice.roll(smallest, largest), dice.roll(smallest, largest))


def lakes(terrain: Terrain, dice: Dice) -> None:
    def lake() -> Shape:
        return _pond(dice, 4, 5) | moved(_pond(dice, 3, 5), dice.roll(-2, 2), dice.roll(1, 3))

    scatter(terrain, dice, lake, len(terrain.cells) // 80)
    scatter(terrain, dice, lambda: _pond(dice, 3, 4), 7)
    scatter(terrain, dice, lambda: _pond(dice, 2, 3), 5)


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
    scatter(terrain, dice, lambda: _pond(dice, 2, 2), 3)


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
    scatter(terrain, dice, lambda: _pond(dice, 2, 3), 4)
    scatter(terrain, dice, lambda: _pond(dice, 1, 2), 5)
    landings = [sorted(shore & terrain.inner - terrain.water) for shore in shores]
    for one, other in dice.shuffled([(0, 3), (1, 2)])[: dice.roll(1, 2)]:
        terrain.links.append((dice.pick(landings[one]), dice.pick(landings[other])))


def snakes(terrain: Terrain, dice: Dice) -> None:
    def snake() -> Shape:
        body, way = [(0, 0)], dice.roll(0, 3)
        for _ in range(dice.roll(3, 5)):
            down, right = STEPS[way % 4]
            for _ in range(dice.roll(2, 3)):
                body.append((body[-1][0] + down, body[-1][1] + right))
            way += dice.pick([1, -1])
        return set(body)

    scatter(terrain, dice, snake, 40)
    scatter(terrain, dice, lambda: turned(shape_from("##. .##"), dice.roll(0, 1)), 8)
    open_doors(terrain, dice)


def cracks(terrain: Terrain, dice: Dice) -> None:
    """Each plate is the ground nearest to one seed."""
    seeds: list[tuple[int, int]] = []
    for cell in dice.shuffled(sorted(terrain.cells)):
        if all(distance(cell, seed) > 4 for seed in seeds):
            seeds.append(cell)
    plate = {
        (r, c): min(seeds, key=lambda seed: (seed[0] - r) ** 2 + (seed[1] - c) ** 2)
        for r, c in terrain.cells
    }
    terrain.flood(
        cell
        for cell in plate
        if any(plate.get(near, plate[cell]) < plate[cell] for near in beside(cell))
    )
    terrain.plots = seeds
    open_doors(terrain, dice, 3)


def bubbles(terrain: Terrain, dice: Dice) -> None:
    for size in (7, 6, 5, 5, 4, 4, 4, 3, 3, 3, 3, 3):
        ring = outline(oval(0, 0, size, size))
        scatter(terrain, dice, ring.copy, 1)
    scatter(terrain, dice, lambda: {(0, 0)}, 6)
    open_doors(terrain, dice)


def coast(terrain: Terrain, dice: Dice) -> None:
    """One island, with bays bitten out of it and ponds inland."""
    vignette(terrain, dice)
    for row, column in dice.shuffled(sorted(terrain.cells - terrain.inner))[:6]:
        terrain.flood(moved(_pond(dice, 3, 4), row - 1, column - 1))
    scatter(terrain, dice, lambda: _pond(dice, 1, 3), 12)
    for speck in parts(terrain.cells - terrain.water):
        if len(speck) < 4:
            terrain.flood(speck)
