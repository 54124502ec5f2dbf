"""What to play to get better at the weakest idea."""

from collections.abc import Iterable, Iterator, Mapping
from datetime import date
from typing import NamedTuple

from enclose_tui.levels.lessons import lessons_on
from enclose_tui.levels.packs import puzzles_in
from enclose_tui.levels.puzzle import Puzzle
from enclose_tui.levels.source import LESSONS
from enclose_tui.levels.turning import turnings
from enclose_tui.play.overview import Overview
from enclose_tui.play.second_tries import queue_of, second_try, turned
from enclose_tui.storage.results import Result, result_id
from enclose_tui.storage.saves import Saves


class Practice(NamedTuple):
    idea: str  # It is empty for a lesson that is merely the next one.
    puzzle: Puzzle


def practice_for(
    overview: Overview, results: Mapping[str, Result], saves: Saves, today: date
) -> Practice | None:
    """For the weakest idea that has something left to play, and otherwise the next lesson."""
    offers = [
        (tally.idea, _exercises(tally.idea, results, saves, today))
        for tally in overview.ideas
        if tally.missed
    ]
    for idea, puzzles in [*offers, ("", puzzles_in(LESSONS))]:
        for puzzle in puzzles:
            if result_id(puzzle) not in results:
                return Practice(idea, puzzle)
    return None


def _exercises(
    idea: str, results: Mapping[str, Result], saves: Saves, today: date
) -> Iterator[Puzzle]:
    """A board that is fresh in the mind teaches least, so those come last."""

    def second_tries(missed: Iterable[Result]) -> Iterator[Puzzle]:
        on_this_idea = (each for each in missed if each.ideas and idea in each.ideas.missed)
        return filter(None, (second_try(each, saves) for each in on_this_idea))

    lessons = lessons_on(idea)
    yield from lessons
    queue = queue_of(results.values(), today)
    yield from second_tries(queue.ready)
    ways = ([turned(each, way) for way in turnings(each.level)] for each in lessons)
    for puzzles in zip(*ways, strict=False):
        yield from puzzles
    yield from second_tries(queue.waiting)
