"""What the coach says, in the app and on the command line alike."""

from dataclasses import replace

from enclose_tui.coach.advice import Advice
from enclose_tui.coach.catch import Catch
from enclose_tui.coach.ideas import Idea
from enclose_tui.coach.trade import Trade
from enclose_tui.render.scene import Mark, Scene, scene_of
from enclose_tui.rules import Level, evaluate


def nudge(advice: Advice) -> str:
    """The idea, with nothing to mark."""
    lead, catch = advice.lead, advice.catch
    if lead is None:
        return ""
    if not advice.is_loose:
        return f"One trade is worth {lead.gain:+}, and it {lead.gist}"
    best = "The best pen" if advice.step.goal.proven else "The best pen so far"
    if catch and catch.is_missed and lead in catch.trades:
        return f"The obvious pen scores {catch.obvious_score}. {best} {lead.gist}"
    if lead.idea is Idea.CLOSE or not lead.give_up:
        return f"{best} {lead.gist}"
    return f"Compared with a plain first try, {best.lower()} {lead.gist}"


def the_catch(catch: Catch, best: int) -> str:
    if catch.obvious_score is None and not catch.trades:
        return ""
    if catch.obvious_score is None:
        return "The catch: the obvious pens are not equal."
    if not catch.is_missed:
        return "There was no catch: pushing outward, a gap at a time, gets there."
    main = max(catch.trades, key=lambda trade: trade.gain)
    obvious = f"The obvious pen scores {catch.obvious_score} of {best}."
    return f"{obvious} The catch: the best pen {main.gist}"


def trade_scene(level: Level, trade: Trade) -> Scene:
    """The pen before a trade, with all that changes marked."""
    walls = trade.walls_before
    scene = scene_of(level, walls, evaluate(level, walls), way_out=False)
    marks = dict.fromkeys(trade.add, Mark.ADD) | dict.fromkeys(trade.remove, Mark.REMOVE)
    return replace(scene, marks=marks, give_up=trade.give_up, take=trade.take)
