"""A map whose sets of cells are the bits of an integer, as naive players try thousands of pens."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from enclose_tui.rules import PORTAL_CHARS, Walls
from enclose_tui.rules.grid import Grid

type Mask = int


def bits(mask: Mask) -> Iterator[Mask]:
    """Each cell by itself, in reading order."""
    while mask:
        yield (lowest := mask & -mask)
        mask ^= lowest


class Bitboard:
    def __init__(self, grid: Grid) -> None:
        self._width = grid.width
        # A spare bit ends each row, so that a step sideways never wraps round.
        self.stride = grid.width + 1
        by_char = defaultdict(list)
        for index, char in enumerate(grid.chars):
            by_char[char].append(index)
        kinds = [(indices[0], self.mask(indices)) for indices in by_char.values()]
        self.land = sum(mask for first, mask in kinds if grid.is_open[first])
        self.water = sum(mask for first, mask in kinds if not grid.is_open[first])
        self.takes_wall = sum(mask for first, mask in kinds if grid.takes_wall[first])
        self.portals = [mask for first, mask in kinds if grid.chars[first] in PORTAL_CHARS]
        self.prizes = sum(mask for first, mask in kinds if grid.worth[first] > 2)
        self._any_portal = sum(self.portals)
        self._extras = [
            (grid.worth[first] - 1, mask)
            for first, mask in kinds
            if grid.is_open[first] and grid.worth[first] != 1
        ]

    def mask(self, indices: Iterable[int]) -> Mask:
        return sum({1 << (index + index // self._width) for index in indices})

    def cells(self, mask: Mask) -> Walls:
        return frozenset(divmod(bit.bit_length() - 1, self.stride) for bit in bits(mask))

    def worth(self, mask: Mask) -> int:
        points = mask.bit_count()
        for extra, tiles in self._extras:
            points += extra * (mask & tiles).bit_count()
        return points

    def beside(self, mask: Mask) -> Mask:
        """The land one step away, through a portal too."""
        near = mask << 1 | mask >> 1 | mask << self.stride | mask >> self.stride
        if mask & self._any_portal:
            for ends in self.portals:
                if mask & ends:
                    near |= ends
        return near & self.land

    def rim(self, mask: Mask) -> Mask:
        return self.beside(mask) & ~mask

    def flood(self, start: Mask, walls: Mask) -> Mask:
        """All that `start` can reach."""
        unseen = free = self.land & ~walls | start
        while start:
            unseen ^= start
            start = self.beside(start) & unseen
        return free ^ unseen
