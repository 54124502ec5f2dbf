"""The fewest walls that hold some ground, which naive players are trusted to see at a glance.

They are a minimum cut. Flow runs from the ground to the exits, into each cell and out of it again,
and a cell that can take a wall carries one unit.
"""

from dataclasses import dataclass
from typing import NamedTuple

from enclose_tui.coach.bitboard import Bitboard, Mask
from enclose_tui.solver.work import Work

_STEPS_BETWEEN_PAUSES = 64


class Flow(NamedTuple):
    """The cells that carry a unit, and those that pass one on in each direction."""

    full: Mask = 0
    east: Mask = 0
    west: Mask = 0
    south: Mask = 0
    north: Mask = 0


_NO_FLOW = Flow()


class Fenced(NamedTuple):
    cells: Mask
    walls: Mask
    worth: int
    flow: Flow = _NO_FLOW  # if known, the start for every wider pen

    @property
    def wall_count(self) -> int:
        return self.walls.bit_count()


@dataclass(frozen=True)
class Paddock:
    """The task of making one pen, which holds the `animals` and none of the `exits`."""

    board: Bitboard
    animals: Mask
    exits: Mask
    budget: int

    def fenced(self, cells: Mask) -> Fenced:
        return Fenced(cells, self.board.rim(cells), self.board.worth(cells))

    def widest_cheapest(
        self, inside: Mask, most_walls: int, smaller: Fenced | None = None
    ) -> Work[Fenced | None]:
        """The minimum cut farthest from `inside`. A `smaller` pen within it saves most work."""
        if inside & self.exits:
            return None
        board = self.board
        flow = smaller.flow if smaller else _NO_FLOW
        units = smaller.wall_count if smaller and flow.full else 0
        for _ in range(units, most_walls + 1):
            layers, walls = yield from self._search_from_exits(inside, flow)
            if walls is not None:
                cells = board.flood(inside, walls)
                return Fenced(cells, walls, board.worth(cells), flow)
            flow = self._augmented(flow, layers, inside)
        return None

    def _search_from_exits(self, inside: Mask, flow: Flow) -> Work[tuple[list[Mask], Mask | None]]:
        """Layers of ways out of cells and ways in, by turns, that can still pass flow to an exit.

        They end at `inside`, or else at the walls, which are returned too.
        """
        beside, stride = self.board.beside, self.board.stride
        full, east, west, south, north = flow
        has_room, reversible = ~full, full | ~self.board.takes_wall
        outs = all_outs = self.exits
        all_ins = 0
        layers: list[Mask] = []
        while outs:
            if not len(layers) % (2 * _STEPS_BETWEEN_PAUSES):
                yield
            layers.append(outs)
            if outs & inside:
                return layers, None
            ins = outs & has_room
            if sending := outs & reversible:
                ins |= (sending & east) << 1 | (sending & west) >> 1
                ins |= (sending & south) << stride | (sending & north) >> stride
            layers.append(ins := ins & ~all_ins)
            if ins & inside:
                return layers, None
            all_ins |= ins
            outs = (beside(ins) | ins & reversible) & ~all_outs
            all_outs |= outs
        return layers, all_outs & ~all_ins

    def _augmented(self, flow: Flow, layers: list[Mask], inside: Mask) -> Flow:
        """With one more unit, sent down the layers."""
        board = self.board
        full, *sent = flow
        shifts = 1, -1, board.stride, -board.stride
        here = layers[-1] & inside
        here &= -here
        for depth in range(len(layers) - 1, 0, -1):
            onward = layers[depth - 1]
            if depth % 2:  # From the way into a cell, go through it or undo a step into it.
                if here & onward & ~flow.full:
                    full |= here & board.takes_wall
                    continue
                for way, shift in enumerate(shifts):
                    if sender := (here >> shift if shift > 0 else here << -shift) & onward:
                        if not sender & sent[way]:
                            continue
                        sent[way] ^= (here := sender)
                        break
            elif here & onward & (flow.full | ~board.takes_wall):
                full &= ~here
            else:
                there = board.beside(here) & onward
                there &= -there
                if (shift := there.bit_length() - here.bit_length()) in shifts:
                    sent[shifts.index(shift)] |= here
                here = there
        return Flow(full, *sent)
