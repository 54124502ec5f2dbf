"""The keys: the tables behind bindings, the key bar, help, the menu and settings."""

from collections.abc import Iterable, Mapping
from itertools import chain
from typing import NamedTuple

from textual.binding import Binding
from textual.keys import format_key

from enclose_tui.rules import MODES
from enclose_tui.storage import progress


class Choice(NamedTuple):
    """A command as a button."""

    key: str
    label: str
    action: str


class Command(NamedTuple):
    name: str
    keys: str
    label: str
    explanation: str  # for help and the menu, which leave out a command without one
    action: str = ""

    @property
    def binding(self) -> Binding:
        return Binding(self.keys, self.action or self.name, self.explanation, id=self.name)

    def bound(self, keymap: Mapping[str, str]) -> list[str]:
        return keymap.get(self.name, self.keys).split(",")

    def choice(self, keymap: Mapping[str, str]) -> Choice:
        return Choice(key_label(self.bound(keymap)[0]), self.label, self.action or self.name)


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
    Command("park", "s", "park", "Park this pen in slot 1 to 3"),
    Command("coach", "a", "coach", "Live coach on or off"),
    Command("puzzles", "p", "puzzles", "Browse the puzzles", "app.browse"),
    Command("next", "n", "next", "Bonus round or next level"),
    Command("tutorial", "t", "tutorial", "Tutorial, or a mode's lesson"),
    Command("open", "f", "open", "Open a file, code or link", "app.ask_source"),
    Command("picture", "v,ctrl+v", "picture", "Open a copied screenshot", "app.paste_picture"),
    Command("code", "x", "code", "Copy this level's code"),
    Command("compare", "y", "both pens", "Your pen beside a friend's"),
    Command("edit", "e", "edit", "Edit this level"),
    Command("record", "g", "record", "Your record, and practice", "app.record"),
    Command("settings", "comma", "settings", "Settings", "app.settings"),
    Command("help", "question_mark", "help", "Help and legend"),
    Command("menu", "m", "menu", "All commands", "app.command_palette"),
)
SLOTS = tuple(
    Command(f"slot {n}", str(n), "", f"Switch to the pen in slot {n}", f"switch({n - 1})")
    for n in range(1, progress.SLOTS + 1)
)
# A command here that shares a game command's name follows that command's key.
REVIEW = (
    Command("reveal", "o", "overlay", "The optimum, the overlay, your walls", "turn"),
    Command("step", "space,full_stop", "next", "The next step", "step(1)"),
    Command("step back", "comma,backspace", "previous", "The step before", "step(-1)"),
    Command("retry", "t", "try from here", "Try from here, with the idea told"),
    Command("fewer", "minus", "", "The best pen with fewer walls", "other_budget(-1)"),
    Command("more", "plus,equals_sign", "", "The best pen with more walls", "other_budget(1)"),
    Command("page", "n,tab", "equal pen", "Show the next best pen"),
    Command("puzzles", "p", "puzzles", "Browse the puzzles", "app.browse"),
    Command("end review", "escape,enter", "back", "Back to the game", "close"),
)
DUEL = (
    Command("step", "space,full_stop", "next trade", "The next trade", "step(1)"),
    Command("step back", "comma,backspace", "previous", "The trade before", "step(-1)"),
    Command("friend", "n,tab", "next friend", "The next friend's pen"),
    Command("end duel", "enter,escape", "done", "Leave the pens", "close"),
)
EDITOR = (
    Command("paint", "space", "paint", "Paint this cell"),
    Command("test", "t,enter", "test", "Test-play"),
    Command("answer", "o", "optimum", "Show or hide the optimum"),
    Command("undo edit", "u", "undo", "Undo", "undo"),
    Command("redo edit", "r", "redo", "Redo", "redo"),
    Command("fewer", "minus", "", "Fewer walls", "budget(-1)"),
    Command("more", "plus,equals_sign", "", "More walls", "budget(1)"),
    Command("narrower", "left_square_bracket", "", "Narrower", "resize(0, -1)"),
    Command("wider", "right_square_bracket", "", "Wider", "resize(0, 1)"),
    Command("shorter", "left_curly_bracket", "", "Shorter", "resize(-1, 0)"),
    Command("taller", "right_curly_bracket", "", "Taller", "resize(1, 0)"),
    Command("ask_size", "z", "size", "Type a size"),
    Command("across", "m", "across", "Mirror left to right", "mirror(True)"),
    Command("downward", "M", "down", "Mirror top to bottom", "mirror(False)"),
    Command("mode", "g", "mode", "Next mode"),
    Command("rename", "n", "name", "Name the level"),
    Command("credit", "a", "author", "Name its author"),
    Command("afresh", "c", "new", "Start a new level"),
    Command("save", "s,ctrl+s", "save", "Save"),
    Command("copy", "x", "code", "Copy the level's code", "code"),
    Command("commands", "question_mark", "menu", "All commands", "app.command_palette"),
    Command("leave", "escape", "leave", "Leave the editor"),
)
BRUSHES = tuple(Command(f"brush {n}", str(n), "", "", f"brush({n - 1})") for n in range(1, 10))
PICTURE = (
    Command("accept", "enter", "play", "Play this board"),
    Command("edit", "e", "edit", "Mend it in the editor"),
    Command("reject", "escape", "cancel", "Leave it"),
)
END_TRIAL = Command("end trial", "escape", "editor", "", "leave")
SECTIONS = ("Daily", "Bonus", "Packs", "Endless", "Recent", "enclose.horse", "Drafts", "Again")
BROWSER = (
    Command("choose", "enter,space", "play", "Play this"),
    Command("next section", "tab", "section", "", "turn(1)"),
    Command("last section", "shift+tab", "", "", "turn(-1)"),
    *(
        Command(section, str(number + 1), section, f"Show {section}", f"show({number})")
        for number, section in enumerate(SECTIONS)
    ),
    Command("file", "f", "open a file or code", "Open a file, code or link", "app.ask_source"),
    Command("back", "escape,p", "back", "Back"),
)
MONTH = (
    Command("day before", "left,h", "", "", "shift(-1)"),
    Command("day after", "right,l", "", "", "shift(1)"),
    Command("week before", "up,k", "", "", "shift(-7)"),
    Command("week after", "down,j", "", "", "shift(7)"),
    Command("month before", "left_square_bracket,pageup", "back", "", "month(-1)"),
    Command("month after", "right_square_bracket,pagedown", "next", "", "month(1)"),
)
LIST = (
    Command("first", "pageup", "", ""),
    Command("last", "pagedown", "", ""),
    Command("cursor_up", "k", "", ""),
    Command("cursor_down", "j", "", ""),
)
MENU = tuple(end._replace(action=f"command_list({end.name!r})") for end in LIST[:2])
PAGE = (Command("close", "escape,enter", "back", ""),)
RECORD = (
    Command("turn", "tab,left,right", "", "The dailies, or all play"),
    Command("practise", "t", "practise", "Practise your weakest idea"),
    *PAGE,
)
CHALLENGE = (
    Command("sign", "n", "your name", "Give your name"),
    Command("copy", "c", "copy again", "Copy the challenge again"),
    *PAGE,
)
HELP = (*PAGE, Command("help", "question_mark", "", "", "close"))
SETTINGS = (Command("choose", "enter,space", "change", ""), Command("close", "escape", "back", ""))
QUIT = Command("quit", "q", "quit", "Quit", "app.quit")
SUSPEND = Binding("ctrl+z", "suspend_process", priority=True)
INTERRUPT = Binding("ctrl+c", "quit", priority=True)
# The key for each answer that a question can offer.
ANSWERS = {
    "yes": "y",
    "no": "n",
    "ok": "enter",
    "cancel": "escape",
    "copy": "c",
    "challenge": "f",
    "compare": "y",
    "review": "o",
    "onward": "n",
    "daily": "d",
    "played board": "enter",
    "new board": "n",
    "file": "f",
    **{slot.name: slot.keys for slot in SLOTS},
    **{mode: str(number) for number, mode in enumerate(MODES, 1)},
}
REMAPPABLE = {command.name: command for command in MOVES + GAME}


def bindings(*tables: Iterable[Command]) -> list[Binding]:
    return [command.binding for command in chain(*tables)]


def key_label(key: str) -> str:
    return key if key in ("enter", "space", "up", "down", "left", "right") else format_key(key)
