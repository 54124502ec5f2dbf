"""The SQLite file: its schema, and writes that neither delay the player nor harm what is there."""

import os
import sqlite3
import threading
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

# Step n takes a database from version n to n + 1. A released step is never edited.
MIGRATIONS = (
    (
        """CREATE TABLE games (
            key TEXT PRIMARY KEY, level TEXT NOT NULL, series TEXT NOT NULL, label TEXT NOT NULL,
            day TEXT, follow_up TEXT NOT NULL, published_score INTEGER, progress TEXT NOT NULL,
            moves INTEGER NOT NULL, best_walls TEXT, best_score INTEGER, hints INTEGER NOT NULL,
            coach INTEGER NOT NULL, revealed INTEGER NOT NULL, touched REAL NOT NULL)""",
        "CREATE INDEX games_by_time ON games (touched)",
        """CREATE TABLE results (
            id TEXT PRIMARY KEY, series TEXT NOT NULL, day TEXT, score INTEGER,
            target INTEGER NOT NULL, proven INTEGER NOT NULL, hints INTEGER NOT NULL,
            coach INTEGER NOT NULL, revealed INTEGER NOT NULL, on_time INTEGER NOT NULL)""",
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    ),
)
# A write takes far less, so a move is nearly always on disk before it is on screen.
_WRITE_WAIT_SECONDS = 0.004
_CLOSE_WAIT_SECONDS = 3
_LOCK_WAIT_SECONDS = 3  # a reader is locked out only while another copy sets the file up
_DAMAGED = "the saves file is damaged, and is left as it is"

Row = sqlite3.Row
Write = tuple[str, Callable[[], dict[str, Any]]]  # a statement, and how to get its values


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.problem = ""  # why nothing is being saved
        self.on_problem: Callable[[], object] = lambda: None
        self._off_limits = False
        self._pending: dict[str, Write] = {}
        self._changed = threading.Condition()
        self._due = False
        self._idle = True
        self._closed = False
        self._reader: sqlite3.Connection | None = None
        self._writer: threading.Thread | None = None

    def read(self, query: str, values: Sequence[object] = ()) -> list[Row]:
        """No rows, where there is no file that can be read."""
        try:
            if self._reader is None and os.path.exists(self.path):
                # A write-ahead log cannot be opened on a read-only disk, nor can anything change.
                access = "mode=rw" if os.access(self.path.parent, os.W_OK) else "immutable=1"
                self._reader = sqlite3.connect(
                    f"{self.path.absolute().as_uri()}?{access}",
                    uri=True,
                    timeout=_LOCK_WAIT_SECONDS,
                )
                self._reader.row_factory = sqlite3.Row
            if self._reader and (version := self._version(self._reader)):
                if version < len(MIGRATIONS):
                    self._open_for_writing().close()
                return self._reader.execute(query, values).fetchall()
        except sqlite3.Error as error:
            # Saving over a game that could not be read would lose it.
            self._off_limits = True
            self._fail(error)
        return []

    def give_up(self) -> None:
        """Stop writing, because something read from the file makes no sense."""
        self._off_limits = True
        self.problem = _DAMAGED

    def write(self, subject: str, write: Write) -> None:
        """Save on another thread, in place of any write on this subject that still waits."""
        with self._changed:
            if self._off_limits or self._closed:
                return
            self._pending[subject] = write
            self._due = True
            if self._writer is None:
                self._writer = threading.Thread(target=self._keep_writing, daemon=True)
                self._writer.start()
            self._changed.notify_all()
        self.flush(_WRITE_WAIT_SECONDS)

    def has_saved(self, subject: str) -> bool:
        """Whether all that was written on this subject is in the file."""
        with self._changed:
            return self._idle and not self._off_limits and subject not in self._pending

    def flush(self, seconds: float = _CLOSE_WAIT_SECONDS) -> None:
        with self._changed:
            self._changed.wait_for(lambda: self._idle and not self._due, seconds)

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._due = bool(self._pending)
            self._changed.notify_all()
        if self._reader:
            self._reader.close()
            self._reader = None
        if self._writer:
            self._writer.join(_CLOSE_WAIT_SECONDS)

    def _keep_writing(self) -> None:
        connection = None
        while batch := self._next_batch():
            try:
                connection = connection or self._open_for_writing()
                with connection:
                    for statement, values in batch.values():
                        connection.execute(statement, values())
            except (OSError, sqlite3.Error) as error:
                self._fail(error)
                with self._changed:  # tried again with the next move
                    self._pending = batch | self._pending
            else:
                self.problem = "" if not self._off_limits else self.problem
        if connection:
            connection.close()

    def _next_batch(self) -> dict[str, Write]:
        with self._changed:
            self._idle = True
            self._changed.notify_all()
            self._changed.wait_for(lambda: self._due or self._closed)
            due, self._due = self._due and not self._off_limits, False
            if not due:
                self._changed.notify_all()
                return {}
            batch, self._pending, self._idle = self._pending, {}, False
            return batch

    def _open_for_writing(self) -> sqlite3.Connection:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(self.path)) as connection:
            self._version(connection)
            if connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
                raise sqlite3.DatabaseError(_DAMAGED)
            with connection:
                connection.execute("BEGIN IMMEDIATE")  # another copy may be migrating too
                version = self._version(connection)
                for number, step in enumerate(MIGRATIONS[version:], version + 1):
                    for statement in (*step, f"PRAGMA user_version = {number}"):
                        connection.execute(statement)
            connection.execute("PRAGMA journal_mode = WAL")
        connection = sqlite3.connect(self.path)
        connection.execute("PRAGMA synchronous = NORMAL")
        return connection

    def _version(self, connection: sqlite3.Connection) -> int:
        query = "SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version"
        version, tables = connection.execute(query).fetchone()
        if version > len(MIGRATIONS):
            raise _NewerFileError(
                "the saves are from a newer enclose-tui, and are left as they are"
            )
        if version < 0 or (tables and not version):
            raise sqlite3.DatabaseError(_DAMAGED)
        return int(version)

    def _fail(self, error: Exception) -> None:
        if isinstance(error, OSError | sqlite3.OperationalError):
            self.problem = getattr(error, "strerror", None) or str(error)
        else:
            self._off_limits = True
            self.problem = str(error) if isinstance(error, _NewerFileError) else _DAMAGED
        self.on_problem()


class _NewerFileError(sqlite3.DatabaseError):
    pass
