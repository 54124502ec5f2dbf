from textual import getters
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

    def show(self, scene: Scene | None) -> None:
        self._scene = scene
        self.refresh()

    def render_line(self, y: int) -> Strip:
        scene, painter, base = self._scene, self.app.painter, self.rich_style
        width, height = self.size
        if scene is None:
            return Strip.blank(width, base)
        largest = painter.largest_scale if self.app.player.settings.large_tiles else 1
        scale = max(1, min(height // scene.height, width // (2 * scene.width), largest))
        row, part = divmod(y - max(height - scale * scene.height, 0) // 2, scale)
        if row not in range(scene.height):
            return Strip.blank(width, base)
        columns = range(min(scene.width, width // 2))
        line = Strip(painter.row(scene, row, columns, scale)[part], 2 * scale * len(columns))
        margin = Strip.blank((width - line.cell_length) // 2, base)
        return (margin + line).adjust_cell_length(width, base)
