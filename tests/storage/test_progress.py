from hypothesis import given
from hypothesis import strategies as st

from enclose_tui.play.game import Game
from tests.games import LEVEL


@st.composite
def games(draw):
    game = Game(LEVEL)
    cells = st.sampled_from([(1, 2), (2, 1), (2, 3), (0, 3)])
    for step in draw(st.lists(cells | st.integers(-1, 2), max_size=12)):
        game.undo() if step == -1 else game.park(step) if step in range(3) else game.toggle(step)
    return game.progress


@given(games(), games())
def test_joining_two_games_loses_no_position_and_changes_nothing_the_second_time(later, earlier):
    joined = later.joined(earlier)
    joined.check(LEVEL, rescore=True)

    def reachable(progress):
        return {*progress.positions, *(pen.walls for pen in progress.parked)}

    assert joined.walls == later.walls
    assert reachable(joined) >= reachable(later) | reachable(earlier)
    assert joined.joined(earlier) == joined.joined(later) == joined
