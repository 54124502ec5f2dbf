import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import date
from pathlib import Path

from enclose_tui.levels.puzzle import Puzzle
from enclose_tui.play.player import Player
from enclose_tui.play.playthrough import Playthrough
from enclose_tui.storage.progress import Help, Parked
from tests.boards import POND, SMALL_PEN, level
from tests.games import BEST, DAILY, solved

RELEASED = Path(__file__).parent / "released"
REPLACED_DAY = date(2027, 2, 5)
_PRELUDE = """
import sys
from enclose_tui.play.player import Player
from enclose_tui.play.playthrough import Playthrough
from tests.games import open_puzzle
"""


def play_a_little(player):
    play = solved(DAILY, player)
    play.game.go_to(SMALL_PEN)
    play.park(1)
    play.game.go_to(BEST.walls)
    play.game.undo()
    player.saves.note_help(play.key, Help(hints=2))
    play.submit()
    player.change_settings(theme="light", keys={"hint": "z"})
    return play


def assert_that_little_is_kept():
    with closing(Player()) as player:
        play = Playthrough(Puzzle(level(POND, 4, name="Renamed")), player)
        game = play.game
        assert (game.walls, play.help.hints) == (SMALL_PEN, 2)
        assert game.progress.best == Parked(BEST.walls, BEST.score)
        assert game.progress.slots[1].walls == SMALL_PEN
        assert game.redo() and game.walls == BEST.walls and game.undo()
        assert (play.result.score, play.result.percent, play.result.help.hints) == (1, 3, 2)
        assert (player.settings.theme, player.settings.keys) == ("light", {"hint": "z"})
    assert not player.problem


def sql(path, script):
    path.parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


def install(home, version, afterwards=""):
    sql(home / "saves.sqlite", (RELEASED / f"version-{version}.sql").read_text() + afterwards)
    return home / "saves.sqlite"


def install_a_replaced_day(home, afterwards=""):
    """Saves of version 1, in which the pond was the daily of REPLACED_DAY, played on time."""
    return install(
        home,
        1,
        f"""UPDATE games SET day = '{REPLACED_DAY}', label = 'Day 220' WHERE day = '2026-07-06';
        UPDATE results SET day = '{REPLACED_DAY}', id = 'daily:{REPLACED_DAY}', on_time = 1
        WHERE day = '2026-07-06'; {afterwards}""",
    )


def dump(path):
    with closing(sqlite3.connect(path)) as db:
        return "\n".join(db.iterdump())


def python(script, *arguments):
    command = [sys.executable, "-u", "-c", _PRELUDE + script, *map(str, arguments)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
