"""Printing for people, with Rich, which is loaded only when a command draws."""

import io
import json
import sys
from typing import TYPE_CHECKING

import click

from enclose_tui.cli.options import wants_ascii
from enclose_tui.render.terminal import draws_emoji

if TYPE_CHECKING:
    from rich.console import Console

    from enclose_tui.render.painter import Painter


def print_json(**fields: object) -> None:
    click.echo(json.dumps(fields))


def terminal() -> tuple[Console, Painter]:
    from rich.console import Console

    from enclose_tui.render.painter import painter_for

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a level's name may be in any script
    console = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
    plain = wants_ascii() or not draws_emoji(console.encoding)
    colours = None if console.no_color else console.color_system
    return console, painter_for("ascii" if plain else "emoji", "dark", colours, is_printed=True)
