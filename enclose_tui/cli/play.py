import click

from enclose_tui.cli import inputs, options
from enclose_tui.cli.failures import refusing
from enclose_tui.cli.launch import launch
from enclose_tui.levels.source import Day, File, Page, StandardInput, parse_source
from enclose_tui.ui.opening import ToPlay


@click.command()
@click.argument("words", metavar="[LEVEL]", nargs=-1, shell_complete=options.complete_level)
@options.rule_options
@options.ascii_option
def play(words: tuple[str, ...], budget: int | None, mode: str | None) -> None:
    """Play a level, or today's puzzle."""
    text = " ".join(words)
    as_stated = budget is None and not mode
    opening: ToPlay = None
    with refusing(text or "today"):
        source = parse_source(text) if text else Day()
        if len(words) > 1 and isinstance(source, File):  # A code or share text may be many words.
            raise click.UsageError("play takes one level")
        if isinstance(source, Page) and as_stated:
            opening = source  # It is fetched once the app is on screen.
        elif text or not as_stated:
            opening = inputs.load_for_app(source, budget, mode)
    launch(opening, piped=isinstance(source, StandardInput))
