"""The one owner of a level in progress: its history, target, help, submission and saving."""

import time
from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from enclose_tui.levels import calendar
from enclose_tui.levels.challenge import Challenge
from enclose_tui.levels.puzzle import Puzzle, Series
from enclose_tui.play.adviser import Adviser, Job
from enclose_tui.play.game import Game
from enclose_tui.play.history import climb_of, pen_of
from enclose_tui.play.player import Player
from enclose_tui.play.rivals import Duel, Rivals
from enclose_tui.play.stopwatch import Stopwatch
from enclose_tui.rules import Cell, Walls
from enclose_tui.solver.results import Solution
from enclose_tui.storage.games import named
from enclose_tui.storage.progress import Help, TimeSpent, level_key
from enclose_tui.storage.results import Result
from enclose_tui.storage.saves import Saves

if TYPE_CHECKING:
    from enclose_tui.coach.advice import Advice
    from enclose_tui.play.held_hint import HeldHint

_TOLD = ("nudges", "grounds", "walls")  # the count of help that each stage of a hint adds to


class Intent(Enum):
    """Something that the player has asked for, which needs the solver's word first."""

    SUBMIT = auto()
    REVEAL = auto()


class Stake(Enum):
    """What the player gives up by seeing the best answer."""

    NOTHING = auto()
    MEDAL = auto()
    PRACTICE = auto()  # The day's result stands, so only later tries are spoilt.
    BETTERING = auto()


class Doubts(NamedTuple):
    """What a player may want to know before a first submission."""

    better_pen_exists: bool
    unused_walls: int
    own_best: int | None  # where it beats this pen
    is_final: bool
    answers_challenge: bool


class Playthrough:
    """A `trial` is a test from the editor, of which nothing is saved."""

    def __init__(
        self,
        puzzle: Puzzle,
        player: Player,
        notify: Callable[[], object] = lambda: None,
        *,
        trial: bool = False,
        adviser: Adviser | None = None,
    ) -> None:
        self.player, self.trial = player, trial
        self.level = level = puzzle.level
        self.key = level_key(level)
        self.adviser = adviser or Adviser(level, notify)
        self.coaching = False
        self.trade_made: int | None = None  # its gain, if the last move finished a hint's trade
        self._held: HeldHint | None = None
        self._presses = 0  # of the hint key, that have not been answered yet
        self._told: set[tuple[Walls, int]] = set()
        self._intent: Intent | None = None
        self._stroke_builds = self._stroke_begun = False
        self._offered: Walls | None = None
        self._first_submitted: float | None = None

        self._saves = saves = Saves(None) if trial else player.saves
        saves.database.refresh()
        saved = saves.game(self.key)
        arrived, puzzle = puzzle.challenge, replace(puzzle, challenge=None)
        self.puzzle = named(puzzle, saved.puzzle) if saved else puzzle
        self.result = saves.result_for(self.puzzle)
        self.game = Game(level, saved.progress if saved else None, self._after_move)
        spent = saved.spent if saved else TimeSpent()
        self.stopwatch = Stopwatch(spent, partial(saves.note_time, self.key))
        saves.open_game(self.puzzle)
        player.note_opened(self.puzzle)
        if level.start_walls and not (
            saved and saved.puzzle.level.start_walls == level.start_walls
        ):
            self.game.go_to(level.start_walls)
        self.rivals = Rivals(self.game, saves, self.adviser.offer, arrived)
        self.rivals.answer_if_decided(self._own_result, is_settled=self.is_settled)
        self.arrived_answered = bool(arrived) and not self.rivals.to_beat
        self._tell_adviser()

    @property
    def help(self) -> Help:
        return self.game.progress.help

    @property
    def target(self) -> Solution | None:
        """The best answer known, unless the player has chosen not to see it."""
        return self.adviser.best if self.player.settings.show_target else None

    @property
    def is_perfect(self) -> bool:
        """Whether to call this pen perfect. With the target hidden, only a result tells."""
        told = self.target or (self.result and self.result.proven)
        return bool(told) and self._is_optimal

    def begin_stroke(self, cell: Cell) -> None:
        """Place or remove a wall. Raises IllegalWallError."""
        self._stroke_builds, self._stroke_begun = cell not in self.game.walls, False
        self.game.toggle(cell)
        self._stroke_begun = True

    def extend_stroke(self, cell: Cell) -> bool:
        """A drag only builds or only erases, and is one move. False if it passes over this cell."""
        if (cell in self.game.walls) == self._stroke_builds or not self.level.takes_wall(cell):
            return False
        self.game.toggle(cell, same_stroke=self._stroke_begun)
        self._stroke_begun = True
        return True

    def park(self, slot: int) -> None:
        self._saves.park(self.key, slot, self.game.park(slot))

    @property
    def advice(self) -> Advice | None:
        return self.adviser.advice_for(self.game.walls)

    @property
    def awaits_hint(self) -> bool:
        return self._presses > 0

    def ask_hint(self) -> None:
        if not self._is_held:
            self._held = None
        self._presses += 1
        self.adviser.search_more()
        self._tell_adviser()

    def dismiss_hint(self) -> None:
        self._held, self._presses = None, 0

    def show_hint(self) -> HeldHint | None:
        """The hint that was asked for, once there is one. It counts as help from this call on."""
        held, advice = self._held, self.advice
        if held and held.lead is None and advice and advice is not held.advice and self._is_held:
            held, self._presses = None, 1  # The solver has more to say than it had.
        if held is None and advice and self._presses:
            from enclose_tui.play.held_hint import HeldHint  # The first frame needs no coach.

            self._held = held = HeldHint(self.level, advice)
            self._presses -= 1
            self._note_told(1)
        while held and self._presses:
            self._presses -= 1
            held.tell_more(self.game.walls)
            self._note_told(held.stage)
        return held if self._is_held else None

    def begin_review(self) -> None:
        self.dismiss_hint()
        self.adviser.follow(self.game.walls, wanted=True)
        self.adviser.want_chart()

    def note_ideas_shown(self) -> None:
        """A review names the trades, which is a nudge for any later try."""
        if self.advice and not self.help.nudges and self.advice.lead:
            self._note_told(1)

    def try_from(self, walls: Walls) -> None:
        """Go on from a position in the review, with only its idea told."""
        self.game.go_to(walls)
        self.dismiss_hint()
        self.ask_hint()

    @property
    def hint_failure(self) -> str:
        failures = self.adviser.failures
        return failures.get(Job.SEARCH) or failures.get(Job.HINT, "")

    def toggle_coach(self) -> None:
        self.coaching = not self.coaching
        self._tell_adviser()

    def show_coaching(self) -> Solution | None:
        """The best that keeps the player's walls. It counts as help from this call on."""
        hint = self.adviser.hint_for(self.game.walls) if self.coaching else None
        if hint:
            self._note_help(Help(coach=True))
        return hint.reach if hint else None

    def intend(self, intent: Intent) -> None:
        """A move cancels it."""
        self._intent = intent

    def take_intent(self) -> Intent | None:
        """What the player is waiting for, once the solver has had its say."""
        if not self.adviser.settled:
            return None
        intent, self._intent = self._intent, None
        return intent

    @property
    def doubts(self) -> Doubts | None:
        """None where submitting needs no question."""
        score, best = self.game.evaluation.score, self.game.progress.best
        if score is None or self.is_perfect or (self.result and not self.rivals.to_beat):
            return None
        target = self.target
        return Doubts(
            better_pen_exists=bool(target and target.score is not None and target.score > score),
            unused_walls=self.game.walls_left,
            own_best=best.score if best and best.score != score else None,
            is_final=self.puzzle.day is not None and not self.result,
            answers_challenge=self.rivals.to_beat is not None,
        )

    def submit(self) -> Result:
        """The result of the present pen. It becomes `result` too, unless it is only practice."""
        self._saves.database.refresh()
        if saved := self._saves.game(self.key):  # Another copy may have had help, or submitted.
            self._note_help(saved.progress.help)
            self.stopwatch.take_in(saved.spent)
        self.stopwatch.save()
        before = self._saves.result_for(self.puzzle)
        is_ours = self.puzzle.series in (Series.DAILY, Series.BONUS)
        puzzle, score, best = self.puzzle, self.game.evaluation.score, self.adviser.best
        assert best.score is not None, "there is a pen to submit, or an answer was revealed"
        result = Result(
            self.key,
            puzzle.series,
            puzzle.day,
            score,
            best.score,
            best.bound,
            self.help,
            self.player.is_on_time(puzzle),
            max(time.time(), before.submitted + 1 if before else 0),
            played=calendar.today(),
            walls=self.game.walls,
            seconds=self.stopwatch.seconds,
            climb=climb_of(self.level, self.game.progress) if is_ours else (),
            original=puzzle.original,
        )
        if before and before.game == self.key:
            result = result.graded(before.target, before.bound)
        if before is None or result.replaces(before):
            self._saves.keep_result(result)
        if before is None and not (self.trial or puzzle.original):
            self._first_submitted = result.submitted
        self.grade()
        self.rivals.answer(self._own_result, result)
        self.grade()  # On a board too hard to prove, a friend's pen may have raised the target.
        return result

    def grade(self) -> None:
        """Bring the result up to date with what the solver now knows."""
        self.result = result = self._saves.result_for(self.puzzle)
        if result and result.awaits_proof and result.game == self.key:
            self.result = self.graded(result)
            if self.result != result:
                self._saves.keep_result(self.result)

    def take_first_result(self) -> Result | None:
        """The level's first result, once, if it was submitted here and has been proven."""
        result = self.result
        if result and result.proven and result.submitted == self._first_submitted:
            self._first_submitted = None
            return result
        return None

    def graded(self, result: Result) -> Result:
        best = self.adviser.best
        return result.graded(best.score, best.bound)

    @property
    def is_on_another_board(self) -> bool:
        """Whether the day's result was earned on a board that a later release has replaced."""
        return bool(self.result and self.result.game and self.result.game != self.key)

    @property
    def is_settled(self) -> bool:
        """Whether no submission could change the result any more."""
        result = self.result
        return bool(result and (result.day or self.help.revealed or result.percent == 100))

    def challenge(self) -> Challenge | None:
        """The result, to send to a friend. A second try's would give its first board away."""
        result = self._own_result
        if result is None or result.help.revealed or self.puzzle.series is Series.SECOND_TRY:
            return None
        walls = pen_of(result, self.level, self.game.progress)
        name = self.player.settings.name
        return None if walls is None else Challenge(walls, name, bool(result.help))

    def note_compared(self, duel: Duel) -> None:
        """A friend's pen is help for any later try, unless there is nothing to learn from it."""
        best = self.adviser.best
        is_perfect = best.proven and duel.own.score == best.score
        if not (is_perfect or duel.own.walls == duel.theirs.walls):
            self._note_help(Help(friend=True))

    @property
    def stake(self) -> Stake:
        if self.trial or self.help.revealed or self.is_perfect:
            return Stake.NOTHING
        if self.result is None:
            return Stake.MEDAL
        return Stake.PRACTICE if self.puzzle.day else Stake.BETTERING

    def reveal(self) -> None:
        """Note that the best answer is being shown. A player who has found it loses nothing."""
        if not self._is_optimal:
            self._note_help(Help(revealed=True))
        self.submit()
        self.adviser.search_more()

    @property
    def _own_result(self) -> Result | None:
        return None if self.is_on_another_board else self.result

    @property
    def _is_optimal(self) -> bool:
        best, score = self.adviser.best, self.game.evaluation.score
        return best.proven and score is not None and score == best.score

    @property
    def _is_held(self) -> bool:
        return self._held is not None and self._held.holds(self.game.walls, self.game.evaluation)

    def _note_told(self, stage: int) -> None:
        """Each stage counts once for a position. Being told what the panel says is free."""
        advice = self._held.advice if self._held else self.advice
        assert advice
        is_news = advice.lead or self._is_optimal != self.is_perfect
        if is_news and (told := (advice.step.walls, stage)) not in self._told:
            self._told.add(told)
            name = _TOLD[stage - 1]
            ideas = frozenset([advice.lead.idea.value] if advice.lead else [])
            self._note_help(Help(**{name: getattr(self.help, name) + 1}, ideas=ideas))

    def _after_move(self, step: int) -> None:
        self._saves.move(self.key, self.game.walls, step, self.game.progress.best)
        self.stopwatch.save()
        self._presses, self._intent, self.trade_made = 0, None, None
        if (held := self._held) and held.is_done(self.game.evaluation):
            before, now = held.advice.review.score, self.game.evaluation.score
            self._held = None
            self.trade_made = None if before is None or now is None else now - before
        self._tell_adviser()

    def _tell_adviser(self) -> None:
        if (best := self.game.progress.best) and best.walls != self._offered:
            self._offered = best.walls
            self.adviser.offer(best.walls)
        self.adviser.follow(self.game.walls, wanted=self.coaching or self.awaits_hint)

    def _note_help(self, more: Help) -> None:
        if (used := self.help | more) != self.help:
            self.game.progress = replace(self.game.progress, help=used)
            self._saves.note_help(self.key, used)
            if self.puzzle.original:  # What is told here would serve to better that result too.
                self._saves.note_help(self.puzzle.original, used)
