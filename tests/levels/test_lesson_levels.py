"""Each lesson teaches what its file's name says."""

from itertools import groupby

import pytest

from enclose_tui import load_level, solve
from enclose_tui.coach.ideas import Idea
from enclose_tui.levels.packs import names_in, shipped_level
from enclose_tui.rules import MODES
from tests.levels.shipped import catch_of, only_best

NAMES = names_in("lessons")
IDEAS = {idea.name.lower().replace("_", "-"): idea for idea in Idea}


def topic(name):
    return "-".join(name.split("-")[1:-1])


@pytest.mark.parametrize("name", NAMES)
def test_a_lesson_is_short_and_its_catch_is_its_idea(name):
    level = shipped_level("lessons", name)
    best = only_best(level)
    assert max(level.height, level.width) <= 11 and level.budget <= 7
    assert level.name and 0 < len(level.note) <= 120
    assert level.mode.wall_cost or len(solve(level).walls) == level.budget
    if topic(name) in MODES:
        assert level.mode.name == topic(name)
    else:
        assert [trade.idea for trade in catch_of(level, best).trades] == [IDEAS[topic(name)]]


def test_every_idea_has_a_few_lessons_in_a_row_and_every_other_mode_has_one():
    runs = [(each, len([*names])) for each, names in groupby(NAMES, topic)]
    steps = [f"{each}-{step + 1}" for each, count in runs for step in range(count)]
    assert list(NAMES) == [f"{number:02}-{step}" for number, step in enumerate(steps, 1)]
    taught = {*IDEAS, *MODES} - {"close", "spare-walls", "redraw", "classic"}
    assert sorted(each for each, _ in runs) == sorted(taught)
    assert all(count == 1 if each in MODES else 2 <= count <= 3 for each, count in runs)


def test_a_mode_is_explained_before_its_ideas():
    by_mode = groupby(NAMES, lambda name: shipped_level("lessons", name).mode.name)
    assert [topic(next(names)) for _, names in by_mode] == ["outward", *list(MODES)[1:]]


def test_the_tutorial_ends_by_pushing_the_walls_outward():
    level = load_level("tutorial/outward")
    assert [trade.idea for trade in catch_of(level, only_best(level)).trades] == [Idea.OUTWARD]
