"""A review as a list of steps, each with a position to show."""

from dataclasses import dataclass

from enclose_tui.coach.advice import Advice
from enclose_tui.coach.trade import Trade
from enclose_tui.rules import Level, Walls, evaluate
from enclose_tui.solver.results import Solution


@dataclass(frozen=True)
class Step:
    """With a trade, `walls` are those before it and `score` is the one after."""

    title: str
    walls: Walls
    score: int | None
    trade: Trade | None = None


def steps_of(level: Level, walls: Walls, advice: Advice | None, best: Solution) -> list[Step]:
    """From the player's walls to the best pen. Where they missed no trade, it goes by the catch."""
    score = evaluate(level, walls).score
    steps = [Step(f"Your {level.mode.wall_name}s" if score is None else "Your pen", walls, score)]
    trades = advice.review.trades if advice else ()
    if advice and advice.catch and advice.catch.is_missed:
        trades = advice.catch.trades
        steps.append(Step("The obvious pen", trades[0].walls_before, advice.catch.obvious_score))
    steps += (Step(trade.title, trade.walls_before, trade.score, trade) for trade in trades)
    if advice and (advice.review.goal.score or 0) >= (best.score or 0):
        best = advice.review.goal.or_better(best)
    return [
        *steps,
        Step("The optimum" if best.proven else "Best found", best.walls, best.score),
    ]
