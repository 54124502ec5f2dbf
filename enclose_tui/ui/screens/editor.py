import os
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from textual.content import Content

from enclose_tui.play.editing import Editing
from enclose_tui.play.playthrough import Playthrough, Stake
from enclose_tui.render import sentences
from enclose_tui.render.scene import Scene, scene_of
from enclose_tui.rules import Level, LevelError, cell_name, evaluate, plain_text
from enclose_tui.ui import editor_panel, keys
from enclose_tui.ui.keys import Choice
from enclose_tui.ui.screens import questions
from enclose_tui.ui.screens.board_screen import BoardScreen
from enclose_tui.ui.screens.dialogs import Dialog, confirm
from enclose_tui.ui.screens.game import GameScreen
from enclose_tui.ui.screens.prompts import Prompt
from enclose_tui.ui.widgets.board import Board
from enclose_tui.ui.widgets.panel import Section

_KEY_BAR = ("paint", "test", "answer", "undo edit", "copy", "save", "commands", "leave")


class EditorScreen(BoardScreen):
    KEYS = keys.EDITOR
    PINS_PANEL = True
    BINDINGS = [*keys.bindings(keys.MOVES, KEYS, keys.BRUSHES), *keys.LEAPS]

    def __init__(self, editing: Editing) -> None:
        super().__init__(Scene(editing.draft.rows, editing.draft.mode), (0, 0))
        self.editing = editing
        self._message = ""

    @property
    def would_lose_work(self) -> bool:
        return self.editing.would_be_lost

    def on_mount(self) -> None:
        self._changed()

    def on_unmount(self) -> None:
        self.editing.stop()

    def heading(self) -> Content:
        draft = self.editing.draft
        return Content.assemble(
            (f"Editor: {plain_text(draft.name) or 'Untitled'}", "bold $accent"),
            (f"  by {plain_text(draft.author)}" if draft.author else "", "dim"),
            ("  draft" if self.editing.differs_from_file else "", "dim"),
        )

    def sections(self) -> list[Section]:
        editing, draft, problem = self.editing, self.editing.draft, self.player.problem
        warning = f"Drafts are not kept: {problem}." if problem else editor_panel.warning(draft)
        cell = self.board.cursor or (0, 0)
        here = f"{cell_name(cell)} {draft.tile(cell).name}" if cell in draft else ""
        if self.arrangement.is_narrow:
            brush = editor_panel.brush_label(draft, editing.brush, editing.brush, self.app.painter)
            notes = [Content.styled(self._message or warning, "$warning")]
            mode, budget, *_ = editor_panel.controls(draft, self.choice)
            return [
                Section(
                    [brush + Content(" ") + mode, budget, *notes, *editor_panel.findings(editing)]
                )
            ]
        return [
            Section(
                [
                    editor_panel.heading("Paint", self.tiles, self.panel.text_width),
                    *editor_panel.brushes(draft, editing.brush, self.app.painter),
                ]
            ),
            Section(
                [
                    editor_panel.heading("Level", self.tiles, self.panel.text_width),
                    *editor_panel.controls(draft, self.choice),
                ]
            ),
            Section(
                [
                    Content.styled(self._message or warning, "$warning"),
                    *editor_panel.findings(editing),
                ]
            ),
            Section([Content.styled(here, "dim")], spare=1, at_foot=True),
        ]

    def choices(self) -> list[Choice]:
        return [*map(self.choice, _KEY_BAR)]

    def on_news(self) -> None:
        draft, level, walls = self.editing.draft, self.editing.level, self.editing.answer
        if level and walls is not None:
            self.board.show(scene_of(level, walls, evaluate(level, walls)))
        else:
            self.board.show(Scene(draft.rows, draft.mode, draft.start_walls))
        self.redraw()

    def on_board_touched(self, touch: Board.Touched) -> None:
        self._edit(partial(self.editing.paint, touch.cell, dragged=touch.dragged))

    def action_paint(self) -> None:
        self._edit(partial(self.editing.paint, self.board.cursor or (0, 0)))

    def action_brush(self, number: int) -> None:
        self.editing.choose_brush(number)
        self.redraw()

    def action_undo(self) -> None:
        self._edit(self.editing.undo)

    def action_redo(self) -> None:
        self._edit(self.editing.redo)

    def action_budget(self, more: int) -> None:
        self._edit(partial(self.editing.change_budget, more))

    def action_resize(self, rows: int, columns: int) -> None:
        try:
            self._edit(partial(self.editing.resize, rows, columns))
        except LevelError as refusal:
            self._say(f"Not resized: {refusal}.")

    def action_ask_size(self) -> None:
        height, width = len(self.editing.draft.rows), len(self.editing.draft.rows[0])

        def resize(text: str) -> None:
            if size := re.fullmatch(r"(\d{1,6})\D+(\d{1,6})", text):
                self.action_resize(int(size[2]) - height, int(size[1]) - width)
            else:
                self._say("A size looks like 20x15.")

        self.app.push_screen(Prompt("Width and height:", resize, f"{width}x{height}"))

    def action_afresh(self) -> None:
        self._edit(self.editing.start_afresh)
        self._say(f"A new level. {self.choice('undo edit').key} brings the last one back.")

    def action_mirror(self, sideways: bool) -> None:
        self._edit(partial(self.editing.mirror, sideways=sideways))
        self._say(f"Mirrored. {self.choice('undo edit').key} undoes it.")

    def action_mode(self) -> None:
        self._edit(self.editing.next_mode)

    def action_rename(self) -> None:
        def rename(name: str) -> None:
            self._edit(partial(self.editing.rename, name))

        self.app.push_screen(Prompt("Name:", rename, self.editing.draft.name))

    def action_credit(self) -> None:
        def credit(author: str) -> None:
            self._edit(partial(self.editing.credit, author))

        author = self.editing.draft.author or self.player.settings.name
        self.app.push_screen(Prompt("Author:", credit, author))

    def action_answer(self) -> None:
        def show() -> None:
            editing.show_answer(game)
            self.on_news()

        editing = self.editing
        if editing.shows_answer:
            editing.hide_answer()
            self.on_news()
        elif (game := editing.game_at_stake()) is None:
            show()
        elif editing.adviser and not editing.adviser.has_answer:
            self._say(sentences.no_answer(game.level, editing.adviser.best))
        elif game.stake is Stake.NOTHING:
            show()
        else:
            self.app.push_screen(questions.before_revealing(game.stake, show))

    def action_test(self) -> None:
        if self.editing.is_in_play:
            self._say("This is still the level that you are playing. Escape goes back to it.")
        elif self._finished_level():
            game = self.editing.game_at_stake() if self.editing.is_near_copy else None
            if game and game.stake is not Stake.NOTHING:  # A test has free hints.
                self.app.push_screen(
                    questions.before_revealing(game.stake, partial(self._test, game))
                )
            else:
                self._test(None)

    def _test(self, given_away: Playthrough | None) -> None:
        if given_away:
            given_away.reveal()
        self.app.push_screen(GameScreen(self.editing.test_play(), on_loan=True))

    def action_code(self) -> None:
        if level := self._finished_level():
            self.app.share_code(level)

    def action_save(self) -> None:
        if self._finished_level():
            suggestion = str(self.editing.suggested_file)
            self.app.push_screen(Prompt("Save as:", self._save_as, suggestion))

    def action_leave(self) -> None:
        is_alone = len(self.app.screen_stack) <= 2
        self.app.unless_work_is_lost(self.app.exit if is_alone else self.action_close)

    def _say(self, message: str) -> None:
        self._message = message
        self.redraw()

    def _edit(self, change: Callable[[], object]) -> None:
        before = self.editing.draft
        change()
        if self.editing.draft is not before:
            self._changed()

    def _changed(self) -> None:
        rows, drawn = self.editing.draft.rows, self.board.scene
        self._message = ""
        self.call_after_refresh(self._start_solver)
        self.on_news()
        if (drawn.height, drawn.width) != (len(rows), len(rows[0])):
            self.fit()
            self.action_move(0, 0)

    def _start_solver(self) -> None:
        if self.editing.adviser:
            self.editing.adviser.start()

    def _finished_level(self) -> Level | None:
        if self.editing.level is None:
            self.app.push_screen(Dialog(editor_panel.lack(self.editing), {"ok": ("OK", None)}))
        return self.editing.level

    def _save_as(self, name: str) -> None:
        path = Path(os.path.expanduser(name))
        if name and self.editing.would_overwrite(path):
            question = f"Overwrite {plain_text(name)}?"
            self.app.push_screen(confirm(question, partial(self._write, path)))
        elif name:
            self._write(path)

    def _write(self, path: Path) -> None:
        try:
            written = self.editing.save(path)
        except (OSError, ValueError) as error:
            self._say(f"Not saved: {getattr(error, 'strerror', None) or error}.")
            return
        folder = plain_text(str(written.resolve().parent), 60)
        spared = "" if written == path else f" {plain_text(path.name)} holds more, so it is kept."
        self._say(f"Saved {plain_text(written.name)} in {folder}.{spared}")
