"""Games and results as the rows that the database keeps, and back."""

import json
import time
from dataclasses import asdict
from datetime import date
from functools import lru_cache
from typing import Any

from enclose_tui.levels.puzzle import Puzzle, Series
from enclose_tui.levels.text import read_text, write_text
from enclose_tui.play.database import Row
from enclose_tui.play.game import Help, Parked, Progress
from enclose_tui.play.results import Result
from enclose_tui.rules import cell_names, parse_cells

# Two copies may have the same game open. The walls are the last writer's, but neither loses the
# other's best pen, empties its slots or forgets its help.
SAVE_GAME = """
    INSERT INTO games VALUES (
        :key, :level, :series, :label, :day, :follow_up, :published_score, :progress, :moves,
        :best_walls, :best_score, :hints, :coach, :revealed, :touched)
    ON CONFLICT DO UPDATE SET
        level = :level, series = :series, label = :label, day = :day, follow_up = :follow_up,
        published_score = :published_score, moves = :moves,
        progress = json_set(:progress, '$.slots', json((
            SELECT json_group_array(json(coalesce(ours.value, theirs.value)))
            FROM json_each(:progress, '$.slots') AS ours
            JOIN json_each(progress, '$.slots') AS theirs USING (key)))),
        best_walls = iif(best_score IS NULL OR :best_score > best_score, :best_walls, best_walls),
        best_score = iif(best_score IS NULL OR :best_score > best_score, :best_score, best_score),
        hints = max(hints, :hints), coach = max(coach, :coach),
        revealed = max(revealed, :revealed), touched = :touched
"""
# The file applies Result.replaces for itself, as another copy may have written since we read.
SAVE_RESULT = """
    INSERT INTO results VALUES (
        :id, :series, :day, :score, :target, :proven, :hints, :coach, :revealed, :on_time)
    ON CONFLICT DO UPDATE SET
        score = :score, target = :target, proven = :proven, hints = :hints, coach = :coach
    WHERE day IS NULL AND NOT revealed AND NOT :revealed
        AND (:score, :proven) > (score, proven)
"""
SAVE_SETTING = "INSERT OR REPLACE INTO settings VALUES (:name, :value)"

_move_names = lru_cache(100_000)(cell_names)  # the whole history is written with every move


def game_row(key: str, puzzle: Puzzle, progress: Progress) -> dict[str, Any]:
    state = {
        "walls": cell_names(progress.walls),
        "moves": list(map(_move_names, progress.moves)),
        "played": progress.played,
        "slots": [slot and [cell_names(slot.walls), slot.score] for slot in progress.slots],
    }
    return asdict(progress.help) | {
        "key": key,
        "level": write_text(puzzle.level),
        "series": puzzle.series.value,
        "label": puzzle.label,
        "day": puzzle.day and str(puzzle.day),
        "follow_up": puzzle.follow_up,
        "published_score": puzzle.published_score,
        "progress": json.dumps(state),
        "moves": len(progress.moves),
        "best_walls": progress.best and cell_names(progress.best.walls),
        "best_score": progress.best and progress.best.score,
        "touched": time.time(),
    }


def puzzle_from(row: Row) -> Puzzle:
    level = read_text(row["level"]).level()
    place = (Series(row["series"]), row["label"], day_from(row))
    return Puzzle(level, *place, row["follow_up"], row["published_score"])


def progress_from(row: Row) -> Progress:
    state = json.loads(row["progress"])
    best = row["best_walls"]
    return Progress(
        walls=parse_cells(state["walls"]),
        moves=tuple(map(parse_cells, state["moves"])),
        played=state["played"],
        best=None if best is None else Parked(parse_cells(best), row["best_score"]),
        slots=tuple(slot and Parked(parse_cells(slot[0]), slot[1]) for slot in state["slots"]),
        help=_help_from(row),
    )


def result_row(result_id: str, result: Result) -> dict[str, Any]:
    return asdict(result.help) | {
        "id": result_id,
        "series": result.series.value,
        "day": result.day and str(result.day),
        "score": result.score,
        "target": result.target,
        "proven": result.proven,
        "on_time": result.on_time,
    }


def result_from(row: Row) -> Result:
    scores = (row["score"], row["target"], bool(row["proven"]))
    return Result(
        Series(row["series"]), day_from(row), *scores, _help_from(row), bool(row["on_time"])
    )


def day_from(row: Row) -> date | None:
    return date.fromisoformat(row["day"]) if row["day"] else None


def _help_from(row: Row) -> Help:
    return Help(row["hints"], bool(row["coach"]), bool(row["revealed"]))
