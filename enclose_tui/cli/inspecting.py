"""The commands that look at one level: show, score and hint."""

import sys
from dataclasses import replace

import click

from enclose_tui.cli import options, reading
from enclose_tui.cli.imports import heavy_imports
from enclose_tui.cli.output import print_json, terminal
from enclose_tui.levels.codes import write_code
from enclose_tui.levels.text import write_map, write_text
from enclose_tui.printing import sentences
from enclose_tui.printing.scene import Mark, scene_of
from enclose_tui.rules import Fault, Level, cell_name, evaluate, tally
from enclose_tui.solver.results import Hint, Status


@click.command()
@options.level_argument
@options.rule_options
@options.json_option
@click.option("--code", "as_code", is_flag=True, help="Print a one-line code to send to a friend.")
def show(source: str, budget: int | None, mode: str | None, as_json: bool, as_code: bool) -> None:
    """Print a level in our text format."""
    level = reading.load(source, budget, mode).level
    if as_json:
        print_json(name=level.name, mode=level.mode.name, budget=level.budget, map=write_map(level))
    else:
        # A level file is UTF-8, whatever the terminal's own encoding.
        click.echo((write_code(level) if as_code else write_text(level).rstrip()).encode())


@click.command()
@options.level_argument
@options.walls_option
@options.rule_options
@options.json_option
@options.ascii_option
def score(
    source: str, names: str | None, budget: int | None, mode: str | None, as_json: bool
) -> None:
    """Score some walls, or show the way out."""
    level = reading.load(source, budget, mode).level
    walls = reading.walls_on(level, names)
    result = evaluate(level, walls)
    if result.fault is Fault.OVER_BUDGET:
        raise reading.BadInput(f"{len(walls)} walls are over the budget of {level.budget}")
    points = {} if result.score is None else tally(level, result.cells, len(walls))
    if as_json:
        print_json(score=result.score, fault=result.fault, breakdown=points, path=result.path)
        return
    console, painter = terminal()
    console.print(painter.picture(scene_of(level, walls, result)))
    if result.score is not None:
        console.print(f"Score {result.score} = {sentences.breakdown(level, points, painter.tiles)}")
    else:
        console.print(f"No score. {sentences.why_not(level, result)}", *map(cell_name, result.path))


@click.command()
@options.level_argument
@options.walls_option
@click.option(
    "--time-limit",
    type=click.FloatRange(0),
    default=10,
    show_default=True,
    metavar="S",
    help="Go by the best answer found in S seconds.",
)
@options.rule_options
@options.json_option
@options.ascii_option
def hint(
    source: str,
    names: str | None,
    time_limit: float,
    budget: int | None,
    mode: str | None,
    as_json: bool,
) -> None:
    """Give the next step from some walls to a best answer."""
    level = reading.load(source, budget, mode).level
    walls = reading.walls_on(level, names)

    with heavy_imports():
        from enclose_tui.solver import hints

    step = hints.hint(level, walls, time_limit)
    if as_json:
        goal = step.goal
        print_json(
            action=step.action,
            cell=step.cell,
            ceiling=step.ceiling,
            status=goal.status,
            score=goal.score,
        )
    else:
        _draw_hint(level, step)
    sys.exit(int(step.goal.status is Status.UNKNOWN))


def _draw_hint(level: Level, step: Hint) -> None:
    walls = step.walls
    console, painter = terminal()
    marks = {step.cell: Mark(step.action)} if step.cell else {}
    console.print(
        painter.picture(replace(scene_of(level, walls, evaluate(level, walls)), marks=marks))
    )
    console.print(
        *dict.fromkeys([sentences.standing(level, step), sentences.exact_step(level, step)])
    )
