from functools import partial

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from enclose_tui.levels.official import SITE
from enclose_tui.render.palettes import PALETTES
from enclose_tui.render.tile_sets import TILE_SETS
from enclose_tui.ui import keys
from enclose_tui.ui.screens.base import BaseScreen
from enclose_tui.ui.screens.dialogs import Dialog, KeyCatcher, Prompt
from enclose_tui.ui.widgets.key_bar import KeyBar
from enclose_tui.ui.widgets.short_list import ShortList

_LABELS = {
    "theme": "Theme",
    "tiles": "Tile set",
    "large_tiles": "Large tiles where they fit",
    "show_target": "Show the target",
    "show_way_out": "Show the way out",
    "animation": "Animation",
    "open_official": "Start on enclose.horse's daily",
    "site": "Address of enclose.horse",
}
_CYCLES = {"theme": [*PALETTES], "tiles": [*TILE_SETS]}


class SettingsScreen(BaseScreen):
    KEYS = keys.SETTINGS
    BINDINGS = [*keys.bindings(KEYS)]

    def __init__(self) -> None:
        super().__init__()
        self._list = ShortList(*self._options(), id="settings")

    def compose(self) -> ComposeResult:
        yield Static(Content.styled("Settings", "bold $accent"), id="title")
        yield self._list
        yield KeyBar(map(self.choice, ("choose", "close", "quit")))

    def action_choose(self) -> None:
        self._list.action_select()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        name = str(event.option_id)
        if name in keys.REMAPPABLE:
            question = f"Press the new key for: {keys.REMAPPABLE[name].explanation}"
            self.app.push_screen(KeyCatcher(question, partial(self._bind, name)))
        elif name == "keys":
            self._change(keys={})
        elif name == "site":
            site = self.player.settings.site
            self.app.push_screen(
                Prompt("Address of the site:", lambda text: self._change(site=text or SITE), site)
            )
        else:
            cycle = _CYCLES.get(name, [True, False])
            value = getattr(self.player.settings, name)
            self._change(
                **{name: cycle[cycle.index(value) - len(cycle) + 1 if value in cycle else 0]}
            )

    def _options(self) -> list[Option]:
        settings = self.player.settings
        rows = {name: (label, getattr(settings, name)) for name, label in _LABELS.items()}
        for name, command in keys.REMAPPABLE.items():
            bound = " ".join(map(keys.key_label, command.bound(settings.keys)))
            rows[name] = f"Key: {command.explanation}", bound
        rows["keys"] = "Reset all keys", ""
        return [
            Option(
                Content.assemble(
                    label.ljust(36), ({True: "on", False: "off"}.get(value, value), "bold")
                ),
                name,
            )
            for name, (label, value) in rows.items()
        ]

    def _bind(self, name: str, key: str) -> None:
        keymap = self.player.settings.keys
        if use := keys.use_of(key, keys.REMAPPABLE[name], keymap):
            self.app.push_screen(
                Dialog(f"{keys.key_label(key)} is in use: {use}.", {"ok": ("OK", None)})
            )
        else:
            # A direction keeps its arrow key.
            arrow = f"{name}," if name in (move.name for move in keys.MOVES) and key != name else ""
            self._change(keys={**keymap, name: arrow + key})

    def _change(self, **changes: object) -> None:
        self.player.change_settings(**changes)
        self.app.apply_settings()
        for index, option in enumerate(self._options()):
            self._list.replace_option_prompt_at_index(index, option.prompt)
