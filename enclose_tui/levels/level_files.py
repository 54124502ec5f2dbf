"""Saves a level as text, without ever destroying something else that a file holds."""

import os
from pathlib import Path

from enclose_tui.levels.files import numbered, write_atomically
from enclose_tui.levels.formats.reader import MAX_BYTES
from enclose_tui.levels.formats.text import read_text, write_text
from enclose_tui.rules import Level


def write_level(level: Level, path: Path) -> Path:
    """Returns the file written: `path` if that is harmless, and otherwise a new one beside it."""
    read_text(write_text(level)).level()  # A file that would be refused is of no use.
    path = harmless_place(path)
    write_atomically(path, write_text(level))
    return path


def harmless_place(path: Path) -> Path:
    if not os.path.isfile(path) or _holds_a_level_alone(path):
        return path
    return next(each for each in numbered(path.with_suffix(".txt")) if not os.path.lexists(each))


def _holds_a_level_alone(path: Path) -> bool:
    """Whether every line of the file is one that we would write for the level in it."""
    try:
        if path.stat().st_size > MAX_BYTES:
            return False
        text = path.read_text(encoding="utf-8-sig")
        ours = write_text(read_text(text).level()) if text.strip() else ""
    except OSError, ValueError:
        return False
    return {line.strip() for line in text.splitlines()} <= {"", *ours.splitlines()}
