"""What each tile looks like. Every glyph is two columns wide, and reads without colour."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class TileSet:
    glyphs: Mapping[str, str]
    arrows: str  # up, right, down, left
    portal: str  # follows the portal's own letter, which is what pairs it up
    dot: str
    tick: str
    bar: str
    column: str  # the top of an upright bar, from lowest to full
    rule: str  # the full and the empty part of a meter

    def __getitem__(self, name: str) -> str:
        return self.glyphs[name]

    def plain(self, text: str) -> str:
        """`text` with the game's own punctuation in this set's characters."""
        return text.replace("·", "-") if self.dot != "·" else text


# Single code points only, and none newer than Unicode 9: terminals disagree on other widths.
EMOJI = TileSet(
    {
        "grass": "  ",
        "water": "~ ",
        "wheat": "',",
        "second wheat": ". ",
        "horse": "🐴",
        "unicorn": "🦄",
        "cherry": "🍒",
        "apple": "🍎",
        "bees": "🐝",
        "wall": "🧱",
        "fence": "🚧",
        "sheep": "🐑",
        "wolf": "🐺",
        "strawberry": "🍓",
        "pitfall": "⚫",
        "bridge": "══",
        "rock": "◢◣",
        "add": "++",
        "remove": "><",
        "take": "▴ ",
        "give up": "╱╱",
        "taken wall": "▴▴",
        "pale": "' ",
        "sparkle": "✨",
        "party": "🎉",
        "hint": "💡",
        "cup": "🏆",
    },
    arrows="↑→↓←",
    portal="◉",
    dot="·",
    tick="✓",
    bar="█",
    column="▁▂▃▄▅▆▇█",
    rule="━━",
)
ASCII = TileSet(
    {
        "grass": "  ",
        "water": "~~",
        "wheat": '" ',
        "second wheat": ": ",
        "horse": "H ",
        "unicorn": "U ",
        "cherry": "C ",
        "apple": "G ",
        "bees": "S ",
        "wall": "##",
        "fence": "##",
        "sheep": "S ",
        "wolf": "W ",
        "strawberry": "I ",
        "pitfall": "P ",
        "bridge": "==",
        "rock": "/\\",
        "add": "++",
        "remove": "><",
        "take": "* ",
        "give up": "//",
        "taken wall": "#*",
        "pale": "' ",
        "sparkle": "* ",
        "party": " *",
        "hint": "? ",
        "cup": " *",
    },
    arrows="^>v<",
    portal="@",
    dot=".",
    tick="x",
    bar="#",
    column="_-=#",
    rule="=-",
)
TILE_SETS = {"emoji": EMOJI, "ascii": ASCII}
