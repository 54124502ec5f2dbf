"""Saving when the disk, or another program, gets in the way."""

import sqlite3
from contextlib import closing, contextmanager

import pytest

from enclose_tui import load_level
from enclose_tui.play.player import Player
from enclose_tui.play.playthrough import Playthrough
from enclose_tui.storage import database, saves_file
from enclose_tui.storage.progress import level_key
from tests.boards import SMALL_PEN
from tests.games import DAILY, open_puzzle, wait_for
from tests.storage.helpers import assert_that_little_is_kept, play_a_little, python, sql


@pytest.fixture
def path(player):
    play_a_little(player)
    player.close()
    return player.saves.database.path


@contextmanager
def locked(path):
    with closing(sqlite3.connect(path, autocommit=True)) as db:
        db.execute("BEGIN EXCLUSIVE")
        yield


def build_a_wall(player):
    Playthrough(open_puzzle("tutorial/1"), player).game.toggle((1, 1))


def assert_that_wall_is_kept():
    assert_that_little_is_kept()
    with closing(Player()) as later:
        assert later.saves.game(level_key(load_level("tutorial/1"))).progress.walls == {(1, 1)}


def test_a_lock_at_launch_hides_nothing_and_saving_resumes_by_itself(path):
    with locked(path):
        player = Player()
        assert Playthrough(DAILY, player).game.walls == SMALL_PEN
        build_a_wall(player)
        wait_for(lambda: "locked" in player.problem)
    wait_for(lambda: not player.problem)
    assert_that_wall_is_kept()
    player.close()


def test_what_a_lock_holds_up_past_quitting_is_written_by_the_next_run(path, home, monkeypatch):
    monkeypatch.setattr(database, "_CLOSE_WAIT_SECONDS", 0)
    with locked(path), closing(Player()) as player:
        build_a_wall(player)
    assert not player.lost_changes
    Player().close()
    assert [file.name for file in home.iterdir()] == ["saves.sqlite"]
    assert_that_wall_is_kept()


FILL_THE_DISK = """
import resource, signal
from tests.games import wait_for
signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
resource.setrlimit(resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))
player = Player()
print(player.settings.theme)
Playthrough(open_puzzle("tutorial/1"), player).game.toggle((1, 1))
wait_for(lambda: player.problem)
resource.setrlimit(resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
wait_for(lambda: not player.problem)
"""


@pytest.mark.parametrize("journal", ["DELETE", "WAL"])
def test_a_full_disk_at_launch_hides_nothing_and_saving_resumes_by_itself(path, journal):
    sql(path, f"PRAGMA journal_mode = {journal}")
    assert python(FILL_THE_DISK).communicate()[0].split() == ["light"]
    assert_that_wall_is_kept()


def test_a_folder_that_cannot_be_made_still_lets_people_play(home):
    home.write_text("a file in the way")
    with closing(Player()) as player:
        play = play_a_little(player)
        assert wait_for(lambda: player.problem)
        assert Playthrough(DAILY, player).game.progress == play.game.progress
    assert player.lost_changes


def test_a_change_with_a_bug_is_reported_and_lost_alone(path, home):
    def fails_on_the_file(db):
        if db.execute("PRAGMA database_list").fetchone()[2]:
            db.execute("DELETE FROM results")
            raise KeyError("a bug")

    with closing(Player()) as player:
        player.saves.database.change(fails_on_the_file)
        build_a_wall(player)
    assert "errors.log" in player.problem
    assert "KeyError: 'a bug'" in (home / "errors.log").read_text()
    assert_that_wall_is_kept()


def test_a_commit_is_synced_and_needs_no_shared_memory(path):
    with closing(saves_file.SavesFile(path)) as file, file.writing() as db:
        pragmas = ("synchronous", "fullfsync", "journal_mode")
        values = [db.execute(f"PRAGMA {name}").fetchone()[0] for name in pragmas]
    assert values == [3, 1, "delete"]


def test_saves_open_on_a_path_shaped_like_a_unc_path(tmp_path, monkeypatch):
    """Two leading slashes would make the first folder a URI's authority."""
    monkeypatch.setenv("ENCLOSE_HOME", f"/{tmp_path}/a?b#c%20")
    with closing(Player()) as player:
        play_a_little(player)
    with locked(player.saves.database.path), closing(Player()) as later:
        assert later.saves.recent() == [DAILY]


# Nothing that the game reads shows this, so only a check of the whole file finds it.
LOSE_AN_INDEX = "PRAGMA writable_schema = ON; DELETE FROM sqlite_master WHERE name LIKE '%by_time'"


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda path: sql(path, "PRAGMA user_version = 99"), "newer"),
        (lambda path: path.write_bytes(b"not a database" * 99), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:5000]), "damaged"),
        (lambda path: sql(path, LOSE_AN_INDEX), "damaged"),
    ],
)
def test_a_damaged_or_newer_file_is_never_overwritten(path, spoil, reason):
    spoil(path)
    before = path.read_bytes()
    with closing(Player()) as later:
        assert play_a_little(later).game.walls == SMALL_PEN
    assert reason in later.problem
    assert path.read_bytes() == before
