"""The commands that open the app or read its saves: play, edit and stats."""

import os
import sys
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

import click

from enclose_tui.cli import options, reading
from enclose_tui.cli.imports import heavy_imports
from enclose_tui.cli.output import print_json, terminal
from enclose_tui.levels import calendar
from enclose_tui.levels.codes import is_code
from enclose_tui.levels.official import is_official
from enclose_tui.levels.puzzle import Puzzle
from enclose_tui.levels.sources import is_name

if TYPE_CHECKING:
    from enclose_tui.ui.opening import Opening


@click.command()
@click.argument("words", metavar="[LEVEL]", nargs=-1, shell_complete=options.complete_level)
@options.rule_options
@options.ascii_option
def play(words: tuple[str, ...], budget: int | None, mode: str | None) -> None:
    """Play a level, or today's puzzle."""
    source = "".join(words)
    if len(words) > 1 and not is_code(source):  # a code may have been wrapped on its way here
        raise click.UsageError("play takes one level")
    opening: Opening
    if not (words or budget is not None or mode):
        opening = None
    elif is_official(source) and budget is None and not mode:
        opening = source  # fetched once the app is on screen
    else:
        opening = reading.load_for_app(source or "today", budget, mode)
    _run_app(opening, piped=source == "-")


@click.command()
@click.argument("source", metavar="[FILE]", required=False, shell_complete=options.complete_level)
@options.rule_options
@options.ascii_option
def edit(source: str | None, budget: int | None, mode: str | None) -> None:
    """Make or change a level."""
    from enclose_tui.levels.sketch import Sketch
    from enclose_tui.rules import MODES

    named = source is not None and not os.path.isfile(source) and (source == "-" or is_name(source))
    path = Path(source) if source and not named else None
    if source and (named or os.path.exists(source)):
        found = reading.load_for_app(source, budget, mode)
        _run_app((found.level if isinstance(found, Puzzle) else found, path), piped=source == "-")
    else:
        blank = Sketch() if budget is None else Sketch(budget=budget)
        _run_app((blank.in_mode(MODES[mode or "classic"]), path), piped=False)


def _run_app(opening: Opening, *, piped: bool) -> None:
    if piped and sys.stdout.isatty() and os.name == "posix":
        # The level came down the pipe, so keys have to come from the terminal itself.
        os.dup2(os.open(os.ttyname(sys.stdout.fileno()), os.O_RDONLY), 0)
    if not all(stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr)):
        raise click.ClickException(
            "the game needs a terminal. Try 'enclose show today' or 'enclose solve today'."
        )
    # Textual reads these as it loads. Its own would hold a frame for 16 ms, and escape for 100.
    os.environ.setdefault("TEXTUAL_FPS", "240")
    os.environ.setdefault("ESCDELAY", "30")
    with heavy_imports():
        from enclose_tui.ui.app import run

    sys.exit(run(opening, ascii_tiles=options.wants_ascii()))


@click.command()
@options.json_option
@options.ascii_option
def stats(as_json: bool) -> None:
    """Show your record: streaks, perfects and medals."""
    from enclose_tui.play.player import Player

    with closing(Player()) as player:
        ours, official = player.records()
    if player.database.problem:
        raise click.ClickException(f"{player.database.path}: {player.database.problem}")
    if as_json:
        print_json(**ours.summary, official=official.summary)
        return

    from enclose_tui.printing.record_charts import record_page

    console, painter = terminal()
    console.print(record_page(ours, official, calendar.today(), painter.tiles))
