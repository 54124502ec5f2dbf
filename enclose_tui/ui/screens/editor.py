import os
from dataclasses import replace
from functools import partial
from pathlib import Path

from rich.text import Text
from textual.binding import Binding
from textual.content import Content

from enclose_tui.levels.files import write_atomically
from enclose_tui.levels.puzzle import Puzzle
from enclose_tui.levels.text import write_text
from enclose_tui.play.adviser import Adviser
from enclose_tui.play.game import Game
from enclose_tui.play.sketch import Drafts, Sketch
from enclose_tui.printing import sentences
from enclose_tui.printing.scene import Scene, scene_of
from enclose_tui.rules import (
    MAX_CELLS,
    MODES,
    Cell,
    Level,
    LevelError,
    cell_name,
    count,
    evaluate,
    plain_text,
)
from enclose_tui.ui import keys
from enclose_tui.ui.game_panel import row, target_row
from enclose_tui.ui.screens.base import News
from enclose_tui.ui.screens.board_screen import BoardScreen
from enclose_tui.ui.screens.dialogs import Dialog, Prompt, confirm
from enclose_tui.ui.screens.game import GameScreen
from enclose_tui.ui.widgets.board import Board
from enclose_tui.ui.widgets.key_bar import Choice, buttons, link

_MOST_BRUSHES = 8


class EditorScreen(BoardScreen):
    BINDINGS = [
        *(command.binding for command in keys.MOVES),
        *keys.LEAPS,
        *(Binding(str(number + 1), f"brush({number})") for number in range(_MOST_BRUSHES)),
        Binding("space", "paint", "paint"),
        Binding("u", "undo", "undo"),
        Binding("r", "redo", "redo"),
        Binding("plus,equals_sign", "budget(1)", "more walls"),
        Binding("minus", "budget(-1)", "fewer walls"),
        Binding("right_square_bracket", "resize(0, 1)", "wider"),
        Binding("left_square_bracket", "resize(0, -1)", "narrower"),
        Binding("right_curly_bracket", "resize(1, 0)", "taller"),
        Binding("left_curly_bracket", "resize(-1, 0)", "shorter"),
        Binding("m", "mirror(True)", "mirror left to right"),
        Binding("M", "mirror(False)", "mirror top to bottom"),
        Binding("g", "mode", "next mode"),
        Binding("n", "rename", "name"),
        Binding("o", "answer", "show the optimum"),
        Binding("t,enter", "test", "test-play"),
        Binding("s,ctrl+s", "save", "save"),
        Binding("x", "code", "copy the code"),
        Binding("escape", "leave", "leave the editor"),
    ]

    def __init__(self, sketch: Sketch, path: Path | None) -> None:
        super().__init__(Scene(sketch.rows, sketch.mode), (0, 0))
        self.drafts = Drafts(sketch)
        self.adviser: Adviser | None = None
        self._path = path
        self._written: Path | None = None
        self._brush = 1
        self._shows_answer = False
        self._stroke_begun = False
        self._fault = self._message = ""

    @property
    def has_unsaved_work(self) -> bool:
        return self.drafts.unsaved

    def on_mount(self) -> None:
        self._changed()

    def on_unmount(self) -> None:
        if self.adviser:
            self.adviser.stop()

    def heading(self) -> Content:
        sketch = self.drafts.sketch
        return Content.assemble(
            (f"Editor: {plain_text(sketch.name) or 'Untitled'}", "bold $accent"),
            ("  not saved" * self.drafts.unsaved, "dim"),
            (f"  {cell_name(self.board.cursor or (0, 0))}", "dim"),
        )

    def panel(self) -> list[Content]:
        sketch = self.drafts.sketch
        brushes = [self._brush_button(number, char) for number, char in enumerate(sketch.brushes)]

        def stepper(label: str, value: int, marks: str, less: str, more: str) -> Content:
            return row(
                label,
                buttons(
                    [Choice(f" {marks[0]}", f"{value:>3}", less), Choice(f"{marks[1]} ", "", more)]
                ),
            )

        return [
            *(Content("").join(brushes[start : start + 2]) for start in range(0, len(brushes), 2)),
            Content(),
            link(row("Mode", (" g ", "bold $accent"), sketch.mode.title), "mode"),
            stepper("Budget", sketch.budget, "-+", "budget(-1)", "budget(1)"),
            stepper("Width", len(sketch.rows[0]), "[]", "resize(0, -1)", "resize(0, 1)"),
            stepper("Height", len(sketch.rows), "{}", "resize(-1, 0)", "resize(1, 0)"),
            row(
                "Mirror ",
                buttons(
                    [Choice("m", "across", "mirror(True)"), Choice("M", "down", "mirror(False)")]
                ),
            ),
            Content(),
            *self._findings(),
            Content(),
            Content.styled(self._message, "$warning"),
        ]

    def choices(self) -> list[Choice]:
        return [
            Choice("space", "paint", "paint"),
            Choice("t", "test", "test"),
            Choice("o", "optimum", "answer"),
            Choice("u", "undo", "undo"),
            Choice("n", "name", "rename"),
            Choice("r", "redo", "redo"),
            Choice("s", "save", "save"),
            Choice("x", "code", "code"),
            Choice("esc", "leave", "leave"),
        ]

    def on_news(self) -> None:
        sketch, adviser = self.drafts.sketch, self.adviser
        if self._shows_answer and adviser and adviser.best.score is not None:
            walls = adviser.best.walls
            self.board.show(scene_of(adviser.level, walls, evaluate(adviser.level, walls)))
        else:
            self.board.show(Scene(sketch.rows, sketch.mode))
        self.redraw()

    def on_board_touched(self, touch: Board.Touched) -> None:
        self._stroke_begun &= touch.dragged
        self._stroke_begun |= self._paint(touch.cell, self._stroke_begun, dragged=touch.dragged)

    def action_paint(self) -> None:
        self._paint(self.board.cursor or (0, 0), False, dragged=False)

    def action_brush(self, number: int) -> None:
        if number < len(self.drafts.sketch.brushes):
            self._brush = number
            self.redraw()

    def action_undo(self) -> None:
        self.drafts.undo()
        self._changed()

    def action_redo(self) -> None:
        self.drafts.redo()
        self._changed()

    def action_budget(self, more: int) -> None:
        sketch = self.drafts.sketch
        self._change(replace(sketch, budget=max(0, min(sketch.budget + more, MAX_CELLS))))

    def action_resize(self, rows: int, columns: int) -> None:
        self._change(self.drafts.sketch.resized(rows, columns))

    def action_mirror(self, sideways: bool) -> None:
        self._change(self.drafts.sketch.mirrored(sideways=sideways))

    def action_mode(self) -> None:
        sketch, modes = self.drafts.sketch, [*MODES.values()]
        self._change(sketch.in_mode(modes[(modes.index(sketch.mode) + 1) % len(modes)]))

    def action_rename(self) -> None:
        def rename(name: str) -> None:
            self._change(replace(self.drafts.sketch, name=name))

        self.app.push_screen(Prompt("Name:", rename, self.drafts.sketch.name))

    def action_answer(self) -> None:
        self._shows_answer = not self._shows_answer
        self.on_news()

    def action_test(self) -> None:
        if level := self._finished_level():
            self.app.push_screen(GameScreen(Game(Puzzle(level, label="Test")), trial=True))

    def action_code(self) -> None:
        if level := self._finished_level():
            self.game_app.share_code(level)

    def action_save(self) -> None:
        if self._finished_level():
            self.app.push_screen(Prompt("Save as:", self._save_as, str(self._path or "level.txt")))

    def action_leave(self) -> None:
        self.game_app.unless_work_is_lost(self.game_app.leave_editor)

    def _brush_button(self, number: int, char: str) -> Content:
        mode = self.drafts.sketch.mode
        swatch = Content.from_rich_text(
            Text(*self.game_app.painter.look(Scene((char,), mode), (0, 0)))
        )
        name = (f" {mode.tiles[char].name:<10}", "reverse bold" if number == self._brush else "")
        return link(
            Content.assemble((str(number + 1), "bold $accent"), swatch, name), f"brush({number})"
        )

    def _findings(self) -> list[Content]:
        adviser = self.adviser
        if adviser is None:
            return [Content.styled(self._fault, "$error")]
        lines = [target_row(adviser)]
        if adviser.best.proven and adviser.best.score is not None:
            level = adviser.level
            lines.append(
                row(
                    "Spare",
                    count(level.budget - len(adviser.best.walls), level.mode.wall_name),
                )
            )
            if adviser.rating:
                lines.append(row("Rating", adviser.rating.difficulty))
            if adviser.optima:
                lines.append(Content(sentences.uniqueness(adviser.optima)))
        return lines

    def _paint(self, cell: Cell, same_stroke: bool, *, dragged: bool) -> bool:
        sketch = self.drafts.sketch
        brush = sketch.brushes[self._brush]
        if (
            (dragged and brush.isdigit())
            or cell[0] >= len(sketch.rows)
            or cell[1] >= len(sketch.rows[0])
        ):
            return False
        return self._change(sketch.painted(cell, brush), same_stroke=same_stroke)

    def _change(self, sketch: Sketch, *, same_stroke: bool = False) -> bool:
        changed = self.drafts.change(sketch, same_stroke=same_stroke)
        if changed:
            self._changed()
        return changed

    def _changed(self) -> None:
        sketch, drawn = self.drafts.sketch, self.board.scene
        self._brush = min(self._brush, len(sketch.brushes) - 1)
        self._message = ""
        self.on_unmount()
        try:
            self.adviser = Adviser(sketch.level(), partial(self.post_message, News()), rate=True)
            self.call_after_refresh(self._start_solver)
        except LevelError as fault:
            self.adviser, self._fault = None, f"Not playable yet: {fault}."
        self.on_news()
        if (drawn.height, drawn.width) != (len(sketch.rows), len(sketch.rows[0])):
            self.fit()
            self.action_move(0, 0)

    def _start_solver(self) -> None:
        if self.adviser and self.is_attached:
            self.adviser.start()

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
            write_atomically(path, write_text(self.drafts.sketch.level()))
        except (OSError, ValueError) as error:
            self._message = f"Not saved: {getattr(error, 'strerror', None) or error}."
        else:
            self._path = self._written = path
            self.drafts.saved = self.drafts.sketch
            self._message = f"Saved {plain_text(path.name)}."
        self.redraw()
