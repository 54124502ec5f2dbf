"""Opens a source as a puzzle."""

import io
import os
import sys
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import BinaryIO

from enclose_tui.levels import calendar, official
from enclose_tui.levels.formats.json import as_bonus_round
from enclose_tui.levels.formats.questions import UnsaidError
from enclose_tui.levels.formats.raw_level import RawLevel
from enclose_tui.levels.formats.reader import read_puzzle, read_stream
from enclose_tui.levels.formats.text import write_map
from enclose_tui.levels.packs import open_pack
from enclose_tui.levels.placing import placed
from enclose_tui.levels.puzzle import Puzzle, Series
from enclose_tui.levels.source import (
    SITE,
    Clipboard,
    Day,
    Endless,
    File,
    Inline,
    Name,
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
    """Read a file or picture, a date, `pack/name`, a code, `official[:DATE]`, a link, or `-`.

    `budget` and `mode` supply or override the level's own. Raises LevelError.
    """
    return finish(load(parse_source(source), budget, mode)).level


def load(
    source: Source,
    budget: int | None = None,
    mode: str | None = None,
    site: Callable[[], str] = lambda: SITE,
    *,
    shows_pictures: bool = False,
) -> Work[Puzzle]:
    """`site` is asked for the web game's address only if that is needed.

    Raises LevelError, which may be a question that a player could answer.
    """
    read = partial(read_stream, budget=budget, mode=mode, shows_pictures=shows_pictures)
    puzzle: Puzzle | Name
    match source:
        case StandardInput():
            puzzle = read(sys.stdin.buffer)
        case File(path):
            puzzle = _read_file(path, read)
        case Clipboard():
            from enclose_tui.levels.clipboard import clipboard_contents  # This loads Pillow.

            held = clipboard_contents()
            puzzle = _read_file(held, read) if isinstance(held, Path) else read(io.BytesIO(held))
        case Inline(text):
            puzzle = read_puzzle(text, budget, mode)
        case Day(day, bonus):
            puzzle = yield from calendar.open_day(day or calendar.today(), bonus=bonus)
        case PackLevel(pack, name):
            puzzle = open_pack(pack, name)
        case Page():
            try:
                puzzle = yield from official.open_page(source, calendar.today(), site())
            except UnsaidError as question:
                puzzle = question.answer(budget, mode)
        case Endless():
            puzzle = yield from _make(source)
    if not isinstance(puzzle, Puzzle):
        return (yield from load(puzzle, budget, mode, site))
    if puzzle.challenge:
        puzzle = yield from placed(puzzle)
    if budget is None and not mode:
        return puzzle
    # With other rules it is no longer that day's puzzle, and must not count as it.
    level = puzzle.level
    rows = write_map(level).split()
    raw = RawLevel(
        rows, level.budget, level.mode.name, level.name, level.author, level.note, is_ours=True
    )
    return Puzzle(raw.level(budget, mode))


def load_follow_up(puzzle: Puzzle, site: Callable[[], str]) -> Work[Puzzle]:
    """A bonus round that came inside its daily's file belongs to that day too."""
    assert puzzle.follow_up
    follow_up = yield from load(puzzle.follow_up, site=site)
    return as_bonus_round(follow_up, puzzle.day) if puzzle.series is Series.OFFICIAL else follow_up


def _make(source: Endless) -> Work[Puzzle]:
    from enclose_tui.levels.generator.plans import generate_in_haste  # This loads the solver.

    level = yield from generate_in_haste(MODES[source.mode], source.difficulty, os.urandom(8).hex())
    return Puzzle(level, Series.ENDLESS, f"Endless, {source.difficulty}", follow_up=source)


def _read_file(path: Path, read: Callable[[BinaryIO], Puzzle | Name]) -> Puzzle | Name:
    try:
        with path.open("rb") as file:
            puzzle = read(file)
    except FileNotFoundError:
        raise LevelError("no such file, date, pack or level code") from None
    except OSError as error:
        raise LevelError(f"cannot be read: {error.strerror}") from None
    if not isinstance(puzzle, Puzzle) or puzzle.level.name or puzzle.label:
        return puzzle
    return replace(puzzle, label=plain_text(path.name))
