"""Stored games. A change says what the player did, so it fits whatever another copy has stored."""

from collections.abc import Iterator
from contextlib import suppress
from copy import replace
from sqlite3 import Connection
from typing import NamedTuple

from msgspec import json

from enclose_tui.levels.puzzle import Puzzle, Series
from enclose_tui.rules import Walls
from enclose_tui.storage import tables
from enclose_tui.storage.progress import (
    Help,
    Parked,
    Progress,
    TimeSpent,
    better,
    level_key,
    with_parked,
)
from enclose_tui.storage.records import UNREADABLE, GameRecord, PuzzleRecord, encode

_read_move = json.Decoder(Walls).decode


class SavedGame(NamedTuple):
    puzzle: Puzzle
    progress: Progress
    opened: float
    moved: float
    spent: TimeSpent


def puzzles(db: Connection, where: str = "", *values: object) -> Iterator[Puzzle]:
    for _, record in tables.select(db, "puzzles", PuzzleRecord, where, values):
        with suppress(*UNREADABLE):
            yield record.puzzle()


def read(db: Connection, key: str) -> SavedGame | None:
    """A game whose history makes no sense keeps the help used in it, and nothing else."""
    record = tables.get(db, "puzzles", PuzzleRecord, key)
    try:
        puzzle = record and record.puzzle()
    except UNREADABLE:
        return None
    if not (record and puzzle):
        return None
    game = tables.get(db, "games", GameRecord, key) or GameRecord()
    progress = _progress(db, key, puzzle, game) or Progress(help=game.help)
    return SavedGame(puzzle, progress, record.opened, game.moved, game.spent)


def open_game(db: Connection, puzzle: Puzzle, now: float) -> None:
    """File the puzzle, and clear the way for moves to be added to its game."""
    key = level_key(puzzle.level)
    before = tables.claim(db, "puzzles", PuzzleRecord, key, PuzzleRecord.puzzle)
    if before:
        puzzle = named(puzzle, before.puzzle())
    day = puzzle.day and str(puzzle.day)
    tables.put(db, "puzzles", key, PuzzleRecord.of(puzzle, now), puzzle.series.value, day, now)
    game = tables.get(db, "games", GameRecord, key)
    if not (game and _progress(db, key, puzzle, game)):
        tables.set_aside(db, "games", key)
        tables.set_aside(db, "moves", key)
        afresh = GameRecord(help=game.help, spent=game.spent) if game else GameRecord()
        tables.put(db, "games", key, afresh)


def named(puzzle: Puzzle, before: Puzzle) -> Puzzle:
    """A daily, or a level of a pack, is still that when it is opened by its code or its file."""
    if puzzle.series is Series.OTHER and before.series is not Series.OTHER:
        return replace(before, level=puzzle.level)
    if puzzle.day and puzzle.day == before.day and not puzzle.follow_up:
        return replace(puzzle, follow_up=before.follow_up)  # A challenge names no bonus round.
    return puzzle


def move(
    db: Connection, key: str, walls: Walls, step: int, best: Parked | None, now: float
) -> None:
    """Go to `walls`: by an undo (`step` -1) or a redo (1) if that leads there, else by a new move.

    So where another copy has played on, its position stays one undo away.
    """
    game = _claim(db, key)
    toggled, played = encode(game.walls ^ walls), game.played
    query = "SELECT 1 FROM moves WHERE key = ? AND number = ? AND value = ?"
    if step and db.execute(query, [key, played - (step < 0), toggled]).fetchone():
        played += step
    elif walls != game.walls:
        db.execute("DELETE FROM moves WHERE key = ? AND number >= ?", [key, played])
        db.execute("INSERT INTO moves VALUES (?, ?, ?)", [key, toggled, played])
        played += 1
    game = replace(game, walls=walls, played=played, best=better(game.best, best), moved=now)
    tables.put(db, "games", key, game)


def park(db: Connection, key: str, slot: int, pen: Parked) -> None:
    game = _claim(db, key)
    tables.put(db, "games", key, replace(game, slots=with_parked(game.slots, slot, pen)))


def note_help(db: Connection, key: str, used: Help) -> None:
    game = _claim(db, key)
    tables.put(db, "games", key, replace(game, help=game.help | used))


def note_time(db: Connection, key: str, spent: TimeSpent) -> None:
    game = _claim(db, key)
    tables.put(db, "games", key, replace(game, spent=game.spent | spent))


def merge(db: Connection, theirs: SavedGame) -> bool:
    """Take in a whole game from elsewhere. False if there was nothing new in it."""
    key = level_key(theirs.puzzle.level)
    joined = theirs
    if ours := read(db, key):
        newer, older = sorted((ours, theirs), key=lambda game: -game.opened)
        later, earlier = sorted((ours, theirs), key=lambda game: -game.moved)
        progress = later.progress.joined(earlier.progress)
        puzzle, spent = named(newer.puzzle, older.puzzle), ours.spent | theirs.spent
        joined = SavedGame(puzzle, progress, newer.opened, later.moved, spent)
    if joined == ours:
        return False
    open_game(db, joined.puzzle, joined.opened)
    tables.put(db, "games", key, GameRecord.of(joined.progress, joined.moved, joined.spent))
    db.execute("DELETE FROM moves WHERE key = ?", [key])
    moves = ((key, encode(cells), number) for number, cells in enumerate(joined.progress.moves))
    db.executemany("INSERT INTO moves VALUES (?, ?, ?)", moves)
    return True


def _claim(db: Connection, key: str) -> GameRecord:
    return tables.claim(db, "games", GameRecord, key) or GameRecord()


def _progress(db: Connection, key: str, puzzle: Puzzle, game: GameRecord) -> Progress | None:
    rows = db.execute("SELECT value FROM moves WHERE key = ? ORDER BY number", [key]).fetchall()
    try:
        progress = game.progress(tuple(_read_move(value) for (value,) in rows))
        progress.check(puzzle.level)
    except UNREADABLE:
        return None
    return progress
