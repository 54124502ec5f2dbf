import click

from enclose_tui.cli.failures import BadInput, Failure
from enclose_tui.cli.saves import readable_saves
from enclose_tui.rules import count


@click.command("import")
@click.argument("file")
def import_(file: str) -> None:
    """Merge in a FILE from 'enclose export'. Nothing saved here is lost."""
    from enclose_tui.storage.export import ExportError, read_export

    try:
        with click.open_file(file, "rb") as stream:
            export = read_export(stream)
    except OSError as error:
        raise BadInput(f"{file}: cannot be read: {error.strerror}") from error
    except ExportError as error:
        raise BadInput(f"{file}: {error}") from error
    with readable_saves() as player:
        before = player.saves.results()
        new = player.saves.database.change(export.merge_into)
        after = player.saves.results()
    if player.lost_changes or player.saves.database.off_limits:
        raise Failure(f"not imported: {player.saves.database.path}: {player.problem}")
    things = ", ".join(count(number, kind) for kind, number in new.items())
    click.echo(f"Imported {things}." if new else "All of it is here already.")
    for name, result in before.items():
        if result.day and after[name].submitted != result.submitted:
            click.echo(
                f"{name}: the imported result was submitted first, so it is the one that counts."
            )
