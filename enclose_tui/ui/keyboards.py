"""Finds the key that was meant, with Caps Lock on or on a Cyrillic or Greek layout."""

import unicodedata

_LATIN = "qwertyuiopasdfghjklzxcvbnm"
# Each character stands where its Latin one does.
_PLACES = {
    **dict(zip("йцукенгшщзфывапролдячсмить", _LATIN, strict=True)),
    **dict(zip("ςερτυθιοπασδφγηξκλζχψωβνμ", _LATIN[1:], strict=True)),
    "і": "s",
    "б": "comma",
    "ю": "full_stop",
    "х": "left_square_bracket",
    "ъ": "right_square_bracket",
    "ї": "right_square_bracket",
    "\N{GREEK QUESTION MARK}": "q",
}


class Keyboard:
    def __init__(self, *, is_greek: bool = False) -> None:
        self._is_greek = is_greek

    def meanings(self, character: str) -> list[str]:
        """The keys that a character may stand for, likeliest first."""
        if character.isalpha():
            self._is_greek = unicodedata.name(character, "").startswith("GREEK")
        if character in ";:":  # A Greek layout has these where Q is.
            return ["q"] if self._is_greek else []
        key = _PLACES.get(character.lower(), character.lower())
        return [key.upper(), key] if character.isupper() and len(key) == 1 else [key]
