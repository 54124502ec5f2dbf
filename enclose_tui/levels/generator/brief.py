"""What the designer is asked for."""

from dataclasses import dataclass
from sys import maxsize

from enclose_tui.coach.ideas import Idea
from enclose_tui.coach.panel import PANEL
from enclose_tui.rules import Mode

type Span = tuple[int, int]  # Both ends are included.


@dataclass(frozen=True)
class Demands:
    side: Span  # the longer one
    walls: Span
    greedy_percent: Span = (0, 100)  # of the optimum
    solvers: Span = (0, len(PANEL))  # how many of the panel find the optimum
    telling_tips: int = 100  # the most, as a percentage, that may give the best pen away
    is_well_hidden: bool = False  # whether no clearing may give it away either
    effort: Span = (0, maxsize)  # of the rating
    better_pens: int = 3  # on the way up from the first


@dataclass(frozen=True)
class Brief:
    mode: Mode
    demands: Demands
    style: str
    mixes: tuple[str, ...]  # A board gets one, with a group of tiles for each character.
    ideas: tuple[Idea, ...] = ()  # The catch rests on one of these, if there are any.
