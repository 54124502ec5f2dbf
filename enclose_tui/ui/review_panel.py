"""The lines beside the board in a review."""

from collections.abc import Mapping, Sequence

from textual.content import Content

from enclose_tui.coach.trade import Trade
from enclose_tui.play.adviser import Adviser
from enclose_tui.play.analysis import Step
from enclose_tui.play.playthrough import Playthrough, Stake
from enclose_tui.render import coaching, sentences
from enclose_tui.render.charts import budget_lines
from enclose_tui.render.tile_sets import TileSet
from enclose_tui.rules import Level, count
from enclose_tui.solver.results import Solution
from enclose_tui.ui.keys import Choice
from enclose_tui.ui.swatches import Swatches
from enclose_tui.ui.widgets.key_bar import button, link

_MOST_STEPS_SHOWN = 7


def step_list(
    steps: Sequence[Step], chosen: int | None, tiles: TileSet, width: int
) -> list[Content]:
    """Each step with its gain and the running score."""
    scores = ["open" if step.score is None else str(step.score) for step in steps]
    gains = [f"{step.trade.gain:+}" if step.trade else "" for step in steps]
    gain_width, score_width = max(map(len, gains)) + 1, max(map(len, scores)) + 2
    room = max(width - 2 - gain_width - score_width, 4)
    lines = []
    for index in _window(len(steps), chosen or 0, _MOST_STEPS_SHOWN):
        is_chosen = index == chosen
        line = Content.assemble(
            (f"{tiles.arrows[1] if is_chosen else ' '} ", "$accent"),
            (steps[index].title[:room].ljust(room), "bold $accent" if is_chosen else ""),
            (gains[index].rjust(gain_width), "$success"),
            (scores[index].rjust(score_width), "bold"),
        )
        lines.append(link(line, f"go_to({index})"))
    return lines


def about_own_pen(play: Playthrough, onward: Choice, retry: Choice) -> list[Content]:
    advice = play.advice
    if advice is None:
        return [Content("No trades: the solver failed." if play.hint_failure else "Thinking...")]
    if advice.lead is None:
        best = advice.review.goal
        praise = "You missed nothing." if best.proven else "No better pen has been found."
        catch = coaching.the_catch(advice.catch, best.score or 0) if advice.catch else ""
        return [Content.styled(praise, "bold $success"), Content(catch)]
    cost = ", and settles your result" if play.stake is Stake.BETTERING else ""
    return [
        Content.styled(coaching.nudge(advice), "bold"),
        button(retry._replace(label="lets you try it from here")),
        button(onward._replace(label=f"shows it{cost}")),
    ]


def about_optimum(adviser: Adviser, page: int, pages: int) -> list[Content]:
    lines = [Content(sentences.verdict(adviser.level, adviser.best))]
    if not adviser.best.proven:
        lines.append(Content("The trades lead to the best pen found."))
    if adviser.optima:
        which = f" This is pen {page + 1} of {pages}." if pages > 1 else ""
        lines.append(Content(sentences.uniqueness(adviser.optima) + which))
    return lines


def about_overlay(whole: Trade, swatches: Swatches) -> list[Content]:
    if not (whole.add or whole.remove):
        return [Content("This is your own pen.")]
    return [Content.styled("Yours against it", "bold"), *swatches.of_trade(whole)]


def about_budget(level: Level, budget: int, by_budget: Mapping[int, Solution]) -> list[Content]:
    pen, walls = by_budget[budget], count(budget, level.mode.wall_name)
    best = "best pen" if pen.proven else "best pen found"
    return [Content.styled(f"With {walls}, the {best} scores {pen.score}.", "bold")]


def chart(
    level: Level,
    by_budget: Mapping[int, Solution],
    chosen: int | None,
    tiles: TileSet,
    width: int,
    room: int,
) -> list[Content]:
    """As many points as there is room for, round the chosen one. Each is a button."""
    if not by_budget or room < 2:
        return []
    pointed = level.budget if chosen is None else chosen
    lines = budget_lines(by_budget, level.budget, pointed, tiles, width)
    budgets = [*lines]
    shown = _window(len(budgets), budgets.index(pointed) if pointed in lines else 0, room - 1)
    title = Content.assemble(
        (f"What each {level.mode.wall_name} buys ", "dim"),
        link(Content.styled(" - ", "bold $accent"), "other_budget(-1)"),
        link(Content.styled(" + ", "bold $accent"), "other_budget(1)"),
    )
    points = (budgets[index] for index in shown)
    return [title, *(link(Content.from_rich_text(lines[b]), f"budget({b})") for b in points)]


def _window(size: int, centre: int, most: int) -> range:
    start = max(0, min(centre - most // 2, size - most))
    return range(start, min(start + most, size))
