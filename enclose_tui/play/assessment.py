"""Works out which ideas a result found and which it missed."""

from enclose_tui.coach.catch import find_catch, plain_pens
from enclose_tui.coach.exchange import Ground
from enclose_tui.coach.hints import find_hint
from enclose_tui.coach.ideas import Idea
from enclose_tui.coach.trade import Trade
from enclose_tui.coach.trades import find_trades
from enclose_tui.play.history import pen_of
from enclose_tui.rules import evaluate
from enclose_tui.solver.optima import find_optima
from enclose_tui.solver.results import Solution
from enclose_tui.solver.work import Work, deadline_after
from enclose_tui.storage.games import SavedGame
from enclose_tui.storage.results import Ideas, Result

_SECONDS = 5.0
_NOTHING_TO_LEARN = {Idea.CLOSE.value, Idea.REDRAW.value}


def assess(result: Result, game: SavedGame) -> Work[Ideas]:
    """Missed are the trades that were left to make, and the ideas that a hint had to name.

    Found are the other trades of the level's catch that the pen has made, unless they were shown.
    """
    level, deadline = game.puzzle.level, deadline_after(_SECONDS)
    if (walls := pen_of(result, level, game.progress)) is None:
        return Ideas()
    best, optima = yield from find_optima(level, Solution(), deadline)
    if best.score is None or not best.proven:
        return Ideas()
    goal = (yield from find_hint(level, walls, best, optima, deadline)).goal.walls
    catch = yield from find_catch(level, (yield from plain_pens(level)), goal, deadline)
    pen, used = evaluate(level, walls), result.help
    if pen.score is None:
        left = list(catch.trades)
    else:
        left = yield from find_trades(level, walls, goal, deadline)
    missed = {trade.idea.value for trade in left} | used.ideas
    found = {trade.idea.value for trade in catch.trades if _is_made(trade, pen.cells)}
    if used.walls or used.hints or used.coach or used.friend:
        found = set()
    return Ideas(
        frozenset(found - missed - _NOTHING_TO_LEARN), frozenset(missed - _NOTHING_TO_LEARN)
    )


def _is_made(trade: Trade, pen: Ground) -> bool:
    """Whether most of the ground that it takes is in the pen, and most that it gives up is not."""
    has_taken = 2 * len(trade.take & pen) >= len(trade.take)
    return has_taken and 2 * len(trade.give_up & pen) <= len(trade.give_up)
