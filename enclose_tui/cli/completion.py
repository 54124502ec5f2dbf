import click
from click.shell_completion import shell_complete


@click.command()
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
@click.pass_context
def completion(context: click.Context, shell: str) -> None:
    """Print a script that teaches a shell to complete this command."""
    main = context.find_root().command
    shell_complete(main, {}, "enclose", "_ENCLOSE_COMPLETE", f"{shell}_source")
