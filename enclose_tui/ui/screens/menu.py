from collections.abc import Iterator
from functools import partial

from textual.app import SystemCommand
from textual.await_complete import AwaitComplete
from textual.command import CommandPalette
from textual.screen import Screen

from enclose_tui.ui.keys import MENU, bindings, key_label

_NOT_LISTED = ("move", "app.command_palette")


class Menu(CommandPalette):
    """The command palette, with page keys as in ShortList."""

    SCOPED_CSS = False
    DEFAULT_CSS = """
    CommandPalette > Vertical { width: 60; max-width: 100%; margin-top: 0; }
    CommandPalette #--input { height: 1; border: none; }
    CommandPalette SearchIcon { margin: 0 0 0 1; }
    CommandPalette CommandInput, CommandPalette CommandInput:focus { height: 1; border: none; }
    CommandPalette CommandList { border: none; max-height: 90vh; }
    .ascii SearchIcon { display: none; }
    .ascii CommandList { scrollbar-visibility: hidden; }
    """
    BINDINGS = [*bindings(MENU)]

    def __init__(self) -> None:
        super().__init__(placeholder="Type to search, or escape to close", id="--command-palette")

    def dismiss(self, result: None = None) -> AwaitComplete:
        # Two quick presses of enter would otherwise close the screen beneath as well.
        return super().dismiss() if self.is_active else AwaitComplete()


def commands_on(screen: Screen[object]) -> Iterator[SystemCommand]:
    """Whatever the screen's keys do, each under the first of its keys."""
    bindings = (active.binding for active in reversed(screen.active_bindings.values()))
    shown = {
        binding.action: binding for binding in bindings if binding.description and binding.show
    }
    for action, binding in shown.items():
        if not action.startswith(_NOT_LISTED):
            run = partial(screen.app.run_action, action, screen)
            yield SystemCommand(f"{binding.description:<32}{key_label(binding.key)}", "", run)
