"""All that the coach can say about one position."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from enclose_tui.coach.catch import Catch, find_catch
from enclose_tui.coach.exchange import around
from enclose_tui.coach.next_step import Hint
from enclose_tui.coach.review import Review, find_review
from enclose_tui.coach.stretches import stretches
from enclose_tui.coach.trade import Trade, trade_between
from enclose_tui.rules import Level, Walls, evaluate
from enclose_tui.solver.work import Work, deadline_after


@dataclass(frozen=True)
class Advice:
    """A hint is about the `lead`. It is None where there is nothing to improve, or no answer."""

    step: Hint
    review: Review
    lead: Trade | None = None
    catch: Catch | None = None  # only where the player's own walls leave no trade to make

    @property
    def is_loose(self) -> bool:
        return self.review.score is None

    @property
    def target(self) -> Walls:
        """The walls that the hint leads to."""
        return self.step.goal.walls if self.is_loose or not self.lead else self.lead.walls


def find_advice(
    level: Level, step: Hint, plain_pens: Callable[[], Work[list[Walls]]], seconds: float
) -> Work[Advice]:
    """`seconds` is the limit for each search for trades."""
    review = yield from find_review(level, step, deadline_after(seconds))
    advice, goal = Advice(step, review), step.goal
    if goal.score is None:
        return advice
    if review.trades and not advice.is_loose:
        return replace(advice, lead=review.trades[0])
    trades = review.trades[1:]
    if not trades:
        plain = yield from plain_pens()
        catch = yield from find_catch(level, plain, goal.walls, deadline_after(seconds))
        advice, trades = replace(advice, catch=catch), catch.trades
    if not advice.is_loose:
        return advice
    unmade = (trade for trade in trades if 2 * len(trade.add - step.walls) > len(trade.add))
    lead = max(unmade, key=lambda trade: trade.gain, default=None)
    return replace(advice, lead=lead or _last_gap(level, step))


def _last_gap(level: Level, step: Hint) -> Trade:
    """With every idea in place, what is left to tell is the ground beside a gap."""
    best, pen = step.goal.walls, evaluate(level, step.goal.walls).cells
    gap = stretches(best - step.walls or step.walls - best)[0]
    edge = around(gap, 2) & pen
    return trade_between(level, best - gap, best, pen - edge, closes=True)
