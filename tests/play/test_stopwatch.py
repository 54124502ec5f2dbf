from contextlib import closing

from enclose_tui.play.player import Player
from enclose_tui.play.playthrough import Playthrough
from tests.boards import SMALL_PEN
from tests.games import DAILY, open_puzzle, submit


def timed(puzzle, player):
    play = Playthrough(puzzle, player)
    player.time(play.stopwatch)
    return play


def test_time_stops_while_the_game_is_closed_suspended_or_on_another_level(player, wait):
    timed(DAILY, player)
    wait(1)
    with player.away():
        wait(1000)
    wait(2)
    timed(open_puzzle("tutorial"), player)
    wait(1000)
    timed(DAILY, player)
    wait(4)
    player.close()
    wait(1000)
    with closing(Player()) as later:
        play = timed(DAILY, later)
        wait(8)
        assert submit(play, SMALL_PEN).seconds == 15
        wait(1000)
        submit(play)
        assert play.result.seconds == 15


def test_a_move_saves_the_time_and_two_copies_count_each_sitting_once(player, wait):
    with closing(Player()) as other:
        ours, theirs = Playthrough(DAILY, player), timed(DAILY, other)
        wait(10)
        theirs.game.toggle((1, 1))
        other.saves.database.flush()
        player.time(ours.stopwatch)
        wait(5)
        ours.game.toggle((1, 2))
        assert submit(ours).seconds == 15
