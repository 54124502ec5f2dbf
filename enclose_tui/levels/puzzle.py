"""A level together with where it came from, which decides how its result is kept and shared."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum

from enclose_tui.levels.challenge import Challenge
from enclose_tui.levels.source import Day, Inline, Name
from enclose_tui.rules import Level

SECOND_TRY = "Second try"


class Series(StrEnum):
    DAILY = "daily"
    BONUS = "bonus"
    OFFICIAL = "official"
    OFFICIAL_BONUS = "official bonus"
    PACK = "pack"
    ENDLESS = "endless"
    SECOND_TRY = "second try"
    OTHER = "other"


@dataclass(frozen=True)
class Puzzle:
    level: Level
    series: Series = Series.OTHER
    label: str = ""  # its place in the series, such as "Day 12"
    day: date | None = None
    follow_up: Name | None = None  # its bonus round or the next level
    published_score: int | None = None  # someone else's claim: shown, never used as the target
    original: str = ""  # for a second try, the key of the level that it is turned from
    challenge: Challenge | None = None  # one that it has just arrived with

    @property
    def title(self) -> str:
        name = "" if self.label.endswith(f" {self.level.name}") else self.level.name
        return " · ".join(filter(None, [self.label, name])) or "Untitled"

    @property
    def first_title(self) -> str:
        """A second try's title as it was the first time."""
        return self.title.removeprefix(SECOND_TRY).lstrip(":· ") or "Untitled"

    @property
    def is_lesson(self) -> bool:
        return self.series is Series.PACK and bool(self.level.note)

    @property
    def follow_up_name(self) -> str:
        if self.follow_up in (None, Day()):
            return "today's puzzle" if self.follow_up else "more puzzles"
        if self.is_lesson and isinstance(self.follow_up, Inline):
            return "your puzzle"
        return "next level" if self.series in (Series.PACK, Series.ENDLESS) else "bonus round"
