"""What to ask the designer for: by seed, or by day of the calendar."""

from enclose_tui.levels.generator.designer import Brief, Challenge, design
from enclose_tui.levels.generator.dice import Dice
from enclose_tui.levels.generator.styles import STYLES
from enclose_tui.levels.source import DIFFICULTIES
from enclose_tui.rules import CLASSIC, MODES, Level, Mode
from enclose_tui.solver.work import Work

# From Monday to Sunday.
CHALLENGES = (
    Challenge("easy", side=(12, 13), walls=(8, 8), most_greedy=100),
    Challenge("medium", side=(12, 15), walls=(8, 10), most_greedy=90),
    Challenge("medium", side=(13, 16), walls=(9, 11), most_greedy=87),
    Challenge("medium", side=(14, 17), walls=(10, 11), most_greedy=85),
    Challenge("hard", side=(15, 18), walls=(10, 12), most_greedy=83),
    Challenge("hard", side=(16, 19), walls=(11, 13), most_greedy=80),
    Challenge("hard", side=(17, 19), walls=(12, 13), most_greedy=76),
)
# Easy, medium and hard. Costly walls need room to pay; two pens or a flock are hard when small.
_SIDES_AND_WALLS = {
    "costlywalls": (((14, 17), (6, 8)), ((15, 18), (9, 11)), ((16, 19), (11, 13))),
    "lovebirds": (((11, 13), (8, 9)), ((12, 15), (9, 11)), ((14, 17), (11, 13))),
    "loversquarrel": (((9, 10), (7, 9)), ((10, 11), (9, 10)), ((11, 12), (10, 12))),
    "bitterdivorce": (((9, 9), (8, 9)), ((9, 10), (9, 10)), ((11, 12), (10, 12))),
    "sheep": (((9, 11), (4, 7)), ((11, 14), (7, 11)), ((13, 16), (10, 13))),
}
# Boards in these styles hardly ever meet that mode's brief.
_UNSUITED_STYLES = {
    "costlywalls": ("garden", "mosaic", "orchard"),
    "loversquarrel": ("islands",),
    "bitterdivorce": ("courtyards", "islands", "lakes", "maze"),
    "sheep": ("islands",),
}
_BOARDS_FOR_A_BRIEF = 300
_BOARDS_IN_HASTE = 4
# Most equal pens are rated hard, and each special tile takes several more solves to place.
_IN_HASTE = {
    ("bitterdivorce", "easy"): Challenge("easy", (10, 10), (8, 8), better_pens=2, plain=True),
    ("bitterdivorce", "medium"): Challenge("medium", (9, 10), (9, 10), better_pens=2, plain=True),
}
_FIRST_WEEKDAY = 2  # day 1 was a Wednesday
# 0 is a pair of portals. With 9 styles and 7 weekdays, 11 mixes repeat no combination for 693 days.
_TILE_MIXES = ("C", "0", "GS", "", "CG", "C0", "G", "CS", "C", "G0", "")
_SHEEP_TILE_MIXES = ("IB", "PI", "PB", "I")
_BONUS_MODES = [MODES[name] for name in _SIDES_AND_WALLS]  # fixed, as days to come depend on it


def generate(mode: Mode, difficulty: str, seed: str) -> Work[Level]:
    dice = Dice(f"{mode} {difficulty} {seed}")
    return _design_any(mode, _challenge(mode, difficulty), dice, _BOARDS_FOR_A_BRIEF)


def generate_in_haste(mode: Mode, difficulty: str, seed: str) -> Work[Level]:
    """For a player who is waiting. It favours the styles and tiles that come easily."""
    challenge = _IN_HASTE.get((mode.name, difficulty)) or _challenge(mode, difficulty)
    return _design_any(mode, challenge, Dice(seed), _BOARDS_IN_HASTE)


def level_for_day(day: int, *, bonus: bool) -> Work[Level]:
    weekday = (day - 1 + _FIRST_WEEKDAY) % 7
    mode = _BONUS_MODES[day % len(_BONUS_MODES)] if bonus else CLASSIC
    styles = _styles(mode)
    style = styles[(day // len(_BONUS_MODES) if bonus else day) % len(styles)]
    challenge = _challenge(mode, CHALLENGES[weekday].difficulty) if bonus else CHALLENGES[weekday]
    brief = _brief(mode, challenge, style, day + 1500 * bonus)
    dice = Dice(f"day {day} {mode}")
    level = yield from design(brief, dice, _BOARDS_FOR_A_BRIEF)
    return level or (yield from _design_any(mode, challenge, dice, _BOARDS_FOR_A_BRIEF))


def _design_any(mode: Mode, challenge: Challenge, dice: Dice, boards_each: int) -> Work[Level]:
    """Some styles and tiles hardly ever meet a challenge, so each pairing gets a limited turn."""
    while True:
        brief = _brief(mode, challenge, dice.pick(_styles(mode)), dice.roll(0, 9999))
        if level := (yield from design(brief, dice, boards_each)):
            return level
        boards_each = _BOARDS_IN_HASTE


def _styles(mode: Mode) -> list[str]:
    return [style for style in STYLES if style not in _UNSUITED_STYLES.get(mode.name, ())]


def _challenge(mode: Mode, difficulty: str) -> Challenge:
    rank = DIFFICULTIES.index(difficulty)
    if mode.name not in _SIDES_AND_WALLS:
        return CHALLENGES[2 * rank]
    return Challenge(difficulty, *_SIDES_AND_WALLS[mode.name][rank], better_pens=2)


def _brief(mode: Mode, challenge: Challenge, style: str, number: int) -> Brief:
    mixes = _SHEEP_TILE_MIXES if mode.flock else _TILE_MIXES
    tiles = "CS" if style == "orchard" and not mode.flock else mixes[number % len(mixes)]
    if len(mode.pens) > 1:
        tiles = "" if challenge.plain else tiles[:1]
    return Brief(mode, challenge, style, tiles, name_number=number // len(STYLES))
