"""The result of a submission."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from textual.content import Content

from enclose_tui.levels.puzzle import Puzzle, Series
from enclose_tui.play.results import Result
from enclose_tui.printing.tile_sets import EMOJI
from enclose_tui.ui.screens.dialogs import Dialog

if TYPE_CHECKING:
    from enclose_tui.ui.app import EncloseApp


def result_dialog(
    app: EncloseApp,
    puzzle: Puzzle,
    result: Result,
    counts: bool,
    review: Callable[[], None],
    *,
    copied: bool = False,
) -> Dialog:
    emoji = app.painter.tiles is EMOJI
    kept = app.player.result_of(puzzle) or result
    share = kept.share_text(puzzle)
    target = f"the optimum {result.target}" if result.proven else f"{result.target}, the best found"
    lines = [
        Content.styled(result.headline(emoji=emoji), "bold $accent"),
        Content(f"{result.score} of {target}. {result.remarks.capitalize()}".strip(". ") + "."),
    ]
    if not counts and kept != result:
        lines.append(Content(f"That was practice. Your result stays: {kept.headline(emoji=emoji)}"))
    if puzzle.series in (Series.DAILY, Series.OFFICIAL):
        lines.append(Content(f"Streak: {app.player.record(puzzle.series).current_streak}"))
    shown = (
        share
        if emoji
        else app.painter.tiles.plain(share.replace(kept.headline(), kept.headline(emoji=False)))
    )
    if not puzzle.is_lesson:
        app.last_share = shown
        lines += [Content(), Content.styled(shown, "on $panel")]
    if copied:
        lines.append(
            Content.styled("Sent to the clipboard. It is also printed when you quit.", "dim")
        )

    def copy() -> None:
        app.copy_to_clipboard(share)
        app.push_screen(result_dialog(app, puzzle, result, counts, review, copied=True))

    return Dialog(
        Content("\n").join(lines),
        {
            **({} if puzzle.is_lesson else {"c": ("copy", copy)}),
            "o": ("review", review),
            "n": (puzzle.follow_up_name, partial(app.open_follow_up, puzzle)),
            "escape": ("back", None),
        },
    )
