"""Finds the board in a picture.

The page round the board is grass too, so only the faint lines between tiles show where it ends.
Each is a ridge of brightness, which adds up along its length while noise cancels out.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from enclose_tui.levels.formats.picture.colours import GRASS, WATER, is_near
from enclose_tui.rules import LevelError

type Floats = NDArray[np.float64]

_SQUEEZE = 4  # Pixels along a line are averaged this many at a time.
_REACH = 2  # A ridge is brighter than the pixels this far to either side.
_STEEPEST = 24  # Anything brighter than a grid line counts for no more than one.
_SMALLEST_TILE = 14
_FEWEST_LINES = 4
_MOST_PEAKS = 80
_SLACK = 1.3  # pixels by which a line may miss its place
NO_BOARD = "no board of enclose.horse was found in this picture"


@dataclass(frozen=True)
class Grid:
    """The places of the lines, in pixels, the outer ones included."""

    down: Floats
    across: Floats


class _Ridges:
    """The evidence for upright lines. For level ones, pass the picture turned."""

    def __init__(self, picture: Image.Image) -> None:
        squeezed = picture.reduce((1, _SQUEEZE))
        pixels = np.asarray(squeezed, dtype=np.int16)
        light = np.asarray(squeezed.convert("L"), dtype=np.int16)
        left, right = np.roll(light, _REACH, 1), np.roll(light, -_REACH, 1)
        rise = np.clip(2 * light - left - right, -2 * _STEEPEST, 2 * _STEEPEST)
        is_flat = np.abs(left - right) <= 8
        grass, water = (
            np.roll(mask, _REACH, 1) & np.roll(mask, -_REACH, 1) & is_flat
            for mask in (is_near(pixels, GRASS), is_near(pixels, WATER, 14))
        )
        self.size = picture.width
        self._seen = grass | water
        self._rise = rise * self._seen
        # The ripples along a shore are ridges too, so water is no help in finding the lines.
        self.places, self.weights = _peaks((rise * grass).sum(0))

    def strength(self, lines: Floats, start: float, end: float) -> float:
        """The mean rise of these lines between two heights."""
        rows = slice(max(round(start / _SQUEEZE) + 1, 0), max(round(end / _SQUEEZE) - 1, 0))
        columns = np.clip(np.concatenate([lines - 0.5, lines + 0.5]), 0, self.size - 1).astype(int)
        seen = int(self._seen[rows, columns].sum())
        return float(self._rise[rows, columns].sum()) / max(seen, 1)


def find_grid(picture: Image.Image) -> Grid:
    """Raises LevelError if there is no board, or only part of one."""
    upright, level = _Ridges(picture), _Ridges(picture.transpose(Image.Transpose.TRANSPOSE))
    if min(len(upright.places), len(level.places)) < _FEWEST_LINES:
        raise LevelError(NO_BOARD)
    pitches = np.geomspace(_SMALLEST_TILE, max(picture.size) / _FEWEST_LINES, 6000)
    # Half the true pitch meets every line too, so a wider pitch has to count for more.
    fits = _fit(upright, pitches).max(0) + _fit(level, pitches).max(0)
    best = (fits * np.sqrt(pitches)).argmax()
    for parts in (3, 2):  # Coarse shrinking can drop every other line or so, but not exactly so.
        finer = np.abs(pitches * parts / pitches[best] - 1) < 0.003
        if finer.any() and fits[finer].max() > fits[best] + 0.2:
            best = (fits * finer).argmax()
    pitch = pitches[best]
    (across, columns), (down, rows) = _lattice(upright, pitch), _lattice(level, pitch)
    for _ in range(2):  # Each side is found more surely once the other is known.
        rows = _extent(upright, across[columns], down, rows, level.size)
        columns = _extent(level, down[rows], across, columns, upright.size)
    return Grid(down[rows], across[columns])


def _peaks(profile: NDArray[np.int64]) -> tuple[Floats, Floats]:
    """The places and heights of the highest, highest first."""
    before, after = np.roll(profile, 1), np.roll(profile, -1)
    found = np.flatnonzero((profile >= before) & (profile > after) & (profile > profile.max() / 8))
    found = found[np.argsort(-profile[found])[:_MOST_PEAKS]]
    curve = 2 * profile[found] - before[found] - after[found]
    return found + 0.5 + (after[found] - before[found]) / (2 * curve), profile[found].astype(float)


def _fit(ridges: _Ridges, pitches: Floats) -> Floats:
    """The share of the peaks that each pitch meets, from each of the few highest."""
    steps = (ridges.places - ridges.places[:4, None])[:, None, :] / pitches[:, None]
    is_met = np.abs(steps - steps.round()) * pitches[:, None] < _SLACK
    shares: Floats = is_met @ ridges.weights / ridges.weights.sum()
    return shares


def _lattice(ridges: _Ridges, pitch: float) -> tuple[Floats, slice]:
    """Evenly spaced lines over the whole picture and just past it, and those seen so far."""
    pitches = pitch * np.linspace(0.99, 1.01, 81)
    fits = _fit(ridges, pitches)
    anchor, best = np.unravel_index(fits.argmax(), fits.shape)
    steps = (ridges.places - ridges.places[anchor]) / pitches[best]
    is_met = np.abs(steps - steps.round()) * pitch < _SLACK
    numbers = steps[is_met].round()
    if fits.max() < 0.4 or len(set(numbers)) < _FEWEST_LINES:
        raise LevelError(NO_BOARD)
    step, origin = np.polyfit(numbers, ridges.places[is_met], 1)
    first = int(np.floor(-origin / step))
    lines = origin + step * np.arange(first, np.ceil((ridges.size - origin) / step) + 1)
    low, high = (np.percentile(numbers, [25, 75], method="nearest") - first).astype(int)
    return lines, slice(low, high + 1)


def _extent(ridges: _Ridges, lines: Floats, crossing: Floats, known: slice, size: int) -> slice:
    """Grow from the `crossing` lines known, for as long as `lines` run on between them."""
    lines, pitch = lines[1:-1] if len(lines) > 3 else lines, crossing[1] - crossing[0]
    usual = ridges.strength(lines, crossing[known.start], crossing[known.stop - 1])

    def is_board(band: int) -> bool:
        if band not in range(len(crossing) - 1):
            return False
        start, end = max(crossing[band], 0), min(crossing[band + 1], size)
        if end - start < 0.4 * pitch or ridges.strength(lines, start, end) < 0.4 * usual:
            return False
        if end - start < 0.8 * pitch:
            raise LevelError("the board runs off the edge of this picture: take all of it")
        return True

    low, high = known.start, known.stop - 1
    while is_board(low - 1):
        low -= 1
    while is_board(high):
        high += 1
    return slice(low, high + 1)
