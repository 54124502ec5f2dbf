from collections.abc import Iterable
from functools import partial

from rich.cells import cell_len
from textual.containers import Container
from textual.content import Content
from textual.widget import Widget
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from enclose_tui.levels.source import SITE
from enclose_tui.render.palettes import PALETTES
from enclose_tui.render.tile_sets import TILE_SETS
from enclose_tui.rules import plain_text
from enclose_tui.ui import keys, rebinding, samples
from enclose_tui.ui.screens.dialogs import Dialog, confirm
from enclose_tui.ui.screens.page import Page
from enclose_tui.ui.screens.prompts import KeyCatcher, Prompt, ask_name
from enclose_tui.ui.widgets.picture import Picture
from enclose_tui.ui.widgets.short_list import ShortList

_GROUPS = {
    "Look": {
        "theme": "Theme",
        "tiles": "Tile set",
        "large_tiles": "Large tiles where they fit",
        "animation": "Animation",
    },
    "Play": {
        "show_target": "Show the target",
        "show_way_out": "Show the way out",
        "show_clock": "Show a running clock",
        "name": "Your name",
    },
    "enclose.horse": {"open_official": "Start on its daily", "site": "Address"},
}
_CYCLES = {"theme": [*PALETTES], "tiles": [*TILE_SETS]}
_LINE_WIDTH = 41


class SettingsScreen(Page):
    AUTO_FOCUS = "ShortList"
    KEYS = keys.SETTINGS
    KEY_BAR = ("choose", "close", "quit")
    BINDINGS = [*keys.bindings(KEYS)]

    def __init__(self) -> None:
        super().__init__("Settings")
        self._list = ShortList(*self._options(), id="settings")
        self._sample = Picture(samples.paddock(), id="sample")

    def contents(self) -> Iterable[Widget]:
        yield Container(self._list, self._sample, classes="columns")

    def action_choose(self) -> None:
        self._list.action_select()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        name = str(event.option_id)
        if name in keys.REMAPPABLE:
            question = f"Press the new key for: {keys.REMAPPABLE[name].explanation}"
            self.app.push_screen(KeyCatcher(question, partial(self._bind, name)))
        elif name == "keys":
            self._change(keys={})
        elif name == "name":
            self.app.push_screen(ask_name(self.player, self._change))
        elif name == "site":
            site = self.player.settings.site
            self.app.push_screen(
                Prompt("Address of the site:", lambda text: self._change(site=text or SITE), site)
            )
        else:
            cycle = _CYCLES.get(name, [True, False])
            value = getattr(self.player.settings, name)
            self._change(
                **{name: cycle[(cycle.index(value) + 1) % len(cycle) if value in cycle else 0]}
            )

    def _options(self) -> list[Option]:
        settings = self.player.settings
        groups = {
            title: {name: (label, getattr(settings, name)) for name, label in labels.items()}
            for title, labels in _GROUPS.items()
        }
        groups["Keys"] = {
            name: (command.explanation, " ".join(map(keys.key_label, command.bound(settings.keys))))
            for name, command in keys.REMAPPABLE.items()
        } | {"keys": ("Reset all keys", "")}
        options: list[Option] = []
        for title, rows in groups.items():
            heading = Content.styled("\n" * bool(options) + title, "bold $accent")
            options.append(Option(heading, disabled=True))
            for name, (label, value) in rows.items():
                shown = plain_text({True: "on", False: "off"}.get(value, value))
                line = Content.assemble(
                    f" {label} ".ljust(_LINE_WIDTH - cell_len(shown)), (shown, "bold")
                )
                options.append(Option(line, name))
        return options

    def _bind(self, name: str, key: str) -> None:
        label = keys.key_label(key)
        try:
            change = rebinding.rebind(self.player.settings.keys, keys.REMAPPABLE[name], key)
        except rebinding.FixedKeyError as refusal:
            self.app.push_screen(Dialog(f"{label} is in use: {refusal}.", {"ok": ("OK", None)}))
            return
        if change.displaced:
            uses = "; on another screen, ".join(
                command.explanation.lower() for command in change.displaced
            )
            question = (
                f"{label} is in use: {uses}. Swap, and move that to {keys.key_label(change.freed)}?"
            )
            self.app.push_screen(confirm(question, partial(self._change, keys=change.keymap)))
        else:
            self._change(keys=change.keymap)

    def _change(self, **changes: object) -> None:
        self.player.change_settings(**changes)
        self.app.apply_settings()
        for index, option in enumerate(self._options()):
            self._list.replace_option_prompt_at_index(index, option.prompt)
        self.on_resize()
        for picture in self.query(Picture):
            picture.refresh()
