import os

import click

from enclose_tui.cli import inputs, options
from enclose_tui.cli.failures import refusing
from enclose_tui.cli.launch import launch
from enclose_tui.levels.draft import Draft
from enclose_tui.levels.source import File, StandardInput, parse_source
from enclose_tui.rules import MODES
from enclose_tui.ui.opening import ToEdit


@click.command()
@click.argument("text", metavar="[FILE]", required=False, shell_complete=options.complete_level)
@options.rule_options
@options.ascii_option
def edit(text: str | None, budget: int | None, mode: str | None) -> None:
    """Make or change a level. With no file, go on with the last draft."""
    with refusing(text or ""):
        source = parse_source(text) if text else None
        path = source.path if isinstance(source, File) else None
        if source and (path is None or os.path.exists(path)):
            opening = ToEdit(inputs.load_for_app(source, budget, mode), path)
        elif path or budget is not None or mode:
            blank = Draft() if budget is None else Draft(budget=budget)
            opening = ToEdit(blank.in_mode(MODES[mode or "classic"]), path)
        else:
            opening = ToEdit()
    launch(opening, piped=isinstance(source, StandardInput))
