import click

from enclose_tui.cli import options
from enclose_tui.cli.output import print_json, terminal
from enclose_tui.cli.saves import readable_saves
from enclose_tui.levels import calendar
from enclose_tui.solver.results import SolverError
from enclose_tui.solver.work import finish
from enclose_tui.storage.log import log_error

_GRADING_SECONDS = 1.0


@click.command()
@options.json_option
@options.ascii_option
def stats(as_json: bool) -> None:
    """Show your record: streaks, perfects and medals."""
    from enclose_tui.play.grader import Grader
    from enclose_tui.render.record_charts import record_page

    with readable_saves() as player:
        results = (result for record in player.records() for result in record.days.values())
        if grader := Grader(player.saves, results):
            try:
                finish(grader.run(_GRADING_SECONDS))
            except SolverError as error:  # The record is still worth showing.
                log_error("Grading", error)
            grader.store()
        ours, official = player.records()
    if as_json:
        print_json(**ours.summary, official=official.summary)
    else:
        console, painter = terminal()
        console.print(record_page(ours, official, calendar.today(), painter.tiles))
