"""All that is saved, as the rest of the game asks for it and changes it."""

import time
from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import Any, cast

from enclose_tui.levels.puzzle import Puzzle, Series
from enclose_tui.rules import Mode, Walls
from enclose_tui.storage import challenges, games, tables
from enclose_tui.storage.database import Database
from enclose_tui.storage.games import SavedGame
from enclose_tui.storage.progress import Help, Parked, TimeSpent, level_key
from enclose_tui.storage.records import ChallengeRecord, DraftRecord
from enclose_tui.storage.results import Ideas, Result, result_id, standing
from enclose_tui.storage.settings import SETTING_TYPES, Settings

_MOST_RECENT = 30
# A result is nearly always on the disk before it is on the screen.
_RESULT_WAIT_SECONDS = 0.05


class Saves:
    """With no path they last for this run alone."""

    def __init__(self, path: Path | None) -> None:
        self.database = Database(path)
        self._read, self._change = self.database.read, self.database.change

    def close(self) -> None:
        self.database.close()

    def settings(self) -> Settings:
        return Settings(**self._read(chosen_settings))

    def change_settings(self, changes: Mapping[str, object]) -> None:
        for name, value in changes.items():
            self._change(partial(put_setting, name=name, value=value))

    @property
    def has_games(self) -> bool:
        return bool(self._read(lambda db: db.execute("SELECT 1 FROM puzzles").fetchone()))

    def has_met(self, mode: Mode) -> bool:
        query, field = "SELECT 1 FROM puzzles WHERE instr(value, ?)", f'"mode":"{mode}"'
        return bool(self._read(lambda db: db.execute(query, [field]).fetchone()))

    def puzzle(self, key: str) -> Puzzle | None:
        return next(iter(self._puzzles("WHERE key = ?", key)), None)

    def game(self, key: str) -> SavedGame | None:
        return self._read(lambda db: games.read(db, key))

    def recent(self) -> list[Puzzle]:
        return self._puzzles("ORDER BY opened DESC LIMIT ?", _MOST_RECENT)

    def puzzles_for(self, series: Series, day: date) -> list[Puzzle]:
        """The boards that have been opened as that day's, the last one first."""
        where = "WHERE series = ? AND day = ? ORDER BY opened DESC"
        return self._puzzles(where, series.value, str(day))

    def begun(self) -> set[str]:
        """The id that its result would have, for every game with a move in it."""
        query = """SELECT coalesce(series || ':' || day, key) FROM puzzles
            WHERE EXISTS (SELECT 1 FROM moves WHERE moves.key = puzzles.key)"""
        return self._read(lambda db: {name for (name,) in db.execute(query)})

    def open_game(self, puzzle: Puzzle) -> None:
        self._change(partial(games.open_game, puzzle=puzzle, now=time.time()))

    def move(self, key: str, walls: Walls, step: int, best: Parked | None) -> None:
        now = time.time()
        self._change(lambda db: games.move(db, key, walls, step, best, now))

    def park(self, key: str, slot: int, pen: Parked) -> None:
        self._change(lambda db: games.park(db, key, slot, pen))

    def note_help(self, key: str, used: Help) -> None:
        self._change(lambda db: games.note_help(db, key, used))

    def note_time(self, key: str, spent: TimeSpent) -> None:
        self._change(lambda db: games.note_time(db, key, spent))

    def challenges(self, key: str) -> list[ChallengeRecord]:
        return self._read(lambda db: challenges.select(db, "WHERE game = ?", key))

    def keep_challenge(self, record: ChallengeRecord) -> None:
        self._change(lambda db: challenges.merge(db, record))

    def submissions(self) -> list[Result]:
        return self._read(submissions)

    def results(self) -> dict[str, Result]:
        return standing(self.submissions())

    def result(self, name: str) -> Result | None:
        found = self._read(lambda db: submissions(db, "WHERE id = ?", name))
        return standing(found).get(name)

    def result_for(self, puzzle: Puzzle) -> Result | None:
        """A day's level may have been played from a file that was not known to be that day."""
        return self.result(result_id(puzzle)) or self.result(level_key(puzzle.level))

    def keep_result(self, result: Result) -> None:
        """Store a submission, or what has been learnt about its optimum since."""
        self._change(lambda db: merge_result(db, result))
        self.database.flush(_RESULT_WAIT_SECONDS)

    def note_ideas(self, result: Result, ideas: Ideas) -> None:
        self._change(lambda db: merge_result(db, replace(result, ideas=ideas)))

    def drafts(self) -> list[DraftRecord]:
        """The one painted last comes first."""
        return self._read(all_drafts)

    def keep_draft(self, draft: DraftRecord, continues: DraftRecord | None = None) -> None:
        """It takes the place of the one that it continues, unless another copy has changed that."""

        def keep(db: Connection) -> None:
            if continues and tables.get(db, "drafts", DraftRecord, continues.key) == continues:
                db.execute("DELETE FROM drafts WHERE key = ?", [continues.key])
            merge_draft(db, draft)

        self._change(keep)

    def _puzzles(self, where: str, *values: object) -> list[Puzzle]:
        return self._read(lambda db: list(games.puzzles(db, where, *values)))


def chosen_settings(db: Connection) -> dict[str, Any]:
    stored = {name: tables.get(db, "settings", _kind(name), name) for name in SETTING_TYPES}
    return {name: value for name, value in stored.items() if value is not None}


def put_setting(db: Connection, name: str, value: object) -> None:
    tables.claim(db, "settings", _kind(name), name)
    tables.put(db, "settings", name, value)


def submissions(db: Connection, where: str = "", *values: object) -> list[Result]:
    rows = tables.select(db, "results", Result, f"{where} ORDER BY rowid", values)
    return [result for _, result in rows]


def merge_result(db: Connection, result: Result) -> bool:
    """False if there was nothing new in it."""
    key = f"{result.id} {float(result.submitted)!r} {result.score}"
    before = tables.claim(db, "results", Result, key)
    merged = before.joined(result) if before else result
    if merged != before:
        tables.put(db, "results", key, merged, merged.id)
    return merged != before


def all_drafts(db: Connection) -> list[DraftRecord]:
    drafts = [draft for _, draft in tables.select(db, "drafts", DraftRecord)]
    return sorted(drafts, key=lambda draft: -draft.painted)


def merge_draft(db: Connection, draft: DraftRecord) -> bool:
    """Only one editor ever writes to a key, so the later of two is the whole story."""
    before = tables.claim(db, "drafts", DraftRecord, draft.key)
    if is_new := before is None or draft.painted > before.painted:
        tables.put(db, "drafts", draft.key, draft)
    return is_new


def _kind(name: str) -> type[Any]:
    return cast("type[Any]", SETTING_TYPES[name])
