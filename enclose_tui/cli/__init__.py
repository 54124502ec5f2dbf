"""The `enclose` command. Each subcommand imports the app or the solver only if it needs them."""

import click

from enclose_tui import __version__
from enclose_tui.cli.inspecting import hint, score, show
from enclose_tui.cli.making import generate
from enclose_tui.cli.options import ascii_option
from enclose_tui.cli.playing import edit, play, stats
from enclose_tui.cli.solving import solve


@click.group(
    "enclose",
    commands=[play, show, solve, hint, score, generate, edit, stats],
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__, prog_name="enclose-tui")
@ascii_option
@click.pass_context
def main(context: click.Context) -> None:
    """Pen a horse with a few walls. With no command, play today's puzzle.

    A LEVEL is a date (our daily), pack/name, a file, - for standard input, a level code,
    official or official:DATE (the web game's daily), or an enclose.horse link.
    """
    if context.invoked_subcommand is None:
        context.invoke(play)


@main.command()
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
def completion(shell: str) -> None:
    """Print a script that teaches a shell to complete this command."""
    from click.shell_completion import shell_complete

    shell_complete(main, {}, "enclose", "_ENCLOSE_COMPLETE", f"{shell}_source")
