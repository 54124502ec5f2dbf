"""The rule sets, as data that the scorer, the solver and the board all read."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from enclose_tui.rules.errors import LevelError
from enclose_tui.rules.tiles import COUPLE_TILES, HORSE_TILES, SHEEP_TILES, Tile


@dataclass(frozen=True, repr=False)
class Mode:
    name: str
    title: str
    rule: str
    tiles: Mapping[str, Tile] = field(compare=False)
    pens: str = "H"  # one pen for each of these animals
    companion: str = ""  # an animal that the first pen must hold too
    predator: str = ""  # the tile to keep out; without one, the border is the exit
    flock: bool = False  # whether a board may hold several of each animal
    equal_pens: bool = False
    wall_cost: int = 0
    wall_name: str = "wall"

    @property
    def animals(self) -> str:
        return self.pens + self.companion + self.predator

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"MODES[{self.name!r}]"


CLASSIC = Mode("classic", "Classic", "Wall the horse in. A bigger pen scores more.", HORSE_TILES)
MODES = {
    mode.name: mode
    for mode in (
        CLASSIC,
        Mode(
            "costlywalls",
            "Costly Walls",
            "Wall the horse in. Each wall costs 6 points.",
            HORSE_TILES,
            wall_cost=6,
        ),
        Mode(
            "lovebirds",
            "Lovebirds",
            "The horse and the unicorn share one pen.",
            COUPLE_TILES,
            companion="U",
        ),
        Mode(
            "loversquarrel",
            "Lovers' Quarrel",
            "The horse and the unicorn each need their own pen.",
            COUPLE_TILES,
            pens="HU",
        ),
        Mode(
            "bitterdivorce",
            "Bitter Divorce",
            "Two separate pens, worth exactly the same.",
            COUPLE_TILES,
            pens="HU",
            equal_pens=True,
        ),
        Mode(
            "sheep",
            "Sheep",
            "Fence every wolf off from every sheep.",
            SHEEP_TILES,
            pens="S",
            predator="W",
            flock=True,
            wall_name="fence",
        ),
    )
}


def mode_key(name: str) -> str:
    """A mode's name, however it was spaced, punctuated or capitalised."""
    return re.sub(r"[\W_]", "", name.lower())


def mode_named(name: str) -> Mode:
    try:
        return MODES[mode_key(name)]
    except KeyError:
        raise LevelError(
            f"unknown mode {name[:30]!r}; the known modes are {', '.join(MODES)}"
        ) from None
