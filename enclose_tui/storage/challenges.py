"""The challenges that friends have sent, each with the pen that answered it."""

import hashlib
from copy import replace
from sqlite3 import Connection

from enclose_tui.storage import tables
from enclose_tui.storage.records import ChallengeRecord, encode


def select(db: Connection, where: str = "", *values: object) -> list[ChallengeRecord]:
    """The one opened last comes first."""
    rows = tables.select(db, "challenges", ChallengeRecord, where, values)
    return sorted((record for _, record in rows), key=lambda record: -record.opened)


def merge(db: Connection, theirs: ChallengeRecord) -> bool:
    """The first answer stands. False if there was nothing new in it."""
    key = hashlib.sha256(encode((theirs.game, theirs.challenge)).encode()).hexdigest()[:32]
    joined = theirs
    if ours := tables.claim(db, "challenges", ChallengeRecord, key):
        answers = filter(None, (ours.answer, theirs.answer))
        first = min(answers, key=lambda answer: answer.given, default=None)
        joined = replace(ours, opened=max(ours.opened, theirs.opened), answer=first)
    if joined != ours:
        tables.put(db, "challenges", key, joined, joined.game)
    return joined != ours
