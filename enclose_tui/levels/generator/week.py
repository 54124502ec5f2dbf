"""The calendar's week: each day's demands, style and idea. It depends on the date alone."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from enclose_tui.coach.ideas import Idea
from enclose_tui.levels.generator.brief import Brief, Demands
from enclose_tui.levels.generator.dice import Dice
from enclose_tui.rules import CLASSIC

_FIRST_WEEKDAY = 2  # Day 1 was a Wednesday.
_NOBODY = (0, 0)

# From Monday to Sunday.
DEMANDS = (
    Demands((13, 15), (7, 9), greedy_percent=(80, 95), solvers=(2, 3)),
    Demands((12, 15), (8, 11), greedy_percent=(70, 94), solvers=(1, 2)),
    Demands((13, 16), (9, 12), (70, 94), _NOBODY, telling_tips=50),
    Demands((14, 17), (10, 12), (70, 94), _NOBODY, telling_tips=35),
    Demands((14, 17), (11, 13), (65, 94), _NOBODY, telling_tips=12, is_well_hidden=True),
    Demands((15, 17), (11, 13), (65, 94), _NOBODY, telling_tips=10, is_well_hidden=True),
    Demands((15, 18), (11, 14), (65, 94), _NOBODY, telling_tips=8, is_well_hidden=True),
)
# Every other Monday, steady widening is enough.
_KIND_MONDAY = replace(DEMANDS[0], greedy_percent=(100, 100), solvers=(3, 4))

# Each weekday goes round its own styles, which suit its demands. With more than eight each, none
# returns within eight weeks, and as the rounds differ in length the weeks differ too.
STYLES_BY_WEEKDAY = tuple(
    styles.split()
    for styles in (
        "moats honeycomb keys ripples bricks cracks quilt diamonds windows sunburst lattice",
        "cat umbrella castle snail heart windmill crown toadstool anchor ghost tortoise hourglass",
        "garden rain islands checks pinwheel town chevrons coast inkblot stairs courtyards",
        "owl rocket goldfish cottage bell crab balloon key butterfly locomotive snowflake rabbit"
        " lighthouse trophy",
        "maze polka lakes scales spiral stitches rivers basket bubbles waves combs slashes",
        "arrows boulders hooks crescents pines dominoes letters sails minnows sticks",
        "oak crosses snakes teapot elbows gulls tulip horseshoes notes robot lightning sailboat"
        " tetrominoes",
    )
)


class Theme(NamedTuple):
    ideas: tuple[Idea, ...]
    mixes: tuple[str, ...]  # of the tiles that can carry them


_ANY_TILES = ("CC", "CCC", "GG", "GGG", "CCG", "GG0", "CC0")
_GROUND = Theme((Idea.WATER, Idea.OUTWARD), ("", "", "CC"))
_PRIZE = Theme((Idea.PRIZE,), ("CC", "CCC", "GG", "GGG", "CCG"))
_BEES = Theme((Idea.SHUT_OUT, Idea.LET_IN), ("SS", "SSS", "CCS", "GSS"))
_PORTALS = Theme(
    (Idea.PORTAL, Idea.CAP_PORTAL, Idea.BOTH_ENDS, Idea.LEAVE_PORTAL),
    ("0", "CC0", "G0", "09", "G09"),
)
_TRADES = (
    _PRIZE,
    _BEES,
    _PORTALS,
    Theme((Idea.BAIT,), ("GG", "GGG", "CCG")),
    Theme((Idea.POCKET,), ("", *_ANY_TILES)),
    Theme((Idea.SWAP_FIELDS,), ("", *_ANY_TILES)),
    Theme((Idea.OTHER_SIDE,), ("", *_ANY_TILES)),
)


def week_and_weekday(day: int) -> tuple[int, int]:
    return divmod(day - 1 + _FIRST_WEEKDAY, 7)


def turn_of_style(day: int) -> int:
    """How many times the day's style has come round before."""
    week, weekday = week_and_weekday(day)
    return week // len(STYLES_BY_WEEKDAY[weekday])


def briefs_for(day: int) -> list[Brief]:
    """The plan, and then ever wider choices of idea, for a style that cannot carry it."""
    week, weekday = week_and_weekday(day)
    is_kind = week % 2 == 1
    dice = Dice(f"week {week}")
    # A player who only ever widens can find no idea that gives ground up.
    monday = dice.pick([_GROUND, _GROUND, _PRIZE, _PORTALS] if is_kind else _TRADES)
    themes = [monday, *dice.shuffled(each for each in _TRADES if each != monday)]
    # Days that follow each other fall back on different halves of the week's themes.
    demands, spare = DEMANDS[weekday], _any_of(themes[weekday % 2 :: 2])
    if is_kind and not weekday:
        demands, spare = _KIND_MONDAY, _GROUND
    planned = themes[weekday]
    # Bare boards look best, but it takes tiles to hide a pen well.
    if "" in planned.mixes and not demands.is_well_hidden:
        planned = planned._replace(mixes=planned.mixes + ("",) * len(planned.mixes))
    styles = STYLES_BY_WEEKDAY[weekday]
    return [
        Brief(CLASSIC, demands, styles[week % len(styles)], theme.mixes, theme.ideas)
        for theme in (planned, spare, _any_of(_TRADES))
    ]


def _any_of(themes: Iterable[Theme]) -> Theme:
    """Bees fool naive players so easily that they would take over the week, so they stay out."""
    kept = [theme for theme in themes if theme != _BEES]
    return Theme(
        tuple(idea for theme in kept for idea in theme.ideas),
        tuple(mix for theme in kept for mix in theme.mixes),
    )
