import os
from pathlib import Path

import click

from enclose_tui.cli.failures import refusing_path
from enclose_tui.levels.files import numbered, write_atomically
from enclose_tui.levels.formats.text import write_text
from enclose_tui.levels.source import DIFFICULTIES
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
        else:
            click.echo(_save(out / f"{mode}-{difficulty}-{number:03}.txt", write_text(level)))


def _save(first_choice: Path, text: str) -> Path:
    """Write beside, never over, a different level of the same name."""
    with refusing_path(first_choice.parent):
        first_choice.parent.mkdir(parents=True, exist_ok=True)
        free = (
            p for p in numbered(first_choice) if not p.exists() or p.read_bytes() == text.encode()
        )
        write_atomically(path := next(free), text)
    return path
