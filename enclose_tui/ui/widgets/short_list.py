from textual import events
from textual.widgets import OptionList

from enclose_tui.ui import keys


class ShortList(OptionList):
    """Its page keys go to the ends. OptionList's own crash when it has no room or no options."""

    BINDINGS = [*keys.bindings(keys.LIST)]

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if (option := event.style.meta.get("option")) in range(self.option_count):
            self.highlighted = option
