"""Whole games, from opening to medal."""

from contextlib import closing
from dataclasses import replace

from enclose_tui.levels.puzzle import Puzzle, Series
from enclose_tui.play.grader import Grader
from enclose_tui.play.player import Player
from enclose_tui.play.playthrough import Intent, Playthrough, Stake
from enclose_tui.solver import lp
from enclose_tui.solver.work import finish
from enclose_tui.storage.results import Medal
from tests.boards import POND, SMALL_PEN, level
from tests.games import BEST, DAILY, LEVEL, out_of_hay, solved, submit, take_hint, wait_for


def test_a_days_first_submission_stands(player):
    play = solved(DAILY, player)
    first = submit(play, SMALL_PEN)
    assert (first.medal, submit(play).medal) == (Medal.BRONZE, Medal.PERFECT)
    player.close()
    with closing(Player()) as later:
        assert play.result == Playthrough(DAILY, later).result == first


def test_another_levels_result_can_be_bettered_until_it_is_revealed(player):
    play = solved(Puzzle(LEVEL), player)
    for walls, standing in [(SMALL_PEN, 1), (BEST.walls, BEST.score), (SMALL_PEN, BEST.score)]:
        submit(play, walls)
        assert play.result.score == standing
    other = solved(Puzzle(level(POND, 5)), player)
    submit(other, SMALL_PEN)
    assert other.stake is Stake.BETTERING
    other.reveal()
    submit(other)
    assert other.result.score == 1


def test_a_result_without_a_proof_is_graded_when_the_proof_comes(player):
    play = Playthrough(DAILY, player)
    result = submit(play, SMALL_PEN)
    assert (result.score, result.medal, result.percent) == (1, None, None)
    assert player.record(Series.DAILY).summary["ungraded"] == 1
    play.adviser.start()
    wait_for(lambda: play.adviser.best.proven)
    play.grade()
    assert (play.result.medal, play.result.percent) == (Medal.BRONZE, 3)
    assert player.record(Series.DAILY).medals == {Medal.BRONZE: 1}


def test_a_result_after_a_solver_failure_is_graded_in_a_later_run(player, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(lp.Lp, "solve", out_of_hay)
        assert submit(solved(DAILY, player)).medal is None
    player.close()
    with closing(Player()) as later:
        grader = Grader(later.saves, later.saves.results().values())
        finish(grader.run(60))
        grader.store()
    with closing(Player()) as last:
        assert last.record(Series.DAILY).medals == {Medal.PERFECT: 1}


def test_the_target_is_never_below_the_players_best_pen(player):
    play = Playthrough(DAILY, player)
    play.game.go_to(BEST.walls)
    assert submit(play, SMALL_PEN).target == play.target.score == BEST.score
    assert Playthrough(DAILY, player).target.score == BEST.score


def test_a_hint_counts_once_it_is_shown(player):
    play = Playthrough(DAILY, player)
    play.ask_hint()
    play.toggle_coach()
    assert play.show_hint() is play.show_coaching() is None
    play.toggle_coach()
    play.game.toggle((1, 1))
    play.adviser.start()
    wait_for(lambda: play.adviser.hint_for(play.game.walls))
    assert play.show_hint() is None and not play.help
    take_hint(play)
    assert play.help.nudges == 1


def test_a_hint_on_a_pen_known_to_be_perfect_is_free(player):
    play = solved(DAILY, player)
    play.game.go_to(BEST.walls)
    take_hint(play)
    assert not play.help


def test_with_the_target_hidden_a_perfect_pen_looks_like_any_other(player):
    player.change_settings(show_target=False)
    play = solved(DAILY, player)
    for walls in (SMALL_PEN, BEST.walls):
        play.game.go_to(walls)
        assert (play.target, play.is_perfect, play.stake) == (None, False, Stake.MEDAL)
        assert not play.doubts.better_pen_exists
    take_hint(play)
    assert play.help.nudges == 1


def test_an_intent_waits_for_the_solver_and_a_move_cancels_it(player):
    play = Playthrough(DAILY, player)
    play.intend(Intent.REVEAL)
    assert play.take_intent() is None
    play.adviser.start()
    assert wait_for(play.take_intent) is Intent.REVEAL
    play.intend(Intent.SUBMIT)
    play.game.toggle((1, 1))
    assert play.take_intent() is None


def test_a_daily_opened_by_another_name_is_still_that_daily(player):
    Playthrough(DAILY, player)
    assert Playthrough(Puzzle(LEVEL), player).puzzle == DAILY


def test_walls_that_come_with_a_file_open_once_and_can_be_undone(player):
    sent = Puzzle(replace(LEVEL, start_walls=frozenset({(1, 1)})))
    game = Playthrough(sent, player).game
    assert game.walls == {(1, 1)}
    assert game.undo() and not game.walls
    assert not Playthrough(sent, player).game.walls


def test_a_result_stays_with_a_level_that_turns_out_to_be_a_daily(player):
    first = submit(solved(Puzzle(LEVEL), player))
    assert Playthrough(DAILY, player).result == first
