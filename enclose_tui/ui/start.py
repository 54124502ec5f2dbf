"""Loads Textual, set up as the game needs it, and runs the app."""

import os
from typing import TYPE_CHECKING

from enclose_tui.imports import heavy_imports

if TYPE_CHECKING:
    from enclose_tui.ui.opening import Opening


def start(opening: Opening, *, ascii_tiles: bool) -> int:
    # Textual reads these as it loads. Its own would hold a frame for 16 ms, and escape for 100.
    os.environ.setdefault("TEXTUAL_FPS", "240")
    os.environ.setdefault("ESCDELAY", "30")
    with heavy_imports():
        from enclose_tui.ui.run import run

    return run(opening, ascii_tiles=ascii_tiles)
