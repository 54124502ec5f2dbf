import pytest
from hypothesis import given
from hypothesis import strategies as st

from enclose_tui import IllegalWallError, evaluate
from enclose_tui.play.game import Game
from tests.games import LEVEL


@given(st.lists(st.sampled_from(list(LEVEL.find("."))), max_size=30))
def test_undo_and_redo_retrace_every_position(cells):
    game = Game(LEVEL)
    positions = [game.walls]
    for cell in cells:
        if game.walls_left or cell in game.walls:
            game.toggle(cell)
            positions.append(game.walls)
    for move, expected in [(game.undo, positions[-2::-1]), (game.redo, positions[1:])]:
        assert [game.walls for _ in iter(move, False)] == expected
    scores = {evaluate(LEVEL, walls).score for walls in positions} - {None}
    assert (game.progress.best and game.progress.best.score) == max(scores, default=None)


def test_a_drag_is_one_move_and_the_budget_holds():
    game = Game(LEVEL)
    for column in range(1, 5):
        game.toggle((1, column), same_stroke=column > 1)
    with pytest.raises(IllegalWallError, match="No walls left"):
        game.toggle((1, 5))
    assert game.undo() and not game.walls
