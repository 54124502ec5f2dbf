from collections.abc import Callable
from dataclasses import replace
from functools import partial

from textual.binding import Binding
from textual.content import Content

from enclose_tui.play.adviser import Adviser
from enclose_tui.play.game import Game
from enclose_tui.play.results import Result
from enclose_tui.printing import sentences
from enclose_tui.printing.scene import Scene, scene_of
from enclose_tui.rules import Cell, Evaluation, IllegalWallError, Walls
from enclose_tui.ui import animations, game_panel, keys, remarks
from enclose_tui.ui.hint_stages import Hinting
from enclose_tui.ui.screens.base import News
from enclose_tui.ui.screens.board_screen import BoardScreen
from enclose_tui.ui.screens.dialogs import Dialog
from enclose_tui.ui.widgets.board import Board
from enclose_tui.ui.widgets.key_bar import QUIT, Choice, buttons

_KEY_BAR = ("hint", "reveal", "undo", "submit", "puzzles", "help")
_TRIAL_KEY_BAR = ("hint", "reveal", "undo", "help")
_PANEL_BUTTONS = ("redo", "clear", "menu")


class GameScreen(BoardScreen):
    """A `trial` is a test from the editor: nothing is saved, and escape goes back."""

    KEYS = keys.GAME
    BINDINGS = [
        *(command.binding for command in keys.MOVES + KEYS + keys.SLOTS),
        *keys.LEAPS,
        Binding("escape", "leave"),
    ]

    def __init__(self, game: Game, *, trial: bool = False, newcomer: bool = False) -> None:
        level = game.level
        super().__init__(Scene(level.rows, level.mode), next(level.find(level.mode.pens[0])))
        self.game = game
        self.trial = trial
        self.adviser = Adviser(level, self._hear_from_solver)
        self._newcomer = newcomer
        self._coaching = self._cheered = False
        self._hinting = Hinting()
        self._hinted_on: Walls | None = None
        self._result: Result | None = None
        self._message = self._remark("start")
        self._awaiting_target: Callable[[], None] | None = None
        self._stroke_builds: bool | None = None
        self._stroke_begun = False
        self.board.show(self._scene())

    def on_mount(self) -> None:
        self.adviser.follow(self.game.walls)
        self.call_after_refresh(self.adviser.start)

    def on_unmount(self) -> None:
        self.adviser.stop()

    def heading(self) -> Content:
        puzzle, level = self.game.puzzle, self.game.level
        return Content.assemble(
            (self.tiles.plain(puzzle.title), "bold $accent"),
            (f"  by {level.author}" if level.author else "", "dim"),
        )

    def panel(self) -> list[Content]:
        game, tiles, key = self.game, self.tiles, self.game_app.key
        figures = [
            game_panel.walls_row(game, tiles, self.panel_width),
            *game_panel.score_rows(game, tiles),
        ]
        if not self.narrow:
            figures.append(game_panel.best_row(game, key))
        if self.player.settings.show_target:
            figures.append(game_panel.target_row(self.adviser))
        if self._coaching:
            figures.append(game_panel.coach_row(game, self.adviser))
        if self._result:
            figures += game_panel.result_row(self._result, tiles), buttons([self._onward()])
        assert self.board.cursor
        fault = sentences.why_not(game.level, game.result) if game.result.fault else ""
        warnings = game_panel.warnings(game, self.adviser, self.player)
        is_newcomer = self._newcomer and not self._result
        sections = [
            [*figures, *game_panel.slots_row(game)],
            [Content.styled(text, "$error") for text in warnings],
            [Content.styled(game.level.note, "$accent")],
            [self._hinting.line(tiles, key("hint")) or self._message],
            [Content(fault), game_panel.cell_line(game, self.board.cursor)],
            game_panel.introduction(game.level, key("tutorial") if is_newcomer else ""),
            [buttons(map(self.choice, _PANEL_BUTTONS))],
        ]
        lines = [[line for line in section if line] for section in sections]
        return [line for section in lines if section for line in (*section, Content())][:-1]

    def choices(self) -> list[Choice]:
        wall = self.choice("wall")._replace(label=self.game.level.mode.wall_name)
        if self.trial:
            return [wall, *map(self.choice, _TRIAL_KEY_BAR), Choice("esc", "editor", "leave")]
        return [wall, *map(self.choice, _KEY_BAR), QUIT]

    def on_screen_resume(self) -> None:
        result = None if self.trial else self.player.result_of(self.game.puzzle)
        if result != self._result:  # the cheer offers to submit, so it is written again
            self._result, self._cheered = result, False

    def on_news(self) -> None:
        if self._awaiting_target and self.adviser.settled and self.is_active:
            waiting, self._awaiting_target = self._awaiting_target, None
            self._message = Content()
            waiting()
        if self.is_perfect and not self._cheered:  # the proof can come after the pen
            self._cheer()
        if self.adviser.error:
            self._hinting = Hinting()
        elif cell := self._hinting.show(self.game.level, self.adviser.hint_for(self.game.walls)):
            self.board.move_cursor(cell)
        self.board.show(self._scene())
        self.redraw()

    def on_board_touched(self, touch: Board.Touched) -> None:
        builds = touch.cell not in self.game.walls
        if not touch.dragged:
            self._stroke_builds, self._stroke_begun = builds, False
        elif builds != self._stroke_builds or not self.game.level.takes_wall(touch.cell):
            return
        self._stroke_begun |= self._toggle(touch.cell, same_stroke=self._stroke_begun)

    def action_wall(self) -> None:
        assert self.board.cursor
        self._toggle(self.board.cursor)

    def action_undo(self) -> None:
        self._play(self.game.undo, "Nothing to undo.")

    def action_redo(self) -> None:
        self._play(self.game.redo, "Nothing to redo.")

    def action_clear(self) -> None:
        self._go_to(frozenset(), "The board is clear.")

    def action_best(self) -> None:
        best = self.game.progress.best
        self._go_to(
            best.walls if best else self.game.walls,
            "This is your best pen." if best else "Close a pen first.",
        )

    def action_switch(self, slot: int) -> None:
        parked = self.game.progress.slots[slot]
        empty = f"Slot {slot + 1} is empty. {self.game_app.key('park')} parks a pen."
        self._go_to(
            parked.walls if parked else self.game.walls, "This is that pen." if parked else empty
        )

    def action_park(self) -> None:
        slots = {
            str(number + 1): (game_panel.slot_worth(slot), partial(self._park, number))
            for number, slot in enumerate(self.game.progress.slots)
        }
        self.app.push_screen(
            Dialog("Park this pen in which slot?", {**slots, "escape": ("cancel", None)})
        )

    def action_hint(self) -> None:
        if self._hinted_on != self.game.walls and not self.is_perfect:
            self._hinted_on = self.game.walls
            self._note_help(hints=1)
        self._hinting.tell_more()
        self.adviser.search_more()
        self.adviser.follow(self.game.walls, wanted=True)
        self.on_news()

    def action_coach(self) -> None:
        self._coaching = not self._coaching
        self._note_help(coach=True)
        self.adviser.follow(self.game.walls, wanted=self._coaching)
        self.say("The coach is on. It counts as help." if self._coaching else "The coach is off.")

    def action_reveal(self) -> None:
        from enclose_tui.ui.screens import ending  # not needed for the first frame

        self._with_target(partial(ending.reveal, self))

    def action_submit(self) -> None:
        from enclose_tui.ui.screens import ending

        game = self.game
        if game.result.score is None:
            self.say("Close the pen before you submit.", "$error")
            if game.result.path and self.player.settings.animation:
                scene = self._scene()
                self.board.show(scene, animations.trotting_out(game.level, game.result, scene))
        elif self.trial:
            self.say(f"This pen scores {game.result.score}. Escape returns to the editor.")
        else:
            self._with_target(partial(ending.submit, self))

    def action_next(self) -> None:
        self.game_app.open_follow_up(self.game.puzzle)

    def action_code(self) -> None:
        self.game_app.share_code(self.game.level)

    def action_edit(self) -> None:
        if self.trial:
            self.action_leave()
        else:
            self.game_app.edit(self.game.level)

    def action_help(self) -> None:
        from enclose_tui.ui.screens.help import HelpScreen

        self.app.push_screen(HelpScreen(self.game.level.mode))

    def action_leave(self) -> None:
        if self.trial:
            self.action_close()

    @property
    def is_perfect(self) -> bool:
        best, score = self.adviser.best, self.game.result.score
        return best.proven and score is not None and score == best.score

    def _hear_from_solver(self) -> None:
        for screen in {self, *self.app.screen_stack[-1:]}:  # the review may be on top
            screen.post_message(News())

    def _onward(self) -> Choice:
        return self.choice("next")._replace(label=self.game.puzzle.follow_up_name)

    def _scene(self) -> Scene:
        game = self.game
        scene = scene_of(
            game.level, game.walls, game.result, way_out=self.player.settings.show_way_out
        )
        return replace(scene, marks=self._hinting.marks)

    def _remark(self, occasion: str) -> Content:
        level = self.game.level
        speaker = self.tiles[level.mode.tiles[level.mode.pens[0]].name]
        words = remarks.remark(level, occasion, self.game.progress.played)
        return Content.assemble(f"{speaker} ", (words, "italic"))

    def say(self, text: str, style: str = "") -> None:
        self._message = Content.assemble((text, style))
        self._hinting = Hinting()
        self.board.show(self._scene())
        self.redraw()

    def _toggle(self, cell: Cell, *, same_stroke: bool = False) -> bool:
        before = self.game.result
        try:
            self.game.toggle(cell, same_stroke=same_stroke)
        except IllegalWallError as refusal:
            self.say(f"{refusal}.", "$error")
            return False
        self._after_move(before)
        return True

    def _go_to(self, walls: Walls, otherwise: str) -> None:
        self._play(partial(self.game.go_to, walls), otherwise)

    def _play(self, move: Callable[[], bool], otherwise: str) -> None:
        before = self.game.result
        if move():
            self._after_move(before)
        else:
            self.say(otherwise)

    def _after_move(self, before: Evaluation) -> None:
        game, result = self.game, self.game.result
        self._save()
        self._hinting = Hinting()
        self._awaiting_target = None
        scene, frames = self._scene(), None
        self._message, self._cheered = Content(), False
        if self.is_perfect:
            self._cheer()
            frames = animations.celebrating(game.level, scene)
        elif result.score is not None:
            best = self.adviser.best
            target = best.score if best.proven and self.player.settings.show_target else None
            self._message = self._remark(remarks.occasion_for(result.score, target))
            frames = animations.wheat_spreading(game.level, scene) if before.score is None else None
        elif before.score is not None and result.path:
            self._message = self._remark("loose")
            frames = animations.trotting_out(game.level, result, scene)
        self.board.show(scene, frames if self.player.settings.animation else None)
        self.redraw()
        self.adviser.follow(game.walls, wanted=self._coaching)

    def _cheer(self) -> None:
        cheer = Content.styled(f"{self.tiles['sparkle']} A perfect pen! ", "bold $success")
        if not (self.trial or (self._result and self._result.percent == 100)):
            cheer += buttons([self.choice("submit")])
        lines = [cheer, self._remark("perfect")]
        self._message, self._cheered = Content("\n").join(lines), True

    def _save(self) -> None:
        if not self.trial:
            self.player.save(self.game)

    def _note_help(self, *, hints: int = 0, coach: bool = False) -> None:
        self.game.note_help(hints=hints, coach=coach)
        self._save()

    def _park(self, slot: int) -> None:
        self.game.park(slot)
        self._save()
        self.say(f"Parked. Press {slot + 1} to come back to it.")

    def _with_target(self, then: Callable[[], None]) -> None:
        """Put an action off until the solver has something to say. A move cancels it."""
        if self.adviser.settled:
            then()
        else:
            self._awaiting_target = then
            self.say("Waiting for the solver...")
