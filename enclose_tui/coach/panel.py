"""Four naive players who think differently. A level that defeats them all has a real catch."""

from enclose_tui.coach.forager import forage
from enclose_tui.coach.greedy import Player, climb, pens_of
from enclose_tui.coach.tinkerer import tinker
from enclose_tui.coach.trimmer import trim
from enclose_tui.rules import Level
from enclose_tui.solver.work import Work

PANEL: dict[str, Player] = {
    "greedy": climb,
    "forager": forage,
    "tinkerer": tinker,
    "trimmer": trim,
}


def solvers(level: Level, optimum: int) -> Work[list[str]]:
    """The players who reach the optimum.

    They are trusted to join a couple, or to even out two pens, at no loss.
    """
    found = []
    for name, player in PANEL.items():
        pens = yield from pens_of(player, level)
        if any(pen.points >= optimum for pen in pens):
            found.append(name)
    return found
