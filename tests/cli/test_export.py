import json
from contextlib import closing
from dataclasses import replace
from datetime import date

import pytest

from enclose_tui.levels.challenge import Challenge
from enclose_tui.levels.draft import Draft
from enclose_tui.play.editing import Editing
from enclose_tui.play.player import Player
from enclose_tui.play.playthrough import Playthrough
from enclose_tui.play.second_tries import queue_of, second_try
from enclose_tui.storage.results import Ideas
from tests.boards import SMALL_PEN
from tests.cli.helpers import enclose
from tests.games import BEST, DAILY, open_puzzle, solved, submit
from tests.storage.helpers import assert_that_little_is_kept, dump, play_a_little

CHALLENGED = replace(DAILY, challenge=Challenge(BEST.walls, "Ann"))


@pytest.fixture
def export(tmp_path, monkeypatch):
    """A file from another machine."""
    with monkeypatch.context() as patch:
        patch.setenv("ENCLOSE_HOME", str(tmp_path / "elsewhere"))
        with closing(Player()) as player:
            play_a_little(player)
            Editing(Draft(), player).paint((5, 6))
        assert enclose("export", tmp_path / "all.json").exit_code == 0
    return tmp_path / "all.json"


def test_everything_saved_arrives_and_a_second_import_changes_nothing(export, home):
    assert enclose("import", export).stdout == "Imported 1 game, 1 result, 1 draft, 2 settings.\n"
    before = dump(home / "saves.sqlite")
    assert enclose("import", export).stdout == "All of it is here already.\n"
    assert dump(home / "saves.sqlite") == before
    assert enclose("export", "-").stdout == export.read_text()
    assert_that_little_is_kept()


def test_an_import_loses_nothing_on_either_side(export, player):
    Playthrough(DAILY, player).game.toggle((1, 1))
    solved(open_puzzle("tutorial/1"), player).reveal()
    player.change_settings(theme="colour-blind")
    player.close()
    enclose("import", export)
    with closing(Player()) as later:
        progress = Playthrough(DAILY, later).game.progress
        assert (progress.walls, progress.best.score, progress.help.hints) == ({(1, 1)}, 29, 2)
        assert len(set(progress.positions)) == 4
        assert (len(later.saves.results()), len(later.saves.drafts())) == (2, 1)
        assert (later.settings.theme, later.settings.keys) == ("colour-blind", {"hint": "z"})


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_export_that_an_editor_has_saved_again_still_imports(export, encoding):
    text = json.dumps(json.loads(export.read_text()), indent=2)
    export.write_text(text, encoding, newline="\r\n")
    enclose("import", export)
    assert_that_little_is_kept()


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: text[:-40],
        lambda text: text.replace('"score":29', '"score":99'),
        lambda text: text.replace('"played":1', '"played":7'),
        lambda text: text.replace('"light"', "3"),
        lambda text: text.replace('"version":1', '"version":9'),
        lambda text: '{"map": "H", "budget": 1}',
        lambda text: "[" * 100_000,
    ],
)
def test_a_bad_file_leaves_the_saves_untouched(export, player, spoil):
    player.change_settings(tiles="ascii")
    player.close()
    before = player.saves.database.path.read_bytes()
    export.write_text(spoil(export.read_text()))
    result = enclose("import", export)
    assert (result.exit_code, result.stderr.count("\n")) == (2, 1)
    assert player.saves.database.path.read_bytes() == before


def test_an_export_replaces_an_export_and_no_other_file(export, pond):
    assert (enclose("export", export).exit_code, enclose("export", pond).exit_code) == (0, 2)
    assert enclose("show", pond).exit_code == 0


def test_an_older_export_undoes_no_grade_and_no_painting(player, tmp_path):
    play, editing = Playthrough(DAILY, player), Editing(Draft(), player)
    result = submit(play)
    editing.paint((0, 0))
    player.saves.database.flush()
    enclose("export", tmp_path / "old.json")
    player.saves.keep_result(result.graded(29, 29))
    editing.paint((0, 1))
    player.close()
    assert "here already" in enclose("import", tmp_path / "old.json").stdout


def test_an_import_says_when_an_earlier_result_takes_a_days_place(export, player):
    submit(solved(DAILY, player))
    player.close()
    assert (
        "daily:2026-07-06: the imported result was submitted first"
        in enclose("import", export).stdout
    )


@pytest.fixture
def export_with_a_friend(tmp_path, monkeypatch, wait):
    with monkeypatch.context() as patch:
        patch.setenv("ENCLOSE_HOME", str(tmp_path / "elsewhere"))
        with closing(Player()) as player:
            play = solved(CHALLENGED, player)
            player.time(play.stopwatch)
            wait(30)
            player.saves.note_ideas(submit(play, SMALL_PEN), Ideas(missed=frozenset(["a"])))
            solved(second_try(play.result, player.saves), player).reveal()
            player.change_settings(name="Bo", show_clock=True)
        enclose("export", tmp_path / "all.json")
    return tmp_path / "all.json"


def test_challenges_times_ideas_and_second_tries_are_carried(export_with_a_friend):
    assert "2 results, 1 challenge, 2 settings" in enclose("import", export_with_a_friend).stdout
    assert enclose("export", "-").stdout == export_with_a_friend.read_text()
    with closing(Player()) as player:
        play, queue = Playthrough(DAILY, player), queue_of(player.saves.submissions(), date.max)
        assert (play.result.seconds, play.result.ideas.missed) == (30, {"a"})
        assert (len(play.rivals.duels), len(queue.ready), len(queue.done)) == (1, 0, 1)


def test_an_imported_name_is_only_text(export_with_a_friend):
    text = export_with_a_friend.read_text().replace('"Bo"', json.dumps("\x1b[2J\aB\no"))
    export_with_a_friend.write_text(text)
    enclose("import", export_with_a_friend)
    with closing(Player()) as player:
        assert player.settings.name == "B o"


def test_the_first_answer_to_a_challenge_stands_and_times_add_once(export_with_a_friend, wait):
    with closing(Player()) as player:
        play = solved(CHALLENGED, player)
        player.time(play.stopwatch)
        wait(5)
        submit(play)
    for _ in range(2):
        enclose("import", export_with_a_friend)
    with closing(Player()) as player:
        play = Playthrough(DAILY, player)
        assert [duel.own.walls for duel in play.rivals.duels] == [SMALL_PEN]
        assert play.stopwatch.seconds == 35


@pytest.mark.parametrize(
    ("honest", "spoilt"),
    [
        ('"challenge":{"walls":[[0,3],', '"challenge":{"walls":['),
        ('"answer":{"walls":[[1,2],', '"answer":{"walls":[[99,2],'),
        ('"seconds":30', '"seconds":-30'),
        (":30.0}", ":-30.0}"),
    ],
)
def test_pens_and_times_that_cannot_be_are_refused(export_with_a_friend, honest, spoilt):
    export_with_a_friend.write_text(export_with_a_friend.read_text().replace(honest, spoilt))
    assert enclose("import", export_with_a_friend).exit_code == 2
