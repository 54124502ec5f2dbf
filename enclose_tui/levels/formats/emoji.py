"""A map in emoji, as people send one in a chat. It is turned into our text, line for line."""

import re

from enclose_tui.rules import LevelError

_KINDS = {".": "🟩🟢🌱🌿🟨🌾", "~": "🟦🔵🌊💧", "H": "🐴🐎", "U": "🦄", "C": "🍒", "G": "🍎🍏"}
_KINDS |= {"S": "🐝🐑", "W": "🧱🐺", "I": "🍓", "R": "🪨", "B": "🌉", "P": "🕳⚫"}
_TILES = {ord(emoji): char for char, emojis in _KINDS.items() for emoji in emojis}
_TILES |= dict.fromkeys(map(ord, "\N{VARIATION SELECTOR-16}\N{COMBINING ENCLOSING KEYCAP}"), "")
_GROUND = re.compile(f"[{_KINDS['.']}{_KINDS['~']}]")
_SWIRL = "🌀"


def is_emoji_map(text: str) -> bool:
    return sum(map(_is_row, text.splitlines())) > 1


def emoji_as_text(text: str) -> str:
    board = "".join(filter(_is_row, text.splitlines()))
    if board.count(_SWIRL) > 2:
        raise LevelError(
            f"{_SWIRL} does not say which portals pair up: write a digit for each pair"
        )
    for number, line in enumerate(text.splitlines(), 1):
        if len(_GROUND.findall(line)) > 2 and not _is_row(line):
            raise LevelError(
                f"line {number} has a row of the map among words: give it its own line"
            )
    free_digit = next((digit for digit in "9876543210" if digit not in board), "z")
    tiles = _TILES | {ord(_SWIRL): free_digit}
    lines = [line.translate(tiles) if _is_row(line) else line for line in text.splitlines()]
    return "\n".join([*lines, "mode: sheep" if "🐑" in board or "🐺" in board else ""])


def _is_row(line: str) -> bool:
    """It has no words, and either some ground or nothing but tiles."""
    if re.search(r"[^\W\d]{2}|:", line):
        return False
    return bool(_GROUND.search(line)) or (
        len(line) > 2 and {*map(ord, line.strip())} <= _TILES.keys()
    )
