"""The three steps of a hint, through a playthrough."""

from datetime import timedelta

import pytest

from enclose_tui.levels.puzzle import Puzzle
from enclose_tui.play.held_hint import Stage
from enclose_tui.render import coaching
from enclose_tui.render.results import remarks
from enclose_tui.rules import MODES, parse_cells
from tests.boards import POND, level
from tests.games import MONDAY, open_puzzle, presses_to_perfect, solved, take_hint

OBVIOUS = parse_cells("B1,C1,D1,E1,A2,F2,G3,I4,A5")
FAR_AWAY = (11, 3)


@pytest.fixture
def play(player):
    return solved(open_puzzle("2026-12-31"), player)


@pytest.mark.parametrize(
    "name", [*(str(MONDAY + timedelta(n)) for n in range(7)), *(f"{mode}/8" for mode in MODES)]
)
def test_nine_presses_lead_from_an_empty_board_to_a_perfect_pen(player, name):
    assert presses_to_perfect(solved(open_puzzle(name), player)) <= 9


def test_a_hint_holds_while_the_player_works_on_it(play):
    play.game.go_to(OBVIOUS)
    take_hint(play)
    hint = take_hint(play)
    for cell in [*hint.lead.remove, *hint.lead.add]:
        assert play.show_hint() is hint
        play.game.toggle(cell)
    assert (play.show_hint(), play.trade_made) == (None, 10)
    assert remarks(play.submit()) == "hints: the ground"


def test_a_hint_starts_afresh_another_way_and_survives_a_slip(play):
    play.game.go_to(OBVIOUS)
    take_hint(play)
    hint = take_hint(play)
    play.game.toggle(FAR_AWAY)
    assert play.show_hint() is None
    play.game.undo()
    assert play.show_hint() is hint
    play.game.redo()
    assert take_hint(play).stage is Stage.IDEA
    assert remarks(play.submit()) == "hints: a nudge, the ground"


def test_from_an_empty_board_the_idea_comes_first_and_the_fence_by_stretches(play):
    hint, best = take_hint(play), play.adviser.best.walls
    assert "The obvious pen scores 32. The best pen goes through a portal" in coaching.nudge(
        hint.advice
    )
    assert not take_hint(play).to_add(frozenset())
    first = take_hint(play).to_add(frozenset())
    assert first < best and 2 * len(first) < len(best)
    assert take_hint(play).to_add(frozenset()) == first, "the next waits until this is built"
    play.game.go_to(first)
    assert set() < take_hint(play).to_add(first) < best - first
    assert (play.help.nudges, play.help.grounds, play.help.walls) == (1, 1, 1)


def test_with_the_horse_loose_a_hint_is_about_what_the_walls_miss(play):
    play.game.go_to(OBVIOUS - {(0, 1)})
    assert take_hint(play).lead.idea == "go through a portal"
    play.game.go_to(play.adviser.best.walls - {(3, 8)})
    play.dismiss_hint()
    hint = take_hint(play)
    assert hint.lead.add == {(3, 8)} and (3, 7) in hint.lead.take


def test_a_level_with_no_answer_costs_no_hint(player):
    play = solved(Puzzle(level(POND, 1)), player)
    assert take_hint(play).lead is None and not play.help
