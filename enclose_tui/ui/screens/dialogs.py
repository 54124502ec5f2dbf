"""Questions. Beside a board, they leave it in view."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import takewhile

from textual import events, getters
from textual.app import ComposeResult
from textual.containers import Container, VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Input, LoadingIndicator, Static

from enclose_tui.ui.host import Host
from enclose_tui.ui.keys import ANSWERS, QUIT, Choice, key_label
from enclose_tui.ui.screens.base import BaseScreen
from enclose_tui.ui.widgets.key_bar import button_lines

_WIDTH = 46
_FRAME = 5  # columns of margin, border and padding

# The label and the effect of each answer, by its name in the table of keys.
type Answers = Mapping[str, tuple[str, Callable[[], object] | None]]


class Dialog(ModalScreen[None]):
    """Some text, and keys that close it. Escape gives the last answer."""

    AUTO_FOCUS = "Input"
    # Bindings, unlike a key handler, also get keys typed before the question is drawn.
    BINDINGS = [QUIT.binding, *((key, f"press({key!r})") for key in sorted({*ANSWERS.values()}))]

    app = getters.app(Host)

    def __init__(self, text: str | Content, answers: Answers) -> None:
        super().__init__()
        self._text = Static(Content.assemble(text))
        self._answers = answers
        self._room, self._buttons = Container(id="room"), Static(id="answers")
        self._buttons.auto_links = False

    def fields(self) -> ComposeResult:
        return []

    def compose(self) -> ComposeResult:
        self.on_resize()
        with self._room, VerticalScroll(id="box"):
            yield self._text
            yield from self.fields()
            yield self._buttons
        yield Static(id="no-keys")  # Those of the screen beneath do nothing for now.

    def reword(self, text: Content) -> None:
        self._text.update(text)

    def on_resize(self) -> None:
        screens = takewhile(lambda screen: screen is not self, self.app.screen_stack)
        beneath = [screen for screen in screens if isinstance(screen, BaseScreen)]
        room = beneath[-1].room_for_dialog() if beneath else None
        self.set_class(room is not None, "beside")
        styles, width = self._room.styles, room.width if room else min(_WIDTH, self.app.size.width)
        styles.width = width
        styles.offset, styles.height = (room.offset, room.height - 1) if room else ((0, 0), "auto")
        choices = (
            Choice(key_label(ANSWERS[name]), label, f"press({ANSWERS[name]!r})")
            for name, (label, _) in self._answers.items()
        )
        self._buttons.update(button_lines(choices, width - _FRAME))

    def action_press(self, key: str) -> None:
        names = {ANSWERS["cancel"]: [*self._answers][-1]} | {ANSWERS[n]: n for n in self._answers}
        if key in names and self.is_active:
            self.answer(names[key])

    def answer(self, name: str) -> None:
        self.dismiss()
        if effect := self._answers[name][1]:
            effect()


class Waiting(Dialog):
    def __init__(self, text: str, cancel: Callable[[], object]) -> None:
        super().__init__(text, {"cancel": ("cancel", cancel)})

    def fields(self) -> ComposeResult:
        yield LoadingIndicator()


def confirm(question: str, then: Callable[[], object]) -> Dialog:
    return Dialog(question, {"yes": ("yes", then), "no": ("no", None)})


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
        super().__init__(question, {"ok": ("OK", answer), "cancel": ("cancel", cancelled)})

    def fields(self) -> ComposeResult:
        yield self._input

    def on_input_submitted(self) -> None:
        self.action_press(ANSWERS["ok"])

    def _give(self, then: Callable[[str], object]) -> None:
        then(self._input.value.strip())


class _OneLine(Input):
    def on_paste(self, event: events.Paste) -> None:
        # Input keeps only a paste's first line, which would cut a wrapped level code short.
        event.text = "".join(event.text.splitlines())


class KeyCatcher(Dialog):
    """Asks for any one key."""

    def __init__(self, question: str, then: Callable[[str], object]) -> None:
        super().__init__(question, {"cancel": ("cancel", None)})
        self._then = then

    def on_key(self, event: events.Key) -> None:
        if event.key not in (ANSWERS["cancel"], QUIT.keys) and self.is_active:
            event.stop()
            self.dismiss()
            self._then(event.key)
