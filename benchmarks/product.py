"""Start-up, key presses, idling, the browser and new levels, through the real program."""

import os
import random
import sys
import tempfile
from compileall import compile_dir
from contextlib import closing
from dataclasses import replace
from datetime import timedelta
from functools import partial
from pathlib import Path
from statistics import median
from subprocess import run
from timeit import timeit
from unittest.mock import patch

import click

import enclose_tui
from benchmarks.common import ms, spread
from benchmarks.terminal import ENCLOSE, running
from enclose_tui.levels import calendar
from enclose_tui.levels.packs import names_in, shipped_level
from enclose_tui.levels.puzzle import Puzzle, Series
from enclose_tui.levels.source import ENDLESS
from enclose_tui.play.player import Player
from enclose_tui.play.playthrough import Playthrough
from enclose_tui.rules import MODES, cell_name

ROUNDS = 21
DAILY = "2026-07-10"
EMPTY_APP = """
from textual.app import App
from textual.widgets import Static
class Empty(App):
    def compose(self): yield Static("drawn")
Empty().run()
"""
SCREENS = [
    ("The question before a reveal", "o", "Reveal the best"),
    ("The review", "y", "The optimum"),
    ("The browser", "p", "Endless"),
    ("The packs", "3", "Tutorial"),
    ("The recent levels", "5", "Classic 20"),
]
# The row of the board that has the cursor has a bold label.
POINTED_ROW = r"\x1b\[1;[\d;]+m *\d+\S* ?\x1b"
EMPTY_MODEL = "import mip, rich.console; mip.Model(solver_name=mip.HIGHS)"


def compare(name, ours, floor):
    pairs = [(ours(), floor()) for _ in range(ROUNDS)]
    mine, least = map(median, zip(*pairs, strict=True))
    click.echo(f"{name}: {ms(mine)} against {ms(least)}, {mine / least:.2f}x")


def time_to_draw(pattern, *command, size):
    with running(*command, size=size) as terminal:
        return terminal.wait_for(pattern) - terminal.started


def time_to_run(*command):
    return timeit(lambda: run(command, capture_output=True, check=True), number=1)


def start():
    for size in [(80, 24), (200, 50)]:
        compare(
            f"Start to a drawn board at {size[0]}x{size[1]}, against an empty Textual app",
            partial(time_to_draw, "quit", ENCLOSE, size=size),
            partial(time_to_draw, "drawn", sys.executable, "-c", EMPTY_APP, size=size),
        )


def solve():
    compare(
        "enclose solve, against mip, Rich and an empty model",
        lambda: time_to_run(ENCLOSE, "solve", DAILY),
        lambda: time_to_run(sys.executable, "-c", EMPTY_MODEL),
    )


def keys():
    """An open field keeps the solver busy throughout."""
    for side, size in [(30, (80, 24)), (30, (200, 50)), (15, (200, 50)), (100, (80, 24))]:
        rng, middle = random.Random(side), side // 2
        rows = ["." * side] * side
        rows[middle] = "H".center(side + 1, ".")[:side]
        with tempfile.NamedTemporaryFile("w") as file:
            print("budget: 50", *rows, sep="\n", file=file, flush=True)
            with running(ENCLOSE, "play", file.name, size=size) as terminal:
                terminal.wait_for("Target")
                seconds = list(wander(terminal, side, rng))
        click.echo(f"Key to repaint at {side}x{side}, {size[0]}x{size[1]}: {spread(seconds)}")


def wander(terminal, side, rng):
    """Walk up and down the board, building and undoing a wall now and then."""
    row = column = side // 2
    step = 1
    for _ in range(400):
        step = -step if row + step not in range(side) else step
        row += step
        terminal.rest(rng.uniform(0.01, 0.04))
        yield terminal.press("kj"[step > 0], f"{cell_name((row, column))}\x1b", POINTED_ROW)
        if row != column and rng.random() < 0.25:
            for key, left in [(" ", "49 left"), ("u", "50 left")]:
                terminal.rest(0.02)
                yield terminal.press(key, left, POINTED_ROW)


def idle():
    """Reads /proc, so it needs Linux."""
    with running(ENCLOSE, "play", DAILY) as terminal:
        facts = Path(f"/proc/{terminal.process.pid}")

        def ticks():
            return sum(map(int, (facts / "stat").read_text().split()[13:15]))

        terminal.wait_for("proven")
        terminal.rest(1)
        before = ticks()
        terminal.rest(10)
        kilobytes = int((facts / "status").read_text().split("VmRSS:")[1].split()[0])
        click.echo(f"Idle: {(ticks() - before) / 10:.1f}% of a core, {kilobytes // 1024} MB")


def three_years_of_saves(home):
    """A daily and a bonus round for every day, each with 60 moves and a result."""
    rng = random.Random(3)
    with patch.dict(os.environ, ENCLOSE_HOME=home), closing(Player()) as player:
        for back in range(3 * 365):
            day = calendar.today() - timedelta(back)
            for series in (Series.DAILY, Series.BONUS):
                names = names_in(series)
                level = shipped_level(series, names[back % len(names)])
                level = replace(level, budget=level.budget + back // len(names))  # another game
                play = Playthrough(Puzzle(level, series, "Day", day), player)
                game, grass = play.game, [*level.find(".")]
                for _ in range(59):
                    game.go_to(frozenset(rng.sample(grass, 3)))
                game.go_to((best := enclose_tui.solve(level)).walls)
                player.saves.keep_result(play.submit().graded(best.score, best.bound))
    return player.saves.database.path


def screens():
    with tempfile.TemporaryDirectory() as home:
        for history, saves in [("no", None), ("three years of", three_years_of_saves(home))]:
            click.echo(f"With {history} history:")
            with running(ENCLOSE, "play", "classic/20", saves=saves) as terminal:
                click.echo(
                    f"  A board is drawn in {ms(terminal.wait_for('🐴') - terminal.started)}"
                )
                for name, keys, pattern in SCREENS:
                    terminal.rest(0.5)
                    click.echo(f"  {name} opens in {ms(terminal.press(keys, pattern))}")


def first_endless_level(row):
    """The browser starts on a level once its row is highlighted, so that wait is counted."""
    with running(ENCLOSE, "play", DAILY) as terminal:
        terminal.wait_for("proven")
        terminal.press("p", "Endless")
        listed = terminal.press("4", "Classic, easy")
        mode, difficulty = MODES[ENDLESS[row].mode], ENDLESS[row].difficulty
        signs = "Target", f"Endless, {difficulty}", mode.rule[:12]
        return listed + terminal.press("j" * row + "\r", *signs)


def levels():
    for mode in MODES.values():
        rows = [row for row, source in enumerate(ENDLESS) if source.mode == mode.name]
        waits = [[first_endless_level(row) for _ in range(15)] for row in rows]
        medians = ", ".join(f"{median(seconds):.1f} s" for seconds in waits)
        click.echo(
            f"A first {mode} level, easy to hard: {medians}; worst {max(map(max, waits)):.1f} s"
        )


PARTS = {part.__name__: part for part in (start, solve, keys, idle, screens, levels)}


@click.command(help=__doc__)
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
def main(parts):
    compile_dir(enclose_tui.__path__[0], quiet=1)  # as installing does
    for part in parts or PARTS:
        PARTS[part]()


if __name__ == "__main__":
    main()
