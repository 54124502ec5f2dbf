"""A large tile as pixel art, painted in layers from the ground up."""

from functools import cache
from math import hypot

from enclose_tui.render import masonry
from enclose_tui.render.canvas import Canvas, Pixel, box
from enclose_tui.render.colours import darker, lighter, mix
from enclose_tui.render.looks import Cover, Cursor, Deal, Look, has
from enclose_tui.render.palettes import Palette
from enclose_tui.render.scene import DIRECTIONS, NEIGHBOURS, PORTAL_JUMP, Mark
from enclose_tui.render.sprites import INKS, sprite
from enclose_tui.render.tile_sets import EMOJI

_CORNERS = ((-1, -1), (-1, 1), (1, -1), (1, 1))
_ALONE = 1 << NEIGHBOURS.index((0, 0))
_SHADOW = "#0c1424"


class PixelTile:
    def __init__(self, look: Look, palette: Palette, scale: int) -> None:
        self._look, self._palette, self._side = look, palette, 2 * scale
        self._ground = palette.ground(look)
        self.canvas = Canvas(self._side, self._side, self._ground)
        if look.name == "water":
            self._water()
        elif look.name == "bridge":
            self._bridge()
        else:
            self._land()
        for layer in (self._trail, self._item, self._walls, self._deal, self._animals, self._mark):
            layer()
        self._cursor()

    def _water(self) -> None:
        canvas, palette, side, water = self.canvas, self._palette, self._side, self._look.water
        shores = [cell for cell in NEIGHBOURS if cell != (0, 0) and not has(water, *cell)]
        canvas.paint(canvas, palette.water)
        for reach, depth in ((side * 0.45 + 0.5, 0.55), (1, 0)):
            for shore in shores:
                canvas.paint(_near(shore, reach, side), mix(palette.shallows, palette.water, depth))
        if self._look.grain == 1 and len(shores) < 3:
            canvas.paint(box(side // 2, 1, side // 2 + 1, side // 2 + 1), palette.ripple, 0.35)
        if (-1, 0) in shores:
            bank = 1 + side // 10
            canvas.paint(box(0, 0, bank, side), palette.bank)
            canvas.paint(box(bank, 0, bank + 1, side), darker(palette.water, 0.25))

    def _bridge(self) -> None:
        canvas, side = self.canvas, self._side
        canvas.paint(canvas, self._palette.plank, 0.6 if self._look.cover or self._look.deal else 1)
        canvas.paint((pixel for pixel in canvas if pixel[1] % 2), _SHADOW, 0.18)
        canvas.paint(box(side - 1, 0, side, side), self._palette.bank)

    def _land(self) -> None:
        canvas, look, side, palette = self.canvas, self._look, self._side, self._palette
        if look.deal is Deal.GIVE_UP:
            period = side if side <= 6 else side // 2
            stripes = (pixel for pixel in canvas if sum(pixel) % period == period - 1)
            canvas.paint(canvas, palette.given_up, 0.35)
            canvas.paint(stripes, palette.stripe, 0.85 if look.name == "grass" else 0.4)
        elif look.cover in (Cover.WHEAT, Cover.SECOND_WHEAT) and not look.deal:
            self._wheat()
        elif side > 4 and look.grain < 3 and look.name == "grass":
            y, x = 1 + look.grain, (1, side - 4, 2)[look.grain]
            canvas.paint([(y, x), (y + 1, x + 1), (y, x + 2)], lighter(self._ground, 0.1))
        for down, right in _CORNERS:  # Land is rounded where it juts into the water.
            if side > 4 and has(look.water, down, 0) and has(look.water, 0, right):
                canvas.paint([self._corner(down, right)], palette.shallows)

    @property
    def _pitch(self) -> int:
        """A spacing that divides the tile, so that a pattern runs on into the next."""
        return next(n for n in (4, 3, 5) if self._side % n == 0)

    def _wheat(self) -> None:
        """Rows of stalks, each with a pale ear."""
        side, ground = self._side, self._ground
        if side == 4:
            self.canvas.paint([(1, 0), (3, 2)], darker(ground, 0.1))
            self.canvas.paint([(0, 0), (2, 2)], lighter(ground, 0.22))
            return
        pitch = self._pitch
        for y in range(0, side, pitch):
            ears = [(y, x) for x in range(y // pitch % 2, side, 2)]
            self.canvas.paint(ears, lighter(ground, 0.25))
            self.canvas.paint(box(y + pitch - 1, 0, y + pitch, side), darker(ground, 0.08))

    def _trail(self) -> None:
        if not (trail := self._look.trail):
            return
        side, (entering, leaving) = self._side, trail
        near, far = side // 2 - 1, side // 2 + 1
        arms = (
            box(0, near, far, far),
            box(near, near, far, side),
            box(near, near, side, far),
            box(near, 0, far, far),
        )
        path = set() if leaving == PORTAL_JUMP else set(arms[leaving])
        path |= set() if entering is None else arms[(entering + 2) % 4]
        if (
            self._look.name != "grass" and not self._look.deal
        ):  # An item would hide so narrow a path.
            self.canvas.paint(self.canvas, self._palette.path, 0.55)
        self.canvas.paint(path, self._palette.path, 0.8)
        if leaving != PORTAL_JUMP and self._look.name == "grass" and not self._look.animal:
            self.canvas.write(EMOJI.arrows[leaving] + " ", darker(self._palette.path, 0.7))

    def _item(self) -> None:
        look, side, canvas = self._look, self._side, self.canvas
        if look.name == "portal":
            self._portal()
        elif picture := sprite(look.name, side):
            top, left = (side - len(picture) + 1) // 2, (side - len(picture[0])) // 2
            canvas.stamp(picture, INKS[look.name], top, left)
        elif look.name not in ("grass", "water", "bridge"):
            canvas.write(EMOJI[look.name], self._palette.ink)

    def _portal(self) -> None:
        look, radius = self._look, self._side / 2
        colour = self._palette.portal(look.char)
        for y, x in self.canvas:
            out = hypot(y + 0.5 - radius, x + 0.5 - radius) / radius
            if out < 1:
                glow = lighter(colour, 0.45 if y < radius else 0.2) if out > 0.72 else colour
                self.canvas.paint([(y, x)], darker(colour, 0.45) if out < 0.5 else glow)
        label = look.char + ("!" if look.trail else EMOJI.portal)
        self.canvas.write(label, "#ffffff", darker(colour, 0.45) if radius > 2 else colour)

    def _walls(self) -> None:
        look = self._look
        if look.walls:
            self._build(masonry.outline(look.walls, look.water, self._side), 1)
            if look.has_wall:
                self.canvas.erase_text()
        if look.cursor is Cursor.BUILDS and not look.mark:
            self._build(masonry.outline(_ALONE, 0, self._side), 0.7)
            self.canvas.erase_text()

    def _build(self, shape: frozenset[Pixel], opacity: float) -> None:
        """Light falls from the upper left, on a pale coping over courses of brick."""
        canvas = self.canvas
        brick = self._palette.plank if self._look.wall_name == "fence" else self._palette.wall
        brick = brick if opacity == 1 else lighter(brick, 0.45)
        face = max(1, self._side // 3)
        for y, x in canvas:
            if (y, x) not in shape:
                if opacity == 1 and ((y - 1, x) in shape or (y - 1, x - 1) in shape):
                    canvas.paint([(y, x)], _SHADOW, 0.3)
            elif any((y + below, x) not in shape for below in range(1, face + 1)):
                is_joint = (x + 2 * y) % self._pitch == 0
                canvas.paint([(y, x)], darker(brick, 0.5 if is_joint else 0.3), opacity)
            elif (y - 1, x) not in shape:
                canvas.paint([(y, x)], lighter(brick, 0.35), opacity)
            else:
                is_joint = (x + 2 * y) % self._pitch == 0
                canvas.paint([(y, x)], lighter(brick, 0.14) if is_joint else brick, opacity)

    def _deal(self) -> None:
        """Ground to take has a bright edge, which runs over any wall that it swallows."""
        look, side = self._look, self._side
        if look.deal is not Deal.TAKE:
            return
        if look.has_wall:
            self.canvas.paint(self.canvas, self._ground, 0.45)
        edges = (
            box(0, 0, 1, side),
            box(0, side - 1, side, side),
            box(side - 1, 0, side, side),
            box(0, 0, side, 1),
        )
        for edge, step in zip(edges, DIRECTIONS, strict=True):
            if not has(look.same_deal, *step) and look.name == "grass":
                self.canvas.paint(edge, lighter(self._ground, 0.55))
        if look.name == "grass" and not look.trail:
            self.canvas.write(EMOJI["take"], darker(self._ground, 0.45))

    def _mark(self) -> None:
        canvas, palette, side, mark = self.canvas, self._palette, self._side, self._look.mark
        if mark in (Mark.ADD, Mark.REMOVE):
            colour, ink = (
                (palette.add, palette.ink) if mark is Mark.ADD else (palette.remove, "#ffffff")
            )
            canvas.erase_text()
            canvas.paint(canvas, colour)
            inner, middle = box(1, 1, side - 1, side - 1), (side // 2 - 1, side // 2)
            if side <= 6:
                canvas.write(EMOJI[mark], ink)
            elif mark is Mark.ADD:
                canvas.paint(((y, x) for y, x in inner if y in middle or x in middle), ink)
            else:
                canvas.paint(((y, x) for y, x in inner if x in (y, side - 1 - y)), ink)
        elif mark is Mark.DONE and (self._look.name == "grass" or self._look.has_wall):
            canvas.write(f"{EMOJI.tick} ", palette.ink, palette.done)
        elif mark is Mark.DOUBT:
            canvas.paint(canvas, palette.add, 0.7)
            canvas.write("??", palette.ink)
        elif mark is Mark.SPARKLE:
            grain, size = self._look.grain, 1 + side // 8
            for piece in range(3):
                y, x = (grain * 3 + piece * 5) % side, (grain + piece * piece * 2) % side
                colour = palette.confetti[(grain + piece) % len(palette.confetti)]
                canvas.paint(box(y, x, y + size, x + size), colour)

    def _cursor(self) -> None:
        if self._look.cursor:
            for down, right in _CORNERS:
                y, x = self._corner(down, right)
                for step in range(max(1, self._side // 3)):
                    arms = [(y - down * step, x), (y, x - right * step)]
                    self.canvas.paint(arms, self._palette.cursor)

    def _animals(self) -> None:
        """An animal is a little larger than its tile, and stands on that tile's lower edge."""
        side = self._side
        for down, right, name, is_jumping in sorted(self._look.figures):
            picture = sprite(name, side + 3)
            assert picture
            top = (down + 1) * side - len(picture) - is_jumping * (side // 3)
            left = right * side + (side - len(picture[0])) // 2
            if not (down or right):
                self.canvas.erase_text()
                self.canvas.paint(box(side - 1, 0, side, side), _SHADOW, 0.25)
            self.canvas.stamp(picture, INKS[name], top, left)

    def _corner(self, down: int, right: int) -> Pixel:
        return (self._side - 1) * (down > 0), (self._side - 1) * (right > 0)


@cache
def _near(neighbour: Pixel, reach: float, side: int) -> list[Pixel]:
    """The pixels of a tile that lie within `reach` of one of its neighbours."""

    def gap(place: int, way: int) -> float:
        return (place + 0.5, 0, side - place - 0.5)[way + 1]

    down, right = neighbour
    return [(y, x) for y, x in box(0, 0, side, side) if hypot(gap(y, down), gap(x, right)) < reach]
