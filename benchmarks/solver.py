"""Times our solver beside Gurobi and clingo, from a loaded level to a proven answer."""

import time
from collections import defaultdict
from dataclasses import replace
from statistics import geometric_mean, median

import click
from rich.console import Console
from rich.table import Table

from benchmarks import baselines
from benchmarks.common import folders_argument, level_files, ms
from enclose_tui import Level, load_level, solve
from tests.referee import Board

RIVALS = {"Gurobi": baselines.gurobi, "clingo": baselines.clingo}


def timed(function, *arguments):
    start = time.perf_counter()
    result = function(*arguments)
    return time.perf_counter() - start, result


def race(level, limit):
    """Each solver's seconds on one level. A rival that proves nothing is charged the limit."""
    board = Board.of(level)
    ours, best = timed(solve, replace(level))  # a copy, so that nothing is carried over
    if not best.proven or (best.score is not None and board.score(best.walls) != best.score):
        raise click.ClickException(f"{level.name}: the referee rejects our answer")
    seconds = {"ours": ours}
    for name, rival in RIVALS.items():
        seconds[name], (walls, proven) = timed(rival, board, limit)
        if proven and (None if walls is None else board.score(set(walls))) != best.score:
            raise click.ClickException(f"{level.name}: {name} finds another optimum")
        if not proven and seconds[name] < limit / 2:
            return None  # too large for Gurobi's licence
    return seconds


def chosen_levels(folder, half):
    levels = sorted(map(load_level, level_files(folder)), key=lambda level: level.mode.name)
    return {"all": levels, "tuning": levels[::2], "held-out": levels[1::2]}[half]


def row(name, races):
    ours, gurobi, clingo = ([race[solver] for race in races] for solver in ("ours", *RIVALS))
    better = list(map(min, gurobi, clingo, strict=False))
    means = [geometric_mean(seconds) for seconds in (ours, gurobi, clingo)]
    gains = means[1] / means[0], geometric_mean(better) / means[0], max(gurobi) / max(ours)
    return name, str(len(races)), *map(ms, [*means, max(ours)]), *(f"{g:.1f}x" for g in gains)


@click.command(help=__doc__)
@folders_argument
@click.option("--half", type=click.Choice(["all", "tuning", "held-out"]), default="all")
@click.option("--rounds", default=3, help="Each level's time is the median of this many.")
@click.option("--limit", default=2.0, help="The seconds that a rival may take on a level.")
def main(folders, half, rounds, limit):
    race(Level(("...", ".H.", "..."), 4), limit)  # loads every engine
    by_mode = defaultdict(list)
    for level in (level for folder in folders for level in chosen_levels(folder, half)):
        races = [race(level, limit) for _ in range(rounds)]
        if None in races:
            click.echo(f"Left out, as Gurobi's licence refuses it: {level.name}")
        else:
            medians = {solver: median(race[solver] for race in races) for solver in races[0]}
            by_mode[level.mode.name].append(medians)
    table = Table(
        *("Mode", "Levels", "Ours", *RIVALS, "Our slowest"),
        *("vs Gurobi", "vs the better", "Slowest vs slowest"),
    )
    everything = [race for races in by_mode.values() for race in races]
    for name, races in {"all": everything, **by_mode}.items():
        table.add_row(*row(name, races))
    Console(width=130).print(table)


if __name__ == "__main__":
    main()
