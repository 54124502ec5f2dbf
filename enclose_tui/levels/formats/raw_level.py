"""A level as some file states it, before it is checked. Every format ends here."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from string import ascii_lowercase, digits

from enclose_tui.levels.formats.questions import MissingBudgetError, MissingModeError
from enclose_tui.rules import Level, LevelError, Mode, Walls, mode_named
from enclose_tui.rules.level import check_map, known_tiles

_LOOKALIKES = "cghsuw"  # Other programs write cherries, grass, water and the like with these.


@dataclass(frozen=True)
class RawLevel:
    rows: Sequence[str]
    budget: object = None
    mode: str | None = None
    name: str = ""
    author: str = ""
    note: str = ""
    origins: Sequence[tuple[int, Sequence[int]]] = ()  # each row's line, and its tiles' columns
    needs_mode: str = ""  # why it must not be taken for classic, if that is so
    is_ours: bool = False  # whether it is known to be in our alphabet

    def level(self, budget: int | None = None, mode: str | None = None) -> Level:
        """The checked level. `budget` and `mode` supply or override the level's own."""
        if not (mode or self.mode) and (self.needs_mode or is_bonus_name(self.name)):
            raise MissingModeError(self.needs_mode or "a bonus round needs its mode")
        rules = mode_named(mode or self.mode or "classic")
        walled = "W" not in rules.tiles
        rows = tuple(row.replace("W", ".") if walled else row for row in self.rows)
        check_map(rows, rules, self.origins)
        if not self.is_ours:
            self._check_alphabet(rules)
        walls: Walls = frozenset(
            (r, c) for r, row in enumerate(self.rows) for c, char in enumerate(row) if char == "W"
        )
        if budget is None:
            if self.budget in (None, ""):
                Level(rows, 0, rules)  # A fault in the map comes before a question about it.
                raise MissingBudgetError
            budget = self._stated_budget()
        start_walls = walls if walled else frozenset()
        return Level(rows, budget, rules, self.name, self.author, self.note, start_walls)

    def _check_alphabet(self, mode: Mode) -> None:
        """Another program's letters and digits would otherwise pass for portals."""
        tally = Counter("".join(self.rows))
        if not any(tally[char] for char in ".W" + "IP" * mode.flock):
            raise LevelError(f"the map has no grass (.); {known_tiles(mode)}")
        if all(tally[digit] for digit in digits):  # An editor goes on to letters only then.
            return
        for before, letter in zip(f" {ascii_lowercase}", ascii_lowercase, strict=False):
            is_lookalike = letter in _LOOKALIKES and not tally[before]
            if tally[letter] == 1 or (tally[letter] and is_lookalike):
                fault = "would be a portal to nowhere" if tally[letter] == 1 else "would be portals"
                meant = mode.tiles.get(letter.upper())
                cure = (
                    f"write {letter.upper()!r} for the {meant.name}" if meant else known_tiles(mode)
                )
                place = self._place_of(letter)
                raise LevelError(f"{place}: {letter!r} {fault}; {cure}, and a digit for a portal")

    def _place_of(self, char: str) -> str:
        row, at = next((r, line.index(char)) for r, line in enumerate(self.rows) if char in line)
        if self.origins:
            return f"line {self.origins[row][0]}, column {self.origins[row][1][at]}"
        return f"row {row + 1}, column {at + 1}"

    def _stated_budget(self) -> int:
        stated = str(self.budget)[:30] if isinstance(self.budget, str | int | float) else "?"
        if number := re.fullmatch(
            r"(\d+)(\.0*)?( walls?| fences?)?[\s,;]*", stated.strip().lower()
        ):
            return int(number[1])
        raise LevelError(f"the budget must be a whole number of walls, not {stated!r}")


def is_bonus_name(name: str) -> bool:
    return name.strip().casefold() == "bonus round"
