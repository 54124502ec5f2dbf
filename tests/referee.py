"""An independent scorer and brute-force solver, to check the product's answers against."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import combinations

Cell = tuple[int, int]

HORSE_VALUES = {"C": 4, "G": 11, "S": -4}
SHEEP_VALUES = {"S": 2, "I": 5, "P": -5, "W": 0}
COSTLY_WALL = 6


class Board:
    """One level as a graph: `pens` lists the animals that each pen must hold."""

    def __init__(self, level: dict) -> None:
        self.level = level
        self.mode: str = level.get("mode", "classic")
        self.budget: int = level["budget"]
        self.wall_cost = COSTLY_WALL if self.mode == "costlywalls" else 0
        rows = level["map"].split("\n")
        sheep = self.mode == "sheep"
        blocked, buildable, values = (
            ("~R", ".IP", SHEEP_VALUES) if sheep else ("~", ".", HORSE_VALUES)
        )
        tiles = {
            (r, c): t for r, row in enumerate(rows) for c, t in enumerate(row) if t not in blocked
        }
        where: dict[str, list[Cell]] = {}
        for cell, tile in tiles.items():
            where.setdefault(tile, []).append(cell)

        self.value = {cell: values.get(tile, 1) for cell, tile in tiles.items()}
        self.buildable = {cell for cell, tile in tiles.items() if tile in buildable}
        self.neighbours: dict[Cell, list[Cell]] = {}
        for (r, c), tile in tiles.items():
            near = {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)} & tiles.keys()
            if tile.isdigit() or tile.islower():
                near |= set(where[tile]) - {(r, c)}
            self.neighbours[r, c] = sorted(near)

        if sheep:
            self.exits = set(where.get("W", ()))
            self.pens = [where["S"]]
        else:
            last_row, last_column = len(rows) - 1, len(rows[0]) - 1
            self.exits = {(r, c) for r, c in tiles if r in (0, last_row) or c in (0, last_column)}
            apart = self.mode in ("loversquarrel", "bitterdivorce")
            self.pens = [where["H"], where["U"]] if apart else [where["H"]]
        self.must_reach = set(where["U"]) if self.mode == "lovebirds" else set()

    @classmethod
    def of(cls, level) -> Board:
        return cls({"map": "\n".join(level.rows), "mode": level.mode.name, "budget": level.budget})

    def reach(self, start: Iterable[Cell], walls: set[Cell]) -> set[Cell]:
        seen = set(start)
        stack = list(seen)
        while stack:
            for cell in self.neighbours[stack.pop()]:
                if cell not in seen and cell not in walls:
                    seen.add(cell)
                    stack.append(cell)
        return seen

    def score(self, walls: Iterable[Iterable[int]]) -> int | None:
        """The score, or None where the walls are illegal or leave the level unsolved."""
        placed = {(r, c) for r, c in walls}
        if len(placed) > self.budget or not placed <= self.buildable:
            return None
        pens = [self.reach(animals, placed) for animals in self.pens]
        if any(pen & self.exits for pen in pens) or not self.must_reach <= pens[0]:
            return None
        if len(pens) == 2 and pens[0] & pens[1]:
            return None
        worth = [sum(self.value[cell] for cell in pen) for pen in pens]
        if self.mode == "bitterdivorce" and worth[0] != worth[1]:
            return None
        return sum(worth) - self.wall_cost * len(placed)

    def every_answer(self) -> Iterator[tuple[int, frozenset[Cell]]]:
        """Every valid wall set with its score, by brute force: for tiny boards only."""
        for size in range(self.budget + 1):
            for walls in combinations(sorted(self.buildable), size):
                if (score := self.score(walls)) is not None:
                    yield score, frozenset(walls)
