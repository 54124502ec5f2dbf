"""A page of the web game, which holds its level as JSON in a script."""

import re
from contextlib import suppress
from dataclasses import replace
from datetime import date

from enclose_tui.levels.formats.json import as_bonus_round, day_at, decode, puzzle_from, text_at
from enclose_tui.levels.puzzle import Puzzle
from enclose_tui.levels.source import LEVEL_ID, Page
from enclose_tui.rules import LevelError


class NoLevelError(LevelError):
    """The page is sound, and says that it has no level."""


class ChangedPageError(LevelError):
    """The page does not hold a level in the way that we know."""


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
            day_at(entry, "date"),
            text_at(entry, "bonusId"),
            text_at(entry, "bonusType"),
        )
        if bonus_id == data["id"]:
            data = data | {"mode": bonus_mode, "optimalScore": entry.get("bonusOptimalScore")}
            return as_bonus_round(puzzle_from(data, budget, mode), day)
        if entry.get("id") == data["id"]:
            puzzle = puzzle_from(
                data | {"isDaily": True, "dailyDate": entry.get("date") or data.get("dailyDate")},
                budget,
                mode,
            )
            if day and re.fullmatch(LEVEL_ID, bonus_id) and re.fullmatch(r"\w{1,30}", bonus_mode):
                return replace(puzzle, follow_up=Page(day, bonus_id, bonus_mode))
            return puzzle
    return puzzle_from(data, budget, mode)


def _assigned(html: str, name: str) -> object:
    """The JSON that a script assigns to `window.name`; Ellipsis where there is none."""
    if assignment := re.search(rf"window\.{name}\s*=(?!=)\s*", html):
        with suppress(LevelError):
            return decode(html, assignment.end())[0]
    return ...
