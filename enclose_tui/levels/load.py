"""Opens a source as a puzzle."""

import os
import sys
from dataclasses import replace
from pathlib import Path

from enclose_tui.levels import calendar, official
from enclose_tui.levels.formats.json import as_bonus_round
from enclose_tui.levels.formats.raw_level import RawLevel
from enclose_tui.levels.formats.reader import read_puzzle, read_stream
from enclose_tui.levels.formats.text import write_map
from enclose_tui.levels.packs import open_pack
from enclose_tui.levels.puzzle import Puzzle, Series
from enclose_tui.levels.source import (
    SITE,
    Day,
    Endless,
    File,
    Inline,
    PackLevel,
    Page,
    Source,
    StandardInput,
    parse_source,
)
from enclose_tui.rules import MODES, Level, LevelError, plain_text
from enclose_tui.solver.work import Work, finish


def load_level(
    source: str | os.PathLike[str], *, budget: int | None = None, mode: str | None = None
) -> Level:
    """Read a file, a date, `pack/name`, a code, `official[:DATE]`, a link, or `-` for input.

    `budget` and `mode` supply or override the level's own. Raises LevelError.
    """
    return finish(load(parse_source(source), budget, mode)).level


def load(
    source: Source, budget: int | None = None, mode: str | None = None, site: str = SITE
) -> Work[Puzzle]:
    match source:
        case StandardInput():
            puzzle = read_stream(sys.stdin.buffer, budget, mode)
        case File(path):
            puzzle = _read_file(path, budget, mode)
        case Inline(text):
            puzzle = read_puzzle(text, budget, mode)
        case Day(day, bonus):
            puzzle = yield from calendar.open_day(day or calendar.today(), bonus=bonus)
        case PackLevel(pack, name):
            puzzle = open_pack(pack, name)
        case Page():
            puzzle = yield from official.open_page(source, calendar.today(), site)
        case Endless():
            puzzle = yield from _make(source)
    if budget is None and not mode:
        return puzzle
    # With other rules it is no longer that day's puzzle, and must not count as it.
    level = puzzle.level
    rows = write_map(level).split()
    raw = RawLevel(rows, level.budget, level.mode.name, level.name, level.author, level.note)
    return Puzzle(raw.level(budget, mode))


def load_follow_up(puzzle: Puzzle, site: str = SITE) -> Work[Puzzle]:
    """A bonus round that came inside its daily's file belongs to that day too."""
    assert puzzle.follow_up
    follow_up = yield from load(puzzle.follow_up, site=site)
    return as_bonus_round(follow_up, puzzle.day) if puzzle.series is Series.OFFICIAL else follow_up


def _make(source: Endless) -> Work[Puzzle]:
    from enclose_tui.levels.generator.plans import generate_in_haste  # This loads the solver.

    level = yield from generate_in_haste(MODES[source.mode], source.difficulty, os.urandom(8).hex())
    return Puzzle(level, Series.ENDLESS, f"Endless, {source.difficulty}", follow_up=source)


def _read_file(path: Path, budget: int | None, mode: str | None) -> Puzzle:
    try:
        with path.open("rb") as file:
            puzzle = read_stream(file, budget, mode)
    except FileNotFoundError:
        raise LevelError("no such file, date, pack or level code") from None
    except OSError as error:
        raise LevelError(f"cannot be read: {error.strerror}") from None
    if puzzle.level.name or puzzle.label:
        return puzzle
    return replace(puzzle, label=plain_text(path.name))
