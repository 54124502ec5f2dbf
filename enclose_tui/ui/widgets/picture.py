from textual import getters
from textual.geometry import clamp
from textual.strip import Strip
from textual.widget import Widget

from enclose_tui.render.scene import Scene
from enclose_tui.ui.host import Host


class Picture(Widget):
    """A board to look at: centred, and as large as fits. One too large shows its corner."""

    app = getters.app(Host)

    def __init__(self, scene: Scene | None = None, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self._scene = scene
        self._corner = (0, 0)

    def show(self, scene: Scene | None) -> None:
        self._scene = scene
        self.refresh()

    @property
    def is_cropped(self) -> bool:
        return any(self._overhang)

    def pan(self, down: int, right: int) -> None:
        (row, column), (rows, columns) = self._corner, self._overhang
        self._corner = clamp(row + down, 0, rows), clamp(column + right, 0, columns)
        self.refresh()

    def on_resize(self) -> None:
        self.pan(0, 0)

    @property
    def _overhang(self) -> tuple[int, int]:
        """The rows and columns that do not fit."""
        scene, (width, height) = self._scene, self.size
        if scene is None:
            return 0, 0
        return max(scene.height - height, 0), max(scene.width - width // 2, 0)

    def render_line(self, y: int) -> Strip:
        scene, painter, base = self._scene, self.app.painter, self.rich_style
        width, height = self.size
        if scene is None:
            return Strip.blank(width, base)
        largest = painter.largest_scale if self.app.player.settings.large_tiles else 1
        scale = max(1, min(height // scene.height, width // (2 * scene.width), largest))
        row, part = divmod(y - max(height - scale * scene.height, 0) // 2, scale)
        top, left = self._corner
        if (row := row + top) not in range(scene.height):
            return Strip.blank(width, base)
        columns = range(left, min(scene.width, left + width // 2))
        line = Strip(painter.row(scene, row, columns, scale)[part], 2 * scale * len(columns))
        margin = Strip.blank((width - line.cell_length) // 2, base)
        return (margin + line).adjust_cell_length(width, base)
