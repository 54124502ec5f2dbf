from textual import events
from textual.widgets import OptionList


class ShortList(OptionList):
    """Its page keys go to the ends. OptionList's own crash when it has no room or no options."""

    BINDINGS = [("pageup", "first"), ("pagedown", "last"), ("k", "cursor_up"), ("j", "cursor_down")]

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if (option := event.style.meta.get("option")) in range(self.option_count):
            self.highlighted = option
