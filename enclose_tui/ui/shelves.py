"""The lists in the browser: what each line says, and what it stands for."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property

from enclose_tui.levels import calendar
from enclose_tui.levels.lessons import syllabus
from enclose_tui.levels.packs import puzzles_in
from enclose_tui.levels.puzzle import Puzzle
from enclose_tui.levels.source import ENDLESS, LESSONS, PACKS, Endless
from enclose_tui.play.second_tries import Queue, comes_back_on, queue_of, second_try
from enclose_tui.render.record_charts import badge
from enclose_tui.render.tile_sets import TileSet
from enclose_tui.rules import MODES
from enclose_tui.storage.records import DraftRecord
from enclose_tui.storage.results import result_id
from enclose_tui.storage.saves import Saves

_MOST_READY, _MOST_WAITING, _MOST_DONE = 30, 10, 10


@dataclass(frozen=True)
class Pack:
    name: str

    @property
    def puzzles(self) -> list[Puzzle]:
        return list(puzzles_in(self.name))


@dataclass(frozen=True)
class NotBackYet:
    """A missed puzzle whose second try is still to come."""

    title: str
    day: date


type Item = Puzzle | Pack | DraftRecord | Endless | NotBackYet
type Line = tuple[str, Item]


class Shelves:
    def __init__(self, saves: Saves, tiles: TileSet) -> None:
        self._saves, self._tiles = saves, tiles
        self.results, self._begun = saves.results(), saves.begun()

    @cached_property
    def queue(self) -> Queue:
        return queue_of(self.results.values(), calendar.today())

    def badge(self, name: str) -> str:
        return badge(self.results.get(name), name in self._begun, self._tiles)

    def lines(self, section: str, pack: str) -> Iterator[Line]:
        if section == "Recent":
            yield from (self._line(puzzle, puzzle.title) for puzzle in self._saves.recent())
        elif section == "Endless":
            yield from ((f"{MODES[each.mode].title}, {each.difficulty}", each) for each in ENDLESS)
        elif section == "Drafts":
            for kept in self._saves.drafts():
                painted = datetime.fromtimestamp(kept.painted)
                yield f"{painted:%b %d %H:%M}  {kept.level.name or 'Untitled'}", kept
        elif section == "Again":
            yield from self._second_tries()
        elif pack:
            puzzles = Pack(pack).puzzles
            names = syllabus() if pack == LESSONS else [each.level.name for each in puzzles]
            for number, (puzzle, name) in enumerate(zip(puzzles, names, strict=True), 1):
                yield self._line(puzzle, f"{number:>2} {name}")
        else:
            for each in map(Pack, PACKS):
                results = (self.results.get(result_id(puzzle)) for puzzle in each.puzzles)
                done = [bool(result and not result.help.revealed) for result in results]
                yield f"{PACKS[each.name]:<20}{sum(done):>3} of {len(done)}", each

    def _second_tries(self) -> Iterator[Line]:
        queue, saves = self.queue, self._saves
        for missed in queue.ready[:_MOST_READY]:
            if puzzle := second_try(missed, saves):
                yield self._line(puzzle, puzzle.first_title)
        for missed in queue.waiting[:_MOST_WAITING]:
            if (first := saves.puzzle(missed.game)) and (day := comes_back_on(missed)):
                yield f"   {day:%a}: {first.title}", NotBackYet(first.title, day)
        for result in queue.done[:_MOST_DONE]:
            if puzzle := saves.puzzle(result.game):
                yield self._line(puzzle, puzzle.first_title)

    def _line(self, puzzle: Puzzle, text: str) -> Line:
        return f"{self.badge(result_id(puzzle))} {text}", puzzle
