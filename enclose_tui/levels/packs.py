"""The levels that ship with the game, in folders of `puzzles/`."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

import enclose_puzzles

from enclose_tui.levels.formats.text import read_text
from enclose_tui.levels.puzzle import Puzzle, Series
from enclose_tui.levels.source import LESSONS, PACKS, Day, PackLevel
from enclose_tui.rules import Level, LevelError

_PUZZLES = Path(enclose_puzzles.__file__).parent


@cache
def names_in(folder: str) -> tuple[str, ...]:
    return tuple(sorted(file.stem for file in (_PUZZLES / folder).glob("*.txt")))


@cache
def shipped_level(folder: str, name: str) -> Level | None:
    file = _file(folder, name)
    return read_text(file.read_text(encoding="utf-8")).level() if file.is_file() else None


def find_shipped(level: Level) -> tuple[str, str] | None:
    """The folder and the name under which this board ships, whatever it is called here."""
    board = "\n".join(level.rows)
    for folder in (Series.DAILY, Series.BONUS, *PACKS):
        for name in names_in(folder):
            # Searching the text takes a tenth of the time of reading each level.
            if board in _file(folder, name).read_text(encoding="utf-8"):
                shipped = shipped_level(folder, name)
                if shipped and shipped.is_same_puzzle(level):
                    return folder, name
    return None


def _file(folder: str, name: str) -> Path:
    return _PUZZLES / folder / f"{name}.txt"


def puzzles_in(pack: str) -> Iterator[Puzzle]:
    return (open_pack(pack, name) for name in names_in(pack))


def topic_of(name: str) -> str:
    """What a lesson teaches: `cap-portal` for `14-cap-portal-2`."""
    return "-".join(name.split("-")[1:-1])


def open_pack(pack: str, name: str = "1") -> Puzzle:
    """A pack's level by its number or its name: `3`, `03`, `water` or `03-water`.

    A lesson's topic names the first lesson on it.
    """
    names = names_in(pack)
    for index, candidate in enumerate(names):
        aliases = candidate, str(index + 1), *candidate.split("-", 1)
        if name.lower() in aliases or (pack == LESSONS and name.lower() == topic_of(candidate)):
            level = shipped_level(pack, candidate)
            assert level
            afterwards = Day() if pack == "tutorial" else None
            follow_up = PackLevel(pack, str(index + 2)) if index + 1 < len(names) else afterwards
            label = f"{PACKS[pack]} {index + 1}/{len(names)}"
            return Puzzle(level, Series.PACK, label, follow_up=follow_up)
    raise LevelError(f"the {pack} pack has the levels 1 to {len(names)}")
