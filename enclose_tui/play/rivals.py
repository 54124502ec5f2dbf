"""The friends who have sent a challenge on one level. A pen stays sealed until it is answered."""

import time
from collections.abc import Callable
from copy import replace
from typing import NamedTuple

from enclose_tui.levels.challenge import Challenge
from enclose_tui.play.game import Game
from enclose_tui.play.history import pen_of
from enclose_tui.rules import Walls, evaluate
from enclose_tui.storage.progress import level_key
from enclose_tui.storage.records import Answer, ChallengeRecord
from enclose_tui.storage.results import Result
from enclose_tui.storage.saves import Saves


class Entry(NamedTuple):
    """One player's side of a duel. There is no score after a reveal with no pen."""

    name: str
    walls: Walls
    score: int | None
    had_help: bool


class Duel(NamedTuple):
    own: Entry
    theirs: Entry

    @property
    def lead(self) -> int | None:
        """The points by which the player is ahead."""
        if self.own.score is None or self.theirs.score is None:
            return None
        return self.own.score - self.theirs.score

    @property
    def lower(self) -> Entry:
        """The player's own, unless they have won."""
        return self.theirs if (self.lead or 0) > 0 else self.own

    @property
    def higher(self) -> Entry:
        return self.own if self.lower is self.theirs else self.theirs


class ScoreToBeat(NamedTuple):
    name: str
    score: int


class Rivals:
    """`unsealed` is given a friend's pen only once it is answered, as a hint may lead to it."""

    def __init__(
        self,
        game: Game,
        saves: Saves,
        unsealed: Callable[[Walls], object],
        arrived: Challenge | None = None,
    ) -> None:
        self._game, self._saves, self._unsealed = game, saves, unsealed
        self._level, self._key = game.level, level_key(game.level)
        self.to_beat: ScoreToBeat | None = None  # of the last challenge that awaits an answer
        self.duels: list[Duel] = []  # The challenge opened last comes first.
        if arrived:
            saves.keep_challenge(ChallengeRecord(self._key, arrived, time.time()))
        self._read()

    def answer(self, *results: Result | None) -> None:
        """Meet every waiting challenge with the first result whose pen is not lost."""
        for result in filter(None, results):
            if (walls := pen_of(result, self._level, self._game.progress)) is not None:
                self._keep(Answer(walls, bool(result.help), time.time()))
                return

    def answer_if_decided(self, earlier: Result | None, *, is_settled: bool) -> None:
        """A result that is not ahead, and can still be bettered, leaves it to be played."""
        if earlier and self.to_beat:
            is_ahead = earlier.score is not None and earlier.score > self.to_beat.score
            if is_settled or is_ahead:
                self.answer(earlier)

    def _keep(self, answer: Answer) -> None:
        for record in self._saves.challenges(self._key):
            if record.answer is None:
                self._saves.keep_challenge(replace(record, answer=answer))
        self._read()

    def _read(self) -> None:
        self.to_beat, self.duels = None, []
        for record in self._saves.challenges(self._key):
            sent, answer = record.challenge, record.answer
            theirs = self._entry(sent.sender, sent.walls, sent.had_help)
            if theirs.score is None:  # It has been tampered with since it was opened.
                continue
            if answer:
                self.duels.append(Duel(self._entry("You", answer.walls, answer.had_help), theirs))
                self._unsealed(theirs.walls)
            elif self.to_beat is None:
                self.to_beat = ScoreToBeat(theirs.name, theirs.score)

    def _entry(self, name: str, walls: Walls, had_help: bool) -> Entry:
        return Entry(name, walls, evaluate(self._level, walls).score, had_help)
