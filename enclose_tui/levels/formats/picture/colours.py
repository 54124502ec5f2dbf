"""The web game's ground colours, with room for colour profiles and compression."""

import numpy as np
from numpy.typing import NDArray

type Pixels = NDArray[np.int16]  # red, green and blue on the last axis
type Mask = NDArray[np.bool_]

GRASS = (48, 105, 62)
WATER = (18, 46, 70)
RIPPLE = (40, 78, 107)
TUFT = (66, 135, 79)
_TOLERANCE = 22


def is_near(pixels: Pixels, colour: tuple[int, int, int], tolerance: int = _TOLERANCE) -> Mask:
    red, green, blue = (
        np.abs(pixels[..., n] - value) <= tolerance for n, value in enumerate(colour)
    )
    near: Mask = red & green & blue
    return near
