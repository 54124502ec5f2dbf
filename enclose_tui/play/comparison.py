"""The trades between the two pens of a duel."""

from enclose_tui.coach.trade import Trade, trade_between
from enclose_tui.coach.trades import find_trades
from enclose_tui.play.rivals import Duel
from enclose_tui.rules import Level, evaluate
from enclose_tui.solver.work import Work, deadline_after

_SECONDS = 1.0


def trades_in(level: Level, duel: Duel) -> Work[list[Trade]]:
    """From the lower pen to the higher, and in a tie from the player's own.

    Whatever still differs once the score is reached is a last trade, which gains nothing.
    """
    if duel.lead is None:
        return []
    lower, higher = duel.lower, duel.higher
    trades = yield from find_trades(level, lower.walls, higher.walls, deadline_after(_SECONDS))
    walls = trades[-1].walls if trades else lower.walls
    reached, goal = evaluate(level, walls), evaluate(level, higher.walls)
    if (reached.cells, reached.score) != (goal.cells, goal.score):
        trades.append(trade_between(level, walls, higher.walls))
    return trades
