"""The lines of a text level that are not its map: `key: value`, and rules in other words."""

import re
from difflib import get_close_matches

from enclose_tui.rules import MODES, LevelError
from enclose_tui.rules.modes import mode_key

_KEYS = {
    **{key: key for key in ("name", "author", "note", "mode", "budget")},
    "title": "name",
    "creator": "author",
    "walls": "budget",
    "fences": "budget",
}
_FIELD = re.compile(r"[\s*#/-]*+([^\W\d][\w -]{0,40})[:=](.*)")
_WALLS = r"(?:(?:max|maximum|num|number of) ?)?(?:wall|fence)s?(?: ?(?:budget|limit|count))?"
_BUDGET = re.compile(rf"(?:{_WALLS}|budget) ?(\d+)(?: walls?)?|(\d+) (?:wall|fence)s?")
_THING = r"(?:wall|fence|cherr(?:y|ie)|apple|bee|grass|portal|strawberr(?:y|ie)|pitfall)s?"
_PRICE = r"(?:cost|price|value|worth|point|bonus|penalty|score)s?"
_RULE = re.compile(
    rf"\b(?:{_THING}(?: is| are)? ?{_PRICE}|{_PRICE} (?:of|per) (?:a )?{_THING}|^cost)\W*\d"
    r"|^diagonals?\b.*\b(?:true|yes|on|1)$"
)
_LONGEST_RULE = 200


class Fields:
    """A line that looks like a rule is obeyed or refused, as dropping it would change the game."""

    def __init__(self) -> None:
        self.values: dict[str, str] = {}
        self._rules: list[tuple[int, str, str]] = []

    def take(self, line: str, number: int) -> bool:
        """False for a line that is no field."""
        field = _FIELD.fullmatch(line)
        key, value = (field[1].strip().lower(), field[2].strip()) if field else ("", "")
        words = " ".join(re.sub(r"[_:=*#/]|-(?!\d)", " ", line[:_LONGEST_RULE].lower()).split())
        if key in _KEYS and not line.lstrip().startswith(("#", "/")):
            self._set(_KEYS[key], value, number)
        elif budget := _BUDGET.fullmatch(words):
            self._set("budget", budget[1] or budget[2], number)
        elif (
            mode := mode_key(words.removeprefix("game ").removeprefix("mode "))
        ) in MODES and words.startswith(("mode ", "game mode ")):
            self._set("mode", mode, number)
        elif mode_key(value) in MODES and (
            get_close_matches(key, ["mode"]) or re.search("type|rule|variant", key)
        ):
            raise LevelError(f"line {number}: unknown key {key!r}; did you mean 'mode'?")
        elif _RULE.search(words) or (
            re.fullmatch(_THING, key) and re.fullmatch(r"[+-]?\d+", value)
        ):
            self._rules.append((number, line.strip()[:40], words))
        elif mode == "costlywalls":  # It is the one mode that no tile gives away.
            self._rules.append((number, line.strip()[:40], "wall cost 6"))
            return False
        else:
            return bool(field)
        return True

    @staticmethod
    def is_known(line: str) -> bool:
        return bool((field := _FIELD.fullmatch(line)) and field[1].strip().lower() in _KEYS)

    def check_rules(self, mode: str | None) -> None:
        """The only rule that a level can state is the price of a wall, and its mode must agree."""
        rules = MODES.get(mode_key(mode or "classic"))
        for number, line, words in self._rules:
            if rules and not re.fullmatch(rf"wall ?costs? {rules.wall_cost}", words):
                raise LevelError(
                    f"line {number}: {line!r} looks like a rule, which only a mode can set:"
                    " remove it, and for walls that cost 6 add 'mode: costlywalls'"
                )

    def _set(self, field: str, value: str, number: int) -> None:
        before = self.values.setdefault(field, value)
        if field in ("mode", "budget") and mode_key(before) != mode_key(value):
            raise LevelError(f"line {number}: a second {field}, different from the first")
