"""The schema, as the steps that build it. A released step is never edited.

A step uses none of the game's own readers or classes, since those move on.
"""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from sqlite3 import Connection, Row
from typing import Any

type _Cells = set[tuple[int, int]]

_NONSENSE = (ValueError, TypeError, LookupError, AttributeError, RecursionError)
_SERIES = ("daily", "bonus", "official", "official bonus", "pack", "endless", "other")


def _to_version_1(db: Connection) -> None:
    db.execute("""CREATE TABLE games (
        key TEXT PRIMARY KEY, level TEXT NOT NULL, series TEXT NOT NULL, label TEXT NOT NULL,
        day TEXT, follow_up TEXT NOT NULL, published_score INTEGER, progress TEXT NOT NULL,
        moves INTEGER NOT NULL, best_walls TEXT, best_score INTEGER, hints INTEGER NOT NULL,
        coach INTEGER NOT NULL, revealed INTEGER NOT NULL, touched REAL NOT NULL)""")
    db.execute("""CREATE TABLE results (
        id TEXT PRIMARY KEY, series TEXT NOT NULL, day TEXT, score INTEGER,
        target INTEGER NOT NULL, proven INTEGER NOT NULL, hints INTEGER NOT NULL,
        coach INTEGER NOT NULL, revealed INTEGER NOT NULL, on_time INTEGER NOT NULL)""")
    db.execute("CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)")


def _to_version_2(db: Connection) -> None:
    """Each old row leaves its table once it is converted, so those that remain are unreadable."""
    for table in ("games", "results", "settings"):
        db.execute(f"ALTER TABLE {table} RENAME TO unreadable_{table}_1")
    for table, index in {
        "puzzles": ", series TEXT, day TEXT, opened REAL",
        "games": "",
        "results": ", id TEXT",
        "challenges": ", game TEXT",
        "drafts": "",
        "settings": "",
    }.items():
        db.execute(f"CREATE TABLE {table} (key TEXT PRIMARY KEY, value TEXT{index})")
    db.execute("""CREATE TABLE moves (
        key TEXT, value TEXT, number INTEGER, PRIMARY KEY (key, number)) WITHOUT ROWID""")
    db.execute("CREATE INDEX puzzles_by_time ON puzzles (opened)")
    db.execute("INSERT INTO settings SELECT name, value FROM unreadable_settings_1")
    db.execute("DROP TABLE unreadable_settings_1")
    _convert(db, "unreadable_results_1", _convert_result)
    _convert(db, "unreadable_games_1", _convert_game)


def _convert(db: Connection, table: str, convert: Callable[[Connection, Row], None]) -> None:
    cursor = db.cursor()
    cursor.row_factory = Row
    for row in cursor.execute(f"SELECT rowid, * FROM {table}").fetchall():
        with suppress(*_NONSENSE):
            convert(db, row)
            db.execute(f"DELETE FROM {table} WHERE rowid = ?", [row["rowid"]])
    if not db.execute(f"SELECT count(*) FROM {table}").fetchall()[0][0]:
        db.execute(f"DROP TABLE {table}")


def _convert_result(db: Connection, row: Row) -> None:
    game = row["id"]
    if row["day"]:  # Version 1 did not note the level, so it is that day's, if there is just one.
        query = "SELECT key FROM unreadable_games_1 WHERE series = ? AND day = ?"
        keys = db.execute(query, [row["series"], row["day"]]).fetchall()
        game = keys[0][0] if len(keys) == 1 else ""
    result = _place(row) | {
        "game": game,
        "score": row["score"],
        "target": int(row["target"]),
        "bound": row["target"] if row["proven"] else None,
        "help": _help(row),
        "on_time": bool(row["on_time"]),
        "played": row["day"] if row["on_time"] else _last_touched(db, game) or row["day"],
    }
    _insert(db, "results", f"{row['id']} 0.0 {row['score']}", result, row["id"])


def _last_touched(db: Connection, key: str) -> str | None:
    """Version 1 did not date a result, so this is the nearest that is known."""
    query = "SELECT touched FROM unreadable_games_1 WHERE key = ?"
    with suppress(*_NONSENSE, OverflowError, OSError):
        return str(date.fromtimestamp(db.execute(query, [key]).fetchone()[0]))
    return None


def _convert_game(db: Connection, row: Row) -> None:
    """The help used, and then the level, are kept even if what follows is unreadable."""
    key, touched = row["key"], float(row["touched"])
    _insert(db, "games", key, {"help": _help(row)})
    puzzle = _place(row) | {name: row[name] for name in ("label", "follow_up", "published_score")}
    puzzle |= {"level": _level(row["level"]), "opened": touched}
    _insert(db, "puzzles", key, puzzle, row["series"], row["day"], touched)
    moves, game = _history(row["progress"])
    if row["best_walls"] is not None:
        game["best"] = _parked(row["best_walls"], row["best_score"])
    game["spent"] = {"is_whole": not moves}  # No clock ran while those moves were made.
    _insert(db, "games", key, game | {"help": _help(row), "moved": touched if moves else 0})
    for number, cells in enumerate(moves):
        _insert(db, "moves", key, sorted(cells), number)


def _history(text: str) -> tuple[list[_Cells], dict[str, Any]]:
    state = json.loads(text)
    walls, moves, played = _cells(state["walls"]), [*map(_cells, state["moves"])], state["played"]
    first = set(walls)
    for cells in moves[:played]:
        first ^= cells
    if first:  # The walls that came with a file become a move, so that they can be undone.
        moves, played = [first, *moves], played + 1
    slots = [slot and _parked(*slot) for slot in state["slots"]]
    return moves, {"walls": sorted(walls), "played": played, "slots": slots}


def _level(text: str) -> dict[str, Any]:
    """Version 1 wrote `key: value` lines, a blank line and the map, with W for a wall."""
    head, _, board = text.partition("\n\n")
    header = {key: value[1:] for key, _, value in (x.partition(":") for x in head.split("\n"))}
    rows, wall = board.split(), "" if header["mode"] == "sheep" else "W"
    return {name: header.get(name, "") for name in ("name", "author", "note", "mode")} | {
        "budget": int(header["budget"]),
        "rows": [row.replace(wall, ".") if wall else row for row in rows],
        "start_walls": [
            (r, c) for r, row in enumerate(rows) for c, char in enumerate(row) if char == wall
        ],
    }


def _cells(names: str) -> _Cells:
    cells = set()
    for name in filter(None, names.split(",")):
        letters, row = re.findall(r"^([A-Z]+)(\d+)$", name)[0]
        column = 0
        for letter in letters:
            column = 26 * column + ord(letter) - ord("A") + 1
        cells.add((int(row) - 1, column - 1))
    return cells


def _parked(names: str, score: int | None) -> dict[str, Any]:
    return {"walls": sorted(_cells(names)), "score": score}


def _place(row: Row) -> dict[str, Any]:
    day = row["day"] and str(date.fromisoformat(row["day"]))
    return {"series": _SERIES[_SERIES.index(row["series"])], "day": day}


def _help(row: Row) -> dict[str, Any]:
    return {"hints": row["hints"], "coach": bool(row["coach"]), "revealed": bool(row["revealed"])}


def _insert(db: Connection, table: str, key: str, value: object, *index: object) -> None:
    text = json.dumps(value, separators=(",", ":"))
    places = ", ?" * len(index)
    db.execute(f"INSERT OR REPLACE INTO {table} VALUES (?, ?{places})", [key, text, *index])


# Step n takes a database from version n to n + 1.
_STEPS = (_to_version_1, _to_version_2)
VERSION = len(_STEPS)


def migrate(db: Connection, version: int) -> None:
    """Bring a database up from `version`, inside the caller's transaction."""
    for step in _STEPS[version:]:
        step(db)
    if version != VERSION:
        db.execute(f"PRAGMA user_version = {VERSION}")
