"""Starts the app, which is loaded only by the commands that show it."""

import os
import sys

from enclose_tui.cli import options
from enclose_tui.cli.failures import Failure
from enclose_tui.cli.imports import heavy_imports
from enclose_tui.ui.opening import Opening


def launch(opening: Opening, *, piped: bool = False) -> None:
    if piped and sys.stdout.isatty() and os.name == "posix":
        # The level came down the pipe, so keys have to come from the terminal itself.
        os.dup2(os.open(os.ttyname(sys.stdout.fileno()), os.O_RDONLY), 0)
    if not all(stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr)):
        raise Failure(
            "the game needs a terminal. Try 'enclose show today' or 'enclose solve today'."
        )
    # Textual reads these as it loads. Its own would hold a frame for 16 ms, and escape for 100.
    os.environ.setdefault("TEXTUAL_FPS", "240")
    os.environ.setdefault("ESCDELAY", "30")
    with heavy_imports():
        from enclose_tui.ui.run import run

    sys.exit(run(opening, ascii_tiles=options.wants_ascii()))
