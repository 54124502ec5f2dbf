"""A player's record in one series of dailies."""

from collections import Counter
from collections.abc import Collection, Iterable
from datetime import date, timedelta
from typing import NamedTuple

from enclose_tui.levels.puzzle import Series
from enclose_tui.storage.results import Medal, Result

_MOST_DAYS_AHEAD = 2  # Time zones span 26 hours.


class Record(NamedTuple):
    days: dict[date, Result]
    current_streak: int
    longest_streak: int

    @property
    def medals(self) -> Counter[Medal | None]:
        """Reveals count under None. Results that are not graded yet are left out."""
        return Counter(r.medal for r in self.days.values() if r.medal or r.help.revealed)

    @property
    def ungraded(self) -> int:
        return len(self.days) - self.medals.total()

    @property
    def summary(self) -> dict[str, object]:
        perfects = [r for r in self.days.values() if r.medal is Medal.PERFECT]
        return {
            "played": len(self.days),
            "current_streak": self.current_streak,
            "longest_streak": self.longest_streak,
            "perfect_without_help": sum(not result.help for result in perfects),
            "perfect_with_help": sum(bool(result.help) for result in perfects),
            "medals": {medal.name.lower(): self.medals[medal] for medal in Medal},
            "revealed": self.medals[None],
            "ungraded": self.ungraded,
        }


def record_of(results: Iterable[Result], series: Series, today: date) -> Record:
    days = {result.day: result for result in results if result.series is series and result.day}
    streaks: dict[date, int] = {}
    for day in sorted(days):
        if days[day].on_time and not days[day].help.revealed:
            streaks[day] = streaks.get(day - timedelta(1), 0) + 1
    # Today may be yet to play. A day that lies further ahead than any flight is a wrong clock's.
    near = (today + timedelta(ahead) for ahead in range(-1, _MOST_DAYS_AHEAD + 1))
    current = max(streaks.get(day, 0) for day in near)
    return Record(days, current, max(streaks.values(), default=0))


def records_of(results: Collection[Result], today: date) -> tuple[Record, Record]:
    """In our dailies, and in the web game's."""
    return record_of(results, Series.DAILY, today), record_of(results, Series.OFFICIAL, today)
