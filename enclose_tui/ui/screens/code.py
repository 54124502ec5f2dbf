from collections.abc import Iterable

from textual.containers import Container
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from enclose_tui.levels.formats.code import write_code
from enclose_tui.render.scene import Scene
from enclose_tui.rules import Level, count
from enclose_tui.ui.screens.page import Page
from enclose_tui.ui.widgets.picture import Picture


class CodeScreen(Page):
    def __init__(self, level: Level) -> None:
        super().__init__("Level code")
        self._level, self._code, self._note = level, write_code(level), Static()
        self.app.copy(self._code)
        self.app.farewell[self._code] = self._code

    def contents(self) -> Iterable[Widget]:
        level = self._level
        about = Content.assemble(
            (level.name or "Untitled", "bold $accent"),
            (f"  by {level.author}" if level.author else "", "dim"),
            (f"\n{level.mode.title}, {count(level.budget, level.mode.wall_name)}\n\n", "dim"),
            "A friend can paste this code into the game, or after 'enclose play'.\n",
        )
        picture = Picture(Scene(level.rows, level.mode, level.start_walls), id="thumbnail")
        picture.styles.height = min(level.height, 15)
        yield Container(
            picture, Container(Static(about), self._note, classes="column"), classes="columns"
        )
        yield Static(Content(self._code), id="code")

    def on_news(self) -> None:
        self._note.update(Content.styled(self.app.copy_outcome, "$success"))
