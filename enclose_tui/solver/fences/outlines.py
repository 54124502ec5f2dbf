"""A board as the graph that a pen's outline runs through.

An outline is a closed walk, with diagonal steps, over walls and water. It goes anticlockwise, and
each step adds the worth of the column beneath it going west, and takes it away going east. What
remains is the worth inside. A body of water is one node, as every way through it adds the same.
"""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from enclose_tui.rules.grid import Grid

type Integers = NDArray[np.int64]

# Anticlockwise from a line just north of east. A cell is inside if the start of that line is.
STEPS = ((-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1))
WESTWARD = (2, 3, 4)
NOWHERE = -1


class MoatError(Exception):
    """Water alone rings some worth or a mark, so a body of it cannot count as one node."""


@dataclass(frozen=True)
class Outlines:
    """Nodes are the cells that take a wall, and then the bodies of water.

    The last four arrays are by direction and wall, for the step from that wall in that direction.
    """

    cells: Integers  # of each wall
    worth: Integers  # of each wall
    bodies: int
    node: Integers  # of each cell, by row and column
    marks: int  # Each is a few cells, of which the walks track whether an odd number is inside.
    centre: int  # the cell that the outlines go round
    target: Integers  # the node that the step leads to
    gain: Integers  # Going the other way loses as much.
    flips: Integers  # a bit for each mark that the step passes over

    @cached_property
    def starts(self) -> list[int]:
        """Every outline round the centre crosses its column at one of these nodes."""
        row, column = divmod(self.centre, self.node.shape[1])
        above = self.node[:row, column][::-1].tolist()
        return [node for node in dict.fromkeys(above) if node != NOWHERE]

    def around(self, cell: int) -> Outlines:
        return replace(self, centre=cell)

    def walls_of(self, nodes: Iterable[int]) -> frozenset[int]:
        return frozenset(self.cells.item(node) for node in nodes if node < len(self.cells))


def outlines(
    grid: Grid,
    worth: Integers,
    marks: Sequence[Sequence[int]],
    held: Collection[int],
    sites: Collection[int],
) -> Outlines:
    """Walls may stand on `sites`, and `held` ones count as water. The first mark is the centre."""
    height, width = grid.height, grid.width
    is_water = ~np.array(grid.is_open)
    is_water[list(held)] = True
    bits = np.zeros(len(worth), np.int64)
    for bit, cells_marked in enumerate(marks):
        bits[list(cells_marked)] |= 1 << bit
    neighbour = _neighbours(height, width)
    gain = _sums_beneath(worth.reshape(height, width), neighbour, np.add)
    flips = np.abs(_sums_beneath(bits.reshape(height, width), neighbour, np.bitwise_xor))
    body, level, parity = _bodies(is_water, neighbour, gain, flips)
    cells = np.array(sorted(sites), np.int64)
    node = np.where(is_water, body + len(cells), NOWHERE)
    node[cells] = np.arange(len(cells))
    beyond = neighbour[:, cells]
    return Outlines(
        cells,
        worth[cells],
        int(body.max()) + 1,
        node.reshape(height, width),
        len(marks),
        marks[0][0],
        np.where(beyond == NOWHERE, NOWHERE, node[beyond]),
        gain[:, cells] - level[beyond],
        flips[:, cells] ^ parity[beyond],
    )


def _neighbours(height: int, width: int) -> Integers:
    padded = np.pad(np.arange(height * width).reshape(height, width), 1, constant_values=NOWHERE)
    return np.array(
        [padded[1 + r : 1 + r + height, 1 + c : 1 + c + width].ravel() for r, c in STEPS]
    )


def _sums_beneath(values: Integers, neighbour: Integers, add: np.ufunc) -> Integers:
    """For each step, of the column at its west end, which a north-east step passes over."""
    with_own = add.accumulate(values[::-1])[::-1].ravel()
    below = np.pad(with_own[values.shape[1] :], (0, values.shape[1]))
    sums = np.zeros_like(neighbour)
    sums[0], sums[6], sums[7] = -with_own, -below, -below
    for direction in WESTWARD:
        sums[direction] = -sums[(direction + 4) % 8, neighbour[direction]]
    return sums


def _bodies(
    is_water: NDArray[np.bool_], neighbour: Integers, gain: Integers, flips: Integers
) -> tuple[Integers, Integers, Integers]:
    """Each water cell's body, and the gain and flips on the way from that body's first cell."""
    body, level, parity = [NOWHERE] * len(is_water), [0] * len(is_water), [0] * len(is_water)
    wet = np.flatnonzero(is_water)
    steps = dict(
        zip(
            wet.tolist(),
            np.stack([a[:, wet].T for a in (neighbour, gain, flips)], 2).tolist(),
            strict=True,
        )
    )
    count = 0
    for first in steps:
        if body[first] == NOWHERE:
            body[first], queue, count = count, [first], count + 1
            for cell in queue:
                for other, more, flipped in steps[cell]:
                    if other in steps:
                        reached = level[cell] + more, parity[cell] ^ flipped
                        if body[other] == NOWHERE:
                            body[other], (level[other], parity[other]) = body[first], reached
                            queue.append(other)
                        elif (level[other], parity[other]) != reached:
                            raise MoatError
    return np.array(body), np.array(level), np.array(parity)
