"""The web game's levels: its JSON, an archive's day, and a page with the level in a script."""

import json
import re
from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import Any

from enclose_tui.levels.codes import write_code
from enclose_tui.levels.draft import Draft
from enclose_tui.levels.puzzle import Puzzle, Series
from enclose_tui.rules import LevelError

FIRST_DAY = date(2025, 12, 30)
LEVEL_ID = r"[A-Za-z0-9_-]{6}"

type Json = dict[str, Any]


class NoLevelError(LevelError):
    """The page is sound, and says that it has no level."""


class ChangedPageError(LevelError):
    """The page does not hold a level in the way that we know."""


def day_label(day: date) -> str:
    return f"enclose.horse Day {(day - FIRST_DAY).days + 1}"


def read_json(text: str, budget: int | None, mode: str | None) -> Puzzle:
    data, end = _decode(text, len(text) - len(text.lstrip()))
    if text[end:].strip():
        raise LevelError("there is more text after the JSON; a file holds one level")
    if not isinstance(data, dict):
        raise LevelError("this JSON is not a level: expected an object with a map and a budget")
    if not isinstance(data.get("level"), dict):
        return _puzzle(data, budget, mode)
    daily = {"dailyDate": data.get("date"), "optimalScore": data.get("optimalScore")}
    puzzle = _puzzle(data["level"] | daily | {"isDaily": True}, budget, mode)
    bonus = data.get("bonus")
    if isinstance(bonus, dict) and isinstance(bonus.get("level"), dict):
        with suppress(LevelError):  # a round with unknown rules must not keep the daily shut
            level = _puzzle(bonus["level"], None, _text(bonus, "type")).level
            return replace(puzzle, follow_up=write_code(level))
    return puzzle


def read_page(
    html: str, budget: int | None = None, mode: str | None = None, daily_of: date | None = None
) -> Puzzle:
    """`daily_of` is the day whose page this is, where that is known."""
    data = _assigned(html, "__LEVEL__")
    if data is None:
        raise NoLevelError("this page has no level")
    if not isinstance(data, dict) or "map" not in data:
        raise ChangedPageError("this page does not hold a level in a form that is known")
    if daily_of:
        data = data | {"isDaily": True, "dailyDate": data.get("dailyDate") or str(daily_of)}
    days = _assigned(html, "__DAILY_LEVELS__")
    for entry in days if isinstance(days, list) and data.get("id") else []:
        if not isinstance(entry, dict):
            continue
        day, bonus_id, bonus_mode = (
            _day(entry, "date"),
            _text(entry, "bonusId"),
            _text(entry, "bonusType"),
        )
        if bonus_id == data["id"]:
            data = data | {"mode": bonus_mode, "optimalScore": entry.get("bonusOptimalScore")}
            return as_bonus_round(_puzzle(data, budget, mode), day)
        if entry.get("id") == data["id"]:
            puzzle = _puzzle(
                data | {"isDaily": True, "dailyDate": entry.get("date") or data.get("dailyDate")},
                budget,
                mode,
            )
            if day and re.fullmatch(LEVEL_ID, bonus_id) and re.fullmatch(r"\w{1,30}", bonus_mode):
                return replace(puzzle, follow_up=f"official:{day}/{bonus_id}/{bonus_mode}")
            return puzzle
    return _puzzle(data, budget, mode)


def as_bonus_round(puzzle: Puzzle, day: date | None) -> Puzzle:
    if day is None:
        return puzzle
    return replace(puzzle, series=Series.OFFICIAL_BONUS, day=day, label=f"{day_label(day)} bonus")


def _puzzle(data: Json, budget: int | None, mode: str | None) -> Puzzle:
    rows = data.get("map")
    if isinstance(rows, str):
        rows = rows.strip().splitlines()
    if not isinstance(rows, list) or not all(isinstance(row, str) for row in rows):
        raise LevelError("this JSON is not a level: it has no map")
    if not isinstance(data.get("mode") or "", str):
        raise LevelError("the mode must be a name, such as 'classic'")
    # On a daily, bonusType names the day's other round.
    is_daily = data.get("isDaily") or data.get("hasBonus")
    level = Draft(
        rows=[row.strip() for row in rows],
        budget=data.get("budget"),
        mode=_text(data, "mode") or (None if is_daily else _text(data, "bonusType")),
        name=_text(data, "name"),
        author=_text(data, "creatorName"),
    ).level(budget, mode)
    day = _day(data, "dailyDate")
    if not day or not (is_daily or level.mode.name == "classic"):
        return as_bonus_round(Puzzle(level), day)
    published = data.get("optimalScore")
    published = published if isinstance(published, int) and abs(published) < 10**9 else None
    return Puzzle(level, Series.OFFICIAL, day_label(day), day, published_score=published)


def _text(data: Json, key: str) -> str:
    value = data.get(key)
    return value if isinstance(value, str) else ""


def _day(data: Json, key: str) -> date | None:
    try:
        day = date.fromisoformat(_text(data, key))
    except ValueError:
        return None
    return day if day >= FIRST_DAY else None


def _assigned(html: str, name: str) -> object:
    """The JSON that a script assigns to `window.name`; Ellipsis where there is none."""
    if assignment := re.search(rf"window\.{name}\s*=(?!=)\s*", html):
        with suppress(LevelError):
            return _decode(html, assignment.end())[0]
    return ...


def _decode(text: str, start: int) -> tuple[object, int]:
    try:
        return json.JSONDecoder().raw_decode(text, start)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise LevelError(f"{where}: broken JSON ({error.msg})") from None
    except RecursionError:
        raise LevelError("this JSON is nested too deeply to be a level") from None
    except ValueError:
        raise LevelError("this JSON holds a number too long to read") from None
