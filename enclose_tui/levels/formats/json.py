"""The web game's levels: its JSON, alone or as an archive's day."""

import json
from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import Any

from enclose_tui.levels.formats.code import write_code
from enclose_tui.levels.formats.raw_level import RawLevel
from enclose_tui.levels.puzzle import Puzzle, Series
from enclose_tui.levels.source import Inline
from enclose_tui.rules import LevelError

FIRST_DAY = date(2025, 12, 30)

type Json = dict[str, Any]


def day_label(day: date) -> str:
    return f"enclose.horse Day {(day - FIRST_DAY).days + 1}"


def read_json(text: str, budget: int | None, mode: str | None) -> Puzzle:
    data, end = decode(text, len(text) - len(text.lstrip()))
    if text[end:].strip():
        raise LevelError("there is more text after the JSON; a file holds one level")
    if not isinstance(data, dict):
        raise LevelError("this JSON is not a level: expected an object with a map and a budget")
    if not isinstance(data.get("level"), dict):
        return puzzle_from(data, budget, mode)
    daily = {"dailyDate": data.get("date"), "optimalScore": data.get("optimalScore")}
    puzzle = puzzle_from(data["level"] | daily | {"isDaily": True}, budget, mode)
    bonus = data.get("bonus")
    if isinstance(bonus, dict) and isinstance(bonus.get("level"), dict):
        with suppress(LevelError):  # a round with unknown rules must not keep the daily shut
            level = puzzle_from(bonus["level"], None, text_at(bonus, "type")).level
            return replace(puzzle, follow_up=Inline(write_code(level)))
    return puzzle


def as_bonus_round(puzzle: Puzzle, day: date | None) -> Puzzle:
    if day is None:
        return puzzle
    return replace(puzzle, series=Series.OFFICIAL_BONUS, day=day, label=f"{day_label(day)} bonus")


def puzzle_from(data: Json, budget: int | None, mode: str | None) -> Puzzle:
    rows = data.get("map")
    if isinstance(rows, str):
        rows = rows.strip().splitlines()
    if not isinstance(rows, list) or not all(isinstance(row, str) for row in rows):
        raise LevelError("this JSON is not a level: it has no map")
    if not isinstance(data.get("mode") or "", str):
        raise LevelError("the mode must be a name, such as 'classic'")
    # On a daily, bonusType names the day's other round.
    is_daily = data.get("isDaily") or data.get("hasBonus")
    level = RawLevel(
        rows=[row.strip() for row in rows],
        budget=data.get("budget"),
        mode=text_at(data, "mode") or (None if is_daily else text_at(data, "bonusType")),
        name=text_at(data, "name"),
        author=text_at(data, "creatorName"),
    ).level(budget, mode)
    day = day_at(data, "dailyDate")
    if not day or not (is_daily or level.mode.name == "classic"):
        return as_bonus_round(Puzzle(level), day)
    published = data.get("optimalScore")
    published = published if isinstance(published, int) and abs(published) < 10**9 else None
    return Puzzle(level, Series.OFFICIAL, day_label(day), day, published_score=published)


def text_at(data: Json, key: str) -> str:
    value = data.get(key)
    return value if isinstance(value, str) else ""


def day_at(data: Json, key: str) -> date | None:
    try:
        day = date.fromisoformat(text_at(data, key))
    except ValueError:
        return None
    return day if day >= FIRST_DAY else None


def decode(text: str, start: int) -> tuple[object, int]:
    try:
        return json.JSONDecoder().raw_decode(text, start)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise LevelError(f"{where}: broken JSON ({error.msg})") from None
    except RecursionError:
        raise LevelError("this JSON is nested too deeply to be a level") from None
    except ValueError:
        raise LevelError("this JSON holds a number too long to read") from None
