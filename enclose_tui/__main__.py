import os
import sys

from enclose_tui.imports import heavy_imports


def main() -> None:
    """Plain `enclose` is how most games start, and has no arguments to load a parser for."""
    if (
        len(sys.argv) == 1
        and all(map(os.isatty, (0, 1, 2)))
        and "_ENCLOSE_COMPLETE" not in os.environ
    ):
        from enclose_tui.ui.start import start

        sys.exit(start(None, ascii_tiles=False))
    with heavy_imports():
        from enclose_tui.cli import main as commands

    commands(prog_name="enclose")


if __name__ == "__main__":
    main()
