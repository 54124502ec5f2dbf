"""The one owner of a level in the editor: its history, solver, kept draft and file."""

import os
import re
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from enclose_tui.levels import calendar
from enclose_tui.levels.draft import PORTAL_BRUSH, Draft
from enclose_tui.levels.level_files import harmless_place, write_level
from enclose_tui.levels.puzzle import Puzzle, Series
from enclose_tui.play.adviser import Adviser
from enclose_tui.play.player import Player
from enclose_tui.play.playthrough import Playthrough, Stake
from enclose_tui.rules import MAX_CELLS, MODES, Cell, Level, LevelError, Walls, evaluate, plain_text
from enclose_tui.storage.progress import level_key
from enclose_tui.storage.records import DraftRecord


class Editing:
    """`in_play` is the game that it was opened from, and `kept` the draft that it resumes."""

    def __init__(
        self,
        draft: Draft,
        player: Player,
        notify: Callable[[], object] = lambda: None,
        *,
        path: Path | None = None,
        in_play: Playthrough | None = None,
        kept: DraftRecord | None = None,
    ) -> None:
        self.draft, self.path = draft, path
        self.brush = 1
        self.adviser: Adviser | None = None
        self.lack = ""  # why the draft cannot be played, where there is no adviser
        self._player, self._notify, self._in_play = player, notify, in_play
        self._kept, self._key = kept, os.urandom(8).hex()
        self._in_file = None if kept else draft
        self._at_stake: Playthrough | None = None
        self._written: Path | None = None
        self._earlier: list[Draft] = []
        self._undone: list[Draft] = []
        self._converted_from = self._converted_to = draft
        self._stroke_begun = self._shows_answer = False
        self._solve()

    def stop(self) -> None:
        if self.adviser:
            self.adviser.stop()

    @property
    def level(self) -> Level | None:
        return self.adviser.level if self.adviser else None

    @property
    def differs_from_file(self) -> bool:
        return self.draft != self._in_file

    @property
    def would_be_lost(self) -> bool:
        """Only where the saves cannot keep the draft is anything lost by leaving."""
        return self.differs_from_file and bool(self._player.problem)

    def choose_brush(self, number: int) -> None:
        if number < len(self.draft.brushes):
            self.brush = number

    def paint(self, cell: Cell, *, dragged: bool = False) -> None:
        """A drag's later cells join its first as one change."""
        brush = self.draft.brushes[self.brush]
        self._stroke_begun &= dragged
        if cell in self.draft and not (dragged and brush == PORTAL_BRUSH):
            self._stroke_begun |= self._change(self.draft.painted(cell, brush), self._stroke_begun)

    def change_budget(self, more: int) -> None:
        self._change(replace(self.draft, budget=max(0, min(self.draft.budget + more, MAX_CELLS))))

    def resize(self, more_rows: int, more_columns: int) -> None:
        """Raises LevelError for a size past the limits."""
        self._change(self.draft.resized(more_rows, more_columns))

    def mirror(self, *, sideways: bool) -> None:
        self._change(self.draft.mirrored(sideways=sideways))

    def rename(self, name: str) -> None:
        self._change(replace(self.draft, name=plain_text(name)))

    def credit(self, author: str) -> None:
        self._change(replace(self.draft, author=plain_text(author)))

    def next_mode(self) -> None:
        """Leafing through the modes starts each from the same tiles, as some modes lack a few."""
        if self.draft is not self._converted_to:
            self._converted_from = self.draft
        modes = [*MODES.values()]
        mode = modes[(modes.index(self.draft.mode) + 1) % len(modes)]
        self._converted_to = self._converted_from.in_mode(mode)
        self._change(self._converted_to)

    def start_afresh(self) -> None:
        """The draft so far stays among the kept ones."""
        if self.draft != Draft():
            self._kept, self._key = None, os.urandom(8).hex()
            self.path = self._written = None
            self._change(Draft())

    def undo(self) -> None:
        self._travel(self._earlier, self._undone)

    def redo(self) -> None:
        self._travel(self._undone, self._earlier)

    @property
    def is_in_play(self) -> bool:
        """Whether the draft is still the level of the game beneath."""
        return bool(self._in_play and self.level and level_key(self.level) == self._in_play.key)

    def game_at_stake(self) -> Playthrough | None:
        """The game whose result it would affect to see this draft's answer."""
        puzzle = self._puzzle_at_stake() or self._original()
        if self._in_play and (self.is_in_play or puzzle is self._in_play.puzzle):
            return self._in_play
        if puzzle is None or self.adviser is None:
            return None
        if self._at_stake is None or self._at_stake.puzzle.level.rows != puzzle.level.rows:
            self._at_stake = Playthrough(puzzle, self._player)
        self._at_stake.adviser.offer(self.adviser.best.walls)
        return self._at_stake

    @property
    def is_near_copy(self) -> bool:
        return self._puzzle_at_stake() is None and self._original() is not None

    @property
    def shows_target(self) -> bool:
        if self._player.settings.show_target or self.answer is not None:
            return True
        return not (self.is_in_play or self._puzzle_at_stake() or self._original())

    @property
    def answer(self) -> Walls | None:
        """The best walls, if they are being shown. An edit may make them a secret again."""
        if not (self._shows_answer and self.adviser and self.adviser.has_answer):
            return None
        if (game := self.game_at_stake()) and game.stake is not Stake.NOTHING:
            self._shows_answer = False
            return None
        return self.adviser.best.walls

    @property
    def shows_answer(self) -> bool:
        return self._shows_answer

    def show_answer(self, game: Playthrough | None) -> None:
        """`game` is what `game_at_stake` gave, once the player has agreed to its stake."""
        if game:
            game.reveal()
        self._shows_answer = True

    def hide_answer(self) -> None:
        self._shows_answer = False

    def test_play(self) -> Playthrough:
        """A trial has free hints, so a level that counts is played in earnest instead."""
        assert self.level
        puzzle = self._puzzle_at_stake()
        trial = Puzzle(self.level, label="Test")
        return Playthrough(puzzle or trial, self._player, self._notify, trial=puzzle is None)

    @property
    def suggested_file(self) -> Path:
        stem = "-".join(re.findall(r"\w+", self.draft.name.lower())) or "level"
        return harmless_place(self.path or Path(f"{stem}.txt"))

    def would_overwrite(self, path: Path) -> bool:
        return os.path.lexists(path) and path != self._written and harmless_place(path) == path

    def save(self, path: Path) -> Path:
        """Returns the file written, which is a new one if `path` holds more than a level."""
        assert self.level
        self.path = self._written = write_level(self.level, path)
        self._in_file = self.draft
        self._keep()
        if not self.is_in_play:  # This lists it under Recent.
            self._player.saves.open_game(Puzzle(replace(self.level, start_walls=frozenset())))
        return self.path

    def _puzzle_at_stake(self) -> Puzzle | None:
        """The puzzle that this draft is, if it is in a series or the player has begun it."""
        if self.level is None:
            return None
        key = level_key(self.level)
        if saved := self._player.saves.game(key):
            has_own_moves = len(saved.progress.moves) > bool(saved.puzzle.level.start_walls)
            if has_own_moves or saved.puzzle.series is not Series.OTHER:
                return saved.puzzle
        return next((each for each in _todays() if level_key(each.level) == key), None)

    def _original(self) -> Puzzle | None:
        """The puzzle in play, or today's, if this draft's best pen is just as good there."""
        best = self.adviser.best if self.adviser else None
        if best is None or best.score is None:
            return None
        puzzles = [*([self._in_play.puzzle] if self._in_play else []), *_todays()]
        return next((p for p in puzzles if evaluate(p.level, best.walls).score == best.score), None)

    def _change(self, draft: Draft, same_stroke: bool = False) -> bool:
        if draft == self.draft:
            return False
        if not same_stroke:
            self._earlier.append(self.draft)
        self._undone = []
        self._arrive(draft)
        return True

    def _travel(self, source: list[Draft], destination: list[Draft]) -> None:
        if source:
            destination.append(self.draft)
            self._arrive(source.pop())

    def _arrive(self, draft: Draft) -> None:
        self.draft = draft
        self.brush = min(self.brush, len(draft.brushes) - 1)
        self._keep()
        self._solve()

    def _keep(self) -> None:
        record = DraftRecord.of(self._key, self.draft, self.path, time.time())
        self._player.saves.keep_draft(record, self._kept)
        self._kept = record

    def _solve(self) -> None:
        self.stop()
        try:
            self.adviser = Adviser(self.draft.level(), self._notify, rate=True)
        except LevelError as fault:
            # A tile's letter would pass for a key.
            self.adviser, self.lack = None, re.sub(r" \(\w\)$", "", str(fault))


def _todays() -> list[Puzzle]:
    found = (calendar.shipped_day(calendar.today(), bonus=bonus) for bonus in (False, True))
    return list(filter(None, found))
