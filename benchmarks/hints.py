"""From the hint key to the drawn hint in the real app, and a cold hint() against a cold solve()."""

import random
from dataclasses import replace
from statistics import median
from timeit import timeit

import click

from benchmarks.common import folders_argument, level_files, spread
from benchmarks.players import greedy
from benchmarks.terminal import ENCLOSE, running
from enclose_tui import hint, load_level, solve
from enclose_tui.levels.formats.text import write_text
from enclose_tui.rules import cell_name

DRAWN_HINT = "💡 (?!Thinking)\\w"


def positions(level, rng):
    """Walls, each set with the one placed last."""
    grass = list(level.find("."))
    best = sorted(solve(level).walls)
    stray = rng.choice([cell for cell in grass if cell not in best])
    return {
        "a greedy player's pen": sorted(greedy(level) or best),
        "one wall": best[:1] or [stray],
        "random": rng.sample(grass, rng.randint(1, min(level.budget, len(grass)))),
        "nearly right": [*rng.sample(best, max(len(best) - 2, 0)), stray],
    }


def key_to_hint(terminal, level, walls):
    """The key follows the move as soon as that is drawn, so little is solved ahead."""
    *earlier, last = walls
    opened = replace(level, start_walls=frozenset(earlier))
    terminal.press(f"\x1b[200~{write_text(opened)}\x1b[201~", "(?s)searching.*proven")
    horse = next(level.find(level.mode.pens[0]))
    down, right = last[0] - horse[0], last[1] - horse[1]
    terminal.press("j" * down + "k" * -down + "l" * right + "h" * -right, f"{cell_name(last)}\x1b")
    terminal.rest(0.1)
    terminal.press(" ", "\x1b\\[0m[^ ]* (wall|fence)\\.")
    return terminal.press("i", DRAWN_HINT)


def cold_ratio(level, walls):
    hinting = timeit(lambda: hint(replace(level), walls), number=1)
    return hinting / timeit(lambda: solve(replace(level)), number=1)


@click.command(help=__doc__)
@folders_argument
def main(folders):
    rng = random.Random(0)
    levels = [(level, positions(level, rng)) for level in map(load_level, level_files(*folders))]
    for kind in levels[0][1]:
        ratios = [cold_ratio(level, walls[kind]) for level, walls in levels]
        with running(ENCLOSE, "play", "tutorial/1") as terminal:
            terminal.wait_for("proven")
            seconds = [key_to_hint(terminal, level, walls[kind]) for level, walls in levels]
        click.echo(f"{kind}: {spread(seconds)}; a cold hint is {median(ratios):.1f} cold solves")


if __name__ == "__main__":
    main()
