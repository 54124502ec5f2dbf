import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.geometry import Region, clamp
from textual.message import Message
from textual.strip import Strip
from textual.timer import Timer
from textual.widget import Widget

from enclose_tui.render.painter import LABEL, Painter, column_labels
from enclose_tui.render.scene import Mark, Scene
from enclose_tui.rules import Cell
from enclose_tui.rules.cells import column_name

_POINTED = Style(bold=True)
_FRAME_SECONDS = 0.035
_SCROLL_MARGIN = 2
_WHEEL_TILES = 3
_TO_DO = (Mark.ADD, Mark.REMOVE)


class Board(Widget):
    """Draws a scene, a line at a time, and scrolls it by whole tiles."""

    @dataclass
    class Touched(Message):
        """A press on a cell, or a drag onto one."""

        cell: Cell
        dragged: bool

    class Pointed(Message):
        """The pointer has moved the cursor."""

    class Counted(Message):
        """An animation has counted the score on."""

    def __init__(self, scene: Scene, painter: Painter, cursor: Cell | None) -> None:
        super().__init__()
        self.scene = self._drawn = scene
        self.cursor = cursor
        self.scale = 1
        self._painter = painter
        self._corner = (0, 0)
        self._dragged_to: Cell | None = None
        self._animation: Timer | None = None
        self._signpost: tuple[Cell, int] | None = None
        self._last_row: tuple[object, list[list[Segment]]] | None = None

    @property
    def counted(self) -> int | None:
        return self._drawn.counted

    def needs(self, scale: int) -> tuple[int, int]:
        """The columns and lines that would show the whole board."""
        return self._gutter + 2 * scale * self.scene.width, 1 + scale * self.scene.height

    def restyle(self, painter: Painter, scale: int) -> None:
        self._painter, self.scale = painter, scale
        self.refresh()

    def show(self, scene: Scene, frames: Iterator[Scene] | None = None) -> None:
        """Draw `scene`, after `frames` if any. A new scene cuts an animation short."""
        if scene == self.scene and frames is None:
            return
        self.scene = scene
        self._stop_animation()
        if frames is None:
            self._draw(scene)
        else:
            self._animation = self.set_interval(_FRAME_SECONDS, lambda: self._next_frame(frames))
            self._next_frame(frames)

    def move_cursor(self, cell: Cell, *, scroll: bool = True) -> None:
        before = self.cursor
        self.cursor = (
            clamp(cell[0], 0, self.scene.height - 1),
            clamp(cell[1], 0, self.scene.width - 1),
        )
        self._refresh_rows({self.cursor[0], *([before[0]] if before else [])})
        if before is None or before[1] != self.cursor[1]:
            self.refresh(Region(0, 0, self.size.width, 1))
        if scroll:
            self.bring_into_view(self.cursor)

    def bring_into_view(self, cell: Cell) -> None:
        top, left = (
            clamp(start, place - shown + 1 + margin, place - margin)
            for start, place, shown in zip(self._corner, cell, self._tiles_shown, strict=True)
            for margin in [min(_SCROLL_MARGIN, (shown - 1) // 2)]
        )
        self._scroll_tiles_to(top, left)

    def offset_of(self, cell: Cell) -> tuple[int, int]:
        return (
            self._gutter + (cell[1] - self._corner[1]) * 2 * self.scale,
            1 + (cell[0] - self._corner[0]) * self.scale,
        )

    def render_line(self, y: int) -> Strip:
        scene, base = self._drawn, self.visual_style.rich_style
        (top, left), (rows, columns) = self._corner, self._tiles_shown
        visible = range(left, min(left + columns, scene.width))
        if y == 0:
            return self._heading(visible, base).adjust_cell_length(self.size.width, base)
        up, _, down, _ = tuple(self._painter.tiles.arrows)
        line, part = divmod(y - 1, self.scale)
        row = top + line
        if line >= rows or row >= scene.height:
            return Strip.blank(self.size.width, base)
        has_more = line == rows - 1 and row + 1 < scene.height
        more = up if line == 0 and top else down if has_more else " "
        label = f"{row + 1}{more}" if part == (self.scale - 1) // 2 else ""
        on_cursor = self.cursor is not None and self.cursor[0] == row
        gutter = Segment(label.rjust(self._gutter), base + (_POINTED if on_cursor else LABEL))
        segments = [gutter, *self._tiles_in(row, visible)[part]]
        strip = Strip(segments, self._gutter + 2 * self.scale * len(visible))
        return strip.adjust_cell_length(self.size.width, base)

    def _tiles_in(self, row: int, visible: range) -> list[list[Segment]]:
        """Each of a row's lines is asked for in turn, so the last row painted is kept."""
        state = row, visible, self._drawn, self.cursor, self.scale, self._painter, self._signpost
        if self._last_row is None or self._last_row[0] != state:
            paint = partial(
                self._painter.row, self._drawn, row, scale=self.scale, cursor=self.cursor
            )
            (sign_row, column), direction = self._signpost or ((-1, -1), 0)
            if sign_row == row and column in visible:  # A resize is drawn before it moves the sign.
                sign = self._painter.signpost(direction, self.scale)
                sides = paint(range(visible.start, column)), paint(range(column + 1, visible.stop))
                lines = [[*left, sign, *right] for left, right in zip(*sides, strict=True)]
            else:
                lines = paint(visible)
            self._last_row = state, lines
        return self._last_row[1]

    def on_resize(self) -> None:
        rows, columns = self._tiles_shown
        centred = self.cursor and (self.cursor[0] - rows // 2, self.cursor[1] - columns // 2)
        self._scroll_tiles_to(*(centred or self._corner))

    # A real drag ends in a Click as well, so presses are handled and clicks are not.
    def on_mouse_down(self, event: events.MouseDown) -> None:
        if cell := self._cell_at(event.x, event.y):
            self._dragged_to = cell
            self.capture_mouse()
            self._point_at(cell)
            self.post_message(self.Touched(cell, dragged=False))
        elif event.y == 0:  # the labels scroll the board, for a mouse with no sideways wheel
            self.scroll_tiles(
                0, (1 if 2 * event.x > self.size.width else -1) * self._tiles_shown[1] // 2
            )
        elif event.x < self._gutter:
            self.scroll_tiles(
                (1 if 2 * event.y > self.size.height else -1) * self._tiles_shown[0] // 2, 0
            )

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if cell := self._cell_at(event.x, event.y):
            self._point_at(cell)
            if self._dragged_to:
                for passed in _cells_between(self._dragged_to, cell):
                    self.post_message(self.Touched(passed, dragged=True))
                self._dragged_to = cell

    def on_mouse_up(self) -> None:
        self._dragged_to = None
        self.release_mouse()

    def on_mouse_release(self) -> None:
        self._dragged_to = None

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self.scroll_tiles(*((0, _WHEEL_TILES) if event.shift else (_WHEEL_TILES, 0)))

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self.scroll_tiles(*((0, -_WHEEL_TILES) if event.shift else (-_WHEEL_TILES, 0)))

    def on_mouse_scroll_right(self) -> None:
        self.scroll_tiles(0, _WHEEL_TILES)

    def on_mouse_scroll_left(self) -> None:
        self.scroll_tiles(0, -_WHEEL_TILES)

    @property
    def _gutter(self) -> int:
        return max(2, len(str(self.scene.height))) + 1

    @property
    def _tiles_shown(self) -> tuple[int, int]:
        width, height = self.size
        return max(1, (height - 1) // self.scale), max(
            1, (width - self._gutter) // (2 * self.scale)
        )

    def _heading(self, visible: range, base: Style) -> Strip:
        """Column names. The cursor's stands out, as an emoji can hide the cursor itself."""
        _, east, _, west = tuple(self._painter.tiles.arrows)
        text = (west if visible.start else "").center(self._gutter) + column_labels(
            visible, self.scale
        )
        if visible.stop < self.scene.width:
            text = _written_over(text, len(text) - 1, east)
        if self.cursor is None or self.cursor[1] not in visible:
            return Strip([Segment(text, base + LABEL)])
        name = column_name(self.cursor[1])
        start = self.offset_of(self.cursor)[0] + self.scale - 1
        text = _written_over(text, start, name)
        parts = [(text[:start], LABEL), (name, _POINTED), (text[start + len(name) :], LABEL)]
        return Strip([Segment(part, base + style) for part, style in parts])

    def _cell_at(self, x: int, y: int) -> Cell | None:
        line, column = (y - 1) // self.scale, (x - self._gutter) // (2 * self.scale)
        rows, columns = self._tiles_shown
        cell = self._corner[0] + line, self._corner[1] + column
        on_board = cell[0] < self.scene.height and cell[1] < self.scene.width
        return cell if 0 <= line < rows and 0 <= column < columns and on_board else None

    def _point_at(self, cell: Cell) -> None:
        if self.cursor is not None and cell != self.cursor:
            self.move_cursor(cell, scroll=False)
            self.post_message(self.Pointed())

    def scroll_tiles(self, down: int, right: int) -> None:
        self._scroll_tiles_to(self._corner[0] + down, self._corner[1] + right)

    def _scroll_tiles_to(self, top: int, left: int) -> None:
        rows, columns = self._tiles_shown
        corner = (
            max(0, min(top, self.scene.height - rows)),
            max(0, min(left, self.scene.width - columns)),
        )
        if corner != self._corner:
            self._corner = corner
            self.refresh()
        self._place_signpost()

    def _place_signpost(self) -> None:
        """Put an arrow at the edge of the view if a hint lies wholly beyond it."""
        (top, left), (rows, columns) = self._corner, self._tiles_shown
        to_do = [cell for cell, mark in self._drawn.marks.items() if mark in _TO_DO]
        nearest = {
            cell: (clamp(cell[0], top, top + rows - 1), clamp(cell[1], left, left + columns - 1))
            for cell in to_do or self._drawn.take or self._drawn.give_up
        }
        signpost = None
        if nearest and all(cell != edge for cell, edge in nearest.items()):
            cell, edge = sorted(nearest.items())[len(nearest) // 2]
            down, right = cell[0] - edge[0], cell[1] - edge[1]
            signpost = edge, (2 * (down > 0) if abs(down) > abs(right) else 1 + 2 * (right < 0))
        if signpost != self._signpost:
            self._signpost = signpost
            self.refresh()

    def _next_frame(self, frames: Iterator[Scene]) -> None:
        frame = next(frames, None)
        if frame is None:
            self._stop_animation()
        self._draw(frame or self.scene)

    def _stop_animation(self) -> None:
        if self._animation:
            self._animation.stop()
            self._animation = None

    def _draw(self, scene: Scene) -> None:
        before, self._drawn = self._drawn, scene
        if before.counted != scene.counted:
            self.post_message(self.Counted())
        if self.cursor and before.can_build != scene.can_build:
            self._refresh_rows({self.cursor[0]})
        if (scene.height, scene.width, scene.mode) == (before.height, before.width, before.mode):
            top = self._corner[0]
            self._refresh_rows(
                scene.rows_unlike(before) & {*range(top, top + self._tiles_shown[0])}
            )
        else:
            self.refresh()
        self._scroll_tiles_to(*self._corner)

    def _refresh_rows(self, rows: set[int]) -> None:
        lines = (self.offset_of((row, 0))[1] for row in rows)
        if regions := [
            Region(0, y, self.size.width, self.scale) for y in lines if 0 < y < self.size.height
        ]:
            self.refresh(*regions)


def _written_over(labels: str, start: int, word: str) -> str:
    """`labels` with `word` put in, and without those that it would touch."""
    end = start + len(word)
    kept = re.sub(
        r"\S+", lambda m: " " * len(m[0]) if m.start() <= end and m.end() >= start else m[0], labels
    )
    return kept[:start] + word + kept[end:]


def _cells_between(start: Cell, end: Cell) -> list[Cell]:
    """The cells that a fast drag skipped, and its end."""
    down, right = end[0] - start[0], end[1] - start[1]
    steps = max(abs(down), abs(right))
    return [
        (start[0] + round(down * step / steps), start[1] + round(right * step / steps))
        for step in range(1, steps + 1)
    ]
