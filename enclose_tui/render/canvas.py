"""A small picture of square pixels, two to a character, with text on top."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby, product

from rich.segment import Segment

from enclose_tui.render.colours import mix, style

type Pixel = tuple[int, int]  # down, then right


class Canvas:
    def __init__(self, height: int, width: int, colour: str) -> None:
        self.height, self.width = height, width
        self._pixels = dict.fromkeys(product(range(height), range(width)), colour)
        self._text: tuple[str, str, str | None] | None = None

    def __iter__(self) -> Iterator[Pixel]:
        return iter(self._pixels)

    def paint(self, pixels: Iterable[Pixel], colour: str, opacity: float = 1) -> None:
        """Pixels that lie off the canvas are left out."""
        for pixel in pixels:
            if pixel in self._pixels:
                self._pixels[pixel] = (
                    colour if opacity == 1 else mix(self._pixels[pixel], colour, opacity)
                )

    def stamp(self, sprite: Sequence[str], inks: Mapping[str, str], top: int, left: int) -> None:
        """A character with no ink is transparent."""
        for y, line in enumerate(sprite, top):
            for x, char in enumerate(line, left):
                if char in inks and (y, x) in self._pixels:
                    self._pixels[y, x] = inks[char]

    def write(self, text: str, ink: str, ground: str | None = None) -> None:
        """Two columns, in the middle. It takes the place of any text there."""
        self._text = text, ink, ground

    def erase_text(self) -> None:
        self._text = None

    def lines(self, *, in_256: bool = False) -> list[list[Segment]]:
        return [[*self._line(y, in_256)] for y in range(0, self.height, 2)]

    def _line(self, y: int, in_256: bool) -> Iterator[Segment]:
        pairs = [(self._pixels[y, x], self._pixels[y + 1, x]) for x in range(self.width)]
        if self._text is None or y != (self.height - 2) // 4 * 2:
            yield from _blocks(pairs, in_256)
            return
        (text, ink, ground), x = self._text, self.width // 2 - 1
        yield from _blocks(pairs[:x], in_256)
        yield Segment(text, style(ink, ground or pairs[x][1], bold=True, in_256=in_256))
        yield from _blocks(pairs[x + 2 :], in_256)


def _blocks(pairs: list[tuple[str, str]], in_256: bool) -> Iterator[Segment]:
    for (upper, lower), run in groupby(pairs):
        text = (" " if upper == lower else "▄") * len([*run])
        yield Segment(text, style(lower, upper, in_256=in_256))


def box(top: int, left: int, bottom: int, right: int) -> set[Pixel]:
    """`bottom` and `right` are one past the last."""
    return set(product(range(top, bottom), range(left, right)))
