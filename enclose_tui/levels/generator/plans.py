"""What to ask the designer for: by seed, or by day of the calendar."""

from collections.abc import Sequence
from dataclasses import replace

from enclose_tui.coach.ideas import Idea
from enclose_tui.levels.generator.brief import Brief, Demands
from enclose_tui.levels.generator.designer import design
from enclose_tui.levels.generator.dice import Dice
from enclose_tui.levels.generator.difficulty import EFFORTS
from enclose_tui.levels.generator.styles import FREE_FORM, PATTERNS, STYLES
from enclose_tui.levels.generator.week import (
    briefs_for,
    turn_of_style,
    week_and_weekday,
)
from enclose_tui.levels.source import DIFFICULTIES
from enclose_tui.rules import CLASSIC, MODES, Level, Mode
from enclose_tui.solver.work import Work

# Easy, medium and hard. Costly walls need room to pay; two pens or a flock are hard when small.
_SIDES_AND_WALLS = {
    "classic": (((11, 14), (7, 8)), ((13, 16), (9, 11)), ((15, 18), (11, 13))),
    "costlywalls": (((14, 17), (6, 8)), ((15, 18), (9, 11)), ((16, 19), (11, 13))),
    "lovebirds": (((11, 13), (8, 9)), ((12, 15), (9, 11)), ((14, 17), (11, 13))),
    "loversquarrel": (((9, 10), (7, 9)), ((10, 11), (9, 10)), ((11, 12), (10, 12))),
    "bitterdivorce": (((9, 9), (8, 9)), ((9, 10), (9, 10)), ((11, 12), (10, 12))),
    "sheep": (((9, 11), (4, 7)), ((11, 14), (7, 11)), ((13, 16), (10, 13))),
}
_SOLVERS = ((0, 4), (0, 3), (0, 1))
_CLASSIC_GREEDY_PERCENT_AND_SOLVERS = (((80, 100), (2, 4)), ((65, 94), (0, 2)), ((60, 90), (0, 0)))
# The order is that of the bonus rounds, so days to come depend on it.
_IDEAS_OF_MODE = {
    "costlywalls": (Idea.SAVE_WALLS, Idea.BUY_WALLS, Idea.PRIZE, Idea.PORTAL),
    "lovebirds": (Idea.NEW_ROUTE, Idea.POCKET, Idea.SWAP_FIELDS, Idea.PRIZE),
    "loversquarrel": (Idea.SHARE_WALL, Idea.HAND_OVER, Idea.FAVOUR_ONE),
    "bitterdivorce": (Idea.BALANCE, Idea.SHARE_WALL, Idea.HAND_OVER),
    "sheep": (Idea.CAGE, Idea.PRIZE, Idea.SHUT_OUT, Idea.LET_IN, Idea.POCKET),
}
_BONUS_MODES = [MODES[name] for name in _IDEAS_OF_MODE]
_BONUS_DIFFICULTIES = ("easy", *["medium"] * 3, *["hard"] * 3)
_TILE_MIXES = ("CC", "0", "GS", "", "CCG", "CC0", "GG", "CCS", "G0")
_TWO_PEN_TILE_MIXES = ("CC", "0", "G", "")
_SHEEP_TILE_MIXES = ("IIB", "PII", "PB", "III")
# One for each of a day's briefs. A pen is slow to hide well, so such a day changes its idea sooner.
_EFFORTS_FOR_A_DAILY, _EFFORTS_IF_WELL_HIDDEN = (800, 1000, 1500), (250, 1000, 1500)
_EFFORT_FOR_A_BONUS = 200
_EFFORT_FOR_ANY_STYLE = 6


def generate(mode: Mode, difficulty: str, seed: str) -> Work[Level]:
    dice = Dice(f"{mode} {difficulty} {seed}")
    return _in_any_style(_brief(mode, difficulty), PATTERNS, dice)


def generate_in_haste(mode: Mode, difficulty: str, seed: str) -> Work[Level]:
    """For a player who is waiting. It asks for no idea, and does without the panel."""
    brief = _brief(mode, difficulty)
    demands = replace(brief.demands, solvers=Demands.solvers)
    # Most equal pens are rated hard, and special tiles make the rest rarer still.
    mixes = ("",) if mode.equal_pens and difficulty != "hard" else brief.mixes
    return _in_any_style(
        replace(brief, demands=demands, mixes=mixes, ideas=()), PATTERNS, Dice(seed)
    )


def level_for_day(day: int, *, bonus: bool) -> Work[Level]:
    return _bonus_round(day) if bonus else _daily(day)


def _daily(day: int) -> Work[Level]:
    dice, briefs = Dice(f"daily {day}"), briefs_for(day)
    is_slow = briefs[0].demands.is_well_hidden
    efforts = _EFFORTS_IF_WELL_HIDDEN if is_slow else _EFFORTS_FOR_A_DAILY
    for brief, effort in zip(briefs, efforts, strict=True):
        if level := (yield from design(brief, dice, effort)):
            return _named(level, brief.style, turn_of_style(day))
    return (yield from _in_any_style(briefs[-1], PATTERNS, dice))


def _bonus_round(day: int) -> Work[Level]:
    difficulty = _BONUS_DIFFICULTIES[week_and_weekday(day)[1]]
    turn, index = divmod(day, len(FREE_FORM))
    brief = _brief(_BONUS_MODES[day % len(_BONUS_MODES)], difficulty, FREE_FORM[index])
    dice = Dice(f"bonus {day}")
    if level := (yield from design(brief, dice, _EFFORT_FOR_A_BONUS)):
        return _named(level, brief.style, turn)
    return (yield from _in_any_style(brief, FREE_FORM, dice))


def _in_any_style(brief: Brief, styles: Sequence[str], dice: Dice) -> Work[Level]:
    """Some styles hardly ever meet a brief, so each gets only a short turn."""
    while True:
        brief = replace(brief, style=dice.pick(styles))
        if level := (yield from design(brief, dice, _EFFORT_FOR_ANY_STYLE)):
            return _named(level, brief.style, dice.roll(0, 5))


def _named(level: Level, style: str, turn: int) -> Level:
    names = STYLES[style].names
    return replace(level, name=names[turn % len(names)])


def _brief(mode: Mode, difficulty: str, style: str = "") -> Brief:
    rank = DIFFICULTIES.index(difficulty)
    side, walls = _SIDES_AND_WALLS[mode.name][rank]
    demands = Demands(side, walls, solvers=_SOLVERS[rank], effort=EFFORTS[difficulty])
    if mode is CLASSIC:
        greedy_percent, solvers = _CLASSIC_GREEDY_PERCENT_AND_SOLVERS[rank]
        demands = replace(demands, greedy_percent=greedy_percent, solvers=solvers)
    else:
        demands = replace(demands, better_pens=2)
    mixes: tuple[str, ...] = _SHEEP_TILE_MIXES if mode.flock else _TILE_MIXES
    if len(mode.pens) > 1:
        mixes = _TWO_PEN_TILE_MIXES
    ideas = _IDEAS_OF_MODE.get(mode.name) or tuple(idea for idea in Idea if idea != Idea.REDRAW)
    return Brief(mode, demands, style, mixes, ideas)
