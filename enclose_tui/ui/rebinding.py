"""Gives a command another key, and the commands that had that key its old one."""

from collections.abc import Mapping
from typing import NamedTuple

from enclose_tui.ui.keys import BRUSHES, DUEL, EDITOR, GAME, LEAPS, MOVES, REVIEW, Command

_SCREENS = (MOVES + GAME, MOVES + REVIEW, MOVES + DUEL, MOVES + EDITOR)
_FIXED = {"q", "escape", "tab", "shift+tab", "ctrl+q", "ctrl+p", "ctrl+c", "ctrl+z"}.union(
    *(leap.key.split(",") for leap in LEAPS), (brush.keys for brush in BRUSHES)
)
_ARROWS = {move.name for move in MOVES}


class FixedKeyError(ValueError):
    """The message says what the key is needed for."""


class Rebinding(NamedTuple):
    keymap: dict[str, str]
    displaced: list[Command]
    freed: str


def rebind(keymap: Mapping[str, str], command: Command, key: str) -> Rebinding:
    """A direction always keeps its arrow key."""
    if key in _FIXED or (key in _ARROWS and key != command.name):
        raise FixedKeyError("it is fixed")
    freed = command.bound(keymap)[-1]
    arrow = f"{command.name}," if command.name in _ARROWS and key != command.name else ""
    changed = {**keymap, command.name: arrow + key}
    displaced = _others_on(key, command, keymap)
    for other in displaced:
        changed[other.name] = ",".join(
            freed if each == key else each for each in other.bound(keymap)
        )
    for other in displaced:
        if freed in _ARROWS or _others_on(freed, other, changed):
            raise FixedKeyError(other.explanation.lower())
    return Rebinding(changed, displaced, freed)


def _others_on(key: str, command: Command, keymap: Mapping[str, str]) -> list[Command]:
    """What else this key does on the screens where a command works."""
    shared = (screen for screen in _SCREENS if any(each.name == command.name for each in screen))
    others = (each for screen in shared for each in screen if each.name != command.name)
    return [*{each.name: each for each in others if key in each.bound(keymap)}.values()]
