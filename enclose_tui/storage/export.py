"""Everything saved as one JSON document, and merging such a document in."""

import json
from collections import Counter
from sqlite3 import Connection
from typing import IO, Any

import msgspec

from enclose_tui.rules import Level, Walls, evaluate
from enclose_tui.storage import challenges, games, saves
from enclose_tui.storage.games import SavedGame
from enclose_tui.storage.progress import level_key
from enclose_tui.storage.records import (
    UNREADABLE,
    ChallengeRecord,
    DraftRecord,
    GameRecord,
    PuzzleRecord,
    encode,
)
from enclose_tui.storage.results import Result
from enclose_tui.storage.settings import SETTING_TYPES, Settings

FORMAT = "enclose-tui saves"
MAX_BYTES = 100 * 1024 * 1024
_VERSION = 1


class ExportError(ValueError):
    """A file is no export that can be merged in."""


class _Header(msgspec.Struct):
    format: str
    version: int


class _Game(msgspec.Struct):
    puzzle: PuzzleRecord
    game: GameRecord
    moves: tuple[Walls, ...]

    @classmethod
    def of(cls, game: SavedGame) -> _Game:
        puzzle, progress = PuzzleRecord.of(game.puzzle, game.opened), game.progress
        return cls(puzzle, GameRecord.of(progress, game.moved, game.spent), progress.moves)

    def saved(self) -> SavedGame:
        game, progress = self.game, self.game.progress(self.moves)
        return SavedGame(self.puzzle.puzzle(), progress, self.puzzle.opened, game.moved, game.spent)


class Export(_Header):
    games: list[_Game]
    results: list[Result]
    drafts: list[DraftRecord]
    settings: dict[str, Any]
    challenges: list[ChallengeRecord] = []

    def checked(self) -> Export:
        msgspec.convert(self.settings, Settings)
        levels: dict[str, Level] = {}
        for game in map(_Game.saved, self.games):
            game.progress.check(level := game.puzzle.level, rescore=True)
            levels[level_key(level)] = level
        for result in self.results:
            board, walls = levels.get(result.game), result.walls
            if board and walls is not None and evaluate(board, walls).score != result.score:
                raise ValueError("a result has a pen with another score")
        for record in self.challenges:
            if board := levels.get(record.game):
                record.check(board)
        return self

    def merge_into(self, db: Connection) -> Counter[str]:
        """Returns how many things of each kind were new. A setting chosen here stays."""
        new = Counter(
            game=sum(games.merge(db, game.saved()) for game in self.games),
            result=sum(saves.merge_result(db, result) for result in self.results),
            draft=sum(saves.merge_draft(db, draft) for draft in self.drafts),
            challenge=sum(challenges.merge(db, record) for record in self.challenges),
        )
        for name in self.settings.keys() & SETTING_TYPES.keys() - saves.chosen_settings(db).keys():
            saves.put_setting(db, name, self.settings[name])
            new["setting"] += 1
        return +new


def write_export(db: Connection) -> str:
    keys = db.execute("SELECT key FROM puzzles ORDER BY key").fetchall()
    kept = filter(None, (games.read(db, key) for (key,) in keys))
    document = Export(
        FORMAT,
        _VERSION,
        [_Game.of(game) for game in kept],
        saves.submissions(db),
        saves.all_drafts(db),
        saves.chosen_settings(db),
        challenges.select(db),
    )
    return encode(document) + "\n"


def read_export(file: IO[bytes]) -> Export:
    """Raises ExportError, having checked all of it, so that a bad file changes nothing."""
    data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise ExportError("this is over the limit of 100 MB for an export")
    try:
        text = data.decode(json.detect_encoding(data))
        header = msgspec.json.decode(text, type=_Header)
        if header.format != FORMAT:
            raise ValueError("it is in another format")
        if header.version <= _VERSION:
            return msgspec.json.decode(text, type=Export).checked()
    except UNREADABLE as error:
        raise ExportError(f"this is not a whole file from 'enclose export': {error}") from None
    raise ExportError("this export is from a newer enclose-tui: upgrade to import it")
