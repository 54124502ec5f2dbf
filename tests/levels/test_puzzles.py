"""The levels that ship."""

import hashlib
import os
from dataclasses import replace
from datetime import date
from statistics import quantiles

import pytest

from benchmarks.likeness import DAYS_APART, NEAR_REPEAT, likenesses
from benchmarks.players import greedy
from benchmarks.weeks import FIRST_DESIGNED, reaches, shipped_since
from enclose_tui import LevelError, evaluate, load_level, solve
from enclose_tui.coach.head_starts import telling_clearings, telling_tips
from enclose_tui.coach.panel import solvers
from enclose_tui.levels import calendar
from enclose_tui.levels.formats.text import write_text
from enclose_tui.levels.generator import plans
from enclose_tui.levels.generator.styles import STYLES
from enclose_tui.levels.generator.week import briefs_for
from enclose_tui.levels.packs import names_in, shipped_level
from enclose_tui.levels.turning import turnings
from enclose_tui.rules import MODES
from enclose_tui.solver.work import finish
from tests.levels.shipped import catch_of, only_best, rating

SERIES = ("daily", "bonus")
SAMPLE = 1 if os.environ.get("HYPOTHESIS_PROFILE") == "thorough" else 13


def all_days(series="daily"):
    return shipped_since(calendar.FIRST_DAY, series)


def checksum(levels):
    return hashlib.sha256("".join(map(write_text, levels)).encode()).hexdigest()[:16]


@pytest.mark.parametrize(
    ("first", "last", "expected"),
    [
        (calendar.FIRST_DAY, date(2027, 1, 31), "88844069bd5ced12"),
        (FIRST_DESIGNED, date(2028, 1, 31), "ed7035324446195d"),
    ],
)
def test_released_days_never_change(first, last, expected):
    days = (each for series in SERIES for each in shipped_since(first, series).items())
    assert checksum(level for day, level in days if day <= last) == expected


def test_the_packs_levels_never_change():
    names = [("tutorial", name) for name in names_in("tutorial")[:6]]
    names += [(pack, name) for pack in MODES for name in names_in(pack)]
    assert checksum(replace(shipped_level(*each), note="") for each in names) == "06c1a883e3cc3c91"


def test_the_calendar_is_shaped_like_the_web_games():
    levels = list(all_days().values())
    assert list(map(calendar.day_number, all_days())) == list(range(1, len(levels) + 1))
    assert names_in("daily") == names_in("bonus")
    assert len({level.rows for level in levels}) == len(levels)
    assert all(level.name and level.mode.name == "classic" for level in levels)
    assert all(10 <= max(level.height, level.width) <= 19 for level in levels)
    assert all(7 <= level.budget <= 14 for level in levels)
    water = [100 * level.grid.chars.count("~") // len(level.grid.chars) for level in levels]
    assert quantiles(water, n=10)[0] >= 22 and quantiles(water, n=10)[-1] <= 47
    assert sum("S" in level.grid.chars for level in levels) <= 0.3 * len(levels)
    modes = [level.mode for level in all_days("bonus").values()]
    assert all(len({*modes[day : day + 5], MODES["classic"]}) == 6 for day in range(len(modes) - 4))


def test_dailies_need_every_wall_and_defeat_the_greedy_player():
    for day, level in list(all_days().items())[::SAMPLE]:
        best = only_best(level)
        assert len(solve(level).walls) == level.budget
        assert not (day.weekday() and reaches(greedy, level, best.score))


def test_a_daily_has_a_good_pen_to_tempt_and_a_catch_that_deepens_through_the_week():
    for day, level in list(shipped_since(FIRST_DESIGNED).items())[::SAMPLE]:
        best = solve(level)
        catch, found = catch_of(level, best), finish(solvers(level, best.score))
        assert catch.obvious_score >= 0.64 * best.score
        assert max(trade.gain for trade in catch.trades) >= 3
        assert len(found) in ((2, 3, 4), (1, 2), (0,))[min(day.weekday(), 2)]
        if day.weekday() >= 4:
            pen = evaluate(level, best.walls).cells
            assert finish(telling_tips(level, pen)) <= 12
            assert not finish(telling_clearings(level, pen))


def test_the_greedy_player_solves_every_other_monday():
    mondays = list(shipped_since(FIRST_DESIGNED).values())[::7]
    solved = [reaches(greedy, level, solve(level).score) for level in mondays]
    assert all(solved[::2]) or all(solved[1::2])


@pytest.mark.parametrize("series", SERIES)
def test_no_board_nearly_repeats_within_eight_weeks(series):
    levels = list(shipped_since(FIRST_DESIGNED, series).values())
    assert max(likeness for likeness, *_ in likenesses(levels)) < NEAR_REPEAT


def test_a_board_that_is_turned_and_shifted_is_a_repeat():
    level = load_level("classic/1")
    turned = turnings(level)[2]
    shifted = replace(turned, rows=tuple(row[0] + row for row in turned.rows))
    assert next(likenesses([level, shifted]))[0] > NEAR_REPEAT


def test_a_dailys_name_is_its_styles_and_no_style_returns_within_eight_weeks():
    style_named = {name: key for key, style in STYLES.items() for name in style.names}
    days = shipped_since(FIRST_DESIGNED)
    styles = [style_named[level.name] for level in days.values()]
    assert styles == [briefs_for(calendar.day_number(day))[0].style for day in days]
    assert not any(style in styles[n + 1 : n + 1 + DAYS_APART] for n, style in enumerate(styles))


def test_bonus_rounds_have_one_best_pen():
    assert all(only_best(level).score > 0 for level in list(all_days("bonus").values())[::SAMPLE])


def test_only_past_days_open(set_today):
    set_today("2026-07-12")
    assert finish(calendar.open_day(calendar.today())).label == "Day 12"
    assert load_level("today") == load_level("2026-07-12") != load_level("bonus/2026-07-12")
    for day, reason in [("2026-07-13", "not out yet"), ("2026-06-30", "first daily")]:
        with pytest.raises(LevelError, match=reason):
            load_level(day)


def test_a_date_after_the_calendar_is_generated_and_never_changes(set_today):
    set_today("2040-01-02")
    level = load_level("today")
    assert checksum([level, load_level("bonus/today")]) == "c73c54a013279ef6"
    assert len(only_best(level).walls) == level.budget


@pytest.mark.parametrize("bonus", [False, True])
def test_the_generator_makes_what_the_calendar_holds(bonus):
    for day in (date(2027, 2, 1), date(2027, 2, 2)):
        made = finish(plans.level_for_day(calendar.day_number(day), bonus=bonus))
        assert made == shipped_level("bonus" if bonus else "daily", str(day))


@pytest.mark.parametrize("pack", ["tutorial", *MODES])
def test_packs_are_complete_and_rise_in_difficulty(pack):
    levels = [shipped_level(pack, name) for name in names_in(pack)]
    assert len(levels) == {"tutorial": 7, "classic": 30, "sheep": 16}.get(pack, 8)
    assert all(solve(level).score > 0 for level in levels)
    lessons = {"tutorial": 7, "sheep": 5}.get(pack, 0)
    assert [bool(level.note) for level in levels] == [n < lessons for n in range(len(levels))]
    efforts = [rating(level).effort for level in levels]
    assert efforts[lessons:] == sorted(efforts[lessons:]) and efforts[0] < efforts[-1]


@pytest.mark.parametrize(
    ("source", "char", "inside"),
    [
        ("tutorial/cherries", "C", True),
        ("tutorial/bees", "S", False),
        ("tutorial/portals", "1", True),
        ("sheep/plug-the-pit", "P", False),
        ("sheep/worth-the-fall", "P", True),
    ],
)
def test_the_best_answer_to_a_lesson_uses_its_idea(source, char, inside):
    level = load_level(source)
    pen = evaluate(level, solve(level).walls).cells
    assert any(cell in pen for cell in level.find(char)) == inside
