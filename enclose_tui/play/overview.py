"""The record of all play: the share of the optimum over time, and the ideas found and missed.

It goes by the first submission on each level, as any later one may follow a look at the review.
Second tries are no part of it.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from datetime import date
from statistics import fmean
from typing import NamedTuple

from enclose_tui.levels.puzzle import Series
from enclose_tui.storage.results import Medal, Result

MEETINGS = 20  # An idea is judged by this many of the last levels that had it, so practice tells.


class Tally(NamedTuple):
    idea: str
    found: int
    missed: int

    @property
    def strength(self) -> float:
        """Laplace's rule of succession, so that one miss does not outweigh many."""
        return (self.found + 1) / (self.found + self.missed + 2)


class Overview(NamedTuple):
    firsts: list[Result]  # in the order that they were played

    @property
    def by_series(self) -> Counter[Series]:
        return Counter(result.series for result in self.firsts)

    @property
    def perfect(self) -> int:
        return sum(result.medal is Medal.PERFECT for result in self.firsts)

    @property
    def revealed(self) -> int:
        return sum(result.help.revealed for result in self.firsts)

    @property
    def helped(self) -> int:
        return sum(bool(result.help) for result in self.firsts) - self.revealed

    @property
    def seconds(self) -> int:
        return sum(result.seconds or 0 for result in self.firsts)

    @property
    def share(self) -> int | None:
        return self.shares(lambda _: 0).get(0)

    def shares[Period](self, period_of: Callable[[date], Period]) -> dict[Period, int]:
        """The mean percentage of the optimum in each period, rounded down."""
        percents = defaultdict(list)
        for result in self.firsts:
            if (percent := result.percent) is not None:
                percents[period_of(result.played_on)].append(percent)
        return {period: int(fmean(each)) for period, each in percents.items()}

    @property
    def ideas(self) -> list[Tally]:
        """The weakest comes first."""
        outcomes = defaultdict(list)
        for ideas in filter(None, (result.ideas for result in self.firsts)):
            for idea in ideas.found | ideas.missed:
                outcomes[idea].append(idea in ideas.found)
        latest = ((idea, each[-MEETINGS:]) for idea, each in outcomes.items())
        tallies = (Tally(idea, each.count(True), each.count(False)) for idea, each in latest)
        return sorted(tallies, key=lambda tally: (not tally.missed, tally.strength, tally.idea))

    @property
    def summary(self) -> dict[str, object]:
        return {
            "played": len(self.firsts),
            "perfect": self.perfect,
            "with_help": self.helped,
            "revealed": self.revealed,
            "seconds": self.seconds,
            "share": self.share,
            "share_by_month": self.shares(lambda day: day.isoformat()[:7]),
            "ideas": [tally._asdict() for tally in self.ideas],
        }


def overview_of(submissions: Iterable[Result]) -> Overview:
    firsts: dict[str, Result] = {}
    for result in sorted(submissions, key=lambda result: result.submitted):
        if result.series is not Series.SECOND_TRY:
            firsts.setdefault(result.id, result)
    return Overview(sorted(firsts.values(), key=lambda result: result.played_on))
