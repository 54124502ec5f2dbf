import os
import random
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from enclose_tui import load_level, solve
from enclose_tui.levels.puzzle import Puzzle, Series
from enclose_tui.play import database
from enclose_tui.play.database import MIGRATIONS
from enclose_tui.play.game import Help, Parked
from enclose_tui.play.player import Player
from enclose_tui.play.results import Medal
from enclose_tui.solver.results import Status
from tests.boards import POND, SMALL_PEN, level

LEVEL = level(POND, 4, name="Pond")
BEST = solve(LEVEL)
DAILY = Puzzle(LEVEL, Series.DAILY, "Day 6", date(2026, 7, 6))
FIXTURES = Path(__file__).parent / "saves"


def play_a_little(player):
    game = player.open(DAILY)
    game.go_to(SMALL_PEN)
    game.park(1)
    game.note_help(hints=2)
    game.go_to(BEST.walls)
    game.undo()
    player.save(game)
    player.submit(game, BEST)
    player.change_settings(theme="light", keys={"hint": "z"})
    return game


def assert_that_little_is_kept():
    with closing(Player()) as player:
        game = player.open(Puzzle(level(POND, 4, name="Renamed")))
        assert (game.walls, game.progress.help) == (SMALL_PEN, Help(hints=2))
        assert game.progress.best == Parked(BEST.walls, BEST.score)
        assert game.progress.slots[1].walls == SMALL_PEN
        assert game.redo() and game.walls == BEST.walls
        assert player.result_of(DAILY).score == 1
        assert (player.settings.theme, player.settings.keys) == ("light", {"hint": "z"})
        assert not player.database.problem


def test_reopening_restores_everything(player):
    play_a_little(player)
    player.close()
    with closing(Player()) as later:
        assert later.recent() == [DAILY]
    assert_that_little_is_kept()


@pytest.mark.parametrize("version", range(1, len(MIGRATIONS) + 1))
def test_saves_of_every_released_version_open(home, version):
    home.mkdir()
    with closing(sqlite3.connect(home / "saves.sqlite")) as connection:
        connection.executescript((FIXTURES / f"version-{version}.sql").read_text())
    assert_that_little_is_kept()


def test_an_older_file_is_migrated_before_it_is_read(player, monkeypatch):
    play_a_little(player)
    player.close()
    monkeypatch.setattr(database, "MIGRATIONS", (*MIGRATIONS, ("CREATE TABLE later (x)",)))
    assert_that_little_is_kept()


def python(script, *arguments):
    command = [sys.executable, "-u", "-c", PRELUDE + script, *map(str, arguments)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True)


PRELUDE = """
import sys
from enclose_tui.levels.sources import open_puzzle
from enclose_tui.play.player import Player
from enclose_tui.solver.results import Solution
player = Player()
"""
MOVE_FOR_EVER = """
game = player.open(open_puzzle("tutorial/1"))
while True:
    game.toggle((1, 1))
    player.save(game)
    player.database.flush()
    print(game.progress.played)
"""


def test_kill_9_loses_at_most_the_move_in_flight():
    rng = random.Random(9)
    for _ in range(4):
        with python(MOVE_FOR_EVER) as process:
            shown = [process.stdout.readline() for _ in range(rng.randint(1, 60))]
            process.kill()
            shown += process.stdout.read().split()
        with closing(Player()) as player:
            saved = player.progress_in(load_level("tutorial/1"))
            assert saved.played - int(shown[-1]) in (0, 1)
            assert len(saved.walls) == saved.played % 2


REVEAL_MANY = """
for number in range(int(sys.argv[1]), 31, 2):
    player.reveal(player.open(open_puzzle(f"classic/{number}")), Solution(score=1))
player.close()
print(player.database.problem, end="")
"""


def test_two_copies_at_once_keep_each_others_results():
    copies = [python(REVEAL_MANY, first) for first in (1, 2)]
    assert [copy.communicate()[0] for copy in copies] == ["", ""]
    with closing(Player()) as player:
        assert len(player.results()) == 30


def test_two_copies_of_one_game_keep_the_first_result_and_the_best_pen(player):
    other = Player()
    games = player.open(DAILY), other.open(DAILY)
    for copy, game, walls in zip((player, other), games, (BEST.walls, SMALL_PEN), strict=True):
        game.go_to(walls)
        copy.save(game)
        copy.submit(game, BEST)
        copy.close()
    with closing(Player()) as later:
        assert later.result_of(DAILY).score == later.progress_in(LEVEL).best.score == BEST.score


def test_reopening_a_game_takes_up_another_copys_moves_and_help(player):
    stale = player.open(DAILY)
    player.database.flush()
    with closing(Player()) as other:
        theirs = other.open(DAILY)
        theirs.go_to(SMALL_PEN)
        theirs.park(0)
        theirs.note_help(hints=1)
        other.save(theirs)
    assert player.open(DAILY).progress == theirs.progress
    stale.go_to(BEST.walls)
    stale.park(2)
    player.save(stale)
    player.database.flush()
    assert player.submit(stale, BEST)[0].help.hints == 1
    player.close()
    with closing(Player()) as later:
        slots = later.progress_in(LEVEL).slots
    assert [slot and slot.walls for slot in slots] == [SMALL_PEN, None, BEST.walls]


def test_a_daily_opened_by_another_name_is_still_that_daily(player):
    player.open(DAILY)
    assert player.open(Puzzle(LEVEL)).puzzle == DAILY


def test_a_position_from_a_friend_opens_once_and_can_be_undone(player):
    play_a_little(player)
    sent = Puzzle(replace(LEVEL, start_walls=frozenset({(1, 1)})))
    game = player.open(sent)
    assert game.walls == {(1, 1)}
    game.undo()
    player.save(game)
    assert player.open(sent).walls == SMALL_PEN


def test_a_proof_that_comes_later_makes_the_same_pen_perfect(player):
    game = player.open(Puzzle(LEVEL))
    game.go_to(BEST.walls)
    player.submit(game, replace(BEST, status=Status.FEASIBLE))
    player.database.flush()
    player.submit(game, BEST)
    player.close()
    with closing(Player()) as later:
        assert later.result_of(game.puzzle).medal is Medal.PERFECT


FILL_THE_DISK = """
import resource, signal
signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
resource.setrlimit(resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))
game = player.open(open_puzzle("tutorial/1"))
game.toggle((1, 1))
player.save(game)
player.database.flush()
print(bool(player.database.problem))
resource.setrlimit(resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
player.close()
print(bool(player.database.problem))
"""


def test_a_full_disk_is_reported_and_saving_resumes_when_there_is_room(player):
    play_a_little(player)
    player.close()
    assert python(FILL_THE_DISK).communicate()[0].split() == ["True", "False"]
    assert_that_little_is_kept()
    with closing(Player()) as later:
        assert later.progress_in(load_level("tutorial/1")).walls == {(1, 1)}


def test_a_folder_that_cannot_be_made_still_lets_people_play(home):
    home.write_text("a file in the way")
    with closing(Player()) as player:
        game = play_a_little(player)
        player.database.flush()
        assert player.database.problem
        assert player.open(DAILY).progress == game.progress


def test_a_read_only_folder_still_shows_its_saves(player, monkeypatch):
    game = play_a_little(player)
    player.close()
    monkeypatch.setattr(os, "access", lambda *_: False)  # permissions do not bind root
    with closing(Player()) as later:
        assert later.progress_in(LEVEL) == game.progress


def change(statement):
    def apply(path):
        with closing(sqlite3.connect(path)) as connection:
            connection.executescript(statement)

    return apply


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (change("PRAGMA user_version = 99"), "newer"),
        (change("UPDATE games SET progress = '{'"), "damaged"),
        (lambda path: path.write_bytes(b"not a database" * 99), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:5000]), "damaged"),
    ],
)
def test_a_damaged_or_newer_file_is_never_overwritten(player, spoil, reason):
    play_a_little(player)
    player.close()
    spoil(player.database.path)
    before = player.database.path.read_bytes()
    with closing(Player()) as later:
        assert play_a_little(later).walls == SMALL_PEN
    assert reason in later.database.problem
    assert player.database.path.read_bytes() == before
