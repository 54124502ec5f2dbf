"""Questions. Beside a board, they leave it in view."""

from collections.abc import Callable, Mapping
from itertools import takewhile

from textual import getters
from textual.app import ComposeResult
from textual.containers import Container, VerticalScroll
from textual.content import Content
from textual.geometry import Region
from textual.screen import ModalScreen
from textual.widgets import Static

from enclose_tui.ui.host import Host
from enclose_tui.ui.keys import ANSWERS, QUIT, Choice, key_label
from enclose_tui.ui.screens.base import BaseScreen
from enclose_tui.ui.widgets.key_bar import button_lines

_WIDTH = 46
_FRAME = 6  # columns of margin, border and padding
_BORDERS = 2  # lines

# The label and the effect of each answer, by its name in the table of keys.
type Answers = Mapping[str, tuple[str, Callable[[], object] | None]]


class Dialog(ModalScreen[None]):
    """Some text, and keys that close it. Escape gives the last answer."""

    SCOPED_CSS = False
    DEFAULT_CSS = """
    Dialog { align: center middle; background: $background 60%; }
    Dialog.beside { align: left top; background: $background 0%; }
    #room { max-height: 100%; padding: 0 1; }
    .beside #room { background: $background; align-vertical: middle; }
    #box { height: auto; max-height: 100h; padding: 0 1; border: round $accent; }
    #box { background: $background; }
    .beside #box { max-height: 100%; }
    #no-keys { dock: bottom; height: 1; background: $panel; }
    Dialog LoadingIndicator { height: 1; margin-top: 1; color: $accent; background: $background; }
    #answers, Dialog Input { margin-top: 1; }
    .ascii Dialog #box, .ascii Dialog Input { border: ascii $accent; }
    .ascii LoadingIndicator { display: none; }
    """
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
        self._fit()
        with self._room, VerticalScroll(id="box"):
            yield self._text
            yield from self.fields()
            yield self._buttons
        yield Static(id="no-keys")  # Those of the screen beneath do nothing for now.

    @property
    def text_width(self) -> int:
        room = self._room_beside_board()
        return (room.width if room else min(_WIDTH, self.app.size.width)) - _FRAME

    def has_room_for(self, text: Content) -> bool:
        """Whether this text would leave the keys in view."""
        whole = Content("\n\n").join([text, self._button_lines()])
        room = self._room_beside_board() or self.app.size
        return whole.get_height({}, self.text_width) + _BORDERS <= room.height

    def reword(self, text: Content) -> None:
        self._text.update(text)

    def on_resize(self) -> None:
        self._fit()

    def _fit(self) -> None:
        room = self._room_beside_board()
        self.set_class(room is not None, "beside")
        styles = self._room.styles
        styles.width = self.text_width + _FRAME
        styles.offset, styles.height = (room.offset, room.height) if room else ((0, 0), "auto")
        self._buttons.update(self._button_lines())

    def _button_lines(self) -> Content:
        choices = (
            Choice(key_label(ANSWERS[name]), label, f"press({ANSWERS[name]!r})")
            for name, (label, _) in self._answers.items()
        )
        return button_lines(choices, self.text_width)

    def action_press(self, key: str) -> None:
        names = {ANSWERS["cancel"]: [*self._answers][-1]} | {ANSWERS[n]: n for n in self._answers}
        if key in names and self.is_active:
            self.answer(names[key])

    def answer(self, name: str) -> None:
        self.dismiss()
        if effect := self._answers[name][1]:
            effect()

    def _room_beside_board(self) -> Region | None:
        screens = takewhile(lambda screen: screen is not self, self.app.screen_stack)
        beneath = [screen for screen in screens if isinstance(screen, BaseScreen)]
        return beneath[-1].room_for_dialog() if beneath else None


def confirm(question: str, then: Callable[[], object]) -> Dialog:
    return Dialog(question, {"yes": ("yes", then), "no": ("no", None)})
