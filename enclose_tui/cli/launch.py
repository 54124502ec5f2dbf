"""Starts the app, which is loaded only by the commands that show it."""

import os
import sys

from enclose_tui.cli import options
from enclose_tui.cli.failures import Failure
from enclose_tui.ui.opening import Opening
from enclose_tui.ui.start import start


def launch(opening: Opening, *, piped: bool = False) -> None:
    if piped and sys.stdout.isatty():
        # The level came down the pipe, so keys have to come from the terminal itself.
        terminal = "CONIN$" if sys.platform == "win32" else os.ttyname(sys.stdout.fileno())
        os.dup2(os.open(terminal, os.O_RDWR), 0)
    if not all(stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr)):
        raise Failure(
            "the game needs a terminal. Try 'enclose show today' or 'enclose solve today'."
        )
    sys.exit(start(opening, ascii_tiles=options.wants_ascii()))
