"""Our daily puzzle and its bonus round."""

from datetime import date

from enclose_tui.levels.packs import shipped_level
from enclose_tui.levels.puzzle import Puzzle, Series
from enclose_tui.rules import LevelError

FIRST_DAY = date(2026, 7, 1)


def today() -> date:
    """The player's own date: the daily turns over at local midnight."""
    return date.today()


def day_number(day: date) -> int:
    return (day - FIRST_DAY).days + 1


def open_daily(day: date, *, bonus: bool = False) -> Puzzle:
    if day < FIRST_DAY:
        raise LevelError(f"the first daily is that of {FIRST_DAY}")
    if day > today():
        raise LevelError(f"the daily for {day} is not out yet")
    series = Series.BONUS if bonus else Series.DAILY
    level = shipped_level(series.value, str(day))
    if level is None:
        from enclose_tui.levels.generator.plans import level_for_day  # loads the solver

        level = level_for_day(day_number(day), bonus=bonus)
    if bonus:
        return Puzzle(level, series, f"Day {day_number(day)} bonus", day)
    return Puzzle(level, series, f"Day {day_number(day)}", day, follow_up=f"bonus/{day}")
