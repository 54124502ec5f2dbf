"""A player's record in one series of dailies."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta

from enclose_tui.levels.puzzle import Series
from enclose_tui.play.results import Medal, Result


@dataclass(frozen=True)
class Record:
    days: dict[date, Result]
    current_streak: int
    longest_streak: int

    @property
    def medals(self) -> Counter[Medal | None]:
        return Counter(result.medal for result in self.days.values())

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
        }


def record_of(results: Iterable[Result], series: Series, today: date) -> Record:
    days = {result.day: result for result in results if result.series is series and result.day}
    streaks: dict[date, int] = {}
    for day in sorted(days):
        if days[day].on_time and days[day].medal:
            streaks[day] = streaks.get(day - timedelta(1), 0) + 1
    # Today may be yet to play. After a flight west, the last day played may lie ahead.
    last = max(streaks, default=None)
    current = streaks[last] if last and (today - last).days <= 1 else 0
    return Record(days, current, max(streaks.values(), default=0))
