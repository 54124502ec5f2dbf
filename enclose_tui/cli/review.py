import sys
from typing import TYPE_CHECKING

import click

from enclose_tui.cli import inputs, options
from enclose_tui.cli.output import print_json, terminal
from enclose_tui.imports import heavy_imports
from enclose_tui.render import sentences
from enclose_tui.rules import Level, cell_names

if TYPE_CHECKING:
    from enclose_tui.coach.review import Review


@click.command()
@options.level_argument
@options.walls_option
@options.patience_option
@options.rule_options
@options.json_option
@options.ascii_option
def review(
    source: str,
    names: str | None,
    time_limit: float,
    budget: int | None,
    mode: str | None,
    as_json: bool,
) -> None:
    """Give the trades that lead from some walls to a best answer."""
    level = inputs.load(source, budget, mode).level
    walls = inputs.walls_on(level, names)

    with heavy_imports():
        from enclose_tui.coach import hints

    found = hints.review(level, walls, time_limit)
    if as_json:
        _print_json(found)
    else:
        _draw(level, found)
    sys.exit(int(not (found.trades or found.goal.proven)))


def _print_json(found: Review) -> None:
    trades = [
        {name: sorted(getattr(trade, name)) for name in ("give_up", "take", "remove", "add")}
        | {name: getattr(trade, name) for name in ("gain", "score", "idea", "text")}
        for trade in found.trades
    ]
    goal = found.goal
    print_json(own_score=found.score, status=goal.status, score=goal.score, trades=trades)


def _draw(level: Level, found: Review) -> None:
    from enclose_tui.render.coaching import trade_scene

    console, painter = terminal()
    console.print("No pen yet." if found.score is None else f"Your pen scores {found.score}.")
    for number, trade in enumerate(found.trades, 1):
        console.print(f"\n{number}. {trade.title}: {trade.gain:+}, to {trade.score}", style="bold")
        console.print(painter.picture(level, trade_scene(level, trade)))
        console.print(trade.text)
        moves = {"Remove": trade.remove, "Add": trade.add}
        console.print(*(f"{verb} {cell_names(cells)}." for verb, cells in moves.items() if cells))
    console.print(f"\n{sentences.verdict(level, found.goal)}")
    if not found.goal.proven:
        lead = "These trades lead to the best pen found, which is not proven best."
        console.print(
            lead if found.trades else "The solver ran out of time before it found a trade."
        )
