"""Brief runs of scenes that lead up to the real one."""

from collections.abc import Iterator
from dataclasses import replace

from enclose_tui.render.scene import Mark, Scene, way_in_order
from enclose_tui.rules import Evaluation, Level

_SPREAD_FRAMES = 9
_TROT_FRAMES = 14
_SPARKLE_FRAMES = 24
_LARGEST_PEN = 1500  # beyond this a frame would cost more time than a key press may wait


def wheat_spreading(level: Level, scene: Scene) -> Iterator[Scene]:
    if sum(map(len, scene.pens)) > _LARGEST_PEN:
        return
    grid = level.grid
    blocked = set(map(grid.index, scene.walls))
    orders = [[grid.cells[index] for index in grid.flood(pen, blocked)] for pen in grid.pens]
    for frame in range(1, _SPREAD_FRAMES):
        grown = (
            frozenset(order[: len(order) * frame**2 // _SPREAD_FRAMES**2 + 1]) for order in orders
        )
        yield replace(
            scene, pens=tuple(part & pen for part, pen in zip(grown, scene.pens, strict=True))
        )


def trotting_out(level: Level, result: Evaluation, scene: Scene) -> Iterator[Scene]:
    path = way_in_order(level, result)
    row, column = path[0]
    rows = list(scene.rows)
    rows[row] = rows[row][:column] + "." + rows[row][column + 1 :]
    gone = replace(scene, rows=tuple(rows), runner=level.tile(path[0]).name)
    for frame in range(1, _TROT_FRAMES + 1):
        cell = path[(len(path) - 1) * frame // _TROT_FRAMES]
        yield replace(gone, marks={**scene.marks, cell: Mark.RUNNER})


def celebrating(level: Level, scene: Scene) -> Iterator[Scene]:
    yield from wheat_spreading(level, scene)
    grass = [(r, c) for pen in scene.pens for r, c in pen if scene.rows[r][c] == "."]
    for frame in range(_SPARKLE_FRAMES if len(grass) <= _LARGEST_PEN else 0):
        sparkles = (
            cell for cell in grass if (3 * cell[0] + 5 * cell[1] + 4 * (frame // 3)) % 7 == 0
        )
        yield replace(scene, marks=dict.fromkeys(sparkles, Mark.SPARKLE))
