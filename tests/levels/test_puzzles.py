"""The levels that ship, and the generator that made them."""

import hashlib
import os
import subprocess
import sys
from datetime import date, timedelta
from statistics import median, quantiles

import pytest

from enclose_tui import LevelError, evaluate, load_level, solve
from enclose_tui.levels import calendar
from enclose_tui.levels.formats.text import write_text
from enclose_tui.levels.generator import plans
from enclose_tui.levels.generator.difficulty import rate
from enclose_tui.levels.generator.styles import STYLES
from enclose_tui.levels.packs import names_in, shipped_level
from enclose_tui.levels.source import DIFFICULTIES, PACKS
from enclose_tui.rules import MODES
from enclose_tui.solver.optima import find_optima
from enclose_tui.solver.results import Solution
from enclose_tui.solver.work import finish
from tests.referee import Board

LAST_RELEASED = date(2028, 12, 31)
DAYS = [calendar.FIRST_DAY + timedelta(n) for n in range(calendar.day_number(LAST_RELEASED))]
SAMPLE = 1 if os.environ.get("HYPOTHESIS_PROFILE") == "thorough" else 13


def only_best(level):
    best, optima = finish(find_optima(level, Solution(), float("inf")))
    assert best.status == "optimal" and optima.unique, level.name
    assert Board.of(level).score(best.walls) == best.score
    return best


def rating(level):
    best = solve(level)
    return finish(rate(level, best.walls, best.score))


def dailies(series="daily"):
    return {day: shipped_level(series, str(day)) for day in DAYS}


def test_released_days_never_change():
    text = "".join(write_text(level) for s in ("daily", "bonus") for level in dailies(s).values())
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "cd32dc2c08fe9f6c"


def test_the_calendar_is_shaped_like_the_web_games():
    levels = list(dailies().values())
    assert len({level.rows for level in levels}) == len(levels)
    assert all(level.name and level.mode.name == "classic" for level in levels)
    assert all(12 <= max(level.height, level.width) <= 19 for level in levels)
    assert all(8 <= level.budget <= 13 for level in levels)
    water = [100 * level.grid.chars.count("~") // len(level.grid.chars) for level in levels]
    assert quantiles(water, n=10)[0] >= 25 and quantiles(water, n=10)[-1] <= 47
    assert sum("S" in level.grid.chars for level in levels) <= 0.3 * len(levels)
    modes = [level.mode for level in dailies("bonus").values()]
    assert all(len({*modes[day : day + 5], MODES["classic"]}) == 6 for day in range(len(modes) - 4))


def test_dailies_need_every_wall_and_defeat_the_greedy_player():
    shares = []
    for day, level in list(dailies().items())[::SAMPLE]:
        best = only_best(level)
        assert len(best.walls) == level.budget
        rated = finish(rate(level, best.walls, best.score))
        assert rated.difficulty == plans.CHALLENGES[day.weekday()].difficulty
        shares += [rated.greedy_percent] * (day.weekday() > 0)
    assert max(shares) < 100 and median(shares) <= 85


def test_bonus_rounds_have_one_best_pen():
    assert all(only_best(level).score > 0 for level in list(dailies("bonus").values())[::SAMPLE])


def test_only_past_days_open(set_today):
    set_today("2026-07-12")
    assert finish(calendar.open_day(calendar.today())).label == "Day 12"
    assert load_level("today") == load_level("2026-07-12") != load_level("bonus/2026-07-12")
    for day, reason in [("2026-07-13", "not out yet"), ("2026-06-30", "first daily")]:
        with pytest.raises(LevelError, match=reason):
            load_level(day)


def test_a_date_after_the_calendar_is_generated(set_today):
    set_today("2040-01-02")
    level = load_level("today")
    both = write_text(level) + write_text(load_level("bonus/today"))
    assert (
        hashlib.sha256(both.encode()).hexdigest()[:16] == "0bd439c4103b995c"
    )  # these never change either
    assert len(only_best(level).walls) == level.budget


@pytest.mark.parametrize("bonus", [False, True])
def test_the_generator_makes_what_the_calendar_holds(bonus):
    for day in (date(2026, 7, 6), date(2026, 7, 7)):
        made = finish(plans.level_for_day(calendar.day_number(day), bonus=bonus))
        assert made == shipped_level("bonus" if bonus else "daily", str(day))


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("generate", [plans.generate, plans.generate_in_haste])
def test_the_generator_covers_every_mode_and_difficulty(mode, generate):
    for difficulty in DIFFICULTIES:
        level = finish(generate(MODES[mode], difficulty, "test"))
        assert (level.mode.name, rating(level).difficulty) == (mode, difficulty)
        only_best(level)


def test_a_style_that_never_meets_its_brief_gives_way_to_another(monkeypatch):
    monkeypatch.setitem(STYLES, "lakes", lambda *_: None)  # no water at all
    level = finish(plans.level_for_day([*STYLES].index("lakes") + 3 * len(STYLES), bonus=False))
    assert len(only_best(level).walls) == level.budget


def test_a_seed_does_not_depend_on_hash_order():
    command = [
        sys.executable,
        "-m",
        "enclose_tui",
        "generate",
        "--seed",
        "1",
        "--difficulty",
        "easy",
    ]
    outputs = {
        subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": seed}) for seed in "12"
    }
    assert len(outputs) == 1


@pytest.mark.parametrize("pack", PACKS)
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
