"""Our daily puzzle and its bonus round."""

from datetime import date

from enclose_tui.levels.packs import shipped_level
from enclose_tui.levels.puzzle import Puzzle, Series
from enclose_tui.levels.source import FIRST_DAY as FIRST_DAY
from enclose_tui.levels.source import Day
from enclose_tui.rules import Level, LevelError
from enclose_tui.solver.work import Work


def today() -> date:
    """The player's own date: the daily turns over at local midnight."""
    return date.today()


def day_number(day: date) -> int:
    return (day - FIRST_DAY).days + 1


def shipped_day(day: date, *, bonus: bool = False) -> Puzzle | None:
    """The day's puzzle if it is out and ships with the game, so that it opens at once."""
    level = shipped_level(Series.BONUS if bonus else Series.DAILY, str(day))
    return _puzzle(level, day, bonus) if level and day <= today() else None


def open_day(day: date, *, bonus: bool = False) -> Work[Puzzle]:
    if day < FIRST_DAY:
        raise LevelError(f"the first daily is that of {FIRST_DAY}")
    if day > today():
        raise LevelError(f"the daily for {day} is not out yet")
    if puzzle := shipped_day(day, bonus=bonus):
        return puzzle

    from enclose_tui.levels.generator.plans import level_for_day  # This loads the solver.

    return _puzzle((yield from level_for_day(day_number(day), bonus=bonus)), day, bonus)


def _puzzle(level: Level, day: date, bonus: bool) -> Puzzle:
    if bonus:
        return Puzzle(level, Series.BONUS, f"Day {day_number(day)} bonus", day)
    return Puzzle(level, Series.DAILY, f"Day {day_number(day)}", day, Day(day, bonus=True))
