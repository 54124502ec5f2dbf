"""A game's history, its result and the record."""

import time
from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from enclose_tui import IllegalWallError, evaluate, solve
from enclose_tui.levels import calendar
from enclose_tui.levels.puzzle import Puzzle, Series
from enclose_tui.levels.sketch import Sketch
from enclose_tui.play.game import Game, Help
from enclose_tui.play.player import Player
from enclose_tui.play.results import Result
from enclose_tui.play.review import compare
from enclose_tui.rules import MODES
from tests.boards import POND, SMALL_PEN, level

LEVEL = level(POND, 4)
BEST = solve(LEVEL)
GRASS = list(LEVEL.find("."))
MONDAY = date(2026, 7, 6)


@given(st.lists(st.sampled_from(GRASS), max_size=30))
def test_undo_and_redo_retrace_every_position(cells):
    game = Game(Puzzle(LEVEL))
    positions = [game.walls]
    for cell in cells:
        if game.walls_left or cell in game.walls:
            game.toggle(cell)
            positions.append(game.walls)
    for move, expected in [(game.undo, positions[-2::-1]), (game.redo, positions[1:])]:
        assert [game.walls for _ in iter(move, False)] == expected
    scores = {evaluate(LEVEL, walls).score for walls in positions} - {None}
    assert (game.progress.best and game.progress.best.score) == max(scores, default=None)


def test_a_drag_is_one_move_and_the_budget_holds():
    game = Game(Puzzle(LEVEL))
    for column in range(1, 5):
        game.toggle((1, column), same_stroke=column > 1)
    with pytest.raises(IllegalWallError, match="No walls left"):
        game.toggle((1, 5))
    assert game.undo() and not game.walls


def result(score, target, proven=True, used=Help(), series=Series.DAILY):  # noqa: B008
    return Result(series, MONDAY, score, target, proven, used, on_time=True)


@pytest.mark.parametrize(
    ("score", "target", "headline"),
    [
        (200, 200, "💎 PERFECT! 💎 100%"),
        (199, 200, "🥇 Excellent! 🥇 99%"),
        (180, 200, "🥇 Excellent! 🥇 90%"),
        (179, 200, "🥈 Great 🥈 89%"),
        (159, 200, "🥉 okay 🥉 79%"),
        (-3, 200, "🥉 okay 🥉 0%"),
        (-3, -3, "💎 PERFECT! 💎 100%"),
        (-3, 0, "🥉 okay 🥉 3 points short"),
    ],
)
def test_medals(score, target, headline):
    assert result(score, target).headline() == headline


def test_an_unproven_target_is_never_called_perfect():
    shared = result(9, 9, proven=False).share_text(Puzzle(LEVEL))
    assert "PERFECT" not in shared and "not proven" in shared


def test_the_web_games_two_lines_come_first_and_exact():
    puzzle = Puzzle(LEVEL, Series.OFFICIAL, "enclose.horse Day 53")
    assert result(94, 100, used=Help(hints=2)).share_text(puzzle).splitlines() == [
        "https://enclose.horse Day 53",
        "🥇 Excellent! 🥇 94%",
        "Played in enclose-tui, 2 hints",
    ]


def open_day(player, day, series=Series.DAILY):
    return player.open(Puzzle(level(POND, 4 + (day - MONDAY).days), series, "Day", day))


def submit(player, game, walls=BEST.walls):
    game.go_to(walls)
    return player.submit(game, BEST)


def test_a_days_first_submission_stands(player):
    game = open_day(player, MONDAY)
    first, counts = submit(player, game, SMALL_PEN)
    assert counts and not submit(player, game)[1]
    player.close()
    assert Player().result_of(game.puzzle) == first


def test_another_levels_result_can_be_bettered_until_it_is_revealed(player):
    game = player.open(Puzzle(LEVEL))
    assert submit(player, game, SMALL_PEN)[1] and submit(player, game)[1]
    other = player.open(Puzzle(level(POND, 5)))
    player.reveal(other, BEST)
    assert not submit(player, other)[1]
    assert player.result_of(other.puzzle).medal is None


def test_what_extends_a_streak(player, set_today):
    def streaks():
        record = player.record(Series.DAILY)
        return record.current_streak, record.longest_streak

    days = [MONDAY + timedelta(n) for n in range(7)]
    set_today(days[0])
    hinted = open_day(player, days[0])
    hinted.note_help(hints=3)
    submit(player, hinted)
    set_today(days[1])
    overnight = open_day(player, days[1])
    set_today(days[2])
    submit(player, overnight)
    assert streaks() == (2, 2)
    player.reveal(open_day(player, days[2]), BEST)
    set_today(days[4])
    submit(player, open_day(player, days[3]))
    submit(player, open_day(player, days[4], Series.OFFICIAL))
    assert streaks() == (0, 2)
    assert player.record(Series.OFFICIAL).current_streak == 1
    summary = player.record(Series.DAILY).summary
    assert (summary["played"], summary["perfect_with_help"], summary["revealed"]) == (4, 1, 1)


def test_a_day_finished_in_a_later_sitting_is_late(player, set_today):
    set_today(MONDAY)
    open_day(player, MONDAY)
    player.close()
    set_today(MONDAY + timedelta(1))
    later = Player()
    assert not submit(later, open_day(later, MONDAY))[0].on_time
    later.close()


@pytest.fixture
def move_to():
    def set_zone(zone):
        patch.setenv("TZ", zone)
        time.tzset()
        return calendar.today()

    with pytest.MonkeyPatch.context() as patch:
        yield set_zone
    time.tzset()


def test_flying_west_keeps_the_streak(player, move_to):
    east = move_to("EAST-14")
    submit(player, player.open(Puzzle(LEVEL, Series.DAILY, "Day", east)))
    assert move_to("WEST+12") < east
    assert player.record(Series.DAILY).current_streak == 1


def test_the_review_accounts_for_every_point():
    comparison = compare(LEVEL, SMALL_PEN, BEST.walls)
    assert sum(comparison.points.values()) == BEST.score - evaluate(LEVEL, SMALL_PEN).score
    assert SMALL_PEN ^ set(comparison.steps) == BEST.walls


def test_portals_pair_themselves_and_the_horse_moves():
    sketch = Sketch(("...", ".H.", "..."))
    for cell, brush in [((0, 0), "0"), ((0, 1), "0"), ((0, 2), "0"), ((2, 2), "H")]:
        sketch = sketch.painted(cell, brush)
    assert sketch.rows == ("001", "...", "..H")


def test_a_sketch_mirrors_resizes_and_changes_mode():
    sketch = Sketch(("~C..", "H...", "...."))
    assert sketch.mirrored(sideways=True).rows == ("~CC~", "H...", "....")
    assert sketch.resized(1, 0).resized(0, -1).rows == ("~C.", "H..", "...", "...")
    assert sketch.in_mode(MODES["sheep"]).rows == ("~I..", "S...", "....")
