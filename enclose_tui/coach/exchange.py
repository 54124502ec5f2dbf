"""How two pens differ, in the terms that a player thinks in: ground, prices and walls."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from enclose_tui.rules import PORTAL_CHARS, Cell, Level

type Ground = frozenset[Cell]

_STEPS = ((-1, 0), (0, 1), (1, 0), (0, -1))


def neighbours(level: Level, cell: Cell) -> list[Cell]:
    """The cells one step away, through a portal too."""
    grid = level.grid
    return [grid.cells[index] for index in grid.neighbours[grid.index(cell)]]


def rim(level: Level, ground: Ground) -> Ground:
    """The cells that need a wall for `ground` to be a pen."""
    return frozenset(near for cell in ground for near in neighbours(level, cell)) - ground


def around(cells: Iterable[Cell], distance: int) -> Ground:
    """The square round each cell, whether or not it is on the board."""
    steps = range(-distance, distance + 1)
    across = {(row, column + right) for row, column in cells for right in steps}
    return frozenset((row + down, column) for row, column in across for down in steps)


def worth(level: Level, ground: Iterable[Cell]) -> int:
    return sum(level.tile(cell).worth for cell in ground)


def regions(level: Level, ground: Ground, *, by_portal: bool = True) -> list[Ground]:
    """The connected parts of `ground`, in reading order."""
    left, found = set(ground), []
    for start in sorted(ground):
        if start in left:
            left.remove(start)
            part = [start]
            for cell in part:
                for near in left.intersection(neighbours(level, cell)):
                    if by_portal or abs(near[0] - cell[0]) + abs(near[1] - cell[1]) == 1:
                        left.remove(near)
                        part.append(near)
            found.append(frozenset(part))
    return found


@dataclass(frozen=True)
class Side:
    """The ground that only one of two pens holds. `pen` is the whole of that pen."""

    level: Level
    ground: Ground
    pen: Ground

    def __bool__(self) -> bool:
        return bool(self.ground)

    @cached_property
    def worth(self) -> int:
        return worth(self.level, self.ground)

    @cached_property
    def walls(self) -> int:
        """How many more walls the pen takes with this ground than without it. It can be fewer."""
        return len(rim(self.level, self.pen)) - len(rim(self.level, self.pen - self.ground))

    @cached_property
    def prizes(self) -> list[Cell]:
        return [cell for cell in sorted(self.ground) if self.level.tile(cell).worth > 2]

    @property
    def has_rich_prizes(self) -> bool:
        """Whether the prizes are what a player would see this ground as being for."""
        return bool(self.prizes) and 3 * worth(self.level, self.prizes) >= self.worth

    @cached_property
    def hazards(self) -> list[Cell]:
        return [cell for cell in sorted(self.ground) if self.level.tile(cell).worth < 0]

    @cached_property
    def portals(self) -> list[str]:
        """Those that lead somewhere. A pen holds all the ends of one, or none."""
        chars = Counter(self.level.char(cell) for cell in self.ground)
        return sorted(c for c, ends in chars.items() if ends > 1 and c in PORTAL_CHARS)

    @cached_property
    def behind_portals(self) -> Ground:
        """The part that no animal could walk to."""
        level = self.level
        if not self.portals:
            return frozenset()
        parts = regions(level, self.pen, by_portal=False)
        far = (part for part in parts if not any(level.char(c) in level.mode.pens for c in part))
        return self.ground & frozenset().union(*far)

    @cached_property
    def shore(self) -> int:
        """How many sides of this ground the water closes."""
        level = self.level
        sides = ((r + dr, c + dc) for r, c in self.ground for dr, dc in _STEPS)
        return sum(cell in level and level.tile(cell).blocks for cell in sides)


@dataclass(frozen=True)
class Exchange:
    """From the ground `before` to the ground `after`. Two pens count as one ground."""

    level: Level
    before: Ground
    after: Ground

    @cached_property
    def lost(self) -> Side:
        return Side(self.level, self.before - self.after, self.before)

    @cached_property
    def won(self) -> Side:
        return Side(self.level, self.after - self.before, self.after)

    @cached_property
    def extra_walls(self) -> int:
        return self.won.walls - self.lost.walls

    @cached_property
    def gain(self) -> int:
        return self.won.worth - self.lost.worth - self.level.mode.wall_cost * self.extra_walls

    @cached_property
    def handed_over(self) -> Ground:
        """The ground that passes from one animal's pen to the other's."""
        before, after = self._owners
        return frozenset(cell for cell in before.keys() & after if before[cell] != after[cell])

    @cached_property
    def growth(self) -> Counter[str]:
        """What each animal's pen gains in points."""
        before, after = self._owners
        points = Counter[str]()
        for sign, owners in ((-1, before), (1, after)):
            for cell, animal in owners.items():
                points[animal] += sign * self.level.tile(cell).worth
        return points

    @cached_property
    def newly_shared_walls(self) -> int:
        """How many more walls stand between the two pens, doing the work of two."""

        def shared(ground: Ground, owners: dict[Cell, str]) -> int:
            sides = (neighbours(self.level, wall) for wall in rim(self.level, ground))
            return sum(len({owners[c] for c in cells if c in owners}) > 1 for cells in sides)

        before, after = self._owners
        return shared(self.after, after) - shared(self.before, before)

    @cached_property
    def takes_new_route(self) -> bool:
        """Whether the two animals that share a pen would be parted but for the ground won."""
        level, mode = self.level, self.level.mode
        if not (mode.companion and self.lost):
            return False
        parts = regions(level, self.before & self.after)
        return not any({*mode.animals} <= {level.char(cell) for cell in part} for part in parts)

    @cached_property
    def _owners(self) -> tuple[dict[Cell, str], dict[Cell, str]]:
        def owners(ground: Ground) -> dict[Cell, str]:
            return {
                cell: animal
                for part in regions(self.level, ground)
                for animal in self.level.mode.pens
                if any(self.level.char(cell) == animal for cell in part)
                for cell in part
            }

        return owners(self.before), owners(self.after)
