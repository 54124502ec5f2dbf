"""The result of a submission."""

from collections.abc import Callable
from functools import partial

from textual.content import Content

from enclose_tui.levels.puzzle import Series
from enclose_tui.play.playthrough import Playthrough
from enclose_tui.render.results import against_target, headline, remarks, share_text
from enclose_tui.render.tile_sets import EMOJI
from enclose_tui.storage.results import Result
from enclose_tui.ui.screens.dialogs import Answers, Dialog


class ResultDialog(Dialog):
    """It takes in the grade if the proof arrives while it is open."""

    def __init__(self, play: Playthrough, attempt: Result, review: Callable[[], None]) -> None:
        self._play, self._attempt, self._copied = play, attempt, False
        puzzle = play.puzzle
        answers: Answers = {
            **({} if puzzle.is_lesson else {"copy": ("copy", None)}),
            "review": ("review", review),
            "onward": (puzzle.follow_up_name, partial(self.app.open_follow_up, puzzle)),
            "cancel": ("back", None),
        }
        super().__init__(self._wording(), answers)

    def on_news(self) -> None:
        self._play.grade()
        self.reword(self._wording())

    def answer(self, name: str) -> None:
        if name == "copy":
            self.app.copy_to_clipboard(share_text(self._standing, self._play.puzzle))
            self._copied = True
            self.on_news()
        else:
            super().answer(name)

    @property
    def _standing(self) -> Result:
        return self._play.result or self._attempt

    def _wording(self) -> Content:
        app, puzzle, kept = self.app, self._play.puzzle, self._standing
        emoji = app.painter.tiles is EMOJI
        counts = kept.submitted == self._attempt.submitted
        result = kept if counts else self._play.graded(self._attempt)
        help_used = remarks(result)
        is_practice = result.help.revealed and not kept.help.revealed
        lines = [
            Content.styled(
                "Practice" if is_practice else headline(result, emoji=emoji), "bold $accent"
            ),
            Content(against_target(result) + (help_used and f" {help_used.capitalize()}.")),
        ]
        if (kept.score, kept.help) != (result.score, result.help):
            stays = headline(kept, emoji=emoji)
            lines.append(Content(f"That was practice. Your result stays: {stays}"))
        if puzzle.series in (Series.DAILY, Series.OFFICIAL):
            lines.append(Content(f"Streak: {app.player.record(puzzle.series).current_streak}"))
        if not puzzle.is_lesson:
            app.last_share = app.painter.tiles.plain(share_text(kept, puzzle, emoji=emoji))
            lines += [Content(), Content.styled(app.last_share, "on $panel")]
        if self._copied:
            note = "Sent to the clipboard. It is also printed when you quit."
            lines.append(Content.styled(note, "dim"))
        return Content("\n").join(lines)
