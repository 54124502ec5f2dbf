from typing import TYPE_CHECKING

import click

from enclose_tui.cli import options
from enclose_tui.cli.output import print_json, terminal
from enclose_tui.cli.saves import readable_saves
from enclose_tui.levels import calendar
from enclose_tui.solver.results import SolverError
from enclose_tui.solver.work import deadline_after, finish, until
from enclose_tui.storage.log import log_error

if TYPE_CHECKING:
    from enclose_tui.storage.saves import Saves

_SOLVER_SECONDS = 1.0


@click.command()
@options.json_option
@options.ascii_option
def stats(as_json: bool) -> None:
    """Show your record: streaks, medals, and the ideas that you find and miss."""
    from enclose_tui.play.overview import overview_of

    with readable_saves() as player:
        try:
            _catch_up(player.saves)
        except SolverError as error:  # The record is still worth showing.
            log_error("Grading", error)
        (ours, official), overview = player.records(), overview_of(player.saves.submissions())
    if as_json:
        print_json(**ours.summary, official=official.summary, all_play=overview.summary)
        return

    from enclose_tui.render.overview_charts import overview_page
    from enclose_tui.render.record_charts import record_page

    (console, painter), today = terminal(), calendar.today()
    console.print(record_page(ours, official, today, painter.tiles))
    console.print("\nAll play\n", style="bold")
    console.print(overview_page(overview, today, painter.tiles))


def _catch_up(saves: Saves) -> None:
    """Grade the days that lack a proof, and work out ideas with the time that is left."""
    from enclose_tui.play.assessor import assessment, unassessed
    from enclose_tui.play.grader import Grader
    from enclose_tui.play.overview import overview_of

    deadline = deadline_after(_SOLVER_SECONDS)
    if grader := Grader(saves, (result for result in saves.results().values() if result.day)):
        try:
            finish(grader.run(_SOLVER_SECONDS))
        finally:
            grader.store()
    for result in unassessed(overview_of(saves.submissions())):
        if deadline_after(0) >= deadline:
            return
        if ideas := finish(until(deadline, assessment(result, saves.game(result.game)))):
            saves.note_ideas(result, ideas)
