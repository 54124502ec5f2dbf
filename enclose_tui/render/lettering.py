"""Large figures and emblems, in half blocks on whatever lies behind them."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import batched

from rich.style import Style
from rich.text import Text

from enclose_tui.render.colours import darker, lighter
from enclose_tui.render.sprites import sprite

_LETTERS = {
    "0": "### #.# #.# #.# ###",
    "1": ".#. ##. .#. .#. ###",
    "2": "### ..# ### #.. ###",
    "3": "### ..# .## ..# ###",
    "4": "#.# #.# ### ..# ..#",
    "5": "### #.. ### ..# ###",
    "6": "### #.. ### #.# ###",
    "7": "### ..# ..# .#. .#.",
    "8": "### #.# ### #.# ###",
    "9": "### #.# ### ..# ###",
    "-": "... ... ### ... ...",
    "%": "#.# ..# .#. #.. #.#",
    "!": "# # # . #",
    "C": ".## #.. #.. #.. .##",
    "E": "### #.. ##. #.. ###",
    "F": "### #.. ##. #.. #..",
    "P": "##. #.# ##. #.. #..",
    "R": "##. #.# ##. #.# #.#",
    "T": "### .#. .#. .#. .#.",
}


def lettering(word: str, colours: Sequence[str]) -> list[Text]:
    """Three lines. The letters take the colours in turn."""
    inks = {chr(ord("a") + index): colour for index, colour in enumerate(colours)}
    letters = [
        _LETTERS[char].replace("#", [*inks][index % len(inks)]).split()
        for index, char in enumerate(word)
    ]
    rows = [".".join(parts) for parts in zip(*letters, strict=True)]
    return list(_half_blocks(["." * len(rows[0]), *rows], inks))


def emblem(name: str, colour: str) -> list[Text]:
    """A medal or a gem, four lines high and eight columns wide."""
    inks = {"w": colour, "l": lighter(colour, 0.55), "s": darker(colour, 0.3), "r": "#d6453a"}
    return list(_half_blocks(sprite(name, 8) or (), inks))


def _half_blocks(rows: Sequence[str], inks: Mapping[str, str]) -> Iterator[Text]:
    for pair in batched(rows, 2, strict=True):
        line = Text()
        for upper, lower in zip(*(map(inks.get, row) for row in pair), strict=True):
            if upper == lower:
                line.append("█" if upper else " ", Style(color=upper))
            elif lower:
                line.append("▄", Style(color=lower, bgcolor=upper))
            else:
                line.append("▀", Style(color=upper))
        yield line
