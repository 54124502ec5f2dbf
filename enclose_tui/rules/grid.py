"""A map as a graph over flat cell indices, which is what the scorer and the solver walk."""

from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from itertools import product

from enclose_tui.rules.cells import Cell
from enclose_tui.rules.modes import Mode
from enclose_tui.rules.tiles import PORTAL_CHARS

# A larger group of portals links through its first few, so that links do not grow quadratically.
_PORTAL_HUBS = 8


class Grid:
    def __init__(self, rows: Sequence[str], mode: Mode) -> None:
        self.height, self.width = len(rows), len(rows[0])
        self.chars = "".join(rows)
        tiles = [mode.tiles[char] for char in self.chars]
        self.worth = [tile.worth for tile in tiles]
        self.takes_wall = [tile.takes_wall for tile in tiles]
        self.is_open = is_open = [not tile.blocks for tile in tiles]
        self.neighbours = self._link_steps(is_open)
        self._link_portals()
        self.pens = [self._find(char) for char in mode.pens]
        self.companions = self._find(mode.companion) if mode.companion else []
        exits = self._find(mode.predator) if mode.predator else self._border()
        self.exits = frozenset(index for index in exits if is_open[index])

    @cached_property
    def cells(self) -> list[Cell]:
        return list(product(range(self.height), range(self.width)))

    def index(self, cell: Cell) -> int:
        return cell[0] * self.width + cell[1]

    def flood(self, starts: Iterable[int], walls: Collection[int]) -> dict[int, int]:
        """All that `starts` can reach, nearest first, each with the cell it was reached from."""
        neighbours = self.neighbours
        came_from = {start: start for start in starts}
        queue = list(came_from)
        for here in queue:
            for there in neighbours[here]:
                if there not in came_from and there not in walls:
                    came_from[there] = here
                    queue.append(there)
        return came_from

    def _find(self, char: str) -> list[int]:
        found = []
        index = -1
        while (index := self.chars.find(char, index + 1)) >= 0:
            found.append(index)
        return found

    def _border(self) -> list[int]:
        size, width = len(self.chars), self.width
        return [
            *range(width),
            *range(size - width, size),
            *range(0, size, width),
            *range(width - 1, size, width),
        ]

    def _link_steps(self, is_open: list[bool]) -> list[list[int]]:
        width = self.width
        neighbours: list[list[int]] = [[] for _ in is_open]
        for index, near in enumerate(neighbours):
            if is_open[index]:
                if index >= width and is_open[index - width]:
                    near.append(index - width)
                    neighbours[index - width].append(index)
                if index % width and is_open[index - 1]:
                    near.append(index - 1)
                    neighbours[index - 1].append(index)
        return neighbours

    def _link_portals(self) -> None:
        for char in sorted(set(self.chars).intersection(PORTAL_CHARS)):
            group = self._find(char)
            for rank, portal in enumerate(group):
                for hub in group[: min(rank, _PORTAL_HUBS)]:
                    if hub not in self.neighbours[portal]:
                        self.neighbours[portal].append(hub)
                        self.neighbours[hub].append(portal)
