from collections.abc import Iterable

from textual.containers import Container
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from enclose_tui.render.scene import Mark, Scene
from enclose_tui.rules import PORTAL_CHARS, Mode, Tile
from enclose_tui.ui import keys
from enclose_tui.ui.screens.page import Page
from enclose_tui.ui.swatches import swatch

_HERE = (0, 0)
_SHARING = ("copy", "challenge")


class HelpScreen(Page):
    BINDINGS = [*keys.bindings(keys.HELP)]

    def __init__(self, mode: Mode) -> None:
        super().__init__(f"How to play: {mode.title}")
        self._mode = mode

    def contents(self) -> Iterable[Widget]:
        mode = self._mode
        edge = "The edge is safe." if mode.predator else "Any edge is a way out."
        rule = Content.assemble((mode.rule, "bold"), f" {edge} Animals never step diagonally.\n")
        left = Static(Content("\n").join([rule, *self._legend(), _sharing()]), classes="column")
        yield Container(
            left, Static(Content("\n").join(self._keys()), classes="column"), classes="columns"
        )

    def _legend(self) -> list[Content]:
        mode, wall, here = self._mode, self._mode.wall_name, frozenset([_HERE])
        entries = [
            (Scene((char,), mode), tile.name, _meaning(tile, mode))
            for char, tile in mode.tiles.items()
            if char not in PORTAL_CHARS[1:]
        ]
        grass = (".",)
        entries += [
            (
                Scene(grass, mode, here),
                wall,
                f"costs {mode.wall_cost}" if mode.wall_cost else "click or drag to build",
            ),
            (Scene(grass, mode, pens=(here,)), "pen", "closed, so it scores"),
            (Scene(grass, mode, trail={_HERE: (1, 1)}), "trail", "the way through"),
            (Scene(grass, mode, pens=(here,), give_up=here), "hint", "give this ground up"),
            (Scene(grass, mode, take=here), "hint", "take this ground"),
            (Scene(grass, mode, marks={_HERE: Mark.ADD}), "hint", f"add a {wall}"),
            (Scene(grass, mode, marks={_HERE: Mark.REMOVE}), "hint", f"remove this {wall}"),
        ]
        width = max(len(name) for _, name, _ in entries) + 1
        return [
            Content.assemble(swatch(self.app.painter, scene), f" {name:<{width}}", (meaning, "dim"))
            for scene, name, meaning in entries
        ]

    def _keys(self) -> list[Content]:
        """Undo and redo share a line, so that all of it fits in 24."""
        key = self.app.key
        rows = {"move": ("arrows", "Move; shift leaps")}
        rows |= {command.name: (key(command.name), command.explanation) for command in keys.GAME}
        rows["undo"] = f"{key('undo')} {key('redo')}", "Undo, redo"
        del rows["redo"], rows["help"]
        return [Content.assemble((f"{k} ".ljust(7), "bold $accent"), t) for k, t in rows.values()]


def _sharing() -> Content:
    shown = (Content.assemble((keys.ANSWERS[n], "bold $accent"), f" {n}") for n in _SHARING)
    return Content("  ").join([Content("\nOn a result:"), *shown])


def _meaning(tile: Tile, mode: Mode) -> str:
    if tile.blocks:
        return f"a free {mode.wall_name}"
    if not tile.worth:
        return "keep it out"
    extra = f", takes a {mode.wall_name}" if tile.takes_wall else ""
    return f"{tile.worth:+}{extra}" + (", links to its twin" if tile.name == "portal" else "")
