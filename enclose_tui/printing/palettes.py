"""The board's colours."""

from dataclasses import dataclass, replace

Checks = tuple[str, str]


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
# With sixteen colours the nearest match to each shade above would turn grass and wheat grey.
SIXTEEN = Palette(
    grass=("green", "green"),
    water="blue",
    ripple="bright_cyan",
    wheat=("yellow", "yellow"),
    stalk="black",
    second_wheat=("bright_magenta", "bright_magenta"),
    stone="bright_black",
    wall="bright_black",
    ink="black",
    trail="bright_white",
    cursor="bright_white",
    cursor_ink="black",
    add="bright_yellow",
    remove="bright_red",
    lost="red",
    won="bright_cyan",
    area=("bright_green", "bright_green"),
    portals=("magenta", "red", "bright_black"),
)
PALETTES = {"dark": DARK, "light": LIGHT, "colour-blind": COLOUR_BLIND}
