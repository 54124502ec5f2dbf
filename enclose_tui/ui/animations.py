"""Brief runs of scenes that lead up to the real one."""

from collections.abc import Iterator
from dataclasses import replace
from math import hypot

from enclose_tui.render.scene import Mark, Scene, way_in_order
from enclose_tui.rules import Evaluation, Level

_FLOOD_FRAMES = 14
_TROT_FRAMES = 14
_PARTY_FRAMES = 54
_PARTY_RADIUS = 16
_LARGEST_PEN = 1500  # Beyond this a frame would cost more time than a key press may wait.


def flooding(level: Level, scene: Scene, score: int) -> Iterator[Scene]:
    """The pen fills from the animal outward, and the score counts up with it."""
    if sum(map(len, scene.pens)) > _LARGEST_PEN:
        return
    grid = level.grid
    blocked = set(map(grid.index, scene.walls))
    orders = [[grid.cells[index] for index in grid.flood(pen, blocked)] for pen in grid.pens]
    for frame in range(1, _FLOOD_FRAMES):
        share = (frame / _FLOOD_FRAMES) ** 1.5
        grown = (frozenset(order[: int(len(order) * share) + 1]) for order in orders)
        pens = tuple(part & pen for part, pen in zip(grown, scene.pens, strict=True))
        yield replace(scene, pens=pens, counted=int(score * share))


def trotting_out(level: Level, result: Evaluation, scene: Scene) -> Iterator[Scene]:
    path = way_in_order(level, result)
    for frame in range(1, _TROT_FRAMES + 1):
        cell = path[(len(path) - 1) * frame // _TROT_FRAMES]
        yield replace(scene, runner=(path[0], cell), is_jumping=frame % 2 == 1)


def celebrating(level: Level, scene: Scene) -> Iterator[Scene]:
    """The animals jump for joy, and rings of confetti burst out over the board."""
    row, column = next(level.find(level.mode.pens[0]))
    span = range(-_PARTY_RADIUS, _PARTY_RADIUS + 1)
    cells = ((row + down, column + right) for down in span for right in span)
    rings = {cell: round(hypot(cell[0] - row, cell[1] - column)) for cell in cells if cell in level}
    for frame in range(_PARTY_FRAMES):
        radii = {frame // 2 - delay for delay in (0, 5, 10)} - {0}
        confetti = (cell for cell, ring in rings.items() if ring in radii)
        marks = dict.fromkeys(confetti, Mark.SPARKLE)
        yield replace(scene, marks=marks, is_jumping=frame % 8 < 4)
