import os
import re
from dataclasses import replace
from functools import partial
from pathlib import Path

from textual.binding import Binding
from textual.content import Content

from enclose_tui.levels.files import write_atomically
from enclose_tui.levels.puzzle import Puzzle
from enclose_tui.levels.sketch import PORTAL_BRUSH, History, Sketch
from enclose_tui.levels.text import write_text
from enclose_tui.play.adviser import Adviser
from enclose_tui.play.game import Game, level_key
from enclose_tui.printing.scene import Scene, scene_of
from enclose_tui.rules import (
    MAX_CELLS,
    Cell,
    Level,
    LevelError,
    cell_name,
    evaluate,
    plain_text,
)
from enclose_tui.ui import editor_panel, keys
from enclose_tui.ui.screens.base import News
from enclose_tui.ui.screens.board_screen import BoardScreen
from enclose_tui.ui.screens.dialogs import Dialog, Prompt, confirm
from enclose_tui.ui.screens.ending import once_revealed
from enclose_tui.ui.screens.game import GameScreen
from enclose_tui.ui.widgets.board import Board
from enclose_tui.ui.widgets.key_bar import Choice

_MOST_BRUSHES = 9
_KEY_BAR = ("paint", "test", "answer", "undo edit", "copy", "save", "commands", "leave")


class EditorScreen(BoardScreen):
    KEYS = keys.EDITOR
    PINS_PANEL = True
    BINDINGS = [
        *(command.binding for command in keys.MOVES + KEYS),
        *keys.LEAPS,
        *(Binding(str(number + 1), f"brush({number})") for number in range(_MOST_BRUSHES)),
    ]

    def __init__(self, sketch: Sketch, path: Path | None) -> None:
        super().__init__(Scene(sketch.rows, sketch.mode), (0, 0))
        self.history = History(sketch)
        self.adviser: Adviser | None = None
        self._path = path
        self._written: Path | None = None
        self._brush = 1
        self._shows_answer = False
        self._stroke_begun = False
        self._fault = self._message = ""

    @property
    def has_unsaved_work(self) -> bool:
        return self.history.unsaved

    def on_mount(self) -> None:
        self._changed()

    def on_unmount(self) -> None:
        self._stop_solver()

    def heading(self) -> Content:
        sketch, cell = self.history.sketch, self.board.cursor or (0, 0)
        return Content.assemble(
            (f"Editor: {plain_text(sketch.name) or 'Untitled'}", "bold $accent"),
            ("  not saved" if self.history.unsaved else "", "dim"),
            f"  {cell_name(cell)} {sketch.tile(cell).name}" if cell in sketch else "",
        )

    def panel(self) -> list[Content]:
        sketch = self.history.sketch
        findings = (
            editor_panel.findings(self.adviser)
            if self.adviser
            else [Content.styled(self._fault, "$error")]
        )
        return [
            *editor_panel.brushes(sketch, self._brush, self.game_app.painter),
            Content(),
            *editor_panel.controls(sketch, self.choice),
            Content(),
            Content.styled(self._message or editor_panel.warning(sketch), "$warning"),
            *findings,
        ]

    def choices(self) -> list[Choice]:
        return [*map(self.choice, _KEY_BAR)]

    def on_news(self) -> None:
        sketch, adviser = self.history.sketch, self.adviser
        if self._shows_answer and adviser and adviser.best.score is not None:
            walls = adviser.best.walls
            self.board.show(scene_of(adviser.level, walls, evaluate(adviser.level, walls)))
        else:
            self.board.show(Scene(sketch.rows, sketch.mode, sketch.start_walls))
        self.redraw()

    def on_board_touched(self, touch: Board.Touched) -> None:
        self._stroke_begun &= touch.dragged
        self._stroke_begun |= self._paint(touch.cell, self._stroke_begun, dragged=touch.dragged)

    def action_paint(self) -> None:
        self._paint(self.board.cursor or (0, 0), False, dragged=False)

    def action_brush(self, number: int) -> None:
        if number < len(self.history.sketch.brushes):
            self._brush = number
            self.redraw()

    def action_undo(self) -> None:
        self.history.undo()
        self._changed()

    def action_redo(self) -> None:
        self.history.redo()
        self._changed()

    def action_budget(self, more: int) -> None:
        sketch = self.history.sketch
        self._change(replace(sketch, budget=max(0, min(sketch.budget + more, MAX_CELLS))))

    def action_resize(self, rows: int, columns: int) -> None:
        try:
            self._change(self.history.sketch.resized(rows, columns))
        except LevelError as refusal:
            self._say(f"Not resized: {refusal}.")

    def action_ask_size(self) -> None:
        height, width = len(self.history.sketch.rows), len(self.history.sketch.rows[0])

        def resize(text: str) -> None:
            if size := re.fullmatch(r"(\d{1,6})\D+(\d{1,6})", text):
                self.action_resize(int(size[2]) - height, int(size[1]) - width)
            else:
                self._say("A size looks like 20x15.")

        self.app.push_screen(Prompt("Width and height:", resize, f"{width}x{height}"))

    def action_afresh(self) -> None:
        self._change(Sketch())
        self._path = self._written = None
        self._say("A new level. u brings the last one back.")

    def action_mirror(self, sideways: bool) -> None:
        self._change(self.history.sketch.mirrored(sideways=sideways))
        self._say("Mirrored. u undoes it.")

    def action_mode(self) -> None:
        self._change(self.history.in_next_mode())

    def action_rename(self) -> None:
        def rename(name: str) -> None:
            self._change(replace(self.history.sketch, name=name))

        self.app.push_screen(Prompt("Name:", rename, self.history.sketch.name))

    def action_answer(self) -> None:
        if self._shows_answer:
            self._shows_answer = False
            self.on_news()
        elif game := self._game_in_play:
            once_revealed(game, self._show_answer, self._say)
        else:
            self._show_answer()

    def action_test(self) -> None:
        if self._game_in_play:  # a test has free hints
            self._say("This is still the level that you are playing. Escape goes back to it.")
        elif level := self._finished_level():
            self.app.push_screen(GameScreen(Game(Puzzle(level, label="Test")), trial=True))

    def action_code(self) -> None:
        if level := self._finished_level():
            self.game_app.share_code(level)

    def action_save(self) -> None:
        if level := self._finished_level():
            stem = "-".join(re.findall(r"\w+", level.name.lower())) or "level"
            self.app.push_screen(
                Prompt("Save as:", self._save_as, str(self._path or f"{stem}.txt"))
            )

    def action_leave(self) -> None:
        self.game_app.unless_work_is_lost(self.game_app.leave_editor)

    @property
    def _game_in_play(self) -> GameScreen | None:
        """The game beneath, while the sketch is still that game's level."""
        key = self.adviser and level_key(self.adviser.level)
        games = (screen for screen in self.app.screen_stack if isinstance(screen, GameScreen))
        return next((s for s in games if s.game.key == key and not s.trial), None)

    def _show_answer(self) -> None:
        self._shows_answer = True
        self.on_news()

    def _say(self, message: str) -> None:
        self._message = message
        self.redraw()

    def _paint(self, cell: Cell, same_stroke: bool, *, dragged: bool) -> bool:
        sketch = self.history.sketch
        brush = sketch.brushes[self._brush]
        if (dragged and brush == PORTAL_BRUSH) or cell not in sketch:
            return False
        return self._change(sketch.painted(cell, brush), same_stroke=same_stroke)

    def _change(self, sketch: Sketch, *, same_stroke: bool = False) -> bool:
        changed = self.history.change(sketch, same_stroke=same_stroke)
        if changed:
            self._changed()
        return changed

    def _changed(self) -> None:
        sketch, drawn = self.history.sketch, self.board.scene
        self._brush = min(self._brush, len(sketch.brushes) - 1)
        self._message = ""
        self._stop_solver()
        try:
            self.adviser = Adviser(sketch.level(), partial(self.post_message, News()), rate=True)
            self.call_after_refresh(self._start_solver)
        except LevelError as fault:
            lack = re.sub(r" \(\w\)$", "", str(fault))  # a tile's letter would pass for a key
            self.adviser, self._fault = None, f"Not playable yet: {lack}."
        if self._shows_answer and (game := self._game_in_play):
            self._shows_answer = game.game.progress.help.revealed
        self.on_news()
        if (drawn.height, drawn.width) != (len(sketch.rows), len(sketch.rows[0])):
            self.fit()
            self.action_move(0, 0)

    def _start_solver(self) -> None:
        if self.adviser and self.is_attached:
            self.adviser.start()

    def _stop_solver(self) -> None:
        if self.adviser:
            self.adviser.stop()

    def _finished_level(self) -> Level | None:
        if self.adviser is None:
            self.app.push_screen(Dialog(self._fault, {"enter": ("OK", None)}))
        return self.adviser.level if self.adviser else None

    def _save_as(self, name: str) -> None:
        path = Path(os.path.expanduser(name))
        if name and os.path.lexists(path) and path != self._written:
            self.app.push_screen(
                confirm(f"Overwrite {plain_text(name)}?", partial(self._write, path))
            )
        elif name:
            self._write(path)

    def _write(self, path: Path) -> None:
        try:
            write_atomically(path, write_text(self.history.sketch.level()))
        except (OSError, ValueError) as error:
            self._message = f"Not saved: {getattr(error, 'strerror', None) or error}."
        else:
            self._path = self._written = path
            self.history.saved = self.history.sketch
            self._message = (
                f"Saved {plain_text(path.name)} in {plain_text(str(path.resolve().parent), 60)}."
            )
            if not self._game_in_play:  # so that the browser lists it as recent
                self.player.open(Puzzle(self.history.sketch.level()))
        self.redraw()
