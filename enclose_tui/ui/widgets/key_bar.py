from collections.abc import Iterable

from textual.content import Content
from textual.style import Style
from textual.widget import Widget

from enclose_tui.ui.keys import Choice


def link(text: str | Content, action: str, owner: str = "screen.") -> Content:
    """Text that runs an action when clicked. It is never read as markup."""
    target = action if action.startswith("app.") else owner + action
    return Content.assemble(text).stylize(Style.from_meta({"@click": target}))


def button(choice: Choice) -> Content:
    return link(Content.assemble((choice.key, "bold $accent"), f" {choice.label}"), choice.action)


def buttons(choices: Iterable[Choice]) -> Content:
    return Content("  ").join(map(button, choices))


def button_lines(choices: Iterable[Choice], width: int) -> Content:
    """Buttons on as many lines as they need, with no key parted from its label."""
    return flowed(map(button, choices), width)


def flowed(labels: Iterable[Content], width: int) -> Content:
    lines: list[Content] = []
    for label in labels:
        if lines and lines[-1].cell_length + 2 + label.cell_length <= width:
            lines[-1] += Content("  ") + label
        else:
            lines.append(label)
    return Content("\n").join(lines)


class KeyBar(Widget):
    """Keys that can be clicked too. Where there is no room, those before the last few give way."""

    auto_links = False

    def __init__(self, choices: Iterable[Choice] = ()) -> None:
        super().__init__()
        self._choices = list(choices)

    def offer(self, choices: Iterable[Choice]) -> None:
        if (offered := list(choices)) != self._choices:
            self._choices = offered
            self.refresh()

    def render(self) -> Content:
        choices = list(self._choices)
        while len(choices) > 3 and buttons(choices).cell_length > self.size.width:
            del choices[-4]
        return buttons(choices)
