"""Opens whatever a person may name as a level."""

import os
import re
import sys
from dataclasses import replace
from datetime import date
from pathlib import Path

from enclose_tui.levels import calendar, codes, official
from enclose_tui.levels.draft import Draft
from enclose_tui.levels.formats import read_puzzle, read_stream
from enclose_tui.levels.packs import PACKS, open_pack
from enclose_tui.levels.puzzle import Puzzle
from enclose_tui.levels.text import write_map
from enclose_tui.rules import Level, LevelError, plain_text

_DAILY = re.compile(r"(?:(daily|bonus)/)?(\d{4}-\d\d-\d\d|today)")


def load_level(
    source: str | os.PathLike[str], *, budget: int | None = None, mode: str | None = None
) -> Level:
    """Read a file, a date, `pack/name`, a code, `official[:DATE]`, a link, or `-` for input.

    `budget` and `mode` supply or override the level's own. Raises LevelError.
    """
    return open_puzzle(source, budget, mode).level


def open_puzzle(
    source: str | os.PathLike[str],
    budget: int | None = None,
    mode: str | None = None,
    site: str = official.SITE,
) -> Puzzle:
    if source == "-":
        puzzle = read_stream(sys.stdin.buffer, budget, mode)
    elif isinstance(source, str) and not os.path.isfile(source) and is_name(source):
        puzzle = open_name(source, site)
        if budget is not None or mode:
            level = puzzle.level
            rows = write_map(level).split()
            draft = Draft(rows, level.budget, level.mode.name, level.name, level.author)
            puzzle = Puzzle(draft.level(budget, mode))
    else:
        puzzle = _open_file(Path(source), budget, mode)
    # With other rules it is no longer that day's puzzle, and must not count as it.
    return puzzle if budget is None and not mode else Puzzle(puzzle.level)


def is_name(source: str) -> bool:
    """Whether `source` names a level without a file."""
    pack, _, name = source.partition("/")
    in_pack = pack in PACKS and "." not in name
    return bool(
        in_pack or _DAILY.fullmatch(source) or official.is_official(source) or codes.is_code(source)
    )


def open_name(source: str, site: str = official.SITE) -> Puzzle:
    if official.is_official(source):
        return official.open_official(source, calendar.today(), site)
    if daily := _DAILY.fullmatch(source):
        try:
            day = calendar.today() if daily[2] == "today" else date.fromisoformat(daily[2])
        except ValueError:
            raise LevelError("there is no such date") from None
        return calendar.open_daily(day, bonus=daily[1] == "bonus")
    pack, _, name = source.partition("/")
    return open_pack(pack, name or "1") if pack in PACKS else read_puzzle(source)


def _open_file(path: Path, budget: int | None, mode: str | None) -> Puzzle:
    try:
        with open(os.path.expanduser(path), "rb") as file:
            puzzle = read_stream(file, budget, mode)
    except FileNotFoundError:
        raise LevelError("no such file, date, pack or level code") from None
    except OSError as error:
        raise LevelError(f"cannot be read: {error.strerror}") from None
    if puzzle.level.name or puzzle.label:
        return puzzle
    return replace(puzzle, label=plain_text(path.name))
