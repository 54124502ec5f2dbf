from contextlib import closing
from datetime import date

import pytest

from enclose_tui.levels.puzzle import Series
from enclose_tui.levels.source import Page
from enclose_tui.play.grader import Grader
from enclose_tui.play.player import Player
from enclose_tui.play.playthrough import Playthrough
from enclose_tui.play.second_tries import queue_of
from enclose_tui.solver.work import finish
from enclose_tui.storage.migrations import VERSION
from enclose_tui.storage.results import Medal
from tests.boards import SMALL_PEN
from tests.games import DAILY, MONDAY, solved
from tests.storage.helpers import assert_that_little_is_kept, dump, install


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_saves_of_every_released_version_open_and_take_new_moves(home, version):
    path = install(home, version)
    assert_that_little_is_kept()
    assert_that_little_is_kept()
    assert "unreadable" not in dump(path)


def test_an_older_file_is_migrated_before_it_is_read_and_reading_leaves_it_alone(home):
    before = (path := install(home, 1)).read_bytes()
    with closing(Player()) as player:
        assert (player.settings.theme, len(player.saves.recent())) == ("light", 5)
    assert path.read_bytes() == before


def test_version_1_opens_whole(home):
    install(home, 1, "PRAGMA journal_mode = WAL;")
    with closing(Player()) as player:
        puzzles = {puzzle.level.name or puzzle.series: puzzle for puzzle in player.saves.recent()}
        odd = puzzles["budget: 9"]
        assert odd.level.rows == ("~~~~~", "abcde", "~.Hf~", "~~.~~")
        assert (odd.level.author, odd.level.note, odd.level.budget) == ("A = B", "mode: sheep", 3)
        game = Playthrough(odd, player).game
        assert game.walls == {(2, 1), (3, 2)}
        assert [game.walls for _ in iter(game.undo, False)] == [{(2, 1)}, set()]
        official = puzzles[Series.OFFICIAL]
        assert official.follow_up == Page(official.day, "bonus1", "costlywalls")
        assert official.published_score == 99
        sheep = Playthrough(puzzles[Series.ENDLESS], player)
        assert sheep.level.rows == ("S..W",) and sheep.result.help.revealed
    assert (home / "saves.sqlite").read_bytes()[18:20] == b"\1\1", "a rollback journal, not WAL"


def test_an_old_game_claims_no_time_and_its_result_gets_a_date_and_a_pen(home):
    install(home, 1)
    with closing(Player()) as player:
        play = solved(DAILY, player)
        assert play.stopwatch.seconds is play.result.seconds is None
        assert play.result.played == date.fromtimestamp(1799179376)
        assert play.challenge().walls == SMALL_PEN


def test_version_2_opens_whole(home):
    install(home, 2)
    with closing(Player()) as player:
        play = Playthrough(DAILY, player)
        assert (play.result.seconds, play.result.ideas.missed) == (75, {"reach a prize"})
        assert [(own.score, theirs.name) for own, theirs in play.rivals.duels] == [(1, "Ann")]
        assert [result.score for result in queue_of(player.saves.submissions(), MONDAY).done] == [
            29
        ]
        assert (player.settings.name, player.saves.drafts()[0].level.author) == ("Bo", "Bo")


def test_a_stored_result_that_was_never_proven_is_regraded(home):
    install(home, 1)
    with closing(Player()) as player:
        assert player.saves.result("daily:2026-07-07").medal is None
        grader = Grader(player.saves, player.saves.results().values())
        finish(grader.run(60))
        grader.store()
        assert player.saves.result("daily:2026-07-07").medal is Medal.BRONZE


@pytest.mark.parametrize(
    "spoil",
    [
        "UPDATE games SET progress = '{spoilt' WHERE day = '2026-07-07';",
        "UPDATE games SET level = 'spoilt' WHERE day = '2026-07-07';",
        "UPDATE results SET series = 'spoilt' WHERE day = '2026-07-07';",
        "INSERT INTO settings VALUES ('tiles', '{spoilt');",
    ],
)
def test_an_unreadable_old_row_is_set_aside_and_the_rest_moves_on(home, spoil):
    path = install(home, 1, spoil)
    assert_that_little_is_kept()
    assert "spoilt" in dump(path)
