"""Questions. Beside a board, they leave it in view."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import takewhile

from textual import events
from textual.app import ComposeResult
from textual.containers import Container, VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Input, Static

from enclose_tui.ui.keys import key_label
from enclose_tui.ui.screens.base import BaseScreen
from enclose_tui.ui.widgets.key_bar import Choice, button_lines

_WIDTH = 46
_FRAME = 5  # columns of margin, border and padding

type Answers = Mapping[
    str, tuple[str, Callable[[], object] | None]
]  # a key to its label and effect


class Dialog(ModalScreen[None]):
    """Some text, and keys that close it. Escape gives the last answer."""

    AUTO_FOCUS = "Input"
    BINDINGS = [("q", "app.quit")]

    def __init__(self, text: str | Content, answers: Answers) -> None:
        super().__init__()
        self.text = Content.assemble(text)
        self._answers = answers
        self._room, self._buttons = Container(id="room"), Static(id="answers")
        self._buttons.auto_links = False
        # Bindings, unlike a key handler, also get keys typed before the question is drawn.
        for key, answer in {"escape": [*answers][-1], **{key: key for key in answers}}.items():
            self._bindings.bind(key, f"answer({answer!r})")

    def fields(self) -> ComposeResult:
        return []

    def compose(self) -> ComposeResult:
        self.on_resize()
        with self._room, VerticalScroll(id="box"):
            yield Static(self.text)
            yield from self.fields()
            yield self._buttons
        yield Static(id="no-keys")  # those of the screen beneath do nothing for now

    def on_resize(self) -> None:
        screens = takewhile(lambda screen: screen is not self, self.app.screen_stack)
        beneath = [screen for screen in screens if isinstance(screen, BaseScreen)]
        room = beneath[-1].room_for_dialog() if beneath else None
        self.set_class(room is not None, "beside")
        styles, width = self._room.styles, room.width if room else min(_WIDTH, self.app.size.width)
        styles.width = width
        styles.offset, styles.height = (room.offset, room.height - 1) if room else ((0, 0), "auto")
        choices = (
            Choice(key_label(key), label, f"answer({key!r})")
            for key, (label, _) in self._answers.items()
        )
        self._buttons.update(button_lines(choices, width - _FRAME))

    def action_answer(self, key: str) -> None:
        if self.is_active:
            self.dismiss()
            if effect := self._answers[key][1]:
                effect()


def confirm(question: str, then: Callable[[], object]) -> Dialog:
    return Dialog(question, {"y": ("yes", then), "n": ("no", None)})


class Prompt(Dialog):
    """Asks for a line of text."""

    def __init__(
        self,
        question: str,
        then: Callable[[str], object],
        value: str = "",
        cancelled: Callable[[], object] | None = None,
    ) -> None:
        self._input = _OneLine(value)
        answer = partial(self._give, then)
        super().__init__(question, {"enter": ("OK", answer), "escape": ("cancel", cancelled)})

    def fields(self) -> ComposeResult:
        yield self._input

    def on_input_submitted(self) -> None:
        self.action_answer("enter")

    def _give(self, then: Callable[[str], object]) -> None:
        then(self._input.value.strip())


class _OneLine(Input):
    def _on_paste(self, event: events.Paste) -> None:
        # Input keeps only a paste's first line, which would cut a wrapped level code short.
        event.text = "".join(event.text.splitlines())


class KeyCatcher(Dialog):
    """Asks for any one key."""

    def __init__(self, question: str, then: Callable[[str], object]) -> None:
        super().__init__(question, {"escape": ("cancel", None)})
        self._then = then

    def on_key(self, event: events.Key) -> None:
        if event.key not in ("escape", "q") and self.is_active:
            event.stop()
            self.dismiss()
            self._then(event.key)
