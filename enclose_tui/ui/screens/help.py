from itertools import zip_longest

from rich.text import Text
from textual.content import Content

from enclose_tui.render.scene import Mark, Scene
from enclose_tui.rules import PORTAL_CHARS, Mode
from enclose_tui.ui import keys
from enclose_tui.ui.screens.page import Page

_COLUMN = 40


class HelpScreen(Page):
    BINDINGS = [*keys.bindings(keys.HELP)]

    def __init__(self, mode: Mode) -> None:
        moves = "The edge is safe." if mode.predator else "Any edge is a way out."
        rule = f"{mode.rule} {moves} Animals never step diagonally. Click or drag to build."
        legend, commands = self._legend(mode), self._keys()
        if self.app.size.width < 2 * _COLUMN:
            lines = [*legend, Content(), *commands]
        else:
            lines = [
                left + Content(" " * (_COLUMN - left.cell_length)) + right
                for left, right in zip_longest(legend, commands, fillvalue=Content())
            ]
        super().__init__(f"How to play: {mode.title}", Content("\n").join([Content(rule), *lines]))

    def _legend(self, mode: Mode) -> list[Content]:
        here, wall = (0, 0), mode.wall_name
        entries = []
        for char, tile in mode.tiles.items():
            if char not in PORTAL_CHARS[1:]:
                worth = (
                    f"a free {wall}"
                    if tile.blocks
                    else f"worth {tile.worth}"
                    if tile.worth
                    else "keep it out"
                )
                extra = f", takes a {wall}" if tile.takes_wall else ""
                extra += ", links to its twin" if char in PORTAL_CHARS else ""
                entries.append((Scene((char,), mode), f"{tile.name}: {worth}{extra}"))
        grass = (".",)
        entries += [
            (
                Scene(grass, mode, frozenset([here])),
                f"{wall}: costs {mode.wall_cost}" if mode.wall_cost else wall,
            ),
            (Scene(grass, mode, pens=(frozenset([here]),)), "a closed pen"),
            (Scene(grass, mode, trail={here: 1}), "the way through"),
            (Scene(grass, mode, give_up=frozenset([here])), "hint: give this ground up"),
            (Scene(grass, mode, take=frozenset([here])), "hint: take this ground"),
            (Scene(grass, mode, marks={here: Mark.ADD}), f"hint: add a {wall}"),
            (Scene(grass, mode, marks={here: Mark.REMOVE}), f"hint: remove this {wall}"),
        ]
        look = self.app.painter.look
        return [
            Content(),
            *(
                Content.from_rich_text(Text(*look(scene, here))) + Content(f" {text}")
                for scene, text in entries
            ),
        ]

    def _keys(self) -> list[Content]:
        key = self.app.key
        rows = [
            (key(command.name), command.explanation)
            for command in keys.GAME
            if command.name != "help"
        ]
        rows.insert(0, ("arrows", "Move; shift leaps"))
        return [Content.assemble((name.ljust(7), "bold $accent"), text) for name, text in rows]
