"""Missed puzzles come back, turned or mirrored. The queue follows from the results alone."""

from collections.abc import Collection
from datetime import date, timedelta
from typing import NamedTuple

from enclose_tui.levels.puzzle import SECOND_TRY, Puzzle, Series
from enclose_tui.levels.turning import turnings
from enclose_tui.rules import Level
from enclose_tui.storage.progress import level_key
from enclose_tui.storage.results import Result
from enclose_tui.storage.saves import Saves

WAIT = timedelta(days=3)


class Queue(NamedTuple):
    """`ready` and `waiting` hold first results, and `done` those of the second tries."""

    ready: list[Result]  # the last to be missed first
    waiting: list[Result]  # the next to come back first
    done: list[Result]  # the last to be played first


def comes_back_on(result: Result) -> date | None:
    if result.is_missed and result.game and result.series is not Series.SECOND_TRY:
        return min(result.played_on, date.max - WAIT) + WAIT
    return None


def queue_of(results: Collection[Result], today: date) -> Queue:
    done = [result for result in results if result.series is Series.SECOND_TRY]
    tried = {result.original for result in done}
    missed = [(day, r) for r in results if (day := comes_back_on(r)) and r.game not in tried]
    missed.sort(key=lambda each: (each[0], each[1].submitted))
    return Queue(
        [result for day, result in reversed(missed) if day <= today],
        [result for day, result in missed if day > today],
        sorted(done, key=lambda result: -result.submitted),
    )


def second_try(missed: Result, saves: Saves) -> Puzzle | None:
    """It lies the same way on every machine. A board that is alike from all sides has none."""
    first = saves.puzzle(missed.game)
    if first is None or not (ways := turnings(first.level)):
        return None
    return turned(first, ways[int(missed.game, 16) % len(ways)])


def first_try(puzzle: Puzzle, saves: Saves) -> Result | None:
    """The result that stands on the level from which this one is turned."""
    first = saves.puzzle(puzzle.original)
    return saves.result_for(first) if first else None


def turned(first: Puzzle, level: Level) -> Puzzle:
    # Chat bots would take share text that names the web game's day for that day's result.
    place = first.label.replace("enclose.horse Day", "Web day")
    label = ": ".join(filter(None, [SECOND_TRY, place]))
    return Puzzle(level, Series.SECOND_TRY, label, original=level_key(first.level))
