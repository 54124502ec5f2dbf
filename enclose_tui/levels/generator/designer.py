"""Draws a board, and then changes one thing at a time for as long as that brings the brief nearer.

Only scores and unique best pens are consulted, so the result cannot depend on which of several
optima the solver returns, nor on how long it takes.
"""

from dataclasses import dataclass, field, replace

from enclose_tui.levels.generator.brief import Brief
from enclose_tui.levels.generator.checks import FINISHED, Progress, Solved, progress, solved
from enclose_tui.levels.generator.dice import Dice
from enclose_tui.levels.generator.placement import Tiles, place_animals, place_group
from enclose_tui.levels.generator.styles import STYLES
from enclose_tui.levels.generator.terrain import Shape, Terrain, beside, with_margin
from enclose_tui.rules import Cell, Level, Walls
from enclose_tui.solver.work import Work

_WATER_PERCENT = range(20, 48)
_SHORTEST_SIDE = 9
_STARTS = 3
# The changes that may fail in a row, by the checks passed. A promising board earns more of them.
_PATIENCE = (3, 8, 5, 32, 45, 25, 20, 8)
_FAR_SHORT = 25  # A board that misses a check by more than this gets a third of that patience.
_MOST_RETOUCHES = 4


@dataclass(frozen=True)
class _Layout:
    """All that the search may change on a drawn terrain."""

    budget: int
    animals: Tiles
    groups: dict[int, Tiles]  # by their place in the mix
    retouches: Tiles = field(default_factory=dict)  # water for grass, and grass for water

    def taken(self, but_for: int | None = None) -> Tiles:
        kept = (tiles for slot, tiles in self.groups.items() if slot != but_for)
        layers = self.retouches, *kept, self.animals
        return {cell: char for tiles in layers for cell, char in tiles.items()}


def design(brief: Brief, dice: Dice, effort: int) -> Work[Level | None]:
    """It draws no more boards once the `effort` is spent, at one for each drawing and solve."""
    while (effort := effort - 1) >= 0:
        yield
        width = dice.roll(*brief.demands.side)
        terrain = Terrain(max(width - dice.roll(0, 2), _SHORTEST_SIDE), width)
        STYLES[brief.style].draw(terrain, dice)
        if terrain.water_percent in _WATER_PERCENT:
            search = _Search(brief, terrain, dice)
            if level := (yield from search.run()):
                return level
            effort -= search.solves
    return None


class _Search:
    def __init__(self, brief: Brief, terrain: Terrain, dice: Dice) -> None:
        self._brief, self._terrain, self._dice = brief, terrain, dice
        self._mix = dice.pick(brief.mixes)
        self.solves = 0
        self._seen: set[Level] = set()

    def run(self) -> Work[Level | None]:
        if not (start := (yield from self._start())):
            return None
        layout, best = start
        reached: Progress = yield from progress(self._brief, best)
        failures = 0
        while reached != FINISHED:
            if (failures := failures + 1) > _patience(reached):
                return None
            changed = self._changed(layout, best)
            if rival := (yield from self._solved(changed, best.walls)):
                nearness = yield from progress(self._brief, rival)
                if nearness > reached:
                    failures = 0
                # A change that does no harm is kept too, so that the search wanders.
                if nearness >= reached:
                    layout, best, reached = changed, rival, nearness
        return best.level

    def _start(self) -> Work[tuple[_Layout, Solved] | None]:
        brief, dice = self._brief, self._dice
        for _ in range(_STARTS):
            animals = place_animals(self._terrain, dice, brief.mode, (), self._terrain.cells)
            layout = _Layout(dice.roll(*brief.demands.walls), animals, {})
            if bare := (yield from self._solved(layout)):
                for slot in range(len(self._mix)):
                    layout = self._with_group(layout, slot, bare)
                if best := (yield from self._solved(layout)) if self._mix else bare:
                    return layout, best
        return None

    def _solved(self, layout: _Layout, guess: Walls = frozenset()) -> Work[Solved | None]:
        mode, terrain, tiles = self._brief.mode, self._terrain, layout.taken()
        if not (set(mode.animals) <= set(tiles.values()) and all(layout.groups.values())):
            return None
        level = Level(terrain.rows(tiles), layout.budget, mode)
        if level in self._seen:
            return None
        self._seen.add(level)
        self.solves += 1
        return (yield from solved(level, guess))

    def _changed(self, layout: _Layout, best: Solved) -> _Layout:
        brief, dice = self._brief, self._dice
        fewest, most = brief.demands.walls
        budgets = [n for n in (layout.budget - 1, layout.budget + 1) if fewest <= n <= most]
        if budgets and dice.chance(15):
            return replace(layout, budget=dice.pick(budgets))
        if self._mix and dice.chance(55):
            return self._with_group(layout, dice.roll(0, len(self._mix) - 1), best)
        if dice.chance(50) and (spots := self._spots_to_retouch(layout, best)):
            retouches = dict(layout.retouches)
            if not retouches.pop(cell := dice.pick(spots), None):
                retouches[cell] = "." if cell in self._terrain.water else "~"
            return replace(layout, retouches=retouches)
        taken = layout.taken().keys() - layout.animals.keys()
        within = best.pen if dice.chance(60) else self._terrain.cells
        animals = place_animals(self._terrain, dice, brief.mode, taken, within)
        return replace(layout, animals=animals)

    def _with_group(self, layout: _Layout, slot: int, best: Solved) -> _Layout:
        kind, others = self._mix[slot], layout.taken(but_for=slot)
        tiles = place_group(self._terrain, self._dice, kind, others, best.pen, best.walls)
        return replace(layout, groups=layout.groups | {slot: tiles})

    def _spots_to_retouch(self, layout: _Layout, best: Solved) -> list[Cell]:
        """Where a stretch of water can be a cell longer or shorter, and still look the same."""
        terrain = self._terrain
        if len(layout.retouches) >= _MOST_RETOUCHES or terrain.is_symmetrical:
            return sorted(layout.retouches)
        water = terrain.water ^ layout.retouches.keys()
        free = terrain.cells - terrain.reserved - layout.taken().keys()
        return [
            cell
            for cell in sorted(free & with_margin(best.pen | best.walls))
            if _ends_a_line(cell, water)
        ]


def _patience(reached: Progress) -> int:
    passed, nearness = reached
    return _PATIENCE[passed] // (3 if nearness < -_FAR_SHORT else 1)


def _ends_a_line(cell: Cell, water: Shape) -> bool:
    touching = water.intersection(beside(cell))
    return len(touching) == 1 and all(
        (2 * r - cell[0], 2 * c - cell[1]) in water for r, c in touching
    )
