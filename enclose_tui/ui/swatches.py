"""Sentences that start with a sample of the mark that they speak of."""

from textwrap import wrap
from typing import TYPE_CHECKING

from textual.content import Content

from enclose_tui.render.painter import Painter
from enclose_tui.render.scene import Mark, Scene
from enclose_tui.rules import Mode

if TYPE_CHECKING:
    from enclose_tui.coach.trade import Trade

_HERE = frozenset([(0, 0)])
_INDENT = 3
_MOST_TICKS = 12


def swatch(painter: Painter, sample: Scene) -> Content:
    return Content.from_rich_text(painter.swatch(sample))


class Swatches:
    def __init__(self, painter: Painter, mode: Mode, width: int) -> None:
        self._painter, self._mode, self._width = painter, mode, width

    def of_trade(self, trade: Trade, *, has_pen: bool = True) -> list[Content]:
        giving, taking = trade.sentences if has_pen else trade.sentences_without_a_pen
        pens = (_HERE,) if has_pen else ()
        samples = {
            giving: Scene((".",), self._mode, pens=pens, give_up=_HERE),
            taking: Scene((".",), self._mode, take=_HERE),
        }
        if not (trade.give_up or trade.take):
            return [Content(trade.text)]
        return [self._beside(scene, text) for text, scene in samples.items() if text]

    def of_task(self, mark: Mark, text: str, done: int, left: int) -> Content:
        tiles = self._painter.tiles
        ticks = tiles.tick * done + tiles.dot * left
        progress = ticks if len(ticks) <= _MOST_TICKS else f"({done} done)"
        sample = Scene((".",), self._mode, marks={(0, 0): mark})
        return self._beside(sample, f"{text} {progress}").highlight_regex(
            f"{tiles.tick}+(?=\\W*$)", style="bold $success"
        )

    def _beside(self, sample: Scene, text: str) -> Content:
        lines = wrap(text, max(self._width - _INDENT, 10), break_on_hyphens=False)
        words = Content(("\n" + " " * _INDENT).join(lines))
        words = words.highlight_regex(r"(?<=\()\+\d+", style="bold $success")
        words = words.highlight_regex(r"(?<=\()-\d+", style="bold $error")
        return Content.assemble(swatch(self._painter, sample), " ", words)
