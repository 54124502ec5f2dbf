"""A challenge as one line: `duel1-`, and then a day, a name, a pen and a level, packed."""

from contextlib import suppress
from dataclasses import replace
from datetime import date
from itertools import islice

from enclose_tui.levels.challenge import Challenge
from enclose_tui.levels.formats.code import LEVEL_FIELDS, MAX_LEVEL_BYTES, level_in, lines_of
from enclose_tui.levels.formats.packing import pack, unpack
from enclose_tui.levels.puzzle import Puzzle, Series
from enclose_tui.levels.source import CHALLENGE_CODE, unwrapped
from enclose_tui.rules import MAX_CELLS, Level, LevelError, cell_names, evaluate, parse_cells

_VERSION = "1"
_OWN_FIELDS = 4
_MAX_BYTES = MAX_LEVEL_BYTES + len("AAA999,") * MAX_CELLS
_MOST_CODES = 16  # in one message, counting the words that only look like the start of one
_HELP = "help"
_DATED = (Series.DAILY, Series.BONUS, Series.OFFICIAL, Series.OFFICIAL_BONUS)


def write_challenge(puzzle: Puzzle, challenge: Challenge) -> str:
    fields = [
        f"{puzzle.series}:{puzzle.day}" if puzzle.day else "",
        challenge.name,
        _HELP * challenge.had_help,
        cell_names(challenge.walls),
    ]
    return f"duel{_VERSION}-{pack([*fields, *lines_of(_bare(puzzle.level))])}"


def read_challenge(message: str) -> Puzzle | None:
    """None if there is no code. The day that it names is only the sender's word so far.

    A name may look like a code and a reply may quote one twice, so every start is tried.
    """
    text, found, refusal = unwrapped(message), set(), None
    for start in islice(CHALLENGE_CODE.finditer(text), _MOST_CODES):
        try:
            found.add(_read(start[1], text[start.end() :]))
        except LevelError as error:
            refusal = error
    if len(found) > 1:
        raise LevelError(f"there are {len(found)} challenges here: open one at a time")
    if refusal and not found:
        raise refusal
    return next(iter(found), None)


def _read(version: str, letters: str) -> Puzzle:
    if version != _VERSION:
        raise LevelError("this challenge is from a newer enclose-tui: upgrade to open it")
    place, name, help_used, walls, *rest = unpack(
        letters, "challenge", _OWN_FIELDS + LEVEL_FIELDS, _MAX_BYTES
    )
    try:
        level = _bare(level_in(rest).level())
    except LevelError as fault:  # Not even a missing budget is for the player to supply.
        raise LevelError(f"this challenge's level is not valid: {fault}") from None
    series, day = _day_in(place)
    with suppress(ValueError):
        challenge = Challenge(parse_cells(walls), name, help_used == _HELP)
        if evaluate(level, challenge.walls).score is not None:
            return Puzzle(level, series, day=day, challenge=challenge)
    raise LevelError("this challenge's pen does not solve its level: ask for a new challenge")


def _day_in(place: str) -> tuple[Series, date | None]:
    series, _, day = place.partition(":")
    if not place:
        return Series.OTHER, None
    with suppress(ValueError):
        if series in _DATED:
            return Series(series), date.fromisoformat(day)
    raise LevelError("this challenge names a day that does not exist")


def _bare(level: Level) -> Level:
    """Walls that came with the level would show a part of the pen."""
    return replace(level, start_walls=frozenset())
