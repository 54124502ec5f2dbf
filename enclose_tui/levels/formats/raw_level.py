"""A level as some file states it, before it is checked. Every format ends here."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from enclose_tui.rules import Level, LevelError, Walls, mode_named
from enclose_tui.rules.level import check_map


class MissingBudgetError(LevelError):
    """A level is sound except that it does not say how many walls it allows."""

    def __init__(self, with_budget: Callable[[int], Level]) -> None:
        super().__init__("no budget: add a line like 'budget: 10', or use --budget")
        self.with_budget = with_budget


@dataclass(frozen=True)
class RawLevel:
    rows: Sequence[str]
    budget: object = None
    mode: str | None = None
    name: str = ""
    author: str = ""
    note: str = ""
    origins: Sequence[tuple[int, Sequence[int]]] = ()  # each row's line, and its tiles' columns

    def level(self, budget: int | None = None, mode: str | None = None) -> Level:
        """The checked level. `budget` and `mode` supply or override the level's own."""
        rules = mode_named(mode or self.mode or "classic")
        walled = "W" not in rules.tiles
        rows = tuple(row.replace("W", ".") if walled else row for row in self.rows)
        check_map(rows, rules, self.origins)
        walls: Walls = frozenset(
            (r, c) for r, row in enumerate(self.rows) for c, char in enumerate(row) if char == "W"
        )
        if budget is None:
            if self.budget in (None, ""):
                Level(rows, 0, rules)  # a fault in the map comes before a question about it
                raise MissingBudgetError(lambda answer: self.level(answer, mode))
            budget = self._stated_budget()
        start_walls = walls if walled else frozenset()
        return Level(rows, budget, rules, self.name, self.author, self.note, start_walls)

    def _stated_budget(self) -> int:
        stated = str(self.budget)[:30] if isinstance(self.budget, str | int | float) else "?"
        if number := re.fullmatch(
            r"(\d+)(\.0*)?( walls?| fences?)?[\s,;]*", stated.strip().lower()
        ):
            return int(number[1])
        raise LevelError(f"the budget must be a whole number of walls, not {stated!r}")
