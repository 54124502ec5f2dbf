"""Writes boards like those that people draw in the editor, for `benchmarks.large` to time."""

import json
import random
from itertools import product
from pathlib import Path

import click

from enclose_tui.rules import MODES

HORSE_MODES = [mode for mode in MODES.values() if not mode.predator]
ITEMS = ["", "CCCCG", "SSSSCCG", "SSCCG00", "0011"]


def water(rng, kind, cells):
    if kind == "puddles":
        return rng.sample(cells, int(len(cells) * rng.uniform(0.02, 0.18)))
    if kind == "lakes":
        lakes = [(*rng.choice(cells), rng.uniform(1, 2.8)) for _ in range(rng.randint(3, 9))]
        return [
            (r, c) for r, c in cells for y, x, size in lakes if abs(r - y + (c - x) * 1j) <= size
        ]
    gap = rng.randint(3, 5)
    return [(r, c) for r, c in cells if kind == "pillars" and r % gap == c % gap == gap - 1]


def board(seed, sides, walls):
    rng, mode = random.Random(seed), HORSE_MODES[seed % len(HORSE_MODES)]
    height, width = rng.randint(*sides), rng.randint(*sides)
    kind = rng.choice(["open", "puddles", "lakes", "pillars"])

    def cells(down, across):
        return list(product(range(down, height - down), range(across, width - across)))

    tiles = dict.fromkeys(water(rng, kind, cells(0, 0)), "~")
    for chars, places in (
        (rng.choice(ITEMS), cells(2, 2)),
        (mode.animals, cells(height // 4, width // 4)),
    ):
        tiles |= zip(rng.sample(places, len(chars)), chars, strict=True)
    rows = ("".join(tiles.get((r, c), ".") for c in range(width)) for r in range(height))
    fields = {"mode": mode.name, "budget": rng.randint(*walls), "map": "\n".join(rows)}
    return f"{mode.name}-{kind}-{seed}.json", fields


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--seed", default=1000, help="The first board's seed.")
@click.option("--count", default=100)
@click.option("--sides", type=(int, int), default=(12, 30), help="The shortest and longest side.")
@click.option("--walls", type=(int, int), default=(12, 40), help="The least and greatest budget.")
def main(folder, seed, count, sides, walls):
    folder.mkdir(parents=True, exist_ok=True)
    for number in range(seed, seed + count):
        name, fields = board(number, sides, walls)
        (folder / name).write_text(json.dumps(fields), encoding="utf-8")


if __name__ == "__main__":
    main()
