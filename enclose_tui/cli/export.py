import os
from pathlib import Path

import click

from enclose_tui.cli.failures import BadInput, refusing_path
from enclose_tui.cli.saves import readable_saves
from enclose_tui.levels.files import write_atomically

_HEAD_BYTES = 200


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, allow_dash=True, path_type=Path))
def export(file: Path) -> None:
    """Write everything saved to FILE, as JSON, for 'enclose import' on another machine."""
    from enclose_tui.storage.export import FORMAT, write_export

    with readable_saves() as player:
        document = player.saves.database.read(write_export)
    if str(file) == "-":
        click.echo(document.encode(), nl=False)
        return
    with refusing_path(file):
        if os.path.isfile(file):
            with file.open("rb") as old:
                if (head := old.read(_HEAD_BYTES)) and FORMAT.encode() not in head:
                    raise BadInput(f"{file}: this file is not an export, so it is left as it is")
        write_atomically(file, document)
    click.echo(f"Everything saved is now in {click.format_filename(file)}.")
