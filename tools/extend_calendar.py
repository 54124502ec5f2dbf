"""Writes the dailies and bonus rounds up to a date. Days that exist are never touched."""

from concurrent.futures import ProcessPoolExecutor
from datetime import timedelta
from pathlib import Path

import click
from rich.progress import track

from enclose_tui.levels.calendar import FIRST_DAY, day_number
from enclose_tui.levels.files import write_atomically
from enclose_tui.levels.formats.text import write_text
from enclose_tui.levels.generator.plans import level_for_day
from enclose_tui.solver.work import finish

PUZZLES = Path(__file__).parent.parent / "puzzles"


def file_for(number, series):
    return PUZZLES / series / f"{FIRST_DAY + timedelta(number - 1)}.txt"


def write(job):
    number, series = job
    file_for(*job).parent.mkdir(exist_ok=True)
    write_atomically(
        file_for(*job), write_text(finish(level_for_day(number, bonus=series == "bonus")))
    )


@click.command(help=__doc__)
@click.argument("until", type=click.DateTime(["%Y-%m-%d"]))
def main(until):
    days = range(1, day_number(until.date()) + 1)
    jobs = [(n, s) for n in days for s in ("daily", "bonus") if not file_for(n, s).exists()]
    with ProcessPoolExecutor() as pool:
        for _ in track(pool.map(write, jobs), "Generating", total=len(jobs)):
            pass


if __name__ == "__main__":
    main()
