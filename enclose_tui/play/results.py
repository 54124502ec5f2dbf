"""A submitted pen: its medal, and the text to share."""

from dataclasses import dataclass
from datetime import date
from enum import Enum

from enclose_tui.levels.puzzle import Puzzle, Series
from enclose_tui.play.game import Help
from enclose_tui.rules import count


class Medal(Enum):
    PERFECT = ("💎", "PERFECT!", "P")
    GOLD = ("🥇", "Excellent!", "G")
    SILVER = ("🥈", "Great", "S")
    BRONZE = ("🥉", "okay", "B")

    def __init__(self, emoji: str, word: str, letter: str) -> None:
        self.emoji, self.word, self.letter = emoji, word, letter


def result_id(puzzle: Puzzle, key: str) -> str:
    """A day has one result in each series. Any other level has one for its content."""
    return day_id(puzzle.series, puzzle.day) if puzzle.day else key


def day_id(series: Series, day: date) -> str:
    return f"{series}:{day}"


@dataclass(frozen=True)
class Result:
    series: Series
    day: date | None
    score: int | None  # None where the answer was revealed before any was submitted
    target: int
    proven: bool
    help: Help
    on_time: bool

    @property
    def percent(self) -> int | None:
        """None where it means nothing: short of a target that is not positive."""
        if self.score is None or (self.target <= 0 and self.score < self.target):
            return None
        return 100 if self.score >= self.target else max(0, 100 * self.score // self.target)

    @property
    def medal(self) -> Medal | None:
        if self.help.revealed:
            return None
        percent = self.percent or 0
        if percent == 100 and self.proven:
            return Medal.PERFECT
        return Medal.GOLD if percent >= 90 else Medal.SILVER if percent >= 80 else Medal.BRONZE

    def replaces(self, before: Result) -> bool:
        """A day's first result stands. Any other may be bettered until its answer has been seen."""
        if before.day or before.help.revealed or self.help.revealed:
            return False
        return (self.score or 0, self.proven) > (before.score or 0, before.proven)

    def headline(self, *, emoji: bool = True) -> str:
        if self.medal is None or self.score is None:
            return "Answer revealed"
        word = (
            f"{self.medal.emoji} {self.medal.word} {self.medal.emoji}" if emoji else self.medal.word
        )
        short = self.target - self.score
        if self.percent is None:
            return f"{word} {count(short, 'point')} short"
        return f"{word} {self.percent}%"

    @property
    def remarks(self) -> str:
        used = self.help
        remarks = {
            count(used.hints, "hint"): used.hints,
            "live coach": used.coach,
            "no help": not used,
            "target not proven": not self.proven,
        }
        return ", ".join(remark for remark, holds in remarks.items() if holds)

    def share_text(self, puzzle: Puzzle) -> str:
        if puzzle.series is Series.OFFICIAL:
            # Chat bots parse the web game's first two lines, so ours come after.
            lines = [f"https://{puzzle.label}", self.headline()]
            return "\n".join(
                [*lines, ", ".join(filter(None, ["Played in enclose-tui", self.remarks]))]
            )
        return "\n".join(
            filter(None, [f"enclose-tui {puzzle.title}", self.headline(), self.remarks])
        )
