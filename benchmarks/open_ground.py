"""The target, a hint, the trades, the budget chart and the editor's figures, through the app."""

import asyncio
import os
import time
from collections import defaultdict
from dataclasses import replace
from statistics import median
from tempfile import TemporaryDirectory
from unittest.mock import patch

import click

from benchmarks.common import folders_argument, level_files
from enclose_tui import load_level, solve
from enclose_tui.levels.draft import Draft
from enclose_tui.levels.puzzle import Puzzle
from enclose_tui.play.adviser import Job
from enclose_tui.ui.app import EncloseApp
from enclose_tui.ui.opening import ToEdit

PATIENCE_SECONDS = 30


async def timed(pilot, keys, is_done):
    start = time.perf_counter()
    for key in keys:
        pilot.app.simulate_key(key)
    while not is_done() and time.perf_counter() - start < PATIENCE_SECONDS:
        await asyncio.sleep(0.005)
    return time.perf_counter() - start


async def in_play(level):
    """The player has the best pen for three walls fewer, or none."""
    walls = solve(replace(level, budget=level.budget - 3), 2).walls
    async with EncloseApp(Puzzle(replace(level, start_walls=walls))).run_test() as pilot:
        play = pilot.app.screen.play
        adviser = play.adviser
        yield "The proven target", await timed(pilot, "", lambda: adviser.best.proven)
        yield "A hint, with its trades", await timed(pilot, "i", lambda: play.advice)

        def is_charted():
            return Job.CHART not in adviser._unfinished

        def has_points():
            return len(adviser.by_budget) > 3 or is_charted()

        await pilot.press("o")
        yield "The chart's first four points", await timed(pilot, "y", has_points)
        yield "The rest of it", await timed(pilot, "", is_charted)


async def in_editor(level):
    draft = Draft.of(replace(level, budget=level.budget - 1))
    async with EncloseApp(ToEdit(draft)).run_test() as pilot:
        editing = pilot.app.screen.editing

        def is_proven():
            return editing.adviser.level.budget == level.budget and editing.adviser.best.proven

        yield "The editor's target after a change", await timed(pilot, ["plus"], is_proven)
        yield "Its count of best pens", await timed(pilot, "", lambda: editing.adviser.optima)


async def measure(levels):
    waits = defaultdict(list)
    for level in levels:
        for part in (in_play, in_editor):
            with TemporaryDirectory() as home, patch.dict(os.environ, ENCLOSE_HOME=home):
                async for name, seconds in part(level):
                    waits[len(level.mode.pens), name].append(seconds)
    return waits


@click.command(help=__doc__)
@folders_argument
def main(folders):
    """Boards with no answer, or no proof in 10 s, are left out."""
    levels = [load_level(file) for file in level_files(*folders)]
    proven = [level for level in levels if solve(level, 10).status == "optimal"]
    for (pens, name), seconds in asyncio.run(measure(proven)).items():
        click.echo(
            f"{name}, {len(seconds)} boards with {pens} pens:"
            f" median {median(seconds):.2f} s, worst {max(seconds):.2f} s"
        )


if __name__ == "__main__":
    main()
