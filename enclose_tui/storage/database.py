"""The saves as one run sees them: a copy of the file in memory, with this run's changes on top.

A change is a function of a connection. It is made to the copy at once, and to the file on a thread,
so the player never waits for the disk and the same code merges in both places. Until the file takes
a change it stays pending, and is made again to each fresh copy.
"""

import sqlite3
import threading
import time
from collections.abc import Callable
from pathlib import Path
from sqlite3 import Connection

from enclose_tui.storage.log import log_error
from enclose_tui.storage.saves_file import DAMAGED, OffLimitsError, SavesFile, in_memory

type Change = Callable[[Connection], object]

_RETRY_SECONDS = 0.25
_REFRESH_WAIT_SECONDS = 0.05
_CLOSE_WAIT_SECONDS = 2


class Database:
    def __init__(self, path: Path | None) -> None:
        self.path = path
        self.on_news: Callable[[], object] = lambda: None  # called when `problem` changes
        self.off_limits = False
        self._trouble = self._bug = ""
        self._locked = False
        self._file = SavesFile(path) if path else None
        self._file_in_use = threading.Lock()
        self._pending: list[Change] = []
        self._news = threading.Condition()
        self._attempts = 0
        self._closing_by: float | None = None
        self._writer: threading.Thread | None = None
        self._copy = self._fresh_copy() or in_memory()
        self.is_complete = not self._trouble  # whether the file, if there is one, could be read

    @property
    def problem(self) -> str:
        """Why the file cannot be read or written, if it cannot."""
        return self._trouble or self._bug

    @property
    def has_pending(self) -> bool:
        return bool(self._pending)

    def read[Value](self, query: Callable[[Connection], Value]) -> Value:
        try:
            return query(self._copy)
        except sqlite3.DatabaseError:  # Memory is neither locked nor full, so the file was damaged.
            self._fail(OffLimitsError(DAMAGED))
            self._replace_copy(in_memory())
            return query(self._copy)

    def change[Value](self, change: Callable[[Connection], Value]) -> Value:
        outcome = self.read(change)
        if self._file and self._closing_by is None:
            with self._news:
                self._pending.append(change)
                self._news.notify_all()
            if self._writer is None:
                self._writer = threading.Thread(target=self._keep_writing, daemon=True)
                self._writer.start()
        return outcome

    def refresh(self) -> None:
        """Take in what other copies of the game have saved, unless that means waiting."""
        if self._file_in_use.acquire(timeout=_REFRESH_WAIT_SECONDS):
            try:
                if copy := self._fresh_copy():
                    self._replace_copy(copy)
            finally:
                self._file_in_use.release()

    def flush(self, seconds: float = _CLOSE_WAIT_SECONDS) -> None:
        """Wait until all is written, or an attempt to write has failed."""
        with self._news:
            before = self._attempts
            self._news.wait_for(
                lambda: (
                    not self._pending
                    or self.off_limits
                    or (self._trouble and self._attempts > before)
                ),
                seconds,
            )

    def close(self) -> None:
        """Write what is pending. A lock is waited out for a little, and anything else is not."""
        with self._news:
            self._closing_by = time.monotonic() + _CLOSE_WAIT_SECONDS
            self._news.notify_all()
        if self._writer:
            self._writer.join()
        if self._file:
            self._file.close()

    def __del__(self) -> None:
        self._copy.close()

    def _fresh_copy(self) -> Connection | None:
        if self._file is None or self.off_limits:
            return None
        try:
            copy = self._file.copy_if_changed()
        except (OSError, sqlite3.Error, OffLimitsError) as error:
            self._fail(error)
            return None
        if copy and not self._pending:
            self._trouble = ""
        return copy

    def _replace_copy(self, copy: Connection) -> None:
        self._copy.close()
        self._copy = copy
        for change in list(self._pending):
            self.read(change)

    def _keep_writing(self) -> None:
        while not self.off_limits:
            with self._news:
                self._news.wait_for(lambda: self._pending or self._closing_by)
                closing_by = self._closing_by
                if not self._pending:
                    return
            written = self._write_pending()
            with self._news:
                self._attempts += 1
                self._news.notify_all()
            if not written:
                if closing_by and (not self._locked or time.monotonic() > closing_by):
                    return
                with self._news:
                    self._news.wait_for(lambda: self._closing_by, _RETRY_SECONDS)

    def _write_pending(self) -> bool:
        assert self._file
        before = self.problem
        try:
            with self._file_in_use:
                with self._file.writing() as db:
                    batch = list(self._pending)
                    for change in batch:
                        self._apply(db, change)
                self._trouble = ""
                del self._pending[: len(batch)]
        except Exception as error:
            self._fail(error)
        if self.problem != before:
            self.on_news()
        return not self._trouble

    def _apply(self, db: Connection, change: Change) -> None:
        """A change with a bug in it is lost alone."""
        db.execute("SAVEPOINT change")
        try:
            change(db)
        except Exception as error:
            if type(error) in (sqlite3.OperationalError, sqlite3.DatabaseError):
                raise
            db.execute("ROLLBACK TO change")
            self._bug = f"a change could not be written. {log_error('Saving', error)}"
        db.execute("RELEASE change")

    def _fail(self, error: Exception) -> None:
        self._locked = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY
        if isinstance(error, OSError | sqlite3.OperationalError):
            self._trouble = getattr(error, "strerror", None) or str(error)
            return
        if isinstance(error, OffLimitsError):
            self._trouble = str(error)
        elif isinstance(error, sqlite3.DatabaseError):
            self._trouble = DAMAGED
        else:
            self._trouble = f"an unexpected error. {log_error('Saving', error)}"
        self.off_limits = True
