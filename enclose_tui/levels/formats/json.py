"""The web game's levels as JSON: alone, wrapped in something, or as an archive's day."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from typing import Any

from enclose_tui.levels.formats.code import write_code
from enclose_tui.levels.formats.raw_level import RawLevel, is_bonus_name
from enclose_tui.levels.puzzle import Puzzle, Series
from enclose_tui.levels.source import LEVEL_ID, WEB_FIRST_DAY, Inline, Page
from enclose_tui.rules import LevelError
from enclose_tui.rules.modes import mode_key

type Json = dict[str, Any]

_DEEPEST = 6
# What a wrapper says of the level inside it.
_HANDED_DOWN = (
    "type",
    "mode",
    "bonusType",
    "bonusId",
    "bonus",
    "date",
    "dayNumber",
    "optimalScore",
)
_KEYS = {key.lower(): key for key in (*_HANDED_DOWN, "map", "budget", "name", "gameMode")}


def day_label(day: date) -> str:
    return f"enclose.horse Day {(day - WEB_FIRST_DAY).days + 1}"


def read_json(text: str, budget: int | None, mode: str | None) -> Puzzle:
    levels = list(_levels_in(_parsed(text), {}, _DEEPEST))
    if len(levels) > 1:
        raise LevelError(f"this JSON holds {len(levels)} levels; a file holds one")
    if not levels:
        raise LevelError("this JSON is not a level: expected an object with a map and a budget")
    return puzzle_from(levels[0], budget, mode)


def _parsed(text: str) -> object:
    data, end = decode(text, len(text) - len(text.lstrip()))
    if rest := text[end:].strip():
        more = "several levels" if rest[0] in "{," else "more text after the JSON"
        raise LevelError(
            f"there {'are' if rest[0] in '{,' else 'is'} {more}; a file holds one level"
        )
    return data


def _levels_in(data: object, outer: Json, depth: int) -> Iterator[Json]:
    """A day's bonus round is not counted, as it follows its daily in play."""
    if isinstance(data, dict):
        data = {_KEYS.get(mode_key(key), key): value for key, value in data.items()}
    if isinstance(data, dict) and "map" in data:
        yield outer | {key: value for key, value in data.items() if value is not None}
    elif depth and isinstance(data, str) and data.lstrip().startswith(("{", "[", '"')):
        with suppress(LevelError):
            yield from _levels_in(_parsed(data), outer, depth - 1)
    elif depth and isinstance(data, list):
        for each in data:
            yield from _levels_in(each, outer, depth - 1)
    elif depth and isinstance(data, dict):
        facts = outer | {key: data[key] for key in _HANDED_DOWN if data.get(key) is not None}
        others = [value for key, value in data.items() if key != "bonus"]
        yield from (levels := list(_levels_in(others, facts, depth - 1)))
        if not levels:
            facts.pop("bonus", None)
            yield from _levels_in(data.get("bonus"), facts | {"isBonus": True}, depth - 1)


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
    name = text_at(data, "name")
    is_bonus = bool(data.get("isBonus")) or is_bonus_name(name)
    is_daily = not is_bonus and any(
        data.get(key) for key in ("isDaily", "hasBonus", "bonus", "bonusId")
    )
    level = RawLevel(
        rows=[row.strip() for row in rows],
        budget=data.get("budget"),
        mode=_mode_of(data, is_daily=is_daily),
        name=name,
        author=text_at(data, "creatorName"),
        needs_mode="a bonus round needs its mode" * is_bonus,
    ).level(budget, mode)
    day = _day_of(data)
    if not day or is_bonus or not (is_daily or level.mode.name == "classic"):
        return as_bonus_round(Puzzle(level), day)
    published = data.get("optimalScore")
    published = published if isinstance(published, int) and abs(published) < 10**9 else None
    return Puzzle(level, Series.OFFICIAL, day_label(day), day, _bonus_of(data, day), published)


def _mode_of(data: Json, *, is_daily: bool) -> str | None:
    """On a daily, `bonusType` names the day's other round. `type` may name no mode at all."""
    kind = text_at(data, "type")
    is_mode = mode_key(kind) not in ("daily", "bonus", "level", "community", "weekly", "puzzle")
    stated = text_at(data, "mode") or text_at(data, "gameMode") or kind * is_mode
    return stated or (None if is_daily else text_at(data, "bonusType") or None)


def _day_of(data: Json) -> date | None:
    if day := day_at(data, "dailyDate") or day_at(data, "date"):
        return day
    named = re.fullmatch(r"Day (\d{1,4})", text_at(data, "name"))
    number = int(named[1]) if named else data.get("dayNumber")
    is_out = isinstance(number, int) and 0 < number <= (date.today() - WEB_FIRST_DAY).days + 1
    return WEB_FIRST_DAY + timedelta(number - 1) if is_out and number else None


def _bonus_of(data: Json, day: date) -> Inline | Page | None:
    bonus_id, bonus_mode = text_at(data, "bonusId"), text_at(data, "bonusType")
    facts = {"isBonus": True, "bonusType": bonus_mode}
    for bonus in _levels_in(data.get("bonus"), facts, _DEEPEST):
        with suppress(LevelError):  # A round with unknown rules must not keep the daily shut.
            return Inline(write_code(puzzle_from(bonus, None, None).level))
    if not re.fullmatch(LEVEL_ID, bonus_id):
        return None
    return (
        Page(day, bonus_id, bonus_mode)
        if re.fullmatch(r"\w{1,30}", bonus_mode)
        else Page(level_id=bonus_id)
    )


def text_at(data: Json, key: str) -> str:
    value = data.get(key)
    return value if isinstance(value, str) else ""


def day_at(data: Json, key: str) -> date | None:
    try:
        day = date.fromisoformat(text_at(data, key))
    except ValueError:
        return None
    return day if day >= WEB_FIRST_DAY else None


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
