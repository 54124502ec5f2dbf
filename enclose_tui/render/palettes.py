"""The board's colours."""

from dataclasses import dataclass, replace

type Checks = tuple[str, str]


@dataclass(frozen=True)
class Palette:
    grass: Checks = ("#5fa04a", "#579543")
    water: str = "#2f74c0"
    ripple: str = "#7db4ee"
    wheat: Checks = ("#e6c868", "#dcbc58")
    stalk: str = "#9c7a1c"
    second_wheat: Checks = ("#e3a9d6", "#d99ccb")
    stone: str = "#8d8d8d"
    wall: str = "#6b4a35"
    ink: str = "#101010"
    trail: str = "#ffffff"
    cursor: str = "#ffffff"
    cursor_ink: str = "#101010"
    add: str = "#ffe600"
    remove: str = "#ff3b30"
    lost: str = "#d98a7a"
    won: str = "#b6f0c0"
    area: Checks = ("#a9d86e", "#a0cf65")
    portals: tuple[str, ...] = ("#8a2be2", "#d6336c", "#c2570a", "#0b7285", "#3b3b98", "#5c4033")


DARK = Palette()
LIGHT = replace(
    DARK,
    grass=("#8ccb72", "#82c168"),
    water="#5aa7ea",
    ripple="#d5ebff",
    wheat=("#f7e08f", "#efd47c"),
    trail="#12320a",
    cursor="#30343f",
    cursor_ink="#ffffff",
    area=("#d2f0a8", "#c9e79f"),
)
# Blue against orange, and steps of brightness, carry what red against green would.
COLOUR_BLIND = replace(
    DARK,
    grass=("#8b9c94", "#83938b"),
    water="#003f7d",
    ripple="#56b4e9",
    wheat=("#f5e9a8", "#ecdf98"),
    second_wheat=("#a8dcfa", "#9bd2f3"),
    add="#f0e442",
    remove="#d55e00",
    lost="#e69f00",
    won="#a8dcfa",
    area=("#cfd9d4", "#c5d0ca"),
)
# With fewer colours the nearest match to each shade above would turn grass and wheat grey.
DARK_IN_256 = replace(
    DARK,
    grass=("#5faf5f", "#5faf00"),
    water="#005fd7",
    wheat=("#ffd75f", "#ffd787"),
    second_wheat=("#ffafd7", "#ffafff"),
)
# Textual would restyle a colour given by name, so these are the values that Rich maps to the 16.
SIXTEEN = Palette(
    grass=("#00aa00", "#00aa00"),
    water="#0000aa",
    ripple="#55ffff",
    wheat=("#aa5500", "#aa5500"),
    stalk="#000000",
    second_wheat=("#ff55ff", "#ff55ff"),
    stone="#aaaaaa",
    wall="#555555",
    add="#ffff55",
    remove="#ff5555",
    lost="#aa0000",
    won="#55ffff",
    area=("#55ff55", "#55ff55"),
    portals=("#aa00aa", "#aa0000", "#555555"),
)
# Under NO_COLOR Textual keeps only brightness, in which water and grass are alike.
GREYS = replace(DARK, water="#1c1c1c", ripple="#9e9e9e", wheat=("#e0e0e0",) * 2, stalk="#404040")
PALETTES = {"dark": DARK, "light": LIGHT, "colour-blind": COLOUR_BLIND}


def palette_for(theme: str, colour_system: str | None) -> Palette:
    """The theme's colours on a terminal with one of Rich's colour systems, or with none."""
    if colour_system is None:
        return GREYS
    if colour_system in ("standard", "windows"):
        return SIXTEEN
    palette = PALETTES.get(theme, DARK)
    return DARK_IN_256 if palette is DARK and colour_system == "256" else palette
