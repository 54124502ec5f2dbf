"""How many presses of the hint key lead to a perfect pen, and which ideas the trades rest on."""

import os
import tempfile
from collections import Counter
from contextlib import closing
from statistics import median

import click

from benchmarks.common import folders_argument, level_files
from benchmarks.players import PLAYERS
from enclose_tui import load_level, review
from enclose_tui.levels.puzzle import Puzzle
from enclose_tui.play.player import Player
from tests.games import presses_to_perfect, solved


def presses(level, walls):
    with tempfile.TemporaryDirectory() as os.environ["ENCLOSE_HOME"], closing(Player()) as player:
        play = solved(Puzzle(level), player)
        play.game.go_to(walls)
        needed = presses_to_perfect(play)
        play.adviser.stop()
        return needed


@click.command(help=__doc__)
@folders_argument
def main(folders):
    levels = [load_level(file) for file in level_files(*folders)]
    ideas = Counter()
    for name, player in {
        "empty": lambda _: frozenset(),
        **{p.__name__: p for p in PLAYERS},
    }.items():
        counts = []
        for level in levels:
            if (walls := player(level)) is not None and (trades := review(level, walls).trades):
                counts.append(presses(level, walls))
                ideas.update(trade.idea for trade in trades if walls)
        click.echo(f"{name}: median {median(counts)} presses, most {max(counts)}, n={len(counts)}")
    for idea, number in ideas.most_common():
        click.echo(f"{number / ideas.total():6.1%} {idea}")
    click.echo(f"{ideas.total()} trades")


if __name__ == "__main__":
    main()
