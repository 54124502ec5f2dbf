"""The game's keys: the one table behind bindings, the key bar, help, the menu and settings."""

from collections.abc import Mapping
from dataclasses import dataclass

from textual.binding import Binding
from textual.keys import format_key


@dataclass(frozen=True)
class Command:
    name: str
    keys: str
    label: str
    explanation: str
    action: str = ""

    @property
    def binding(self) -> Binding:
        return Binding(
            self.keys, self.action or self.name, self.label, tooltip=self.explanation, id=self.name
        )


MOVES = (
    Command("up", "up,k", "up", "Move up", "move(-1, 0)"),
    Command("down", "down,j", "down", "Move down", "move(1, 0)"),
    Command("left", "left,h", "left", "Move left", "move(0, -1)"),
    Command("right", "right,l", "right", "Move right", "move(0, 1)"),
)
LEAPS = [
    Binding("shift+up,K,pageup", "move(-8, 0)"),
    Binding("shift+down,J,pagedown", "move(8, 0)"),
    Binding("shift+left,H,home", "move(0, -8)"),
    Binding("shift+right,L,end", "move(0, 8)"),
]
GAME = (
    Command("wall", "space", "wall", "Place or remove a wall"),
    Command("hint", "i", "hint", "A hint; again tells more"),
    Command("reveal", "o", "optimum", "Reveal the optimum"),
    Command("undo", "u", "undo", "Undo"),
    Command("redo", "r", "redo", "Redo"),
    Command("clear", "c", "clear", "Clear all walls"),
    Command("best", "b", "best", "Restore your best pen"),
    Command("submit", "enter", "submit", "Submit this pen"),
    Command("park", "s", "park", "Park this pen in a slot"),
    Command("coach", "a", "coach", "Live coach on or off"),
    Command("puzzles", "p", "puzzles", "Browse the puzzles", "app.browse"),
    Command("next", "n", "next", "Bonus round or next level"),
    Command("tutorial", "t", "tutorial", "Play the tutorial", "app.open('tutorial')"),
    Command("open", "f", "open", "Open a file, code or link", "app.ask_source"),
    Command("code", "x", "code", "Copy this level's code"),
    Command("edit", "e", "edit", "Edit this level"),
    Command("record", "g", "record", "Your streaks and medals", "app.record"),
    Command("settings", "comma", "settings", "Settings", "app.settings"),
    Command("help", "question_mark", "help", "Help and legend"),
    Command("menu", "m", "menu", "All commands", "app.command_palette"),
)
REMAPPABLE = {command.name: command for command in MOVES + GAME}
RESERVED = {"q", "escape", "1", "2", "3", "ctrl+q", "ctrl+p", "ctrl+c", "tab", "shift+tab"}.union(
    *(leap.key.split(",") for leap in LEAPS)
)


def keys_for(name: str, keymap: Mapping[str, str]) -> list[str]:
    return keymap.get(name, REMAPPABLE[name].keys).split(",")


def key_label(key: str) -> str:
    return key if key in ("enter", "space", "up", "down", "left", "right") else format_key(key)
