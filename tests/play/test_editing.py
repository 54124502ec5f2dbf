import json
from contextlib import closing
from pathlib import Path

import pytest

from enclose_tui import load_level
from enclose_tui.levels.draft import Draft
from enclose_tui.play.editing import Editing
from enclose_tui.play.player import Player
from tests.games import LEVEL, open_puzzle

MAP = "\n".join(LEVEL.rows)


def test_every_draft_is_kept_as_it_is_painted_playable_or_not(player, tmp_path):
    editing = Editing(Draft.of(LEVEL), player, path=tmp_path / "pond.txt")
    editing.paint((1, 1))
    editing.paint((2, 2))
    unplayable = editing.draft
    assert editing.level is None
    editing.start_afresh()
    editing.paint((0, 0))
    player.saves.database.flush()
    with closing(Player()) as later:
        kept = [(each.level.draft(), each.path) for each in later.saves.drafts()]
    assert kept == [(editing.draft, None), (unplayable, tmp_path / "pond.txt")]


def test_two_editors_that_resume_one_draft_both_keep_theirs(player):
    Editing(Draft(), player).paint((0, 0))
    (kept,) = player.saves.drafts()
    editors = [Editing(kept.level.draft(), player, kept=kept) for _ in range(2)]
    for column, editing in enumerate(editors, 1):
        editing.paint((0, column))
    assert {each.level.draft() for each in player.saves.drafts()} == {e.draft for e in editors}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("day.json", json.dumps({"map": MAP, "budget": 4, "mine": "a key of my own"})),
        ("notes.txt", f"Pond\nbudget: 4\n\n{MAP}\n\nTry the apple first, it pays well."),
    ],
)
def test_saving_never_destroys_what_else_a_file_holds(player, tmp_path, name, text):
    (path := tmp_path / name).write_text(text)
    editing = Editing(Draft.of(load_level(path)), player, path=path)
    editing.change_budget(1)
    assert load_level(editing.save(path)).budget == 5
    assert path.read_text() == text


def test_a_plain_level_file_is_saved_in_place(player, pond):
    editing = Editing(Draft.of(load_level(pond)), player)
    editing.change_budget(1)
    assert editing.save(Path(pond)) == Path(pond)


def test_todays_puzzle_has_no_free_trial_or_target_in_the_editor(player, set_today):
    set_today("2026-07-12")
    player.change_settings(show_target=False)
    editing = Editing(Draft.of(open_puzzle("today").level), player)
    assert not editing.shows_target
    assert editing.test_play().puzzle.label == "Day 12"
    editing.change_budget(1)
    assert editing.shows_target and editing.test_play().trial
