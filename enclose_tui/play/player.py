"""One sitting's view of the saves. What it changes is remembered even where it cannot be saved."""

import json
from collections.abc import Callable, Sequence
from dataclasses import asdict, replace
from datetime import date
from typing import Any

from enclose_tui.levels import calendar
from enclose_tui.levels.folders import home
from enclose_tui.levels.puzzle import Puzzle, Series
from enclose_tui.play import rows
from enclose_tui.play.database import Database, Row
from enclose_tui.play.game import Game, Progress, level_key
from enclose_tui.play.record import Record, record_of
from enclose_tui.play.results import Result, result_id
from enclose_tui.play.settings import Settings
from enclose_tui.rules import Level
from enclose_tui.solver.results import Solution

_MOST_RECENT = 30


class Player:
    def __init__(self) -> None:
        self.database = Database(home() / "saves.sqlite")
        self._games: dict[str, tuple[Puzzle, Progress]] = {}
        self._results: dict[str, Result] = {}
        self._opened_on_its_day: set[str] = set()
        known = asdict(Settings())
        stored = self._load(lambda row: (row[0], json.loads(row[1])), "SELECT * FROM settings")
        self.settings = Settings(
            **{name: value for name, value in stored if type(value) is type(known.get(name, ...))}
        )

    def close(self) -> None:
        self.database.close()

    @property
    def is_new(self) -> bool:
        return not self._games and not self.database.read("SELECT 1 FROM games LIMIT 1")

    def change_settings(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        for name, value in changes.items():
            row = {"name": name, "value": json.dumps(value)}
            self.database.write(f"setting {name}", (rows.SAVE_SETTING, row.copy))

    def progress_in(self, level: Level) -> Progress | None:
        kept = self._kept(level_key(level))
        return kept[1] if kept else None

    def open(self, puzzle: Puzzle) -> Game:
        before, progress = self._kept(level_key(puzzle.level)) or (puzzle, None)
        if puzzle.series is Series.OTHER and before.series is not Series.OTHER:
            puzzle = replace(before, level=puzzle.level)  # a daily is that daily by any name
        game = Game(puzzle, progress)
        if (walls := puzzle.level.start_walls) and walls != before.level.start_walls:
            game.go_to(walls)  # a position sent by a friend, with the player's own an undo away
        if puzzle.day == calendar.today():
            self._opened_on_its_day.add(result_id(puzzle, game.key))
        self.save(game)
        return game

    def save(self, game: Game) -> None:
        key, puzzle, progress = game.key, game.puzzle, game.progress
        self._games.pop(key, None)
        self._games[key] = puzzle, progress
        self.database.write(key, (rows.SAVE_GAME, lambda: rows.game_row(key, puzzle, progress)))

    def result_of(self, puzzle: Puzzle) -> Result | None:
        name = result_id(puzzle, level_key(puzzle.level))
        return self.results("WHERE id = ?", [name]).get(name)

    def results(self, where: str = "", values: Sequence[object] = ()) -> dict[str, Result]:
        query = f"SELECT * FROM results {where}"
        found = dict(self._load(lambda row: (row["id"], rows.result_from(row)), query, values))
        # Another copy may have got a day's first result in before ours.
        firsts = {name: result for name, result in found.items() if result.day}
        return found | self._results | firsts

    def submit(self, game: Game, best: Solution) -> tuple[Result, bool]:
        """The result of the game's present pen, and whether it goes on the record."""
        puzzle, score, used = game.puzzle, game.result.score, game.progress.help
        if saved := self.progress_in(game.level):
            used |= saved.help  # from another copy
        name = result_id(puzzle, game.key)
        target = max(points for points in (score, best.score) if points is not None)
        on_time = puzzle.day == calendar.today() or name in self._opened_on_its_day
        result = Result(puzzle.series, puzzle.day, score, target, best.proven, used, on_time)
        before = self.result_of(puzzle)
        counts = before is None or result.replaces(before)
        if counts:
            self._results[name] = result
            self.database.write(
                f"result {name}", (rows.SAVE_RESULT, rows.result_row(name, result).copy)
            )
        return result, counts

    def reveal(self, game: Game, best: Solution) -> None:
        """Seeing the answer before submitting becomes the level's result."""
        game.note_help(revealed=True)
        self.save(game)
        self.submit(game, best)

    def record(self, series: Series) -> Record:
        return record_of(self.results().values(), series, calendar.today())

    def records(self) -> tuple[Record, Record]:
        """In our dailies, and in the web game's."""
        results, today = self.results().values(), calendar.today()
        return record_of(results, Series.DAILY, today), record_of(results, Series.OFFICIAL, today)

    def begun(self) -> dict[str, tuple[Series, date | None]]:
        """Every game with a move in it, by key."""
        saved = self._load(
            lambda row: (row["key"], (Series(row["series"]), rows.day_from(row))),
            "SELECT key, series, day FROM games WHERE moves",
        )
        ours = {
            key: (p.series, p.day) for key, (p, progress) in self._games.items() if progress.moves
        }
        return dict(saved) | ours

    def recent(self) -> list[Puzzle]:
        query = "SELECT * FROM games ORDER BY touched DESC LIMIT ?"
        saved = self._load(lambda row: (row["key"], rows.puzzle_from(row)), query, [_MOST_RECENT])
        ours = [puzzle for puzzle, _ in reversed(self._games.values())]
        return (ours + [puzzle for key, puzzle in saved if key not in self._games])[:_MOST_RECENT]

    def puzzle_for(self, series: Series, day: date) -> Puzzle | None:
        """A day's puzzle as it was when last opened."""
        query = "SELECT * FROM games WHERE series = ? AND day = ?"
        return next(iter(self._load(rows.puzzle_from, query, [series.value, str(day)])), None)

    def _kept(self, key: str) -> tuple[Puzzle, Progress] | None:
        """The file is the newer, as another copy may have played on, unless it lacks our moves."""
        ours = self._games.get(key)
        if ours and not self.database.has_saved(key):
            return ours
        query = "SELECT * FROM games WHERE key = ?"
        saved = self._load(
            lambda row: (rows.puzzle_from(row), rows.progress_from(row)), query, [key]
        )
        return saved[0] if saved else ours

    def _load[Item](
        self, convert: Callable[[Row], Item], query: str, values: Sequence[object] = ()
    ) -> list[Item]:
        try:
            return list(map(convert, self.database.read(query, values)))
        except ValueError, TypeError, LookupError, AttributeError:
            self.database.give_up()
            return []
