"""Rows of JSON by key. One that cannot be read is passed over, and never written over."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from sqlite3 import Connection

from msgspec import json

from enclose_tui.storage.migrations import VERSION
from enclose_tui.storage.records import UNREADABLE, encode


def select[Record](
    db: Connection, table: str, kind: type[Record], where: str = "", values: Sequence[object] = ()
) -> Iterator[tuple[str, Record]]:
    decode = json.Decoder(kind).decode
    for key, value in db.execute(f"SELECT key, value FROM {table} {where}", values).fetchall():
        try:
            record = decode(value)
        except UNREADABLE:
            continue
        yield key, record


def get[Record](db: Connection, table: str, kind: type[Record], key: str) -> Record | None:
    return next((record for _, record in select(db, table, kind, "WHERE key = ?", [key])), None)


def claim[Record](
    db: Connection,
    table: str,
    kind: type[Record],
    key: str,
    check: Callable[[Record], object] = lambda _: None,
) -> Record | None:
    """Read a row that is about to be replaced, and set it aside if it makes no sense."""
    with suppress(*UNREADABLE):
        if (record := get(db, table, kind, key)) is not None:
            check(record)
            return record
    set_aside(db, table, key)
    return None


def put(db: Connection, table: str, key: str, record: object, *index: object) -> None:
    """`index` fills the table's further columns, which are there only to find rows by."""
    places = ", ?" * len(index)
    db.execute(
        f"INSERT OR REPLACE INTO {table} VALUES (?, ?{places})", [key, encode(record), *index]
    )


def set_aside(db: Connection, table: str, key: str) -> None:
    """Move the rows with this key, exactly as they are, to a table that nothing reads."""
    aside, rows = f"unreadable_{table}_{VERSION}", f"FROM {table} WHERE key = ?"
    if db.execute(f"SELECT 1 {rows}", [key]).fetchone():
        db.execute(f"CREATE TABLE IF NOT EXISTS {aside} AS SELECT * FROM {table} WHERE 0")
        db.execute(f"INSERT INTO {aside} SELECT * {rows}", [key])
        db.execute(f"DELETE {rows}", [key])
