"""Where the title, the board and the panel go on a terminal of a given size."""

from collections.abc import Callable
from typing import NamedTuple

from textual.geometry import Region, Size, clamp

_NARROW = 56
_LOW_PANEL_HEIGHT = 7
_PANEL_WIDTHS = (29, 48)
_PANEL_WIDTH_BESIDE_ART = 36
_PINNED_PANEL_WIDTH = 33
_PANEL_HEIGHTS = (18, 38)
_PINNED_PANEL_HEIGHT = 21
_PINNED_STAGE_WIDTH = 170


class Layout(NamedTuple):
    scale: int
    board: Region
    panel: Region
    title: Region | None
    has_keys: bool
    panel_slack: int = 0  # the lines that the panel uses only if it must
    is_narrow: bool = False


def arrange(
    size: Size, needs: Callable[[int], tuple[int, int]], largest: int, *, pinned: bool
) -> Layout:
    """The board comes first: it takes the title's line, then the keys', before it scrolls.

    A `pinned` panel stays put while the board changes size, so its buttons stay under the pointer.
    """
    width, height = size
    if width < _NARROW:
        return _stacked(size, needs(1))
    margin = max(width - _PINNED_STAGE_WIDTH, 0) // 2 * pinned
    width -= 2 * margin
    pinned_width = _PINNED_PANEL_WIDTH + 7 * (width >= 120)
    least, most = (pinned_width,) * 2 if pinned else _PANEL_WIDTHS
    across, down = width - max(least, _PANEL_WIDTH_BESIDE_ART), height - 1 - pinned
    fitting = (s for s in range(largest, 1, -1) if needs(s)[0] <= across and needs(s)[1] <= down)
    wide, tall = needs(scale := next(fitting, 1))
    has_keys = pinned or tall != height
    has_title = pinned or not height - 1 <= tall <= height
    lines = height - has_keys
    wide, tall = min(wide, width - least), min(tall, lines - has_title)
    panel = min(width - wide, most)
    left = margin + (width - wide - panel) // 2
    top = (lines - tall - has_title) // 2 + has_title
    beside = Region(margin + width - panel if pinned else left + wide, 0, panel, lines)
    usual = _PINNED_PANEL_HEIGHT if pinned else clamp(tall + has_title, *_PANEL_HEIGHTS)
    title = Region(left, top - 1, beside.x - left, 1) if has_title else None
    return Layout(
        scale, Region(left, top, wide, tall), beside, title, has_keys, max(lines - usual, 0)
    )


def _stacked(size: Size, needed: tuple[int, int]) -> Layout:
    width, height = size
    wide = min(needed[0], width)
    tall = max(min(needed[1], height - 2 - min(_LOW_PANEL_HEIGHT, 2 * height // 5)), 1)
    board = Region((width - wide) // 2, 1, wide, tall)
    panel = Region(0, board.bottom, width, max(height - 1 - board.bottom, 0))
    return Layout(1, board, panel, Region(0, 0, width, 1), has_keys=True, is_narrow=True)
