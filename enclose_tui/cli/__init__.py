"""The `enclose` command. Each subcommand loads the app, the solver or the saves only if it must."""

import click

from enclose_tui import __version__
from enclose_tui.cli import (
    completion,
    edit,
    export,
    generate,
    hint,
    import_,
    play,
    review,
    score,
    show,
    solve,
    stats,
)
from enclose_tui.cli.failures import OneLineFailures
from enclose_tui.cli.options import ascii_option


@click.group(
    "enclose",
    cls=OneLineFailures,
    commands=[
        play.play,
        show.show,
        solve.solve,
        hint.hint,
        review.review,
        score.score,
        generate.generate,
        edit.edit,
        stats.stats,
        export.export,
        import_.import_,
        completion.completion,
    ],
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__, prog_name="enclose-tui")
@ascii_option
@click.pass_context
def main(context: click.Context) -> None:
    """Pen a horse with a few walls. With no command, play today's puzzle.

    A LEVEL is a date (our daily), pack/name, a file, - for standard input, a level code, a
    friend's challenge, official or official:DATE (the web game's daily), or an
    enclose.horse link.
    """
    if context.invoked_subcommand is None:
        context.invoke(play.play)
