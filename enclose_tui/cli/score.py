import click

from enclose_tui.cli import inputs, options
from enclose_tui.cli.failures import BadInput
from enclose_tui.cli.output import print_json, terminal
from enclose_tui.render import sentences
from enclose_tui.render.scene import scene_of
from enclose_tui.rules import Fault, cell_name, evaluate, tally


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
    level = inputs.load(source, budget, mode).level
    walls = inputs.walls_on(level, names)
    result = evaluate(level, walls)
    if result.fault is Fault.OVER_BUDGET:
        raise BadInput(f"{len(walls)} walls are over the budget of {level.budget}")
    points = {} if result.score is None else tally(level, result.cells, len(walls))
    if as_json:
        print_json(score=result.score, fault=result.fault, breakdown=points, path=result.path)
        return
    console, painter = terminal()
    console.print(painter.picture(level, scene_of(level, walls, result)))
    if result.score is not None:
        console.print(f"Score {result.score} = {sentences.breakdown(level, points, painter.tiles)}")
    else:
        console.print(f"No score. {sentences.why_not(level, result)}", *map(cell_name, result.path))
