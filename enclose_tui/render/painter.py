"""Turns a scene into styled text, a row of tiles at a time."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import chain

from rich.segment import Segment
from rich.style import Style
from rich.text import Text

from enclose_tui.levels.formats.printed import facts_of
from enclose_tui.render.colours import style
from enclose_tui.render.glyph_tiles import GlyphTiles
from enclose_tui.render.looks import Look, looks_in_row
from enclose_tui.render.palettes import DARK, Palette, palette_for
from enclose_tui.render.scene import Scene
from enclose_tui.render.tile_sets import EMOJI, TILE_SETS, TileSet
from enclose_tui.rules import Cell, Level
from enclose_tui.rules.cells import column_name

LABEL = Style(dim=True)
_MOST_TILES_KEPT = 8192


class Painter:
    """At scale 2 a tile is four columns by two lines, and so on."""

    def __init__(
        self, tiles: TileSet = EMOJI, palette: Palette = DARK, *, is_printed: bool = False
    ) -> None:
        self.tiles, self.palette = tiles, palette
        self.draws_pixels = tiles is EMOJI and palette.is_shaded
        self.largest_scale = 6 if self.draws_pixels else 3
        self._glyphs = GlyphTiles(tiles, palette, is_printed=is_printed)
        self._tile = lru_cache(_MOST_TILES_KEPT)(self._draw_tile)

    def row(
        self, scene: Scene, row: int, columns: range, scale: int = 1, cursor: Cell | None = None
    ) -> list[list[Segment]]:
        """The `scale` lines of a row of tiles."""
        tiles = [self._tile(look, scale) for look in looks_in_row(scene, row, columns, cursor)]
        return [[*chain.from_iterable(tile[part] for tile in tiles)] for part in range(scale)]

    def swatch(self, scene: Scene) -> Text:
        """A scene of one tile, to set beside words."""
        return text_of(self.row(scene, 0, range(1)))

    def signpost(self, direction: int, scale: int) -> Segment:
        """A tile that points to a hint out of view."""
        arrows = self.tiles.arrows[direction] * 2 * scale
        return Segment(arrows, style(self.palette.ink, self.palette.add, bold=True))

    def picture(self, level: Level, scene: Scene) -> Text:
        """The whole board with its labels."""
        columns, gutter = range(scene.width), len(str(scene.height)) + 1
        lines = [[Segment(" " * gutter + f"{column_labels(columns, 1)} {facts_of(level)}", LABEL)]]
        for row in range(scene.height):
            lines.append(
                [Segment(f"{row + 1} ".rjust(gutter), LABEL), *self.row(scene, row, columns)[0]]
            )
        return text_of(lines)

    def _draw_tile(self, look: Look, scale: int) -> list[list[Segment]]:
        if scale == 1 or not self.draws_pixels:
            return self._glyphs.lines(look, scale)

        from enclose_tui.render.pixel_tiles import PixelTile  # A small terminal never needs it.

        return PixelTile(look, self.palette, scale).canvas.lines(in_256=self.palette.in_256)


def text_of(lines: Iterable[Iterable[Segment]]) -> Text:
    return Text("\n").join(
        Text.assemble(*((text, look or "") for text, look, _ in Segment.simplify(line)))
        for line in lines
    )


def column_labels(columns: range, scale: int) -> str:
    """Names over the columns. Where long names would run together, only some are shown."""
    text = ""
    for position, column in enumerate(columns):
        start = 2 * scale * position + scale - 1
        if not text or len(text) < start:
            text = text.ljust(start) + column_name(column)
    return text.ljust(2 * scale * len(columns))[: 2 * scale * len(columns)]


def painter_for(
    tile_set: str, theme: str, colour_system: str | None, *, is_printed: bool = False
) -> Painter:
    return Painter(
        TILE_SETS.get(tile_set, EMOJI), palette_for(theme, colour_system), is_printed=is_printed
    )
