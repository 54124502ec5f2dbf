"""The levels that ship with the game, in folders of `puzzles/`."""

from functools import cache
from pathlib import Path

import enclose_puzzles

from enclose_tui.levels.formats.text import read_text
from enclose_tui.levels.puzzle import Puzzle, Series
from enclose_tui.levels.source import PACKS, Day, PackLevel
from enclose_tui.rules import Level, LevelError

_PUZZLES = Path(enclose_puzzles.__file__).parent


@cache
def names_in(folder: str) -> tuple[str, ...]:
    entries = (_PUZZLES / folder).iterdir()
    return tuple(sorted(e.name.removesuffix(".txt") for e in entries if e.name.endswith(".txt")))


@cache
def shipped_level(folder: str, name: str) -> Level | None:
    file = _PUZZLES / folder / f"{name}.txt"
    return read_text(file.read_text(encoding="utf-8")).level() if file.is_file() else None


def open_pack(pack: str, name: str = "1") -> Puzzle:
    """A pack's level by its number or its name: `3`, `03`, `water` or `03-water`."""
    names = names_in(pack)
    for index, candidate in enumerate(names):
        if name.lower() in (candidate, str(index + 1), *candidate.split("-", 1)):
            level = shipped_level(pack, candidate)
            assert level
            afterwards = Day() if pack == "tutorial" else None
            follow_up = PackLevel(pack, str(index + 2)) if index + 1 < len(names) else afterwards
            label = f"{PACKS[pack]} {index + 1}/{len(names)}"
            return Puzzle(level, Series.PACK, label, follow_up=follow_up)
    raise LevelError(f"the {pack} pack has the levels 1 to {len(names)}")
