"""A challenge from its arrival to the trades between the two pens."""

from contextlib import closing
from dataclasses import replace

import pytest

from enclose_tui import evaluate
from enclose_tui.levels.challenge import Challenge
from enclose_tui.levels.puzzle import Puzzle
from enclose_tui.play.comparison import trades_in
from enclose_tui.play.player import Player
from enclose_tui.play.playthrough import Playthrough
from enclose_tui.play.rivals import Duel, Entry
from enclose_tui.render.duels import outcome
from enclose_tui.render.results import remarks
from enclose_tui.rules import parse_cells
from enclose_tui.solver.work import finish
from tests.boards import SMALL_PEN, level
from tests.games import BEST, DAILY, LEVEL, solved, submit, take_hint

PLAIN = Puzzle(LEVEL)
MIDDLE_PEN = parse_cells("C2,B3,E3,D2")


def sent(puzzle, walls, name="Ann"):
    return replace(puzzle, challenge=Challenge(walls, name))


def scores(play):
    return [(own.score, theirs.score) for own, theirs in play.rivals.duels]


def test_only_the_score_is_known_until_a_pen_is_submitted(player):
    play = Playthrough(sent(DAILY, BEST.walls), player)
    assert (play.rivals.to_beat, play.rivals.duels) == (("Ann", 29), [])
    assert not (play.game.walls or play.adviser.has_answer or play.puzzle.challenge)
    submit(play, SMALL_PEN)
    assert (play.rivals.to_beat, scores(play)) == (None, [(1, 29)])
    assert (play.result.target, play.result.series) == (29, DAILY.series)


def test_a_challenge_waits_and_its_answer_stands_in_later_runs(player):
    Playthrough(sent(PLAIN, BEST.walls), player)
    player.close()
    with closing(Player()) as later:
        play = solved(PLAIN, later)
        assert play.rivals.to_beat.score == 29
        submit(play, SMALL_PEN)
        play.note_compared(play.rivals.duels[0])
        assert remarks(submit(play)) == "saw a friend's pen"
    with closing(Player()) as last:
        assert scores(Playthrough(sent(PLAIN, BEST.walls), last)) == [(1, 29)]


def test_a_day_that_was_played_is_answered_by_its_result_and_gets_no_other(player):
    submit(first := solved(DAILY, player), SMALL_PEN)
    submit(first)
    play = solved(sent(DAILY, MIDDLE_PEN), player)
    assert play.arrived_answered and scores(play) == [(1, 2)]
    submit(play)
    assert [result.score for result in player.saves.submissions()] == [1]


def test_a_level_that_can_be_bettered_is_played_again_unless_the_player_is_ahead(player):
    submit(solved(PLAIN, player), MIDDLE_PEN)
    assert scores(Playthrough(sent(PLAIN, SMALL_PEN), player)) == [(2, 1)]
    play = solved(sent(PLAIN, BEST.walls, "Bo"), player)
    assert not play.arrived_answered and play.rivals.to_beat == ("Bo", 29)
    submit(play)
    assert scores(play) == [(29, 29), (2, 1)]


def test_a_reveal_answers_with_what_was_built_before_it(player):
    play = solved(sent(DAILY, SMALL_PEN), player)
    play.reveal()
    submit(play)
    assert outcome(play.rivals.duels[0]) == "Ann wins with 1: you revealed the answer."
    assert play.challenge() is None


def test_a_challenge_holds_the_result_that_counts_and_admits_help(player):
    player.change_settings(name="Bo")
    play = solved(DAILY, player)
    assert play.challenge() is None
    take_hint(play)
    submit(play, SMALL_PEN)
    submit(play)
    assert play.challenge() == Challenge(SMALL_PEN, "Bo", had_help=True)


def test_there_is_no_help_in_a_friends_pen_for_a_perfect_player(player):
    submit(play := solved(sent(PLAIN, SMALL_PEN), player))
    play.note_compared(play.rivals.duels[0])
    assert not play.help


TWO_WAYS = level("~~~~~~~ ...H... ~~~~~~~", 2)


@pytest.mark.parametrize(
    ("board", "own", "theirs", "words", "gains"),
    [
        (LEVEL, SMALL_PEN, BEST.walls, "Ann wins, 29 to 1.", [28]),
        (LEVEL, BEST.walls, SMALL_PEN, "You win, 29 to 1!", [28]),
        (LEVEL, BEST.walls, BEST.walls, "A tie at 29.", []),
        (TWO_WAYS, parse_cells("A2,E2"), parse_cells("C2,G2"), "A tie at 3.", [0]),
        (TWO_WAYS, parse_cells("B2,E2"), parse_cells("C2,G2"), "Ann wins, 3 to 2.", [2, -1]),
    ],
)
def test_the_trades_lead_from_the_lower_pen_to_the_other(board, own, theirs, words, gains):
    pens = {"You": own, "Ann": theirs}
    duel = Duel(*(Entry(name, w, evaluate(board, w).score, False) for name, w in pens.items()))
    trades = finish(trades_in(board, duel))
    assert (outcome(duel), [trade.gain for trade in trades]) == (words, gains)
    reached = trades[-1].walls if trades else duel.lower.walls
    assert evaluate(board, reached).cells == evaluate(board, duel.higher.walls).cells
