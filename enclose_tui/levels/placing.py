"""Finds which puzzle a challenge is on, so that a challenge on a daily is that daily."""

from dataclasses import replace
from datetime import date

from enclose_tui.levels import calendar, official
from enclose_tui.levels.formats.json import as_bonus_round, day_label
from enclose_tui.levels.packs import find_shipped, open_pack
from enclose_tui.levels.puzzle import Puzzle, Series
from enclose_tui.levels.source import PACKS
from enclose_tui.rules import LevelError
from enclose_tui.solver.work import Work


def placed(sent: Puzzle) -> Work[Puzzle]:
    """Raises LevelError for a day that is not out, as playing it now would spoil that day."""
    puzzle = yield from _as_named(sent)
    if puzzle is None and (shipped := find_shipped(sent.level)):
        folder, name = shipped
        if folder in PACKS:
            puzzle = open_pack(folder, name)
        else:
            puzzle = yield from _our_day(Series(folder), date.fromisoformat(name))
    return replace(puzzle or _as_the_web_games(sent), challenge=sent.challenge)


def _as_named(sent: Puzzle) -> Work[Puzzle | None]:
    """Any other board must not earn that day's result, whatever the code says."""
    if sent.day and sent.series in (Series.DAILY, Series.BONUS):
        ours = yield from _our_day(sent.series, sent.day)
        if ours.level.is_same_puzzle(sent.level):
            return ours
    return None


def _our_day(series: Series, day: date) -> Work[Puzzle]:
    if day > calendar.today():
        raise LevelError(
            f"this challenge is on the daily for {day}, which is not out yet: open it again then"
        )
    return calendar.open_day(day, bonus=series is Series.BONUS)


def _as_the_web_games(sent: Puzzle) -> Puzzle:
    """Its days are taken on trust, as a saved file's are. Anything else is a plain level."""
    if not (sent.day and sent.series in (Series.OFFICIAL, Series.OFFICIAL_BONUS)):
        return Puzzle(sent.level)
    official.check_released(sent.day, calendar.today())
    if sent.series is Series.OFFICIAL_BONUS:
        return as_bonus_round(sent, sent.day)
    return replace(sent, label=day_label(sent.day))
