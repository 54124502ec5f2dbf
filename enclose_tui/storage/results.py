"""A submitted pen: its grade, and which of several submissions stands."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date
from enum import Enum

from enclose_tui.levels.puzzle import Puzzle, Series
from enclose_tui.levels.source import FIRST_DAY
from enclose_tui.rules import Walls
from enclose_tui.storage.progress import Help, level_key

_GOLD_PERCENT, _SILVER_PERCENT = 90, 80


class Medal(Enum):
    PERFECT = ("💎", "PERFECT!", "P")
    GOLD = ("🥇", "Excellent!", "G")
    SILVER = ("🥈", "Great", "S")
    BRONZE = ("🥉", "okay", "B")

    def __init__(self, emoji: str, word: str, letter: str) -> None:
        self.emoji, self.word, self.letter = emoji, word, letter


def result_id(puzzle: Puzzle) -> str:
    """A day has one result in each series. Any other level has one for its content."""
    return day_id(puzzle.series, puzzle.day) if puzzle.day else level_key(puzzle.level)


def day_id(series: Series, day: date) -> str:
    return f"{series}:{day}"


@dataclass(frozen=True)
class Ideas:
    """The coach's names for what a pen got right and what it did not."""

    found: frozenset[str] = frozenset()
    missed: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Result:
    """The optimum lies from `target`, the best score known, up to `bound`, if there is one."""

    game: str  # the key of its level
    series: Series
    day: date | None
    score: int | None  # None where the answer was revealed before any was submitted
    target: int
    bound: int | None
    help: Help
    on_time: bool
    submitted: float = 0
    played: date | None = None  # the player's own date at the time
    walls: Walls | None = None  # Saves of version 1 noted neither these nor the time.
    seconds: int | None = None
    climb: tuple[int, ...] = ()  # on our own days, the score of each best pen before this one
    original: str = ""  # for a second try, the key of the level that it is turned from
    ideas: Ideas | None = None  # None until they have been worked out

    def __post_init__(self) -> None:
        known = [points for points in (self.score, self.target, self.bound) if points is not None]
        if known != sorted(known) or (self.score is None and not self.help.revealed):
            raise ValueError("a result's score, target and bound contradict each other")
        if (self.seconds or 0) < 0:
            raise ValueError("a result has a time that cannot be")

    @property
    def id(self) -> str:
        return day_id(self.series, self.day) if self.day else self.game

    @property
    def proven(self) -> bool:
        return self.target == self.bound

    @property
    def awaits_proof(self) -> bool:
        return not self.proven and not self.help.revealed

    @property
    def played_on(self) -> date:
        """An old result whose game is lost has no date, and counts as the earliest."""
        return self.played or self.day or FIRST_DAY

    @property
    def is_missed(self) -> bool:
        return self.help.revealed or self.score is None or self.score < self.target

    @property
    def medal(self) -> Medal | None:
        """None after a reveal, and for as long as the optimum could still make it another."""
        if self.help.revealed or self.score is None or self.bound is None:
            return None
        medal = medal_for(self.score, self.bound)
        return medal if medal is medal_for(self.score, self.target) else None

    @property
    def percent(self) -> int | None:
        """The share of the bound, which is never too high. None without a medal or a meaning."""
        if self.medal is None or self.score is None or self.bound is None:
            return None
        return percent_of(self.score, self.bound)

    def graded(self, target: int | None, bound: int | None) -> Result:
        """This result with more known about the optimum."""
        target = self.target if target is None else max(self.target, target)
        bounds = [each for each in (self.bound, bound) if each is not None and each >= target]
        return replace(self, target=target, bound=min(bounds, default=None))

    def joined(self, other: Result) -> Result:
        """Two accounts of one submission as one."""
        played = min(filter(None, (self.played, other.played)), default=None)
        graded = self.graded(other.target, other.bound)
        return replace(graded, played=played, ideas=self.ideas or other.ideas)

    def replaces(self, before: Result) -> bool:
        """A day's first result stands. Any other may be bettered until its answer has been seen."""
        if before.day or before.help.revealed or self.help.revealed:
            return False
        return (self.score or 0) > (before.score or 0)


def standing(submissions: Iterable[Result]) -> dict[str, Result]:
    """The result that counts for each id. All are stored, so no copy can lose another's."""
    results: dict[str, Result] = {}
    for result in sorted(submissions, key=lambda result: result.submitted):
        if (name := result.id) not in results or result.replaces(results[name]):
            results[name] = result
    return results


def percent_of(score: int, optimum: int) -> int | None:
    if score >= optimum:
        return 100
    return max(0, 100 * score // optimum) if optimum > 0 else None


def medal_for(score: int, optimum: int) -> Medal:
    percent = percent_of(score, optimum) or 0
    if percent >= _GOLD_PERCENT:
        return Medal.PERFECT if score == optimum else Medal.GOLD
    return Medal.SILVER if percent >= _SILVER_PERCENT else Medal.BRONZE
