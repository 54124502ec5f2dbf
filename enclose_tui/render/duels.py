"""How a challenge came out, in words."""

from enclose_tui.coach.trade import Trade
from enclose_tui.play.rivals import Duel, Entry


def outcome(duel: Duel) -> str:
    (own, theirs), lead = duel, duel.lead
    if lead is None:
        return f"{theirs.name} wins with {theirs.score}: you revealed the answer."
    if lead == 0:
        return f"A tie at {own.score}."
    if lead > 0:
        return f"You win, {own.score} to {theirs.score}!"
    return f"{theirs.name} wins, {theirs.score} to {own.score}."


def title_of(trade: Trade) -> str:
    """An idea's name would praise a change that gains nothing."""
    return trade.title if trade.gain > 0 else "Swap equal ground" if trade.gain == 0 else "The rest"


def score_of(entry: Entry) -> str:
    return "no pen" if entry.score is None else f"{entry.score}{', with help' * entry.had_help}"
