"""What is kept, and how two copies of the game share it."""

import random
from contextlib import closing
from dataclasses import replace

import pytest

from enclose_tui import load_level
from enclose_tui.levels.formats import text
from enclose_tui.levels.puzzle import Puzzle
from enclose_tui.play.player import Player
from enclose_tui.play.playthrough import Playthrough
from enclose_tui.storage.progress import Help, level_key
from tests.boards import SMALL_PEN
from tests.games import BEST, DAILY, LEVEL, solved, submit, take_hint
from tests.storage.helpers import assert_that_little_is_kept, dump, play_a_little, python, sql


def test_reopening_restores_everything(player):
    play_a_little(player)
    player.close()
    with closing(Player()) as later:
        assert later.saves.recent() == [DAILY]
    assert_that_little_is_kept()


def test_a_stored_level_does_not_pass_through_the_text_reader(player, monkeypatch):
    puzzle = Puzzle(replace(LEVEL, name="budget: 9", note="mode = sheep"))
    Playthrough(puzzle, player)
    player.close()
    monkeypatch.setattr(text, "RawLevel", None)
    with closing(Player()) as later:
        assert later.saves.recent() == [puzzle]


def test_a_move_writes_that_move_and_not_the_history(player):
    game = Playthrough(DAILY, player).game
    written = []
    for moves in (2, 500):
        for _ in range(moves):
            game.toggle((1, 1))
        statements = []
        player.saves.database.read(lambda db: db.set_trace_callback(statements.append))  # noqa: B023
        game.toggle((1, 2))
        game.toggle((1, 2))
        written.append(len("".join(statements)))
    assert 0 < written[1] < 1.1 * written[0]


MOVE_FOR_EVER = """
player = Player()
game = Playthrough(open_puzzle("tutorial/1"), player).game
while True:
    game.toggle((1, 1))
    player.saves.database.flush(60)
    print(game.progress.played)
"""


def test_kill_9_loses_at_most_the_move_in_flight():
    rng = random.Random(9)
    for _ in range(3):
        with python(MOVE_FOR_EVER) as process:
            shown = [process.stdout.readline() for _ in range(rng.randint(1, 40))]
            process.kill()
            shown += process.stdout.read().split()
        with closing(Player()) as player:
            saved = player.saves.game(level_key(load_level("tutorial/1"))).progress
            assert saved.played - int(shown[-1]) in (0, 1)
            assert len(saved.walls) == saved.played % 2


REVEAL_MANY = """
from tests.games import solved
player = Player()
for number in range(int(sys.argv[1]), 31, 2):
    solved(open_puzzle(f"classic/{number}"), player).reveal()
player.close()
print(player.problem, end="")
"""


def test_two_copies_at_once_keep_each_others_results():
    copies = [python(REVEAL_MANY, first) for first in (1, 2)]
    assert [copy.communicate()[0] for copy in copies] == ["", ""]
    with closing(Player()) as player:
        assert len(player.saves.results()) == 30


def test_two_copies_of_one_game_keep_the_first_result_the_best_pen_and_both_positions(player):
    plays = solved(DAILY, player), solved(DAILY, Player())
    for play, walls in zip(plays, (BEST.walls, SMALL_PEN), strict=True):
        submit(play, walls)
        play.player.close()
    with closing(Player()) as later:
        play = Playthrough(DAILY, later)
        assert play.result.score == play.game.progress.best.score == BEST.score
        assert play.game.walls == SMALL_PEN
        assert play.game.undo() and play.game.walls == BEST.walls


def test_reopening_a_game_takes_up_another_copys_moves_and_help(player):
    stale = solved(DAILY, player)
    player.saves.database.flush()
    with closing(Player()) as other:
        theirs = solved(DAILY, other)
        theirs.game.go_to(SMALL_PEN)
        theirs.park(0)
        take_hint(theirs)
    assert Playthrough(DAILY, player).game.progress == theirs.game.progress
    stale.game.go_to(BEST.walls)
    stale.park(2)
    assert stale.submit().help == theirs.help
    player.close()
    with closing(Player()) as later:
        slots = later.saves.game(stale.key).progress.slots
    assert [slot and slot.walls for slot in slots] == [SMALL_PEN, None, BEST.walls]


@pytest.mark.parametrize("table", ["settings", "puzzles", "games", "moves", "results"])
@pytest.mark.parametrize("junk", ["'{spoilt'", """'{"spoilt": [], "played": 9}'""", "x'ff00'"])
def test_an_unreadable_row_is_set_aside_untouched_and_saving_goes_on(player, table, junk):
    play_a_little(player)
    other = Puzzle(replace(LEVEL, budget=5))
    player.close()
    path = player.saves.database.path
    sql(path, f"UPDATE {table} SET value = {junk}")
    with closing(Player()) as later:
        Playthrough(other, later).game.go_to(SMALL_PEN)
        play_a_little(later)
    assert_that_little_is_kept()
    with closing(Player()) as last:
        assert Playthrough(other, last).game.walls == SMALL_PEN
    assert junk.lower() in dump(path).lower()


def test_help_from_a_stale_copy_adds_to_what_is_stored(player):
    key = Playthrough(DAILY, player).key
    for used in (Help(hints=2), Help(coach=True)):
        player.saves.note_help(key, used)
    assert player.saves.game(key).progress.help == Help(hints=2, coach=True)
