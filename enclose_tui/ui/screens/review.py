from textual.content import Content

from enclose_tui.coach.trade import trade_between
from enclose_tui.play.analysis import Step, steps_of
from enclose_tui.play.playthrough import Playthrough
from enclose_tui.render import coaching
from enclose_tui.render.scene import Scene, scene_of
from enclose_tui.rules import Walls, evaluate
from enclose_tui.ui import keys, review_panel
from enclose_tui.ui.keys import Choice
from enclose_tui.ui.screens.board_screen import BoardScreen
from enclose_tui.ui.swatches import Swatches
from enclose_tui.ui.widgets.panel import Section

_LAST = -1


class ReviewScreen(BoardScreen):
    """The trades from the player's pen to the best. Their walls stay as they are in the game.

    Its first step shows only their own pen, so nothing counts as revealed until they leave that.
    """

    KEYS = keys.REVIEW
    BINDINGS = [*keys.bindings(KEYS, keys.MOVES), *keys.LEAPS]

    def __init__(self, play: Playthrough, *, at_optimum: bool) -> None:
        super().__init__(Scene(play.level.rows, play.level.mode), None)
        self._play, self._level, self._adviser = play, play.level, play.adviser
        self._index = _LAST if at_optimum else 0
        self._overlay = False
        self._page = 0
        self._budget: int | None = None  # the point of the chart that is showing
        self._steps: list[Step] = []
        self._answers: list[Walls] = []
        play.begin_review()
        self._update()

    def heading(self) -> Content:
        title = self.tiles.plain(self._play.puzzle.title)
        return Content.assemble((title, "bold $accent"), ("  review", "dim"))

    def sections(self) -> list[Section]:
        width, by_budget = self.panel.text_width, self._adviser.by_budget
        chosen = self._index % len(self._steps) if self._budget is None else None
        steps = review_panel.step_list(self._steps, chosen, self.tiles, width)
        words = self._explanation()
        room = (
            self.panel.text_height
            - min(self.arrangement.panel_slack, 2)
            - self.panel.height_of([*steps, *words])
            - 2
        )
        chart = review_panel.chart(self._level, by_budget, self._budget, self.tiles, width, room)
        return [Section(steps), Section(words), Section(chart, at_foot=True)]

    def choices(self) -> list[Choice]:
        turn = self.choice("reveal")
        label = "your walls" if self._overlay else "overlay" if self._is_at_optimum else "optimum"
        names = ["step", "step back"]
        names += ["page"] if self._is_at_optimum and len(self._answers) > 1 else []
        names += ["retry"] if self._play.advice and self._play.advice.lead else []
        return [
            *map(self.choice, names),
            turn._replace(label=label),
            *map(self.choice, ("end review", "quit")),
        ]

    def on_news(self) -> None:
        self._update()
        self.redraw()

    def action_turn(self) -> None:
        if self._overlay:
            self.action_close()
        else:
            self._show(_LAST, overlay=self._is_at_optimum)

    def action_step(self, direction: int) -> None:
        self.action_go_to(self._index + direction * (self._budget is None))

    def action_go_to(self, index: int) -> None:
        index %= len(self._steps)
        self._show(_LAST if index == len(self._steps) - 1 else index)
        if (trade := self._steps[self._index].trade) and (moved := trade.add or trade.remove):
            self.board.bring_into_view(min(moved))

    def action_page(self) -> None:
        self._page += self._is_at_optimum
        self._show(_LAST)

    def action_other_budget(self, direction: int) -> None:
        now = self._level.budget if self._budget is None else self._budget
        beyond = (budget for budget in self._adviser.by_budget if (budget - now) * direction > 0)
        self.action_budget(min(beyond, key=lambda budget: abs(budget - now), default=now))

    def action_budget(self, budget: int) -> None:
        if budget in self._adviser.by_budget:
            self._show(self._index, budget=budget)

    def action_retry(self) -> None:
        """Back to the player's pen, or to the one that their earlier trades would have made."""
        advice, step = self._play.advice, self._steps[self._index]
        if self.is_active and advice and advice.lead:
            is_theirs = self._budget is None and step.trade in advice.review.trades
            self._play.try_from(step.walls if is_theirs else self._play.game.walls)
            self.action_close()

    def action_move(self, down: int, right: int) -> None:
        """There is no cursor here, so the arrows scroll a board that does not fit."""
        self.board.scroll_tiles(3 * down, 3 * right)

    @property
    def _is_at_optimum(self) -> bool:
        return self._index == _LAST and self._budget is None

    def _show(self, index: int, *, overlay: bool = False, budget: int | None = None) -> None:
        if (index or budget is not None) and not self._play.help.revealed:
            self._play.reveal()
        self._index, self._overlay, self._budget = index, overlay, budget
        self.on_news()

    def _update(self) -> None:
        level, play, adviser = self._level, self._play, self._adviser
        self._steps = steps_of(level, play.game.walls, play.advice, adviser.best)
        self._index = self._index if self._index < len(self._steps) - 1 else _LAST
        play.note_ideas_shown()
        self._answers = [self._steps[_LAST].walls]
        if adviser.optima and not adviser.optima.unique:
            pens = evaluate(level, self._answers[0]).pens
            self._answers += [w for w in adviser.optima.answers if evaluate(level, w).pens != pens]
        self._page %= len(self._answers)
        self.board.show(self._scene())

    def _scene(self) -> Scene:
        level, step = self._level, self._steps[self._index]
        walls = self._answers[self._page] if self._is_at_optimum else step.walls
        if self._budget is not None:
            walls = self._adviser.by_budget[self._budget].walls
        elif self._overlay:
            return coaching.trade_scene(level, trade_between(level, self._play.game.walls, walls))
        elif step.trade:
            return coaching.trade_scene(level, step.trade)
        return scene_of(level, walls, evaluate(level, walls, budget=len(walls)))

    def _explanation(self) -> list[Content]:
        play, adviser, step = self._play, self._adviser, self._steps[self._index]
        swatches = Swatches(self.app.painter, self._level.mode, self.panel.text_width)
        if self._budget is not None:
            return review_panel.about_budget(self._level, self._budget, adviser.by_budget)
        if self._overlay:
            whole = trade_between(self._level, play.game.walls, self._answers[self._page])
            return review_panel.about_overlay(whole, swatches)
        if step.trade:
            return swatches.of_trade(step.trade)
        if self._index == _LAST:
            return review_panel.about_optimum(adviser, self._page, len(self._answers))
        if self._index:
            return [Content("This is where pushing outward, a gap at a time, ends up.")]
        return review_panel.about_own_pen(play, self.choice("step"), self.choice("retry"))
