"""The SQLite file on the disk. It is used by one thread at a time.

It has a rollback journal, because a write-ahead log does not work on a network folder. Its SQL is
plain enough for SQLite 3.15, the oldest that Python 3.14 can be built with.
"""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection
from urllib.parse import quote

from enclose_tui.storage.migrations import VERSION, migrate

DAMAGED = "the saves file is damaged, and is left as it is"
_BUSY_SECONDS = 0.1  # long enough for another copy to finish a commit


class OffLimitsError(Exception):
    """The file must not be written, as that could lose what is in it."""


class SavesFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._connection: Connection | None = None
        self._copied_at: int | None = None  # SQLite's count of other connections' commits
        self._has_copied = self._has_journal = self._checked = False

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = self._copied_at = None

    def copy_if_changed(self) -> Connection | None:
        """A copy in memory, at the present version, unless the last one is still as good."""
        if not os.path.exists(self.path):
            return None
        try:
            with _transaction(db := self._connect(), "DEFERRED"):
                _version(db)  # This takes the lock, for which a backup would wait without end.
                (commits,) = db.execute("PRAGMA data_version").fetchone()
                if commits == self._copied_at:
                    return None
                self._has_journal = db.execute("PRAGMA journal_mode").fetchone() != ("wal",)
                copy = _copy_of(db)
            self._copied_at = commits
        except sqlite3.OperationalError:
            self.close()
            if self._has_copied:
                return None
            copy = self._copy_regardless()
        self._has_copied = True
        return copy

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """A transaction that is on the disk, safe from a power cut, when the block ends."""
        try:
            if not self._checked:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                self._leave_write_ahead_log()
                _check(self._connect())
                self._checked = True
            db = self._connect()
            # FULL would not sync the journal's removal, and on macOS fsync alone stops at a cache.
            db.execute("PRAGMA synchronous = EXTRA")
            db.execute("PRAGMA fullfsync = ON")
            with _transaction(db, "IMMEDIATE"):
                migrate(db, _version(db))
                yield db
        except OSError, sqlite3.Error:
            self.close()
            raise

    def _connect(self) -> Connection:
        self._connection = self._connection or _connect(self.path)
        return self._connection

    def _copy_regardless(self) -> Connection:
        """Read past a lock, or from a disk that is full or read-only. Nothing is written."""
        # Path.as_uri() would make a UNC path's server the URI's authority, which SQLite refuses.
        uri = f"file:{quote(os.fsencode(self.path), safe='')}?immutable=1"
        with closing(_connect(uri, uri=True)) as db:
            try:
                _check(db)
                return _copy_of(db)
            except OffLimitsError, sqlite3.DatabaseError:
                # Without the lock we may have seen half a commit, which is no sign of damage.
                raise sqlite3.OperationalError("the saves cannot be read just now") from None

    def _leave_write_ahead_log(self) -> None:
        """Version 1 had one. An exclusive lock opens it even where memory cannot be shared."""
        if self._has_journal:
            return
        self.close()
        with suppress(sqlite3.OperationalError), closing(_connect(self.path)) as db:
            db.execute("PRAGMA locking_mode = EXCLUSIVE")
            _check(db)
            db.execute("PRAGMA journal_mode = DELETE")


def in_memory() -> Connection:
    """Saves with nothing in them."""
    migrate(db := _connect(":memory:"), 0)
    return db


def _connect(target: Path | str, *, uri: bool = False) -> Connection:
    db = sqlite3.connect(
        target, timeout=_BUSY_SECONDS, autocommit=True, check_same_thread=False, uri=uri
    )
    db.text_factory = lambda data: data.decode(errors="replace")
    return db


@contextmanager
def _transaction(db: Connection, kind: str) -> Iterator[None]:
    db.execute(f"BEGIN {kind}")
    try:
        yield
        db.execute("COMMIT")
    finally:
        if db.in_transaction:
            db.execute("ROLLBACK")


def _copy_of(db: Connection) -> Connection:
    copy = _connect(":memory:")
    try:
        db.backup(copy)
        with _transaction(copy, "IMMEDIATE"):
            migrate(copy, _version(copy))
    except Exception:
        copy.close()
        raise
    return copy


def _version(db: Connection) -> int:
    (tables,) = db.execute("SELECT count(*) FROM sqlite_master").fetchone()
    (version,) = db.execute("PRAGMA user_version").fetchone()
    if version > VERSION:
        raise OffLimitsError("the saves are from a newer enclose-tui, and are left as they are")
    if version < 0 or (tables and not version):
        raise OffLimitsError(DAMAGED)
    return int(version)


def _check(db: Connection) -> None:
    with _transaction(db, "DEFERRED"):
        _version(db)
        if db.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
            raise OffLimitsError(DAMAGED)
