import click

from enclose_tui.cli import inputs, options
from enclose_tui.cli.output import print_json
from enclose_tui.levels.formats.code import write_code
from enclose_tui.levels.formats.text import write_map, write_text


@click.command()
@options.level_argument
@options.rule_options
@options.json_option
@options.ascii_option
@click.option("--code", "as_code", is_flag=True, help="Print a one-line code to send to a friend.")
def show(source: str, budget: int | None, mode: str | None, as_json: bool, as_code: bool) -> None:
    """Print a level in our text format."""
    level = inputs.load(source, budget, mode).level
    if as_json:
        print_json(name=level.name, mode=level.mode.name, budget=level.budget, map=write_map(level))
    else:
        # A level file is UTF-8, whatever the terminal's own encoding.
        click.echo((write_code(level) if as_code else write_text(level).rstrip()).encode())
