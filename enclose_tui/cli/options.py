"""The arguments and options that commands share."""

import glob
import os
from collections.abc import Callable
from typing import Any

import click
from click.shell_completion import CompletionItem

from enclose_tui.levels.packs import names_in
from enclose_tui.levels.source import PACKS
from enclose_tui.rules import MAX_CELLS, MODES


def complete_level(_context: click.Context, _parameter: object, begun: str) -> list[CompletionItem]:
    """Bash drops every other choice once it is told to offer files, so a mix is listed in full."""
    names = ["today", "official", *(f"{pack}/{name}" for pack in PACKS for name in names_in(pack))]
    if not (found := [name for name in names if begun and name.startswith(begun)]):
        return [CompletionItem(begun, "file")]
    files = (path + "/" * os.path.isdir(path) for path in glob.iglob(f"{glob.escape(begun)}*"))
    return [CompletionItem(choice) for choice in [*found, *sorted(files)]]


def rule_options[Command: Callable[..., Any]](command: Command) -> Command:
    budget = click.option(
        "--budget",
        type=click.IntRange(0, MAX_CELLS),
        metavar="N",
        help="Supply or override the budget.",
    )
    mode = click.option(
        "--mode",
        type=click.Choice(list(MODES), case_sensitive=False),
        metavar="MODE",
        help=f"Supply or override the mode: {', '.join(MODES)}.",
    )
    return budget(mode(command))


def _remember_ascii(context: click.Context, _parameter: object, chosen: bool) -> None:
    context.meta["ascii"] = context.meta.get("ascii") or chosen


def wants_ascii() -> bool:
    return bool(click.get_current_context().meta.get("ascii"))


ascii_option = click.option(
    "--ascii",
    is_flag=True,
    expose_value=False,
    callback=_remember_ascii,
    help="Draw without emoji.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
level_argument = click.argument("source", metavar="LEVEL", shell_complete=complete_level)
walls_option = click.option("--walls", "names", metavar="C4,D7", help="The walls placed.")
patience_option = click.option(
    "--time-limit",
    type=click.FloatRange(0),
    default=10,
    show_default=True,
    metavar="S",
    help="Go by the best answer found in S seconds.",
)
