import sys
from dataclasses import replace

import click

from enclose_tui.cli import inputs, options
from enclose_tui.cli.output import print_json, terminal
from enclose_tui.coach.next_step import Action, Hint
from enclose_tui.imports import heavy_imports
from enclose_tui.render import sentences
from enclose_tui.render.scene import Mark, scene_of
from enclose_tui.rules import Level, evaluate


@click.command()
@options.level_argument
@options.walls_option
@options.patience_option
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
    level = inputs.load(source, budget, mode).level
    walls = inputs.walls_on(level, names)

    with heavy_imports():
        from enclose_tui.coach import hints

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
    sys.exit(int(step.action is Action.TIMEOUT))


def _draw_hint(level: Level, step: Hint) -> None:
    walls = step.walls
    console, painter = terminal()
    marks = {step.cell: Mark(step.action)} if step.cell else {}
    console.print(
        painter.picture(level, replace(scene_of(level, walls, evaluate(level, walls)), marks=marks))
    )
    console.print(
        *dict.fromkeys([sentences.standing(level, step), sentences.exact_step(level, step)])
    )
