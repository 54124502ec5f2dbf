from textual.widgets import OptionList


class ShortList(OptionList):
    """Its page keys go to the ends. OptionList's own crash when it has no room or no options."""

    BINDINGS = [("pageup", "first"), ("pagedown", "last"), ("k", "cursor_up"), ("j", "cursor_down")]
