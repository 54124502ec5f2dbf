"""The exact JSON forms of what is stored, in the saves and in an export alike.

None of it passes through the readers of level files, which forgive and may change. Renaming a
field here, or in a class that these hold, needs a migration.
"""

import os
from datetime import date
from pathlib import Path
from typing import Self
from urllib.parse import quote, unquote_to_bytes

from msgspec import Struct, field, json

from enclose_tui.levels.challenge import Challenge
from enclose_tui.levels.draft import Draft
from enclose_tui.levels.puzzle import Puzzle, Series
from enclose_tui.levels.source import parse_name
from enclose_tui.rules import Level, Walls, evaluate, mode_named, plain_text
from enclose_tui.rules.level import check_map
from enclose_tui.storage.progress import Help, Parked, Progress, Slots, TimeSpent

# What decoding and checking a record may raise if it is not one that we wrote.
UNREADABLE = (ValueError, TypeError, LookupError, RecursionError)


def encode(record: object) -> str:
    return json.encode(record, order="deterministic").decode()


class LevelRecord(Struct, frozen=True):
    rows: tuple[str, ...]
    budget: int
    mode: str
    name: str
    author: str
    note: str
    start_walls: Walls

    @classmethod
    def of(cls, level: Level | Draft) -> Self:
        words = plain_text(level.name), plain_text(level.author)
        return cls(level.rows, level.budget, level.mode.name, *words, level.note, level.start_walls)

    def draft(self) -> Draft:
        mode = mode_named(self.mode)
        check_map(self.rows, mode)
        words = plain_text(self.name), plain_text(self.author), plain_text(self.note, 200)
        draft = Draft(self.rows, self.budget, mode, *words, self.start_walls)
        if not all(cell in draft and draft.tile(cell).takes_wall for cell in self.start_walls):
            raise ValueError("a level has walls that it does not allow")
        return draft


class PuzzleRecord(Struct, frozen=True):
    level: LevelRecord
    series: Series
    label: str
    day: date | None
    follow_up: str
    published_score: int | None
    opened: float
    original: str = ""

    @classmethod
    def of(cls, puzzle: Puzzle, opened: float) -> Self:
        place = puzzle.series, puzzle.label, puzzle.day, str(puzzle.follow_up or "")
        level = LevelRecord.of(puzzle.level)
        return cls(level, *place, puzzle.published_score, opened, puzzle.original)

    def puzzle(self) -> Puzzle:
        place = self.series, plain_text(self.label), self.day, parse_name(self.follow_up)
        return Puzzle(self.level.draft().level(), *place, self.published_score, self.original)


class GameRecord(Struct, frozen=True):
    """A game without its moves, which are stored one by one."""

    walls: Walls = frozenset()
    played: int = 0
    best: Parked | None = None
    slots: Slots = (None, None, None)
    help: Help = Help()
    moved: float = 0  # when the last move was made
    spent: TimeSpent = field(default_factory=TimeSpent)

    @classmethod
    def of(cls, progress: Progress, moved: float, spent: TimeSpent) -> Self:
        pens = progress.best, progress.slots
        return cls(progress.walls, progress.played, *pens, progress.help, moved, spent)

    def progress(self, moves: tuple[Walls, ...]) -> Progress:
        return Progress(self.walls, moves, self.played, self.best, self.slots, self.help)


class Answer(Struct, frozen=True):
    """The pen with which a challenge was met. It stands, whatever is built after seeing theirs."""

    walls: Walls
    had_help: bool
    given: float


class ChallengeRecord(Struct, frozen=True):
    game: str  # the key of its level
    challenge: Challenge
    opened: float
    answer: Answer | None = None

    def check(self, level: Level) -> None:
        """Raise ValueError unless both pens could have been built on `level`."""
        if evaluate(level, self.challenge.walls).score is None:
            raise ValueError("a challenge has a pen that does not solve its level")
        if self.answer and not all(map(level.takes_wall, self.answer.walls)):
            raise ValueError("a challenge is answered with walls that its level does not allow")


class DraftRecord(Struct, frozen=True):
    key: str
    level: LevelRecord
    file: str  # percent-encoded, as a file's name need not be text
    painted: float

    @classmethod
    def of(cls, key: str, draft: Draft, path: Path | None, painted: float) -> Self:
        file = quote(os.fsencode(path.absolute())) if path else ""
        return cls(key, LevelRecord.of(draft), file, painted)

    def __post_init__(self) -> None:
        self.level.draft()

    @property
    def path(self) -> Path | None:
        return Path(os.fsdecode(unquote_to_bytes(self.file))) if self.file else None
