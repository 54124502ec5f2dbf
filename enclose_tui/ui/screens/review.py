from dataclasses import replace

from textual.content import Content

from enclose_tui.coach.comparison import compare
from enclose_tui.play.playthrough import Playthrough
from enclose_tui.render import sentences
from enclose_tui.render.charts import budget_chart
from enclose_tui.render.scene import Mark, Scene, scene_of
from enclose_tui.rules import Cell, Walls, cell_name, count, evaluate
from enclose_tui.ui import keys
from enclose_tui.ui.game_panel import row, target_row
from enclose_tui.ui.keys import Choice
from enclose_tui.ui.screens.board_screen import BoardScreen

_LINES_BESIDES_CHART = 13


class ReviewScreen(BoardScreen):
    """The best answer beside the player's. Their walls stay as they are in the game beneath."""

    KEYS = keys.REVIEW
    BINDINGS = [*keys.bindings(KEYS, keys.MOVES), *keys.LEAPS]

    def __init__(self, play: Playthrough) -> None:
        game, level, adviser = play.game, play.level, play.adviser
        super().__init__(Scene(level.rows, level.mode), None)
        self._game, self._level, self._adviser = game, level, adviser
        self._puzzle = play.puzzle
        self._overlay = False
        self._page = 0
        self._steps_taken: int | None = None
        adviser.follow(game.walls, wanted=True)
        adviser.want_chart()
        self._compare()

    def heading(self) -> Content:
        return Content.assemble(
            (self.tiles.plain(self._puzzle.title), "bold $accent"), ("  review", "dim")
        )

    def panel(self) -> list[Content]:
        adviser, comparison, mine = self._adviser, self._comparison, self._game.evaluation.score
        pens = f", pen {self._page + 1} of {len(self._answers)}" if self._answers[1:] else ""
        best = "The optimum" if adviser.best.proven else "The best found so far"
        lines = [
            Content.styled(
                self._step_text() or ("Yours against it" if self._overlay else best + pens),
                "bold $warning",
            ),
            target_row(adviser),
            row("Yours", "no pen yet" if mine is None else str(mine)),
            Content(),
        ]
        if comparison.steps:
            gains = sentences.differences(comparison.points) or "no points"
            won, lost = count(len(comparison.won), "cell"), len(comparison.lost)
            lines.append(Content(f"The best pen wins {won} and gives up {lost}: {gains}."))
        else:
            lines.append(Content("This is your own pen."))
        if self._overlay:
            marks = (Mark.ADD, Mark.REMOVE, Mark.WON, Mark.LOST)
            legend = (f"{self.tiles[mark].strip()} {mark}" for mark in marks)
            lines.append(Content.styled("  ".join(legend), "dim"))
        if adviser.optima:
            lines.append(Content(sentences.uniqueness(adviser.optima)))
        if adviser.by_budget:
            budgets = sorted(adviser.by_budget)
            stride = -(-len(budgets) // max(self.app.size.height - _LINES_BESIDES_CHART, 4))
            kept = {
                b: adviser.by_budget[b]
                for b in budgets
                if b in budgets[::stride] or b == self._level.budget
            }
            chart = budget_chart(kept, self._level.budget, self.tiles, self.panel_width)
            title = Content.styled(f"What each {self._level.mode.wall_name} buys", "dim")
            lines += [Content(), title, Content.from_rich_text(chart)]
        return lines

    def choices(self) -> list[Choice]:
        turn = self.choice("reveal")
        names = ["step", "step back", *(["page"] if len(self._answers) > 1 else []), "close"]
        return [
            turn._replace(label="your walls") if self._overlay else turn,
            *map(self.choice, names),
            self.choice("quit"),
        ]

    def on_news(self) -> None:
        self._compare()
        self.redraw()

    def action_turn(self) -> None:
        if self._overlay:
            self.action_close()
        else:
            self._overlay, self._steps_taken = True, None
            self.on_news()

    def action_step(self, direction: int) -> None:
        steps, taken = self._comparison.steps, self._steps_taken
        self._steps_taken = taken = 0 if taken is None else (taken + direction) % (len(steps) + 1)
        self._overlay = False
        self.on_news()
        if taken:
            self.board.bring_into_view(steps[taken - 1])

    def action_page(self) -> None:
        self._page, self._steps_taken = self._page + 1, None
        self.on_news()

    def action_move(self, down: int, right: int) -> None:
        """There is no cursor here, so the arrows scroll a board that does not fit."""
        self.board.scroll_tiles(3 * down, 3 * right)

    def _compare(self) -> None:
        level, mine, adviser = self._level, self._game.walls, self._adviser
        hint = adviser.hint_for(mine)
        nearest = hint.goal.walls if hint and hint.goal.score is not None else adviser.best.walls
        others = adviser.optima.answers if adviser.optima else ()
        self._answers: list[Walls] = [nearest]
        if len(others) > 1:
            pens = evaluate(level, nearest).pens
            self._answers += [walls for walls in others if evaluate(level, walls).pens != pens]
        self._page %= len(self._answers)
        best = self._answers[self._page]
        self._comparison = comparison = compare(level, mine, best)
        marks: dict[Cell, Mark] = {}
        walls = best
        if self._steps_taken is not None:
            self._steps_taken = min(self._steps_taken, len(comparison.steps))
            done = comparison.steps[: self._steps_taken]
            walls = mine ^ frozenset(done)
            marks = {cell: Mark.ADD if cell in best else Mark.REMOVE for cell in done[-1:]}
        elif self._overlay:
            marks = dict.fromkeys(comparison.won, Mark.WON) | dict.fromkeys(
                comparison.lost, Mark.LOST
            )
            marks |= dict.fromkeys(best - mine, Mark.ADD) | dict.fromkeys(mine - best, Mark.REMOVE)
        self._result = evaluate(level, walls)
        self.board.show(replace(scene_of(level, walls, self._result), marks=marks))

    def _step_text(self) -> str:
        taken, steps = self._steps_taken, self._comparison.steps
        if taken is None:
            return ""
        score = "no score" if self._result.score is None else f"score {self._result.score}"
        if not taken:
            return f"Your walls: {score}"
        cell = steps[taken - 1]
        verb = "remove" if cell in self._game.walls else "add"
        return f"{taken}/{len(steps)} {verb} {cell_name(cell)}: {score}"
