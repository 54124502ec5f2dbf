"""The review of a position: the trades from it to the nearest best pen."""

from dataclasses import dataclass

from enclose_tui.coach.next_step import Hint
from enclose_tui.coach.trade import Trade, trade_between
from enclose_tui.coach.trades import find_trades
from enclose_tui.rules import Level, Walls, evaluate
from enclose_tui.solver.results import Solution, Status
from enclose_tui.solver.work import Work


@dataclass(frozen=True)
class Review:
    walls: Walls
    score: int | None  # of `walls`
    goal: Solution  # the optimum if it is proven, and otherwise the best pen found
    trades: tuple[Trade, ...]


def find_review(level: Level, step: Hint, deadline: float) -> Work[Review]:
    """Walls that do not solve the level are first closed, as well as they allow."""
    walls, goal = step.walls, step.goal
    score, trades = evaluate(level, walls).score, []
    if goal.score is not None:
        if score is None:
            walls = (goal if step.reach.score is None else step.reach).walls
            trades.append(trade_between(level, step.walls, walls))
        trades += yield from find_trades(level, walls, goal.walls, deadline)
    if trades:  # On an unproven board, part of the way can beat the whole of it.
        goal = goal.or_better(Solution(Status.FEASIBLE, trades[-1].score, walls=trades[-1].walls))
    return Review(step.walls, score, goal, tuple(trades))
