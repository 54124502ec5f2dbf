"""Turns a scene into styled text, a row at a time."""

from collections.abc import Iterable, Iterator
from functools import cache

from rich.segment import Segment
from rich.style import Style
from rich.text import Text

from enclose_tui.render.palettes import DARK, Palette, palette_for
from enclose_tui.render.scene import PORTAL_JUMP, Mark, Scene
from enclose_tui.render.tile_sets import EMOJI, TILE_SETS, TileSet
from enclose_tui.rules import PORTAL_CHARS, Cell
from enclose_tui.rules.cells import column_name

LABEL = Style(dim=True)
_CURSOR_ON = {".": "[]", "~": "~~"}


@cache
def _style(ink: str, ground: str, bold: bool = False) -> Style:
    return Style(color=ink, bgcolor=ground, bold=bold)


class Painter:
    """At scale 2 a tile is four columns by two lines, and so on."""

    def __init__(
        self, tiles: TileSet = EMOJI, palette: Palette = DARK, *, colour: bool = True
    ) -> None:
        self.tiles = tiles
        self.palette = palette
        self._colour = colour

    def look(self, scene: Scene, cell: Cell) -> tuple[str, Style]:
        """A cell's two columns of text, and their style."""
        tiles, palette = self.tiles, self.palette
        row, column = cell
        char = scene.rows[row][column]
        name = scene.mode.tiles[char].name if char in scene.mode.tiles else "grass"
        if name == "water":
            still = self._colour and tiles is EMOJI and (3 * row + column) % 5
            return "  " if still else tiles["water"], _style(palette.ripple, palette.water)

        check = (row + column) % 2
        glyph = "" if name == "portal" else tiles[name]
        ink, ground, bold = palette.ink, palette.grass[check], name != "grass"
        if name == "grass" and not self._colour:
            glyph = tiles.dot + " "
        for index, pen in enumerate(scene.pens if any(scene.pens) else (scene.former,)):
            if cell in pen:
                ground = (palette.second_wheat if index else palette.wheat)[check]
                if name == "grass":
                    glyph, ink = tiles["second wheat" if index else "wheat"], palette.stalk
                break
        if cell in scene.give_up:
            glyph = tiles["give up"] if name == "grass" else glyph
            ink, ground = palette.remove, ground if name == "grass" else palette.lost
        elif cell in scene.take:
            glyph = tiles["take"] if name == "grass" else glyph
            ink, ground = palette.grass[1], palette.area[check]
        direction = scene.trail.get(cell)
        if direction is not None and name == "grass" and direction != PORTAL_JUMP:
            glyph, ink, bold = tiles.arrows[direction] + " ", palette.trail, True
        if name == "portal":
            ink = "bright_white"
            ground = palette.portals[PORTAL_CHARS.index(char) % len(palette.portals)]
            glyph = char + (tiles.portal if direction is None else "!")
        elif name in ("rock", "bridge"):
            ground = palette.stone if name == "rock" or ground in palette.grass else ground
        if cell in scene.walls:
            glyph, ink, ground = tiles[scene.mode.wall_name], "bright_white", palette.wall

        is_covered = len(glyph) == 2 and (name != "grass" or cell in scene.walls)
        if is_covered and (cell in scene.take or cell in scene.give_up):
            glyph = glyph[0] + tiles["take" if cell in scene.take else "give up"][0]

        match mark := scene.marks.get(cell):
            case Mark.ADD:
                glyph, ink, ground, bold = tiles[mark], palette.ink, palette.add, True
            case Mark.REMOVE:
                glyph, ink, ground, bold = tiles[mark], "bright_white", palette.remove, True
            case Mark.DONE if name == "grass" or cell in scene.walls:
                glyph, ink, ground, bold = tiles.tick + " ", palette.ink, palette.won, True
                if cell in scene.walls:
                    glyph = tiles[scene.mode.wall_name]
            case Mark.SPARKLE:
                glyph = tiles[mark]
            case Mark.RUNNER:
                glyph, ink = tiles[scene.runner], palette.ink
        return glyph, _style(ink, ground, bold)

    def line(
        self,
        scene: Scene,
        row: int,
        columns: Iterable[int],
        scale: int = 1,
        part: int = 0,
        cursor: Cell | None = None,
    ) -> Iterator[Segment]:
        """Line `part` of a row of tiles."""
        margin, on_glyph_line = " " * (scale - 1), part == (scale - 1) // 2
        for column in columns:
            glyph, style = self.look(scene, (row, column))
            if glyph == self.tiles[scene.mode.wall_name] and (row, column) != cursor:
                text = glyph * scale  # a wall fills its tile
            else:
                text = margin + (glyph if on_glyph_line else "  ") + margin
            if (row, column) != cursor:
                yield Segment(text, style)
            elif scale > 1:  # there is room to frame the tile rather than hide it
                frame = self._cursor_style(style, marked=False)
                left, right = ("[", "]") if on_glyph_line else (" ", " ")
                yield from (Segment(left, frame), Segment(text[1:-1], style), Segment(right, frame))
            else:
                if cursor not in scene.walls and cursor not in scene.marks:
                    text = _CURSOR_ON.get(scene.rows[row][column], text)
                yield Segment(text, self._cursor_style(style, marked=cursor in scene.marks))

    def signpost(self, direction: int, scale: int) -> Segment:
        """A tile that points to a hint out of view."""
        arrows = self.tiles.arrows[direction] * 2 * scale
        return Segment(arrows, _style(self.palette.ink, self.palette.add, True))

    def _cursor_style(self, under: Style, *, marked: bool) -> Style:
        if not self._colour:
            return Style(reverse=True, bold=True)
        if marked:  # a hint keeps its colour
            return under + Style(underline=True)
        return _style(self.palette.cursor_ink, self.palette.cursor, True)

    def picture(self, scene: Scene) -> Text:
        """The whole board with its labels."""
        columns, gutter = range(scene.width), len(str(scene.height)) + 1
        lines = [Text.assemble((" " * gutter + column_labels(columns, 1), LABEL))]
        for row in range(scene.height):
            label = Segment(f"{row + 1} ".rjust(gutter), LABEL)
            lines.append(_text([label, *self.line(scene, row, columns)]))
        return Text("\n").join(lines)

    def preview(self, scene: Scene, height: int, width: int) -> Text:
        """The board without labels, as large as fits these lines and columns, or its corner."""
        scale = 2 if 2 * scene.height <= height and 4 * scene.width <= width else 1
        columns = range(min(scene.width, width // 2))
        return Text("\n").join(
            _text(self.line(scene, row, columns, scale, part))
            for row in range(min(scene.height, height))
            for part in range(scale)
        )


def _text(segments: Iterable[Segment]) -> Text:
    return Text.assemble(*((text, style or "") for text, style, _ in Segment.simplify(segments)))


def column_labels(columns: range, scale: int) -> str:
    """Names over the columns. Where long names would run together, only some are shown."""
    text = ""
    for position, column in enumerate(columns):
        start = 2 * scale * position + scale - 1
        if not text or len(text) < start:
            text = text.ljust(start) + column_name(column)
    return text.ljust(2 * scale * len(columns))[: 2 * scale * len(columns)]


def painter_for(tile_set: str, theme: str, colour_system: str | None) -> Painter:
    palette = palette_for(theme, colour_system)
    return Painter(TILE_SETS.get(tile_set, EMOJI), palette, colour=colour_system is not None)
