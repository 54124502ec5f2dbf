"""Boards built round two random pens, with hardly anywhere else to put a wall.

Pens that nest, touch, leave dead ground between them or reach through portals are seldom the best
on an ordinary board. Here they are all there is, so a bound that overlooks them shows.
"""

from itertools import product

from enclose_tui.rules import MODES, Level, evaluate


def planted(rng, mode):
    """A level, and walls that solve it."""
    while True:
        if found := _attempt(rng, MODES[mode]):
            return found


def _attempt(rng, mode):
    height, width = rng.randint(6, 9), rng.randint(6, 9)
    cells = list(product(range(height), range(width)))
    inner = list(product(range(1, height - 1), range(1, width - 1)))
    blocked, wet = rng.uniform(0.35, 0.6), rng.choice([0, 0.1, 0.3, 0.5])
    tiles = {
        cell: ("~" if rng.random() < wet else ".")
        if cell not in inner or rng.random() < blocked
        else "C"
        for cell in cells
    }
    things = mode.animals + rng.choice(["", "00", "00", "0011", "0011"])
    tiles |= zip(rng.sample(inner, len(things)), things, strict=True)

    def level(budget=99, mode=MODES["loversquarrel"]):
        rows = ("".join(tiles[r, c] for c in range(width)) for r in range(height))
        return Level(tuple(rows), budget, mode)

    result = evaluate(level(), frozenset(cell for cell in cells if tiles[cell] == "."))
    if result.score is None:
        return None
    beside = {
        (r + y, c + x) for r, c in result.cells for y, x in ((0, 1), (1, 0), (0, -1), (-1, 0))
    }
    walls = frozenset(cell for cell in beside if tiles[cell] == ".")
    dead = rng.choice(["S", "S", "SSC", "SS."])
    for cell in sorted(set(cells) - walls):
        if tiles[cell] in ".C":
            tiles[cell] = rng.choice("CCCCCCCCGG.S" if cell in result.cells else dead)
    free = sorted(cell for cell in result.cells if tiles[cell] in ".CGS")

    def gap():
        first, second = (
            sum(mode.tiles[tiles[cell]].worth for cell in pen.cells) for pen in result.pens
        )
        return abs(first - second) * mode.equal_pens

    for _ in range(100 if free else 0):
        if before := gap():
            cell = rng.choice(free)
            was, tiles[cell] = tiles[cell], rng.choice(".CGS")
            tiles[cell] = tiles[cell] if gap() <= before else was
    return None if gap() else (level(len(walls), mode), walls)
