"""The record of all play, and the practice that it leads to."""

from dataclasses import replace
from datetime import date, timedelta

import pytest

from enclose_tui.coach.catch import plain_pens
from enclose_tui.levels.lessons import lessons_on
from enclose_tui.levels.puzzle import Puzzle, Series
from enclose_tui.play.assessor import assessment
from enclose_tui.play.overview import MEETINGS, overview_of
from enclose_tui.play.practice import practice_for
from enclose_tui.render.overview_charts import overview_page
from enclose_tui.render.tile_sets import ASCII
from enclose_tui.solver.work import finish
from enclose_tui.storage.progress import Help
from enclose_tui.storage.results import Ideas, Result
from tests.boards import SMALL_PEN
from tests.cli.helpers import as_json, enclose
from tests.games import DAILY, LEVEL, MONDAY, open_puzzle, solved, submit, take_hint

POCKET = "give up a pocket"


def result(number, score=10, found="", missed=""):
    ideas = Ideas(frozenset(found), frozenset(missed))
    grade = score, 10, 10, Help()
    played = MONDAY + timedelta(number)
    return Result(str(number), Series.PACK, None, *grade, False, number, played, ideas=ideas)


def assessed(play):
    saves = play.player.saves
    saves.note_ideas(play.result, ideas := finish(assessment(play.result, saves.game(play.key))))
    return ideas


def practice(player):
    saves = player.saves
    return practice_for(overview_of(saves.submissions()), saves.results(), saves, MONDAY)


@pytest.fixture
def lesson(player):
    """At the obvious pen of a level whose catch is to give up a pocket."""
    play = solved(open_puzzle("lessons/pocket"), player)
    play.game.go_to(finish(plain_pens(play.level))[0])
    return play


def test_the_best_pen_finds_the_catch(lesson):
    submit(lesson, lesson.adviser.best.walls)
    assert assessed(lesson) == Ideas(found={POCKET})


def test_the_obvious_pen_misses_it(lesson):
    lesson.submit()
    assert assessed(lesson) == Ideas(missed={POCKET})


def test_an_idea_that_a_hint_had_to_name_is_missed(lesson):
    take_hint(lesson)
    submit(lesson, lesson.adviser.best.walls)
    assert assessed(lesson) == Ideas(missed={POCKET})


def test_a_reveal_misses_it(lesson):
    lesson.game.go_to(frozenset())
    lesson.reveal()
    assert assessed(lesson) == Ideas(missed={POCKET})


def test_the_weakest_idea_comes_first_and_old_misses_are_outgrown():
    early = [result(n, found="c", missed="a") for n in range(5)] + [result(5, missed="bc")]
    assert overview_of(early).ideas == [("a", 0, 5), ("b", 0, 1), ("c", 5, 1)]
    later = [result(n, found="a") for n in range(6, 6 + MEETINGS)]
    assert overview_of(early + later).ideas[-1] == ("a", MEETINGS, 0)


def test_shares_go_by_first_submissions_and_are_rounded_down():
    bettered = replace(result(0), submitted=0.5)
    overview = overview_of([result(0, 5), bettered, result(1, 9), result(2, 9), result(40)])
    assert (overview.perfect, overview.share) == (1, 82)
    assert overview.summary["share_by_month"] == {"2026-07": 76, "2026-08": 100}


@pytest.mark.parametrize(
    ("days", "period"), [(1, "day"), (30, "day"), (99, "week"), (2000, "month")]
)
def test_the_chart_fits_any_length_of_history(days, period):
    overview = overview_of(result(n, n % 11) for n in range(days))
    page = overview_page(overview, MONDAY + timedelta(days - 1), ASCII).plain
    assert f"by {period}" in page and max(len(line.rstrip()) for line in page.splitlines()) <= 74


def test_a_result_from_a_wrong_clock_does_not_break_the_chart():
    assert "Levels 1" in overview_page(overview_of([result(0)]), date(2020, 1, 1), ASCII).plain


def test_practice_goes_through_the_weakest_ideas_lessons_and_then_turns_them(player, set_today):
    set_today(MONDAY)
    assert practice(player) == ("", open_puzzle("lessons/1"))
    submit(play := solved(DAILY, player), SMALL_PEN)
    [idea] = assessed(play).missed
    for lesson in lessons_on(idea):
        assert practice(player) == (idea, lesson)
        submit(play := solved(lesson, player), play.adviser.best.walls)
    assert practice(player).puzzle.title.startswith("Second try: Lessons")


def test_an_idea_with_no_lessons_is_practised_where_it_was_missed(player):
    missed = submit(solved(DAILY, player), SMALL_PEN)
    player.saves.note_ideas(missed, Ideas(missed=frozenset(["drop spare walls"])))
    assert practice(player).puzzle.original == missed.game


def test_stats_covers_all_play_and_its_old_fields_still_mean_the_dailies(player):
    submit(solved(Puzzle(LEVEL), player), SMALL_PEN)
    player.close()
    stats = as_json("stats")
    assert (stats["played"], stats["medals"]["bronze"], stats["official"]["played"]) == (0, 0, 0)
    assert (stats["all_play"]["played"], stats["all_play"]["share"]) == (1, 3)
    assert "Mean share 3%" in enclose("stats").stdout
