"""Every style of board, with the names that describe it. None of them tells of the best pen."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from enclose_tui.levels.generator import landscapes, layouts, motifs
from enclose_tui.levels.generator.dice import Dice
from enclose_tui.levels.generator.drawings import DRAWINGS
from enclose_tui.levels.generator.patterns import SPRITES, WALLPAPERS
from enclose_tui.levels.generator.terrain import Terrain, box, diamond, oval

type Draw = Callable[[Terrain, Dice], None]


class Style(NamedTuple):
    draw: Draw
    names: tuple[str, ...]


_NAMES = {
    "arrows": "Arrows, Signposts, This Way and That",
    "basket": "Basket Weave, Wickerwork, Parquet",
    "boulders": "Boulders, Scree, Rock Garden",
    "bricks": "Brickwork, Old Masonry, Running Bond",
    "bubbles": "Bubbles, Smoke Rings, Frogspawn",
    "checks": "Checks, Gingham, Picnic Cloth",
    "chevrons": "Chevrons, Zigzags, Herringbone",
    "coast": "Coastline, Bays and Ponds, Headlands",
    "combs": "Combs, Fishbones, Aerials",
    "courtyards": "Courtyards, Floor Plan, Open House",
    "cracks": "Cracked Ice, Crazy Paving, Eggshell",
    "crescents": "Crescents, Many Moons, Parings",
    "crosses": "Plus Signs, Crosses, Jacks",
    "diamonds": "Diamonds, Facets, Cut Glass",
    "dominoes": "Dominoes, Sprinkles, Scattered Seed",
    "elbows": "Elbows, Corners, Set Squares",
    "garden": "Formal Garden, Parterre, Flower Beds",
    "gulls": "Gulls, Migration, On the Wing",
    "honeycomb": "Honeycomb, Chicken Wire, Hexagons",
    "hooks": "Hooks, Crooks, Coat Pegs",
    "horseshoes": "Horseshoes, Magnets, The Farrier's Floor",
    "inkblot": "Inkblot, Looking Glass, Reflection",
    "islands": "Four Islands, Archipelago, Straits",
    "keys": "Greek Key, Meander, Frieze",
    "lakes": "Lake District, Tarns, Meres",
    "lattice": "Lattice, Trellis, Argyle",
    "letters": "Alphabet Soup, Loose Type, Letters",
    "lightning": "Lightning, Thunderbolts, Sparks",
    "maze": "Maze, Labyrinth, Warren",
    "minnows": "Minnows, Shoal, Fish Pond",
    "moats": "Moats, Nested Boxes, Picture Frames",
    "notes": "Quavers, Sheet Music, Jingle",
    "pines": "Pine Wood, Spinney, Evergreens",
    "pinwheel": "Pinwheel, Whirligig, Quarter Turns",
    "polka": "Polka Dots, Studs, Stepping Stones",
    "quilt": "Quilt, Patchwork, Floor Tiles",
    "rain": "Cloudburst, Drizzle, Stair Rods",
    "ripples": "Ripples, Tree Rings, Orbits",
    "rivers": "Rivers, Fords, Water Meadows",
    "sails": "Regatta, Bunting, Wedges",
    "scales": "Fish Scales, Roof Tiles, Scallops",
    "slashes": "Slashes, Diagonals, On the Slant",
    "snakes": "Snakes, Wrigglers, Eels",
    "spiral": "Spiral, Coil, Clock Spring",
    "stairs": "Staircases, Terraces, Steps",
    "sticks": "Pick-up Sticks, Matchsticks, Log Jam",
    "stitches": "Cross Stitch, Sampler, Needlework",
    "sunburst": "Sunburst, Spokes, Firework",
    "tetrominoes": "Falling Blocks, Jigsaw, Loose Pieces",
    "town": "Town Plan, City Blocks, Side Streets",
    "waves": "Waves, Swell, Choppy Water",
    "windows": "Window Panes, Waffle, Pigeonholes",
}
_FREE_LAYOUTS = (
    "bubbles coast combs courtyards cracks garden inkblot lakes maze pinwheel rivers snakes town"
)
_UPRIGHT = ("gulls", "letters", "lightning", "minnows", "notes", "pines", "rain")
_PATTERNS: dict[str, Draw] = {
    "bubbles": landscapes.bubbles,
    "coast": landscapes.coast,
    "cracks": landscapes.cracks,
    "islands": landscapes.islands,
    "lakes": landscapes.lakes,
    "rivers": landscapes.rivers,
    "snakes": landscapes.snakes,
    "combs": layouts.combs,
    "courtyards": layouts.courtyards,
    "diamonds": partial(layouts.rings, diamond),
    "garden": layouts.garden,
    "inkblot": layouts.inkblot,
    "maze": layouts.maze,
    "moats": partial(layouts.rings, box),
    "pinwheel": layouts.pinwheel,
    "ripples": partial(layouts.rings, oval),
    "slashes": layouts.slashes,
    "spiral": layouts.spiral,
    "sunburst": layouts.sunburst,
    "town": layouts.town,
    **{key: partial(motifs.strewn, each, key in _UPRIGHT) for key, each in SPRITES.items()},
    **{key: partial(motifs.wallpaper, tile) for key, tile in WALLPAPERS.items()},
}
PATTERNS = tuple(sorted(_PATTERNS))  # These fit a board of any size, and a picture does not.
# Two boards in one of these styles never look alike, which cannot be said of a wallpaper.
FREE_FORM = tuple(sorted([*SPRITES, *_FREE_LAYOUTS.split()]))
STYLES = {key: Style(_PATTERNS[key], tuple(_NAMES[key].split(", "))) for key in PATTERNS} | {
    each.name.lower(): Style(partial(motifs.picture, each), (each.name, f"The {each.name}"))
    for each in DRAWINGS
}
