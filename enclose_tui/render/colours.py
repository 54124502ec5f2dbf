"""Colours as `#rrggbb`, and the styles made of them."""

from functools import cache

from rich.style import Style

_CUBE = (0, 95, 135, 175, 215, 255)  # the levels of each channel on a terminal with 256 colours


@cache
def mix(base: str, other: str, share: float) -> str:
    channels = zip(bytes.fromhex(base[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in channels).hex()


def lighter(colour: str, share: float) -> str:
    return mix(colour, "#ffffff", share)


def darker(colour: str, share: float) -> str:
    """Shadows are a little blue, as they are out of doors."""
    return mix(colour, "#0c1424", share)


@cache
def style(ink: str, ground: str, *, bold: bool = False, in_256: bool = False) -> Style:
    """Rich's own choice among 256 colours would turn the paler shades grey."""
    if in_256:
        ink, ground = (
            "#" + bytes(min(_CUBE, key=lambda v: abs(v - c)) for c in bytes.fromhex(each[1:])).hex()
            for each in (ink, ground)
        )
    return Style(color=ink, bgcolor=ground, bold=bold)
