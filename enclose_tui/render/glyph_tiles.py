"""A tile as two columns of text: an emoji grid, and every size where there are too few colours."""

from typing import NamedTuple

from rich.segment import Segment
from rich.style import Style

from enclose_tui.render.colours import darker, lighter, mix, style
from enclose_tui.render.looks import Cover, Cursor, Deal, Look, has
from enclose_tui.render.palettes import Palette
from enclose_tui.render.scene import DIRECTIONS, PORTAL_JUMP, Mark
from enclose_tui.render.tile_sets import EMOJI, TileSet

_CURSOR_ON = {"grass": "[]", "water": "~~"}


class _Glyph(NamedTuple):
    text: str
    ink: str
    ground: str
    bold: bool = False
    fills: bool = False  # whether it is repeated over a large tile, rather than set in the middle


class GlyphTiles:
    def __init__(self, tiles: TileSet, palette: Palette, *, is_printed: bool) -> None:
        """A printed board must still be that board when it is copied without its colours."""
        self._tiles, self._palette, self._is_printed = tiles, palette, is_printed
        self._is_shaded = tiles is EMOJI and palette.is_shaded and not is_printed
        self._needs_shapes = is_printed or not palette.has_colour

    def lines(self, look: Look, scale: int) -> list[list[Segment]]:
        glyph = self._water(look) if look.name == "water" else self._land(look)
        glyph = self._marked(look, glyph)
        if scale == 1:
            return [[self._under_cursor(look, glyph) if look.cursor else self._segment(glyph)]]
        lines, margin = [], " " * (scale - 1)
        for part in range(scale):
            middle = glyph.text if part == (scale - 1) // 2 else "  "
            text = glyph.text * scale if glyph.fills else margin + middle + margin
            line = [self._segment(glyph._replace(text=text))]
            if look.cursor:  # The frame lies over the edge of the tile, which keeps its size.
                inner = Segment.divide(line, [1, 2 * scale - 1, 2 * scale])
                frame = self._cursor_style()
                line = [Segment("[", frame), *[*inner][1], Segment("]", frame)]
            lines.append(line)
        return lines

    def _segment(self, glyph: _Glyph) -> Segment:
        look = style(glyph.ink, glyph.ground, bold=glyph.bold, in_256=self._palette.in_256)
        return Segment(glyph.text, look)

    def _water(self, look: Look) -> _Glyph:
        palette = self._palette
        if not self._is_shaded:
            still = not self._needs_shapes and self._tiles is EMOJI and look.grain != 1
            return _Glyph(
                "  " if still else self._tiles["water"], palette.ripple, palette.water, fills=True
            )
        shores = sum(not has(look.water, *step) for step in DIRECTIONS)
        ground = mix(palette.water, palette.shallows, 0.45 if shores else 0)
        if not has(look.water, -1, 0):
            return _Glyph("▆▆", ground, palette.bank)
        ripple = mix(ground, palette.ripple, 0.6)
        return _Glyph(self._tiles["water"] if look.grain == 1 else "  ", ripple, ground)

    def _land(self, look: Look) -> _Glyph:
        tiles, palette, ground = self._tiles, self._palette, self._palette.ground(look)
        if look.has_wall and self._is_printed and look.name != "grass":
            return _Glyph(f"{look.char}#", "#ffffff", palette.wall, True)
        if look.has_wall:
            if look.deal is Deal.TAKE:  # An emoji would hide that this wall is on the lit ground.
                return _Glyph(tiles["taken wall"], ground, palette.wall, True, True)
            return _Glyph(
                self._dealt(look, tiles[look.wall_name]),
                "#ffffff",
                darker(palette.wall, 0.3 * self._is_shaded),
                True,
                True,
            )
        if look.name == "portal" and not look.animal:
            text = self._dealt(look, look.char + ("!" if look.trail else tiles.portal))
            return _Glyph(text, "#ffffff", palette.portal(look.char), True)
        if name := look.animal:
            badge = ground if look.deal is Deal.TAKE else palette.badge(name)
            return _Glyph(self._dealt(look, tiles[name]), palette.ink, badge, True)
        if look.name == "grass":
            return self._grass(look, ground)
        if look.deal is Deal.GIVE_UP:
            ground = palette.given_up
        elif look.trail and not look.deal:
            ground = palette.path
        elif look.name in ("rock", "bridge") and not (look.cover or look.deal):
            ground = palette.stone if look.name == "rock" else palette.plank
        return _Glyph(self._dealt(look, tiles[look.name]), palette.ink, ground, True)

    def _grass(self, look: Look, ground: str) -> _Glyph:
        tiles, palette = self._tiles, self._palette
        if look.trail and look.trail[1] != PORTAL_JUMP:
            arrow = self._dealt(look, tiles.arrows[look.trail[1]] + " ")
            if look.deal or not self._is_shaded:
                return _Glyph(arrow, palette.ink if look.deal else palette.trail, ground, True)
            return _Glyph(arrow, darker(palette.path, 0.7), mix(ground, palette.path, 0.6), True)
        if look.deal is Deal.GIVE_UP:
            return _Glyph(tiles["give up"], palette.stripe, ground, True, True)
        if look.deal is Deal.TAKE:
            return _Glyph(tiles["take"], darker(ground, 0.6), ground, True, True)
        if look.cover in (Cover.WHEAT, Cover.SECOND_WHEAT):
            text = tiles["wheat" if look.cover is Cover.WHEAT else "second wheat"]
            return _Glyph(text, darker(ground, 0.3 if self._is_shaded else 1), ground, fills=True)
        if look.cover and not self._is_shaded:
            return _Glyph(tiles["pale"], palette.ink, ground)
        if self._is_shaded and has(look.walls, -1, 0):
            return _Glyph("▆▆", ground, darker(ground, 0.3))
        if self._is_shaded:
            return _Glyph({2: " ,", 5: "' "}.get(look.grain, "  "), lighter(ground, 0.2), ground)
        return _Glyph(tiles.dot + " " if self._needs_shapes else "  ", palette.ink, ground)

    def _dealt(self, look: Look, text: str) -> str:
        """Where there is a column to spare, it says without colour that this ground is traded."""
        if look.deal and len(text) == 2:
            return text[0] + self._tiles["take" if look.deal is Deal.TAKE else "give up"][0]
        return text

    def _marked(self, look: Look, glyph: _Glyph) -> _Glyph:
        tiles, palette = self._tiles, self._palette
        match look.mark:
            case Mark.ADD | Mark.REMOVE if self._is_printed and look.name != "grass":
                marked = self._marked(look._replace(name="grass"), glyph)
                return marked._replace(text=look.char + marked.text[0])
            case Mark.DOUBT:
                return _Glyph("??", palette.ink, palette.add, True, True)
            case Mark.ADD:
                return _Glyph(tiles[look.mark], palette.ink, palette.add, True, True)
            case Mark.REMOVE:
                return _Glyph(tiles[look.mark], "#ffffff", palette.remove, True, True)
            case Mark.DONE if look.has_wall:
                return glyph._replace(ground=palette.done, ink=palette.ink)
            case Mark.DONE if look.name == "grass":
                return _Glyph(tiles.tick + " ", palette.ink, palette.done, True)
            case Mark.SPARKLE if look.name in _CURSOR_ON and not (look.has_wall or look.animal):
                ground = palette.water if look.name == "water" else palette.ground(look)
                return _Glyph(tiles["party" if look.grain == 3 else "sparkle"], palette.add, ground)
        return glyph

    def _under_cursor(self, look: Look, glyph: _Glyph) -> Segment:
        if look.mark in (Mark.ADD, Mark.REMOVE) and self._palette.has_colour:
            return Segment(glyph.text, style(glyph.ground, self._palette.ink, bold=True))
        palette = self._palette
        if look.has_wall and self._is_shaded:  # A pale ground would make the emoji look smaller.
            return self._segment(_Glyph("[]", "#ffffff", palette.wall, True))
        if look.has_wall or look.animal or look.mark or look.name not in _CURSOR_ON:
            return Segment(glyph.text, self._cursor_style())
        if look.cursor is Cursor.BUILDS and self._is_shaded:
            return self._segment(
                _Glyph("[]", darker(palette.wall, 0.3), lighter(palette.wall, 0.65), True)
            )
        return Segment(_CURSOR_ON[look.name], self._cursor_style())

    def _cursor_style(self) -> Style:
        if not self._palette.has_colour:
            return Style(reverse=True, bold=True)
        return style(self._palette.cursor_ink, self._palette.cursor, bold=True)
