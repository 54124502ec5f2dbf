"""The result of a submission."""

from collections.abc import Callable
from functools import partial

from rich.text import Text
from textual.content import Content

from enclose_tui.levels import calendar
from enclose_tui.levels.puzzle import Series
from enclose_tui.play.playthrough import Playthrough
from enclose_tui.play.second_tries import comes_back_on, first_try
from enclose_tui.render.duels import outcome
from enclose_tui.render.lettering import emblem, lettering
from enclose_tui.render.results import (
    MEDAL_COLOURS,
    against_target,
    first_time,
    headline,
    remarks,
    share_text,
)
from enclose_tui.render.sentences import duration
from enclose_tui.render.tile_sets import EMOJI
from enclose_tui.storage.results import Medal, Result, day_id
from enclose_tui.ui.screens.challenge import ChallengeScreen
from enclose_tui.ui.screens.dialogs import Answers, Dialog

_RAINBOW = ("#f0564a", "#f09030", "#e0b800", "#58b847", "#2fb8c9", "#4f86f0", "#a86af0", "#f05fa8")


class ResultDialog(Dialog):
    """It takes in the grade if the proof arrives while it is open."""

    def __init__(
        self,
        play: Playthrough,
        attempt: Result,
        review: Callable[[], None],
        compare: Callable[[], None],
    ) -> None:
        self._play, self._attempt, self._copied = play, attempt, False
        self._compare, puzzle = compare, play.puzzle
        can_challenge = not puzzle.is_lesson and play.challenge()
        answers: Answers = {
            **({} if puzzle.is_lesson else {"copy": ("copy", None)}),
            **({"challenge": ("challenge", None)} if can_challenge else {}),
            **({"compare": ("both pens", None)} if play.rivals.duels else {}),
            "review": ("review", review),
            "onward": (puzzle.follow_up_name, partial(self.app.open_follow_up, puzzle)),
            "cancel": ("back", None),
        }
        super().__init__("", answers)
        self.reword(self._wording())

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
        elif name == "challenge":
            self.app.push_screen(ChallengeScreen(self._play))
        elif name == "compare":
            self._compare()
        else:
            super().answer(name)

    @property
    def _standing(self) -> Result:
        return self._play.result or self._attempt

    def _share_text(self, *, emoji: bool) -> str:
        puzzle, saves = self._play.puzzle, self.app.player.saves
        daily = saves.result(day_id(Series.OFFICIAL, puzzle.day)) if puzzle.day else None
        if self._play.is_on_another_board:
            puzzle = saves.puzzle(self._standing.game) or puzzle
        return share_text(self._standing, puzzle, daily, emoji=emoji)

    def _wording(self) -> Content:
        app, puzzle, kept = self.app, self._play.puzzle, self._standing
        emoji = app.painter.tiles is EMOJI
        attempt = self._attempt
        is_same = (kept.score, kept.help) == (attempt.score, attempt.help)
        counts = is_same and not self._play.is_on_another_board
        result = kept if counts else self._play.graded(attempt)
        spent = "" if result.seconds is None else f"Time {duration(result.seconds)}."
        how = " ".join(filter(None, [spent, (used := remarks(result)) and f"{used.capitalize()}."]))
        is_practice = result.help.revealed and not kept.help.revealed
        lines = [
            Content.styled(
                "Practice" if is_practice else headline(result, emoji=emoji), "bold $accent"
            ),
            Content(against_target(result) + (how and f"\n{how}")),
        ]
        if not counts:
            stays = headline(kept, emoji=emoji)
            lines.append(Content(f"That was practice. Your result stays: {stays}"))
        if puzzle.series in (Series.DAILY, Series.OFFICIAL):
            lines.append(Content(f"Streak: {app.player.record(puzzle.series).current_streak}"))
        if first := first_try(puzzle, app.player.saves):
            lines.append(Content(f"{first_time(first).capitalize()}. That result stands."))
        lines += (Content(outcome(duel)) for duel in self._play.rivals.duels[:1])
        if counts and (day := comes_back_on(kept)) and day > calendar.today():
            lines.append(Content.styled(f"Second try on {day:%A}.", "dim"))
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
        trophies = ([] if is_practice else self._trophy(result, banner=b) for b in (True, False))
        adorned = (Content("\n").join([*trophy, *lines]) for trophy in trophies)
        return next(filter(self.has_room_for, adorned), Content("\n").join(lines))

    def _trophy(self, result: Result, *, banner: bool) -> list[Content]:
        """The medal and the share in large. Only a perfect pen has a banner."""
        medal, width = result.medal, self.text_width
        if medal is None or not self.app.painter.draws_pixels:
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
        if banner and is_perfect and (word := lettering("PERFECT!", _RAINBOW))[0].cell_len <= width:
            lines = [*word, *lines]
        return [
            *(
                Content(" " * ((width - line.cell_len) // 2)) + Content.from_rich_text(line)
                for line in lines
            ),
            Content(),
        ]
