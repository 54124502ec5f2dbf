"""The result of a submission."""

from collections.abc import Callable
from functools import partial

from rich.text import Text
from textual.content import Content

from enclose_tui.levels.puzzle import Series
from enclose_tui.play.playthrough import Playthrough
from enclose_tui.render.lettering import emblem, lettering
from enclose_tui.render.results import MEDAL_COLOURS, against_target, headline, remarks, share_text
from enclose_tui.render.tile_sets import EMOJI
from enclose_tui.storage.results import Medal, Result, day_id
from enclose_tui.ui.screens.dialogs import Answers, Dialog

_SHORT = 24
_RAINBOW = ("#f0564a", "#f09030", "#e0b800", "#58b847", "#2fb8c9", "#4f86f0", "#a86af0", "#f05fa8")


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

    def on_resize(self) -> None:
        self.reword(self._wording())

    def on_news(self) -> None:
        self._play.grade()
        self.reword(self._wording())

    def answer(self, name: str) -> None:
        if name == "copy":
            self.app.copy(self._share_text(emoji=True))
            self._copied = True
            self.on_news()
        else:
            super().answer(name)

    @property
    def _standing(self) -> Result:
        return self._play.result or self._attempt

    def _share_text(self, *, emoji: bool) -> str:
        puzzle, saves = self._play.puzzle, self.app.player.saves
        daily = saves.result(day_id(Series.OFFICIAL, puzzle.day)) if puzzle.day else None
        return share_text(self._standing, puzzle, daily, emoji=emoji)

    def _wording(self) -> Content:
        app, puzzle, kept = self.app, self._play.puzzle, self._standing
        emoji = app.painter.tiles is EMOJI
        counts = kept.submitted == self._attempt.submitted
        result = kept if counts else self._play.graded(self._attempt)
        help_used = remarks(result)
        is_practice = result.help.revealed and not kept.help.revealed
        lines = [
            *([] if is_practice else self._trophy(result)),
            Content.styled(
                "Practice" if is_practice else headline(result, emoji=emoji), "bold $accent"
            ),
            Content(against_target(result) + (help_used and f"\n{help_used.capitalize()}.")),
        ]
        if (kept.score, kept.help) != (result.score, result.help):
            stays = headline(kept, emoji=emoji)
            lines.append(Content(f"That was practice. Your result stays: {stays}"))
        if puzzle.series in (Series.DAILY, Series.OFFICIAL):
            lines.append(Content(f"Streak: {app.player.record(puzzle.series).current_streak}"))
        if not puzzle.is_lesson:
            share = app.painter.tiles.plain(self._share_text(emoji=emoji))
            app.farewell[kept.id] = share
            block = (
                Content(f" {line}".replace("\N{VARIATION SELECTOR-16}", "")).truncate(
                    self.text_width, ellipsis=True, pad=True
                )
                for line in share.splitlines()
            )
            lines += [Content(), Content("\n").join(block).stylize("on $surface")]
        if self._copied:
            lines.append(Content.styled(app.copy_outcome, "$success"))
        return Content("\n").join(lines)

    def _trophy(self, result: Result) -> list[Content]:
        """The medal and the share in large, and for a perfect pen its own banner."""
        medal, width = result.medal, self.text_width
        if medal is None or not self.app.painter.draws_pixels or self.app.size.height < _SHORT:
            return []
        colour, is_perfect = MEDAL_COLOURS[medal], medal is Medal.PERFECT
        figure = str(result.score) if result.percent is None else f"{result.percent}%"
        digits = lettering(figure, [colour])
        beside = (
            [*digits, Text(" " * digits[0].cell_len)]
            if digits[0].cell_len + 10 <= width
            else [Text()] * 4
        )
        picture = emblem("gem" if is_perfect else "medal", colour)
        lines = [Text("  ").join(pair) for pair in zip(picture, beside, strict=True)]
        if is_perfect and (banner := lettering("PERFECT!", _RAINBOW))[0].cell_len <= width:
            lines = [*banner, *lines]
        return [
            *(
                Content(" " * ((width - line.cell_len) // 2)) + Content.from_rich_text(line)
                for line in lines
            ),
            Content(),
        ]
