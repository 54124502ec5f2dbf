"""The kinds of ground, and the characters that stand for them in a map."""

import string
from typing import NamedTuple


class Tile(NamedTuple):
    name: str
    worth: int = 1
    blocks: bool = False
    takes_wall: bool = False


GRASS = Tile("grass", takes_wall=True)
WATER = Tile("water", 0, blocks=True)
PORTAL = Tile("portal")
PORTAL_CHARS = string.digits + string.ascii_lowercase

HORSE_TILES = {
    ".": GRASS,
    "~": WATER,
    "H": Tile("horse"),
    "C": Tile("cherry", 4),
    "G": Tile("apple", 11),
    "S": Tile("bees", -4),
    **dict.fromkeys(PORTAL_CHARS, PORTAL),
}
COUPLE_TILES = {**HORSE_TILES, "U": Tile("unicorn")}
SHEEP_TILES = {
    ".": GRASS,
    "~": WATER,
    "R": Tile("rock", 0, blocks=True),
    "S": Tile("sheep", 2),
    "W": Tile("wolf", 0),
    "I": Tile("strawberry", 5, takes_wall=True),
    "P": Tile("pitfall", -5, takes_wall=True),
    "B": Tile("bridge"),
}
