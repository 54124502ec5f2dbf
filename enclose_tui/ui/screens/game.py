from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from textual.binding import Binding
from textual.content import Content

from enclose_tui.play.adviser import Adviser
from enclose_tui.play.game import SLOTS, Game
from enclose_tui.play.sketch import Sketch
from enclose_tui.printing import sentences
from enclose_tui.printing.scene import Mark, Scene, scene_of
from enclose_tui.rules import Cell, Evaluation, IllegalWallError, Walls
from enclose_tui.ui import animations, game_panel, keys, remarks
from enclose_tui.ui.hint_stages import LAST_STAGE, hint_at_stage
from enclose_tui.ui.screens.base import News
from enclose_tui.ui.screens.board_screen import BoardScreen
from enclose_tui.ui.screens.dialogs import Dialog, confirm
from enclose_tui.ui.screens.help import HelpScreen
from enclose_tui.ui.screens.result import result_dialog
from enclose_tui.ui.screens.review import ReviewScreen
from enclose_tui.ui.widgets.board import Board
from enclose_tui.ui.widgets.key_bar import Choice, buttons, link

_KEY_BAR = ("wall", "hint", "reveal", "undo", "submit", "puzzles", "help")
_PANEL_BUTTONS = ("redo", "clear", "menu")


class GameScreen(BoardScreen):
    """A `trial` is a test from the editor: nothing is saved, and escape goes back."""

    BINDINGS = [
        *(command.binding for command in keys.MOVES + keys.GAME),
        *keys.LEAPS,
        *(Binding(str(slot + 1), f"switch({slot})") for slot in range(SLOTS)),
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
        self._hint_stage = 0
        self._hint_text = ""
        self._hint_marks: dict[Cell, Mark] = {}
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
        assert self.board.cursor
        fault = sentences.why_not(game.level, game.result) if game.result.fault else ""
        sections = [
            [*figures, *game_panel.slots_row(game)],
            [Content.styled(text, "$error") for text in self._warnings()],
            [Content.styled(game.level.note, "$accent")],
            [self._hint_line() if self._hint_stage else self._message],
            [Content(fault), game_panel.cell_line(game, self.board.cursor)],
            self._introduction(),
            [buttons(map(self._choice, _PANEL_BUTTONS))],
        ]
        lines = [[line for line in section if line] for section in sections]
        return [line for section in lines if section for line in (*section, Content())][:-1]

    def choices(self) -> list[Choice]:
        shown = [self._choice(name) for name in _KEY_BAR]
        return [
            *shown,
            Choice("esc", "editor", "leave") if self.trial else Choice("q", "quit", "app.quit"),
        ]

    def on_news(self) -> None:
        if self._awaiting_target and self.adviser.settled and self.is_active:
            waiting, self._awaiting_target = self._awaiting_target, None
            self._message = Content()
            waiting()
        if self._is_perfect and not self._cheered:  # the proof can come after the pen
            self._cheer()
        self._update_hint()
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
            str(number + 1): (
                f"replace {slot.score}"
                if slot and slot.score is not None
                else "replace"
                if slot
                else "empty",
                partial(self._park, number),
            )
            for number, slot in enumerate(self.game.progress.slots)
        }
        self.app.push_screen(
            Dialog("Park this pen in which slot?", {**slots, "escape": ("cancel", None)})
        )

    def action_hint(self) -> None:
        if not self._hint_stage and not self._is_perfect:
            self._note_help(hints=1)
        self._hint_stage = min(self._hint_stage + 1, LAST_STAGE)
        self._hint_marks = {}
        self.adviser.search_more()
        self.adviser.follow(self.game.walls, wanted=True)
        self.on_news()

    def action_coach(self) -> None:
        self._coaching = not self._coaching
        self._note_help(coach=True)
        self.adviser.follow(self.game.walls, wanted=self._coaching)
        self._say("The coach is on. It counts as help." if self._coaching else "The coach is off.")

    def action_reveal(self) -> None:
        if self._waits_for_target(self.action_reveal):
            return
        if self.adviser.best.score is None:
            self._say(self._failure or sentences.verdict(self.game.level, self.adviser.best))
        elif self.game.progress.help.revealed or self.trial:
            self._review()
        else:
            settled = self.player.result_of(self.game.puzzle)
            cost = (
                "Your result stands."
                if settled
                else "You have not submitted, so this gives up the medal."
            )
            self.app.push_screen(confirm(f"Reveal the best answer? {cost}", self._review))

    def action_submit(self) -> None:
        game = self.game
        if game.result.score is None:
            self._say("Close the pen before you submit.", "$error")
            if game.result.path and self.player.settings.animation:
                self.board.show(
                    self._scene(), animations.trotting_out(game.level, game.result, self._scene())
                )
        elif self.trial:
            self._say(f"This pen scores {game.result.score}. Escape returns to the editor.")
        elif self._waits_for_target(self.action_submit):
            return
        elif self._is_perfect or self.player.result_of(game.puzzle):
            self._submit()
        else:
            unused = sentences.count(game.walls_left, game.level.mode.wall_name)
            best = game.progress.best
            doubts = [
                f"Submit {game.result.score}?",
                "A better pen exists." * ((self.adviser.best.score or 0) > game.result.score),
                f"You have {unused} unused." * bool(game.walls_left),
                f"Your best was {best.score}." if best and best.score != game.result.score else "",
                "Only the first submission counts." * bool(game.puzzle.day),
            ]
            self.app.push_screen(confirm(" ".join(filter(None, doubts)), self._submit))

    def action_next(self) -> None:
        self.game_app.open_follow_up(self.game.puzzle)

    def action_code(self) -> None:
        self.game_app.share_code(self.game.level)

    def action_edit(self) -> None:
        if self.trial:
            self.action_leave()
        else:
            self.game_app.edit(Sketch.of(self.game.level))

    def action_help(self) -> None:
        self.app.push_screen(HelpScreen(self.game.level.mode))

    def action_leave(self) -> None:
        if self.trial:
            self.action_close()

    @property
    def _is_perfect(self) -> bool:
        best, score = self.adviser.best, self.game.result.score
        return best.proven and score is not None and score == best.score

    @property
    def _failure(self) -> str:
        error = self.adviser.error
        return f"The solver failed: {error}. You can play on." if error else ""

    def _hear_from_solver(self) -> None:
        self.post_message(News())
        for screen in self.app.screen_stack[-1:]:
            screen.post_message(News())

    def _choice(self, name: str) -> Choice:
        command = keys.REMAPPABLE[name]
        return Choice(self.game_app.key(name), command.label, command.binding.action)

    def _scene(self) -> Scene:
        game = self.game
        scene = scene_of(
            game.level, game.walls, game.result, way_out=self.player.settings.show_way_out
        )
        return replace(scene, marks=self._hint_marks)

    def _warnings(self) -> Iterator[str]:
        if self.player.database.problem:
            yield f"Not saving: {self.player.database.problem}."
        yield self._failure
        published, best = self.game.puzzle.published_score, self.adviser.best
        if best.proven and published not in (None, best.score) and self.player.settings.show_target:
            yield f"The published optimum is {published}; our solver's is {best.score}."

    def _introduction(self) -> list[Content]:
        level = self.game.level
        title = f"{level.mode.title}: " * (level.mode.name != "classic")
        lines = [] if level.note else [Content.assemble((title, "bold"), (level.mode.rule, "dim"))]
        if self._newcomer:
            offer = f"New here? {self.game_app.key('tutorial')} starts a short tutorial."
            lines.append(link(Content.styled(offer, "$accent"), "app.open('tutorial')"))
        return lines

    def _hint_line(self) -> Content:
        hint = self.adviser.hint_for(self.game.walls)
        more = hint and hint.cell and self._hint_stage < LAST_STAGE
        return Content.assemble(
            (f"{self.tiles['hint']} {self._hint_text or 'Thinking...'}", "bold $warning"),
            link(
                Content.styled(f" {self.game_app.key('hint')} tells more." if more else "", "dim"),
                "hint",
            ),
        )

    def _update_hint(self) -> None:
        hint = self.adviser.hint_for(self.game.walls)
        if self._hint_stage and hint:
            self._hint_text, marks = hint_at_stage(self.game.level, hint, self._hint_stage)
            if marks != self._hint_marks and self._hint_stage == LAST_STAGE and hint.cell:
                self.board.move_cursor(hint.cell)
            self._hint_marks = marks
        elif self.adviser.error:
            self._hint_stage = 0

    def _remark(self, occasion: str) -> Content:
        level = self.game.level
        speaker = self.tiles[level.mode.tiles[level.mode.pens[0]].name]
        words = remarks.remark(level, occasion, self.game.progress.played)
        return Content.assemble(f"{speaker} ", (words, "italic"))

    def _say(self, text: str, style: str = "") -> None:
        self._message = Content.assemble((text, style))
        self._hint_stage, self._hint_marks = 0, {}
        self.board.show(self._scene())
        self.redraw()

    def _toggle(self, cell: Cell, *, same_stroke: bool = False) -> bool:
        before = self.game.result
        try:
            self.game.toggle(cell, same_stroke=same_stroke)
        except IllegalWallError as refusal:
            self._say(f"{refusal}.", "$error")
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
            self._say(otherwise)

    def _after_move(self, before: Evaluation) -> None:
        game, result = self.game, self.game.result
        self._save()
        self._hint_stage, self._hint_text, self._hint_marks = 0, "", {}
        self._awaiting_target = None
        scene, frames = self._scene(), None
        self._message, self._cheered = Content(), False
        if self._is_perfect:
            self._cheer()
            frames = animations.celebrating(game.level, scene)
        elif result.score is not None:
            target = self.adviser.best.score if self.player.settings.show_target else None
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
        lines = [cheer + buttons([self._choice("submit")]), self._remark("perfect")]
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
        self._say(f"Parked. Press {slot + 1} to come back to it.")

    def _waits_for_target(self, then: Callable[[], None]) -> bool:
        """Put an action off until the solver has something to say. A move cancels it."""
        if not self.adviser.settled:
            self._awaiting_target = then
            self._say("Waiting for the solver...")
        return not self.adviser.settled

    def _submit(self) -> None:
        if self.game.result.score is not None:
            result, counts = self.player.submit(self.game, self.adviser.best)
            review = self._review if counts or self._is_perfect else self.action_reveal
            self.app.push_screen(
                result_dialog(self.game_app, self.game.puzzle, result, counts, review)
            )

    def _review(self) -> None:
        if self.adviser.best.score is None:
            return
        if not self.trial:
            self.player.reveal(self.game, self.adviser.best)
        self.adviser.search_more()
        self.app.push_screen(ReviewScreen(self.game, self.adviser))
