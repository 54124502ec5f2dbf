"""A page of the web game, which holds its level as JSON in a script."""

import re
from contextlib import suppress
from datetime import date

from enclose_tui.levels.formats.json import decode, puzzle_from
from enclose_tui.levels.puzzle import Puzzle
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
        facts = {key: entry[key] for key in ("date", "bonusType") if entry.get(key)}
        if entry.get("bonusId") == data["id"]:
            data = data | facts | {"isBonus": True}
        elif entry.get("id") == data["id"]:
            data = (
                data
                | facts
                | {"isDaily": True, "bonusId": entry.get("bonusId") or data.get("bonusId")}
            )
    return puzzle_from(data, budget, mode)


def _assigned(html: str, name: str) -> object:
    """The JSON that a script assigns to `window.name`; Ellipsis where there is none."""
    if assignment := re.search(rf"window\.{name}\s*=(?!=)\s*", html):
        with suppress(LevelError):
            return decode(html, assignment.end())[0]
    return ...
