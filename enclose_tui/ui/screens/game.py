from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING

from textual.content import Content
from textual.screen import ModalScreen
from textual.timer import Timer

from enclose_tui.levels.source import TUTORIAL
from enclose_tui.play.introductions import Introduction
from enclose_tui.play.playthrough import Intent, Playthrough, Stake
from enclose_tui.render import sentences
from enclose_tui.render.scene import Scene, scene_of
from enclose_tui.rules import IllegalWallError, Walls
from enclose_tui.solver.results import Solution
from enclose_tui.ui import animations, game_panel, keys, remarks
from enclose_tui.ui.keys import Choice
from enclose_tui.ui.screens import questions
from enclose_tui.ui.screens.board_screen import BoardScreen
from enclose_tui.ui.screens.dialogs import Dialog
from enclose_tui.ui.widgets.board import Board
from enclose_tui.ui.widgets.key_bar import buttons
from enclose_tui.ui.widgets.panel import Section

if TYPE_CHECKING:
    from enclose_tui.play.held_hint import HeldHint

_KEY_BAR = ("hint", "reveal", "undo", "submit", "puzzles", "help", "quit")
_TRIAL_KEY_BAR = ("hint", "reveal", "undo", "help", "end trial")
_TALL_PANEL = 28
_PANEL_BUTTONS = ("redo", "clear", "menu")


class GameScreen(BoardScreen):
    """Turns keys into calls on a playthrough, and draws what it holds.

    Hints, and the screens that it leads to, are imported when first needed, to keep start-up quick.
    """

    KEYS = (*keys.GAME, *keys.SLOTS, keys.END_TRIAL)
    BINDINGS = [*keys.bindings(keys.MOVES, KEYS), *keys.LEAPS]

    def __init__(
        self, play: Playthrough, *, offer: Introduction | None = None, on_loan: bool = False
    ) -> None:
        """A screen `on_loan` from the editor goes back there on escape."""
        level = play.level
        super().__init__(Scene(level.rows, level.mode), next(level.find(level.mode.pens[0])))
        self.play, self.game = play, play.game
        self._introduction, self._on_loan = offer, on_loan
        self._ticker: Timer | None = None
        self._message = self._remark("start")
        self._hint: HeldHint | None = None
        self._goes_to_mark = False
        self._coaching: Solution | None = None
        self.board.show(self._scene())

    def on_mount(self) -> None:
        self.call_after_refresh(self.play.adviser.start)
        if self.play.arrived_answered:
            self.call_after_refresh(self.action_compare)

    def on_unmount(self) -> None:
        self.play.adviser.stop()
        self.play.stopwatch.stop()

    def on_screen_resume(self) -> None:
        if self.is_active:
            self.player.time(self.play.stopwatch)
            self._tick()

    def on_screen_suspend(self) -> None:
        """A question leaves the board in view, so the time goes on behind one."""
        if self.app.screen_stack and not isinstance(self.app.screen, ModalScreen):
            self.play.stopwatch.stop()

    def _tick(self) -> None:
        """The clock is the only timer in a game, and is set only while it shows and runs."""
        play = self.play
        if self._ticker:
            self._ticker.stop()
        if self.player.settings.show_clock and self.is_active and not play.is_settled:
            self._ticker = self.set_timer(play.stopwatch.to_next_second, self._tick)
            self.redraw()

    @property
    def _offer(self) -> Introduction | None:
        return None if self.play.result else self._introduction

    def heading(self) -> Content:
        author = self.play.level.author
        return Content.assemble(
            (self.tiles.plain(self.play.puzzle.title), "bold $accent"),
            (f"  by {author}" if author else "", "dim"),
        )

    def sections(self) -> list[Section]:
        play, game, key, cursor = self.play, self.game, self.app.key, self.board.cursor
        assert cursor
        fault = sentences.why_not(game.level, game.evaluation) if game.evaluation.fault else ""
        cell = game_panel.cell_line(game, cursor, game.if_toggled(cursor))
        hint = self._hint_lines()
        legend = game_panel.legend(game.level, self.app.painter, self.panel.text_width)
        offer = [game_panel.introduction(self._offer, key("tutorial"))] if self._offer else []
        return [
            self._standing()._replace(spare=bool(hint)),
            Section([Content.styled(text, "$error") for text in game_panel.warnings(play)]),
            Section([game_panel.other_board(play, key("puzzles"))], spare=2 * bool(hint)),
            Section([Content.styled(game.level.note, "$accent")], spare=2 * bool(hint)),
            Section([self._message or (Content() if hint else self._cheer())]),
            Section(
                hint[1:] if self._hint and self._hint.lead and self.arrangement.is_narrow else hint
            ),
            Section([Content(fault), cell], spare=3),
            Section(offer, spare=5 if hint or game.walls else 2),
            Section([game_panel.rule(game.level), legend], spare=4, at_foot=True),
            Section([buttons(map(self.choice, _PANEL_BUTTONS))], spare=6, at_foot=True),
        ]

    def _standing(self) -> Section:
        play, game, tiles, panel = self.play, self.game, self.tiles, self.panel
        score = game.evaluation.score if self.board.counted is None else self.board.counted
        goal = play.target.score if play.target and play.target.proven else None
        gauge = []
        if panel.text_height >= _TALL_PANEL and self.app.painter.draws_pixels:
            theme = self.app.current_theme
            colour = theme.panel if score is None else theme.accent
            gauge += game_panel.large_score(score, goal, colour or "")
        figures = [
            *game_panel.score_rows(game, tiles, self.board.counted),
            *([game_panel.target_row(play.adviser)] if play.target else []),
        ]
        figures += game_panel.rival_rows(play, self.choice("compare"), panel.text_width)
        if not self.arrangement.is_narrow:
            figures.append(game_panel.best_row(game, self.app.key))
            if play.target:
                aim = goal if goal and goal > 0 else None
                gauge.append(
                    game_panel.meter((aim and score) or 0, aim or 1, tiles, panel.text_width)
                )
        figures.append(game_panel.walls_row(game, tiles, panel.text_width))
        if self.player.settings.show_clock:
            figures.append(game_panel.clock_row(play))
        if play.coaching:
            figures.append(game_panel.coach_row(self._coaching, play.hint_failure))
        if play.result and not play.trial:
            onward = self.choice("next")._replace(label=play.puzzle.follow_up_name)
            figures += game_panel.result_row(play.result, tiles), buttons([onward])
        return Section([*gauge, *figures, *game_panel.slots_row(game)])

    def choices(self) -> list[Choice]:
        wall = self.choice("wall")._replace(label=self.game.level.mode.wall_name)
        return [wall, *map(self.choice, _TRIAL_KEY_BAR if self._on_loan else _KEY_BAR)]

    def on_news(self) -> None:
        self.play.grade()
        if first := self.play.take_first_result():
            self.app.assessor.take_on([first])
        if self.play.is_perfect and self._is_remark:  # The proof can come after the pen.
            self._message = Content()
        if self.is_active:
            self._take_help()
            if intent := self.play.take_intent():
                self._message = Content()
                self._submit() if intent is Intent.SUBMIT else self._reveal()
        self.board.show(self._scene())
        self.redraw()

    def cursor_moved(self) -> None:
        self.board.show(self._scene())
        self.redraw()

    def on_board_counted(self) -> None:
        self.redraw()

    def on_board_touched(self, touch: Board.Touched) -> None:
        stroke = self.play.extend_stroke if touch.dragged else self.play.begin_stroke
        self._move(partial(stroke, touch.cell))

    def action_wall(self) -> None:
        assert self.board.cursor
        self._move(partial(self.play.begin_stroke, self.board.cursor))

    def action_undo(self) -> None:
        self._move(self.game.undo, "Nothing to undo.")

    def action_redo(self) -> None:
        self._move(self.game.redo, "Nothing to redo.")

    def action_clear(self) -> None:
        self._go_to(frozenset(), "The board is clear.")

    def action_best(self) -> None:
        if best := self.game.progress.best:
            self._go_to(best.walls, "This is your best pen.")
        else:
            self._say("Close a pen first.")

    def action_switch(self, slot: int) -> None:
        if parked := self.game.progress.slots[slot]:
            self._go_to(parked.walls, "This is that pen.")
        else:
            self._say(f"Slot {slot + 1} is empty. {self.app.key('park')} parks a pen.")

    def action_park(self) -> None:
        slots = {
            keys.SLOTS[number].name: (game_panel.slot_worth(slot), partial(self._park, number))
            for number, slot in enumerate(self.game.progress.slots)
        }
        self.app.push_screen(
            Dialog("Park this pen in which slot?", {**slots, "cancel": ("cancel", None)})
        )

    def action_hint(self) -> None:
        self.play.ask_hint()
        self._message, self._goes_to_mark = Content(), True
        self.on_news()

    def action_coach(self) -> None:
        self.play.toggle_coach()
        self._say(
            "The coach is on. It counts as help." if self.play.coaching else "The coach is off."
        )

    def action_reveal(self) -> None:
        self._intend(Intent.REVEAL)

    def action_submit(self) -> None:
        evaluation = self.game.evaluation
        if evaluation.score is None:
            self._say("Close the pen before you submit.", "$error")
            if evaluation.path and self.player.settings.animation:
                scene = self._scene()
                self.board.show(scene, animations.trotting_out(self.game.level, evaluation, scene))
        elif self.play.trial:
            self._say(f"This pen scores {evaluation.score}. Escape returns to the editor.")
        else:
            self._intend(Intent.SUBMIT)

    def action_next(self) -> None:
        self.app.open_follow_up(self.play.puzzle)

    def action_tutorial(self) -> None:
        if self._offer:
            self.app.play(self._offer.puzzle)
        else:
            self.app.open(TUTORIAL)

    def action_compare(self) -> None:
        from enclose_tui.ui.screens.duel import DuelScreen

        if self.play.rivals.duels:
            self.app.push_screen(DuelScreen(self.play))
        elif self.play.rivals.to_beat:
            self._say("Submit your pen to see your friend's.")
        else:
            self._say("No friend has sent a challenge on this level. Paste one to play it.")

    def action_code(self) -> None:
        self.app.share_code(self.game.level)

    def action_edit(self) -> None:
        if self._on_loan:
            self.action_close()
        else:
            self.app.edit_level_of(self.play)

    def action_help(self) -> None:
        from enclose_tui.ui.screens.help import HelpScreen

        self.app.push_screen(HelpScreen(self.game.level.mode))

    def action_leave(self) -> None:
        if self._hint:
            self.play.dismiss_hint()
            self.on_news()
        elif self._on_loan:
            self.action_close()

    def _scene(self) -> Scene:
        game, way_out = self.game, self.player.settings.show_way_out
        scene = scene_of(game.level, game.walls, game.evaluation, way_out=way_out)
        scene = replace(scene, can_build=game.walls_left > 0)
        if_toggled = game.if_toggled(self.board.cursor or (0, 0))
        if if_toggled and game.evaluation.score is None and if_toggled.score is not None:
            scene = replace(scene, former=if_toggled.cells)
        if self._hint is None:
            return scene

        from enclose_tui.ui import hint_panel

        return hint_panel.marked(scene, self._hint, game.walls)

    def _hint_lines(self) -> list[Content]:
        if not (self._hint or self.play.awaits_hint):
            return []

        from enclose_tui.ui import hint_panel

        painter, key = self.app.painter, self.app.key("hint")
        if self._hint:
            return hint_panel.lines(self._hint, self.game, painter, key, self.panel.text_width)
        return [hint_panel.waiting(self.play.hint_failure, painter)]

    def _remark(self, occasion: str) -> Content:
        level = self.game.level
        speaker = self.tiles[level.mode.tiles[level.mode.pens[0]].name]
        words = remarks.remark(level, occasion, self.game.progress.played)
        self._is_remark = True
        return Content.assemble(f"{speaker} ", (words, "italic"))

    def _cheer(self) -> Content:
        play = self.play
        if not play.is_perfect:
            return Content()
        cheer = Content.styled(f"{self.tiles['sparkle']} A perfect pen! ", "bold $success")
        if not (play.trial or (play.result and play.result.percent == 100)):
            cheer += buttons([self.choice("submit")])
        return Content("\n").join([cheer, self._remark("perfect")])

    def _say(self, text: str, style: str = "") -> None:
        self._message, self._is_remark = Content.assemble((text, style)), False
        self.on_news()

    def _take_help(self) -> None:
        """Help counts once it is taken, so this is for when the panel is in view."""
        self._hint, self._coaching = self.play.show_hint(), self.play.show_coaching()
        if self._hint and self._goes_to_mark and self.board.cursor:
            self._goes_to_mark = False
            if mark := self._hint.next_mark(self.game.walls, self.board.cursor):
                self.board.move_cursor(mark)

    def _go_to(self, walls: Walls, otherwise: str) -> None:
        self._move(partial(self.game.go_to, walls), otherwise)

    def _move(self, move: Callable[[], object], otherwise: str = "") -> None:
        game, walls, before = self.game, self.game.walls, self.game.evaluation
        try:
            move()
        except IllegalWallError as refusal:
            self._say(f"{refusal}.", "$error")
            return
        if game.walls == walls:
            if otherwise:
                self._say(otherwise)
            return
        self._take_help()
        scene, now = self._scene(), game.evaluation
        frames: Iterator[Scene] | None = None
        self._message = Content()
        flood = animations.flooding(game.level, scene, now.score or 0)
        if self.play.is_perfect:
            frames = chain(flood, animations.celebrating(game.level, scene))
        elif self.play.trade_made is not None:
            self._message = game_panel.trade_made(self.play, self.app.key("hint"))
            self._is_remark = True
            frames = flood
        elif self._hint:
            pass  # Opening the pen is part of the work, so the horse stays put.
        elif now.score is not None:
            target = self.play.target
            goal = target.score if target and target.proven else None
            self._message = self._remark(remarks.occasion_for(now.score, goal))
            frames = flood if before.score is None else None
        elif before.score is not None and now.path:
            self._message = self._remark("loose")
            frames = animations.trotting_out(game.level, now, scene)
        self.board.show(scene, frames if self.player.settings.animation else None)
        self.redraw()

    def _park(self, slot: int) -> None:
        self.play.park(slot)
        self._say(f"Parked. Press {slot + 1} to come back to it.")

    def _intend(self, intent: Intent) -> None:
        self.play.intend(intent)
        self._say("Waiting for the solver...")

    def _submit(self) -> None:
        from enclose_tui.ui.screens.result import ResultDialog

        def show_result() -> None:
            self.play.dismiss_hint()
            self._hint = None
            review = partial(self._review, at_optimum=False)
            was_challenged, attempt = self.play.rivals.to_beat, self.play.submit()
            self.play.stopwatch.stop()
            self.app.push_screen(ResultDialog(self.play, attempt, review, self.action_compare))
            if was_challenged:
                self.action_compare()
            self.on_news()
            if self.play.is_perfect and self.player.settings.animation:
                self.board.show(
                    self.board.scene, animations.celebrating(self.game.level, self.board.scene)
                )

        if doubts := self.play.doubts:
            self.app.push_screen(questions.before_submitting(self.play, doubts, show_result))
        else:
            show_result()

    def _review(self, *, at_optimum: bool) -> None:
        from enclose_tui.ui.screens.review import ReviewScreen

        if self.play.adviser.has_answer:
            self.app.push_screen(ReviewScreen(self.play, at_optimum=at_optimum))
        else:
            self._say(sentences.no_answer(self.play.level, self.play.adviser.best))

    def _reveal(self) -> None:
        def review() -> None:
            play.reveal()
            self._review(at_optimum=not play.is_perfect)

        play = self.play
        if not play.adviser.has_answer:
            self._say(sentences.no_answer(play.level, play.adviser.best))
        elif play.stake is Stake.NOTHING:
            review()
        else:
            self.app.push_screen(questions.before_revealing(play.stake, review))
