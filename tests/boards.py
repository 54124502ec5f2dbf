"""Levels for tests: drawn in place, or random."""

from hypothesis import strategies as st

from enclose_tui.rules import MODES, Level

POND = "~~~.~~~ ~.....~ ..H..C~ ~.~~..~ ~..G~.. ~~.~~.~"
SMALL_PEN = frozenset({(1, 2), (2, 1), (2, 3)})  # the horse alone in the pond


def level(rows, budget, mode="classic", **fields):
    return Level(tuple(rows.split()), budget, MODES[mode], **fields)


def field(height, width, budget, mode="classic", **tiles):
    """All grass, but for the cells given for each tile."""
    drawn = {cell: char for char, cells in tiles.items() for cell in cells}
    rows = ("".join(drawn.get((r, c), ".") for c in range(width)) for r in range(height))
    return Level(tuple(rows), budget, MODES[mode])


UNPROVABLE = field(30, 30, 50, "loversquarrel", H=[(15, 15)], U=[(8, 8)])  # in any test's time


def random_level(rng, mode, sides, most_walls, most_buildable=None):
    """Any tile may fall anywhere, so that border portals and hopeless boards turn up too."""
    mode = MODES[mode]
    height, width = rng.randint(*sides), rng.randint(*sides)
    extras = ("IPPBRSW" if mode.flock else "CGSSS0001")[: rng.randint(0, 9)]
    palette = "." * rng.randint(6, 24) + "~" * rng.randint(1, 8) + extras
    rim = palette + "." * 6 + "~" * rng.choice([10, 30, 90])
    inner = [(r, c) for r in range(1, height - 1) for c in range(1, width - 1)]
    tiles = {(r, c): rng.choice(rim) for r in range(height) for c in range(width)}
    tiles |= {cell: rng.choice(palette) for cell in inner}
    spots = list(tiles) if rng.randint(0, 15) == 15 else inner
    tiles |= dict(zip(rng.sample(spots, len(mode.animals)), mode.animals, strict=True))
    buildable = [cell for cell, char in tiles.items() if mode.tiles[char].takes_wall]
    if most_buildable and len(buildable) > most_buildable:
        tiles |= dict.fromkeys(rng.sample(buildable, len(buildable) - most_buildable), "~")
    rows = tuple("".join(tiles[r, c] for c in range(width)) for r in range(height))
    return Level(rows, most_walls - rng.randint(0, most_walls) // rng.randint(1, 3), mode)


def levels(mode, sides=(4, 7), most_walls=5, most_buildable=17):
    return st.randoms(use_true_random=True).map(
        lambda rng: random_level(rng, mode, sides, most_walls, most_buildable)
    )
