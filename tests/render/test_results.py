import pytest

from enclose_tui.levels.formats.reader import read_puzzle
from enclose_tui.levels.puzzle import Puzzle, Series
from enclose_tui.levels.source import Day
from enclose_tui.render.results import headline, remarks, share_text
from enclose_tui.rules import parse_cells
from enclose_tui.storage.progress import Help
from enclose_tui.storage.results import Result
from tests.games import DAILY, LEVEL, MONDAY, solved, submit


def result(score, target, bound, **used):
    return Result("game", Series.DAILY, MONDAY, score, target, bound, Help(**used), on_time=True)


@pytest.mark.parametrize(
    ("score", "target", "bound", "words"),
    [
        (200, 200, 200, "💎 PERFECT! 💎 100%"),
        (199, 200, 200, "🥇 Excellent! 🥇 99%"),
        (180, 200, 200, "🥇 Excellent! 🥇 90%"),
        (179, 200, 200, "🥈 Great 🥈 89%"),
        (159, 200, 200, "🥉 okay 🥉 79%"),
        (-3, 200, 200, "🥉 okay 🥉 0%"),
        (-3, -3, -3, "💎 PERFECT! 💎 100%"),
        (-3, 0, 0, "🥉 okay 🥉 3 points short"),
        (2, 2, None, "Score 2, not graded yet"),
        (200, 200, 201, "Score 200, not graded yet"),
        (180, 190, 201, "Score 180, not graded yet"),
        (180, 190, 200, "🥇 Excellent! 🥇 90%"),
        (2, 20, 26, "🥉 okay 🥉 7%"),
    ],
)
def test_a_medal_needs_a_proof_or_a_bound_that_settles_it(score, target, bound, words):
    assert headline(result(score, target, bound)) == words


def test_a_result_says_how_much_was_told():
    told = result(1, 1, 1, nudges=4, grounds=3, walls=1)
    assert remarks(told) == "hints: a nudge, the ground twice, the walls"


def test_the_web_games_two_lines_come_first_and_exact():
    puzzle = Puzzle(LEVEL, Series.OFFICIAL, "enclose.horse Day 53")
    assert share_text(result(94, 100, 100, hints=2), puzzle).splitlines() == [
        "https://enclose.horse Day 53",
        "🥇 Excellent! 🥇 94%",
        "Played in enclose-tui, 2 hints",
    ]


def test_a_bonus_round_never_stands_unmarked_under_the_link():
    puzzle = Puzzle(LEVEL, Series.OFFICIAL_BONUS, "enclose.horse Day 120 bonus")
    bonus, link = result(94, 100, 100), "https://enclose.horse Day 120"
    assert share_text(bonus, puzzle).splitlines()[:2] == [link, "🥇 Excellent! 🥇 94% ⚖️"]
    assert share_text(bonus, puzzle, result(9, 9, 9)).splitlines()[:3] == [
        link,
        "💎 PERFECT! 💎 100% 🐴",
        "🥇 Excellent! 🥇 94% ⚖️",
    ]


@pytest.mark.parametrize(("emoji", "chart"), [(True, "▁▄█"), (False, "_-#")])
def test_our_share_text_charts_the_better_pens_and_still_names_its_day(player, wait, emoji, chart):
    play = solved(DAILY, player)
    player.time(play.stopwatch)
    for walls in ("C2,B3,D3", "C2", "D1,B3,F5,C6", "C2,B3,E3,D2"):
        play.game.go_to(parse_cells(walls))
    wait(187)
    text = share_text(submit(play), DAILY, emoji=emoji)
    assert text.splitlines()[2:] == ["no help", f"{chart} 3 pens in 3:07"]
    assert read_puzzle(text) == Day(MONDAY)
    official = Puzzle(LEVEL, Series.OFFICIAL, "enclose.horse Day 53")
    assert "pens" not in share_text(play.result, official)
