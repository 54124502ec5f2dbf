from collections.abc import Callable

from textual.content import Content

from enclose_tui.levels.draft import Draft
from enclose_tui.levels.formats.questions import UncheckedPictureError
from enclose_tui.render.scene import Mark, Scene
from enclose_tui.rules import cell_name, count, mode_named
from enclose_tui.ui import keys
from enclose_tui.ui.keys import Choice
from enclose_tui.ui.screens.board_screen import BoardScreen
from enclose_tui.ui.widgets.key_bar import button_lines
from enclose_tui.ui.widgets.panel import Section

_MOST_NAMED = 8


class PictureScreen(BoardScreen):
    """The board that was read from a picture, for the player to check before they play it."""

    KEYS = keys.PICTURE
    BINDINGS = [*keys.bindings(KEYS, keys.MOVES), *keys.LEAPS]

    def __init__(
        self,
        picture: UncheckedPictureError,
        play: Callable[[], object],
        edit: Callable[[Draft], object],
    ) -> None:
        draft = (
            Draft(tuple(picture.rows))
            if picture.budget is None
            else Draft(tuple(picture.rows), picture.budget)
        )
        marks = dict.fromkeys(picture.doubtful, Mark.DOUBT)
        super().__init__(Scene(draft.rows, draft.mode, marks=marks), None)
        self._picture, self._play, self._edit = picture, play, edit
        self._draft = draft.in_mode(mode_named(picture.mode or "classic"))

    def heading(self) -> Content:
        return Content.styled("Read from your picture", "bold $accent")

    def sections(self) -> list[Section]:
        rows, doubtful = self._draft.rows, sorted(self._picture.doubtful)
        verdict = Content.styled("Every tile was recognised.", "$success")
        if doubtful:
            names = ", ".join(map(cell_name, doubtful[:_MOST_NAMED])) + ", ..." * (
                len(doubtful) > _MOST_NAMED
            )
            verdict = Content.assemble(
                (f"{count(len(doubtful), 'tile')} in doubt, marked ??: {names}.", "bold $warning"),
                " Walls, a closed pen and a unicorn cannot be read, and stand as grass.",
            )
        return [
            Section(
                [
                    Content(f"{len(rows[0])} by {len(rows)} tiles, {self._draft.mode.title}."),
                    verdict,
                ]
            ),
            Section([Content("Check it against your picture.")]),
            Section([button_lines(self.choices()[:2], self.panel.text_width)]),
        ]

    def choices(self) -> list[Choice]:
        return [*map(self.choice, ("accept", "edit", "reject", "quit"))]

    def action_accept(self) -> None:
        if self.is_active:
            self._play()

    def action_edit(self) -> None:
        if self.is_active:
            self.dismiss()
            self._edit(self._draft)

    def action_reject(self) -> None:
        self.action_close()
        self.app.fall_back()

    def action_move(self, down: int, right: int) -> None:
        self.board.scroll_tiles(3 * down, 3 * right)
