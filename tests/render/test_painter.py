from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.segment import Segment

from enclose_tui import evaluate
from enclose_tui.render.painter import painter_for
from enclose_tui.render.scene import Mark, Scene, scene_of
from enclose_tui.rules import CLASSIC, MODES
from tests.boards import level, random_level

TERMINALS = [("emoji", "truecolor"), ("emoji", "256"), ("emoji", "standard"), ("ascii", None)]
ART = painter_for("emoji", "dark", "truecolor")
HERE = frozenset([(0, 0)])


def random_scene(rng, board):
    def some():
        return frozenset(
            (r, c) for r in range(board.height) for c in range(board.width) if rng.random() < 0.06
        )

    walls = frozenset([*filter(board.takes_wall, sorted(some()))][: board.budget])
    marks = {cell: rng.choice([*Mark]) for cell in some()}
    scene = scene_of(board, walls, evaluate(board, walls))
    return replace(
        scene,
        marks=marks,
        take=some(),
        give_up=some(),
        former=some(),
        is_jumping=rng.random() < 0.2,
    )


@pytest.mark.parametrize(("tiles", "colours"), TERMINALS)
@given(rng=st.randoms(use_true_random=True))
def test_every_row_has_its_size_and_only_rows_said_to_differ_do(tiles, colours, rng):
    painter = painter_for(tiles, rng.choice(["dark", "light", "colour-blind"]), colours)
    board, scale = (
        random_level(rng, rng.choice([*MODES]), (4, 6), 9),
        rng.randint(1, painter.largest_scale),
    )
    before, columns = random_scene(rng, board), range(board.width)
    other = random_scene(rng, board)
    after = replace(
        before,
        **{
            name: getattr(other, name)
            for name in rng.sample(
                ["walls", "take", "give_up", "pens", "trail", "marks", "former", "is_jumping"], 2
            )
        },
    )
    for row in range(board.height):
        lines = painter.row(after, row, columns, scale, (1, 1))
        assert [*map(Segment.get_line_length, lines)] == [2 * scale * board.width] * scale
        assert row in after.rows_unlike(before) or lines == painter.row(
            before, row, columns, scale, (1, 1)
        )


@pytest.mark.parametrize("tiles", ["emoji", "ascii"])
def test_grounds_and_marks_differ_in_shape_and_not_only_in_colour(tiles):
    painter, grass = painter_for(tiles, "dark", None), Scene((".",), CLASSIC)
    changes = [{}, {"walls": HERE}, {"pens": (HERE,)}, {"pens": (HERE,), "give_up": HERE}]
    changes += [{"take": HERE}, {"take": HERE, "walls": HERE}, {"rows": ("~",)}]
    changes += [{"marks": {(0, 0): mark}} for mark in (Mark.ADD, Mark.REMOVE, Mark.DONE)]
    assert len({painter.swatch(replace(grass, **each)).plain for each in changes}) == len(changes)


def tile(scene, cell, scale, cursor=None):
    return ART.row(scene, cell[0], range(cell[1], cell[1] + 1), scale, cursor)


@pytest.mark.parametrize("scale", [1, 2, 3, 4])
def test_the_way_out_shows_over_an_item(scale):
    board = level("~~~~ ~HG. ~~~~", 1)
    scene = scene_of(board, frozenset(), evaluate(board, []))
    assert tile(scene, (1, 2), scale) != tile(replace(scene, trail={}), (1, 2), scale)


def test_tiles_depend_on_their_neighbours():
    scene = Scene(("...", "...", "~.."), CLASSIC, frozenset([(1, 1)]))
    joined = replace(scene, walls=scene.walls | {(0, 2)})
    assert tile(scene, (1, 1), 3) != tile(joined, (1, 1), 3)
    assert tile(scene, (2, 1), 2) != tile(replace(scene, walls=frozenset()), (2, 1), 2), "a shadow"
    assert tile(scene, (2, 0), 1) != tile(replace(scene, rows=("...", "~..", "~..")), (2, 0), 1)


def test_the_cursor_leaves_the_inside_of_a_wall_as_it_is():
    scene = Scene((".",), CLASSIC, HERE)
    plain, framed = (tile(scene, (0, 0), 4, cursor) for cursor in (None, (0, 0)))
    assert plain != framed and plain[1:3] == framed[1:3]
