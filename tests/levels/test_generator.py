"""The generator, by seed and by day."""

import os
import subprocess
import sys
from dataclasses import replace

import pytest

from enclose_tui.coach.ideas import Idea
from enclose_tui.levels.generator import plans
from enclose_tui.levels.generator.brief import Brief, Demands
from enclose_tui.levels.generator.designer import design
from enclose_tui.levels.generator.dice import Dice
from enclose_tui.levels.generator.styles import STYLES
from enclose_tui.levels.generator.terrain import Terrain
from enclose_tui.levels.generator.week import STYLES_BY_WEEKDAY, briefs_for
from enclose_tui.levels.source import DIFFICULTIES
from enclose_tui.rules import CLASSIC, MODES
from enclose_tui.solver.work import finish
from tests.levels.shipped import catch_of, only_best, rating

SMALL = Brief(CLASSIC, Demands((11, 12), (7, 9), greedy_percent=(50, 95)), "elbows", ("GG",))


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("generate", [plans.generate, plans.generate_in_haste])
def test_the_generator_covers_every_mode_and_difficulty(mode, generate):
    for difficulty in DIFFICULTIES:
        level = finish(generate(MODES[mode], difficulty, "test"))
        assert (level.mode.name, rating(level).difficulty) == (mode, difficulty)
        only_best(level)


@pytest.mark.parametrize("idea", [Idea.PRIZE, Idea.BAIT, Idea.POCKET])
def test_a_board_is_designed_round_the_idea_that_is_asked_for(idea):
    level = finish(design(replace(SMALL, ideas=(idea,)), Dice("test"), 2000))
    catch = catch_of(level, only_best(level))
    assert catch.is_missed and idea in [trade.idea for trade in catch.trades]


def test_a_brief_that_cannot_be_met_is_given_up():
    assert finish(design(replace(SMALL, ideas=(Idea.CAGE,)), Dice("test"), 20)) is None


def test_a_style_that_never_meets_its_brief_gives_way_to_another(monkeypatch):
    kind_monday = 6
    style = briefs_for(kind_monday)[0].style
    monkeypatch.setitem(STYLES, style, STYLES[style]._replace(draw=lambda *_: None))  # no water
    level = finish(plans.level_for_day(kind_monday, bonus=False))
    assert len(only_best(level).walls) == level.budget and level.name not in STYLES[style].names


def test_every_style_fits_the_screen_and_has_a_weekday_and_names_of_its_own():
    assert sorted(style for styles in STYLES_BY_WEEKDAY for style in styles) == sorted(STYLES)
    names = [name for style in STYLES.values() for name in style.names]
    assert len(set(names)) == len(names)
    for key, style in STYLES.items():
        style.draw(terrain := Terrain(16, 18), Dice(key))
        assert terrain.water and max(terrain.height, terrain.width) <= 19


def test_any_week_plans_seven_different_ideas_and_no_style_returns_within_eight_weeks():
    plan = [briefs_for(day)[0] for day in range(6, 6 + 7 * 150)]
    assert all(len({b.ideas for b in plan[day : day + 7]}) == 7 for day in range(0, len(plan), 7))
    assert all(len({b.style for b in plan[day : day + 57]}) == 57 for day in range(len(plan) - 56))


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
