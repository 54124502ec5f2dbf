from collections.abc import Iterable

from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from enclose_tui.play.playthrough import Playthrough
from enclose_tui.render.results import challenge_message
from enclose_tui.ui import keys
from enclose_tui.ui.screens.page import Page
from enclose_tui.ui.screens.prompts import ask_name
from enclose_tui.ui.widgets.key_bar import button


class ChallengeScreen(Page):
    """It copies the message as it opens, and again when the name in it changes."""

    KEYS = keys.CHALLENGE
    KEY_BAR = ("sign", "copy", "close", "quit")
    BINDINGS = [*keys.bindings(KEYS)]

    def __init__(self, play: Playthrough) -> None:
        super().__init__("Challenge a friend")
        self._play = play
        self._about, self._note, self._message = Static(), Static(), Static(id="code")
        self.action_copy()

    def contents(self) -> Iterable[Widget]:
        return self._about, self._note, self._message

    def on_news(self) -> None:
        self._note.update(Content.styled(self.app.copy_outcome, "$success"))

    def action_sign(self) -> None:
        self.app.push_screen(ask_name(self.player, self.action_copy))

    def action_copy(self) -> None:
        play, challenge = self._play, self._play.challenge()
        assert challenge and play.result
        message = challenge_message(play.puzzle, challenge, play.result)
        self.app.copy(message)
        self.app.farewell[f"challenge {play.key}"] = shown = self.tiles.plain(message)
        self._message.update(Content(shown))
        sign = self.choice("sign")._replace(
            label="changes your name" if challenge.name else "adds your name"
        )
        self._about.update(
            Content.assemble(
                (self.tiles.plain(play.puzzle.title), "bold $accent"),
                "\n\nSend this message in any chat. Your friend sees only your score,"
                " and then both pens once they submit.\n\n",
                button(sign),
                "\n",
            )
        )
