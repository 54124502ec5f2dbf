"""The board's colours."""

from typing import NamedTuple

from enclose_tui.render.colours import mix
from enclose_tui.render.looks import Cover, Deal, Look
from enclose_tui.rules import PORTAL_CHARS

type Checks = tuple[str, str]


class Palette(NamedTuple):
    grass: Checks = ("#4f9443", "#498b3e")
    wheat: Checks = ("#dcae45", "#d4a53e")
    second_wheat: Checks = ("#c98ac9", "#c081c1")
    lit: Checks = ("#a5e87c", "#9ddf74")
    water: str = "#173f78"
    shallows: str = "#3579bd"
    ripple: str = "#a9d4fa"
    bank: str = "#6b4726"
    path: str = "#f3e3b5"
    stone: str = "#8d8d8d"
    plank: str = "#a87a48"
    wall: str = "#b5573a"
    ink: str = "#101010"
    trail: str = "#ffffff"
    cursor: str = "#b8fbff"
    cursor_ink: str = "#101010"
    halo: str = "#fff6d8"
    den: str = "#7a1420"  # behind a wolf
    add: str = "#ffe600"
    remove: str = "#ff2d2d"
    done: str = "#b6f0c0"
    stripe: str = "#c8281e"
    given_up: str = "#e0836b"
    portals: tuple[str, ...] = ("#8a2be2", "#d6336c", "#0e8aa0", "#d9640a", "#4646d8", "#6d6d18")
    confetti: tuple[str, ...] = ("#ffffff", "#ff5fa2", "#5ff2ff", "#ffe600", "#b98aff")
    has_colour: bool = True
    is_shaded: bool = True  # whether colours may be mixed, which pixel art needs
    in_256: bool = False

    def ground(self, look: Look) -> str:
        if look.deal is Deal.TAKE:
            return self.lit[look.check]
        if look.cover is Cover.PALE and self.is_shaded:
            return mix(self.grass[look.check], self.wheat[look.check], 0.55)
        return (self.grass, self.wheat, self.second_wheat, self.grass)[look.cover][look.check]

    def portal(self, char: str) -> str:
        return self.portals[PORTAL_CHARS.index(char) % len(self.portals)]

    def badge(self, animal: str) -> str:
        """What an animal stands on in a small tile, so that the eye finds it first."""
        return self.den if animal == "wolf" else self.halo


DARK = Palette()
LIGHT = DARK._replace(
    grass=("#74b85c", "#6daf56"),
    wheat=("#e8bf58", "#e0b650"),
    lit=("#cdf7a4", "#c5ef9c"),
    water="#3f8ad6",
    shallows="#7dbdf2",
    ripple="#ffffff",
    bank="#94693c",
    trail="#12320a",
    cursor="#20243a",
    cursor_ink="#ffffff",
)
# Blue against orange, and steps of brightness, carry what red against green would.
COLOUR_BLIND = DARK._replace(
    grass=("#6f827b", "#687a74"),
    water="#00285a",
    shallows="#0a5fa8",
    wheat=("#d9c468", "#d0bb60"),
    second_wheat=("#7fb8dc", "#76afd3"),
    lit=("#cdeeff", "#c2e5f8"),
    wall="#8a4210",
    add="#f0e442",
    remove="#d55e00",
    done="#a8dcfa",
    stripe="#7a3000",
    given_up="#e69f00",
    portals=("#7a3fb0", "#b35a00", "#00688f", "#a8467e", "#2b2b2b", "#00775a"),
)
# Textual would restyle a colour given by name, so these are the values that Rich maps to the 16.
SIXTEEN = Palette(
    grass=("#00aa00", "#00aa00"),
    wheat=("#aa5500", "#aa5500"),
    second_wheat=("#ff55ff", "#ff55ff"),
    lit=("#55ff55", "#55ff55"),
    water="#0000aa",
    ripple="#55ffff",
    path="#aaaaaa",
    stone="#aaaaaa",
    plank="#aaaaaa",
    wall="#555555",
    cursor="#55ffff",
    halo="#ffffff",
    den="#ff5555",
    add="#ffff55",
    remove="#ff5555",
    done="#00aaaa",
    stripe="#000000",
    given_up="#aa5500",
    portals=("#aa00aa", "#aa0000", "#555555"),
    is_shaded=False,
)
# Under NO_COLOR Textual keeps only brightness, in which water and grass are alike.
GREYS = DARK._replace(
    water="#1c1c1c",
    ripple="#9e9e9e",
    wheat=("#d0d0d0",) * 2,
    den="#d0d0d0",
    stripe="#000000",
    has_colour=False,
    is_shaded=False,
)
PALETTES = {"dark": DARK, "light": LIGHT, "colour-blind": COLOUR_BLIND}


def palette_for(theme: str, colour_system: str | None) -> Palette:
    """The theme's colours on a terminal with one of Rich's colour systems, or with none."""
    if colour_system is None:
        return GREYS
    if colour_system in ("standard", "windows"):
        return SIXTEEN
    palette = PALETTES.get(theme, DARK)
    if colour_system != "256":
        return palette
    # The two shades of a chequer would fall far apart, so each ground keeps one.
    plain = {name: getattr(palette, name)[:1] * 2 for name in ("wheat", "second_wheat", "lit")}
    grass = ("#5f8787",) * 2 if palette is COLOUR_BLIND else ("#5faf5f", "#5faf00")
    water = "#0087d7" if palette is LIGHT else "#005faf"
    return palette._replace(**plain, grass=grass, water=water, in_256=True)
