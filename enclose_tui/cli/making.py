"""The generate command."""

import os
from pathlib import Path

import click

from enclose_tui.cli.reading import BadInput
from enclose_tui.levels.files import write_atomically
from enclose_tui.levels.puzzle import DIFFICULTIES
from enclose_tui.levels.text import write_text
from enclose_tui.rules import MODES
from enclose_tui.solver.work import finish


@click.command()
@click.option(
    "--mode",
    type=click.Choice(list(MODES), case_sensitive=False),
    default="classic",
    show_default=True,
)
@click.option(
    "--difficulty",
    type=click.Choice(DIFFICULTIES),
    default="medium",
    show_default=True,
)
@click.option("--seed", metavar="S", help="The same seed gives the same levels on any machine.")
@click.option("--count", type=click.IntRange(1), default=1, metavar="N", help="How many to make.")
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Write files here, rather than print.",
)
def generate(mode: str, difficulty: str, seed: str | None, count: int, out: Path | None) -> None:
    """Make new levels, each with one best pen."""
    from rich.console import Console
    from rich.progress import track

    from enclose_tui.levels.generator import plans

    seed = os.urandom(4).hex() if seed is None else seed
    console = Console(stderr=True)
    quiet = not console.is_terminal or (out is None and count > 1)
    for number in track(
        range(1, count + 1), "Generating", console=console, transient=True, disable=quiet
    ):
        level = finish(plans.generate(MODES[mode], difficulty, f"{seed} {number}"))
        if out is None:
            click.echo(write_text(level))
            continue
        try:
            click.echo(_save(out, f"{mode}-{difficulty}-{number:03}", write_text(level)))
        except OSError as error:
            raise BadInput(f"{out}: cannot be written to: {error.strerror}") from error


def _save(folder: Path, stem: str, text: str) -> Path:
    """Write beside, never over, a different level of the same name."""
    folder.mkdir(parents=True, exist_ok=True)
    path, copies = folder / f"{stem}.txt", 1
    while path.exists() and path.read_bytes() != text.encode():
        copies += 1
        path = folder / f"{stem}-{copies}.txt"
    write_atomically(path, text)
    return path
