"""Questions. They sit in a corner, so that the board stays in view."""

from collections.abc import Callable, Mapping
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Input, Static

from enclose_tui.ui.keys import key_label
from enclose_tui.ui.widgets.key_bar import Choice, button_lines

_TEXT_WIDTH = 35

Answers = Mapping[str, tuple[str, Callable[[], object] | None]]  # a key to its label and effect


class Dialog(ModalScreen[None]):
    """Some text, and keys that close it. Escape gives the last answer."""

    AUTO_FOCUS = "Input"
    BINDINGS = [("q", "app.quit")]

    def __init__(self, text: str | Content, answers: Answers) -> None:
        super().__init__()
        self.text = Content.assemble(text)
        self._answers = answers
        # Bindings, unlike a key handler, also get keys typed before the question is drawn.
        for key, answer in {"escape": [*answers][-1], **{key: key for key in answers}}.items():
            self._bindings.bind(key, f"answer({answer!r})")

    def fields(self) -> ComposeResult:
        return []

    def compose(self) -> ComposeResult:
        with VerticalScroll(id="box"):
            yield Static(self.text)
            yield from self.fields()
            choices = (
                Choice(key_label(key), label, f"answer({key!r})")
                for key, (label, _) in self._answers.items()
            )
            answers = Static(button_lines(choices, _TEXT_WIDTH), id="answers")
            answers.auto_links = False
            yield answers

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
