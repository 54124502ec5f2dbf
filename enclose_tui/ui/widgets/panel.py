from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from textual.content import Content, Span
from textual.geometry import Region
from textual.strip import Strip
from textual.visual import Visual
from textual.widget import Widget

_MARGIN = 2
_BLANK = Strip.blank(0)


class Section(NamedTuple):
    """Where there is no room for all, the sections with the highest `spare` are left out first."""

    lines: Sequence[Content]
    spare: int = 0
    at_foot: bool = False


class Panel(Widget):
    """Wrapped text, of which only the lines that change are drawn again."""

    auto_links = False

    def __init__(self) -> None:
        super().__init__()
        self._room, self._slack = (0, 0), 0
        self._lines: list[Strip] = []
        self._wrapped = lru_cache(256)(self._wrap)

    @property
    def text_width(self) -> int:
        return max(self._room[0] - _MARGIN - 1, 1)

    @property
    def text_height(self) -> int:
        return self._room[1]

    def resize_to(self, width: int, height: int, slack: int) -> None:
        """`slack` lines are left empty, half above and half below, unless the text needs them."""
        self._room, self._slack = (width, height), slack
        self._wrapped.cache_clear()  # The theme may have changed too.
        self._lines = []
        self.refresh()

    def height_of(self, lines: Iterable[Content]) -> int:
        return len(self._strips(lines))

    def show(self, sections: Iterable[Section], *, spaced: bool = True) -> None:
        gap = [_BLANK] * spaced
        blocks = [(each, self._strips(each.lines)) for each in sections]
        blocks = [block for block in blocks if block[1]]
        while sum(len(strips) + spaced for _, strips in blocks) - spaced > self.text_height:
            least = max(reversed(blocks), key=lambda block: block[0].spare)
            if not least[0].spare:
                break
            blocks.remove(least)
        head = [line for each, strips in blocks if not each.at_foot for line in (*strips, *gap)]
        foot = [line for each, strips in blocks if each.at_foot for line in (*gap, *strips)][
            spaced:
        ]
        free = max(self.text_height - len(head) - len(foot), 0)
        above = min(self._slack // 2, free)
        between = max(free - self._slack, 0)
        before, lines = self._lines, [*[_BLANK] * above, *head, *[_BLANK] * between, *foot]
        self._lines = lines + [_BLANK] * (self.text_height - len(lines))
        changed = (
            y for y, line in enumerate(self._lines) if y >= len(before) or before[y] is not line
        )
        if regions := [Region(0, y, self._room[0], 1) for y in changed]:
            self.refresh(*regions)

    def render_line(self, y: int) -> Strip:
        base = self.visual_style.rich_style
        line = self._lines[y] if y < len(self._lines) else _BLANK
        return (Strip.blank(_MARGIN, base) + line).adjust_cell_length(self.size.width, base)

    def _strips(self, lines: Iterable[Content]) -> list[Strip]:
        # Two pieces of Content are equal if their text is, so the key has their styles too.
        return [s for line in lines if line for s in self._wrapped(line.plain, tuple(line.spans))]

    def _wrap(self, text: str, spans: tuple[Span, ...]) -> list[Strip]:
        content = Content(text, list(spans))
        return Visual.to_strips(self, content, self.text_width, None, self.visual_style)
