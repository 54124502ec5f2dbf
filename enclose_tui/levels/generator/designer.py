"""Draws boards, shapes them with the solver, and keeps the first that meets the brief.

Only scores and unique best pens are consulted, so the result cannot depend on which of several
optima the solver returns, nor on how long it takes.
"""

from dataclasses import dataclass, replace

from enclose_tui.levels.generator.dice import Dice
from enclose_tui.levels.generator.difficulty import rate
from enclose_tui.levels.generator.names import level_name
from enclose_tui.levels.generator.placement import Tiles, place_animals, place_tiles
from enclose_tui.levels.generator.styles import STYLES
from enclose_tui.levels.generator.terrain import Terrain
from enclose_tui.rules import CLASSIC, PORTAL_CHARS, Level, Mode, evaluate
from enclose_tui.solver.results import Solution
from enclose_tui.solver.solve import Solver
from enclose_tui.solver.work import Work

_WATER_PERCENT = range(25, 48)
_PEN_PERCENT_OF_LAND = range(22, 86)
_STARTS_PER_BOARD = 3
_PLACINGS_PER_KIND = 4
_FENCES_SHORT = 1


@dataclass(frozen=True)
class Challenge:
    difficulty: str
    side: tuple[int, int]  # the longer one
    walls: tuple[int, int]
    most_greedy: int = 100  # percent of the optimum
    better_pens: int = 3  # on the way up from the first
    plain: bool = False  # without special tiles


@dataclass(frozen=True)
class Brief:
    mode: Mode
    challenge: Challenge
    style: str
    tiles: str
    name_number: int


def design(brief: Brief, dice: Dice, most_boards: int) -> Work[Level | None]:
    for _ in range(most_boards):
        yield
        terrain = _draw(brief, dice)
        for _ in range(_STARTS_PER_BOARD if terrain.water_percent in _WATER_PERCENT else 0):
            shaped = yield from _shape(brief, terrain, dice)
            if shaped and (yield from _is_worth_playing(brief, *shaped)):
                return replace(shaped[0], name=level_name(brief.style, brief.name_number))
    return None


def _draw(brief: Brief, dice: Dice) -> Terrain:
    width = dice.roll(*brief.challenge.side)
    terrain = Terrain(max(width - dice.roll(0, 3), 9), width)
    STYLES[brief.style](terrain, dice)
    return terrain


def _shape(brief: Brief, terrain: Terrain, dice: Dice) -> Work[tuple[Level, Solution] | None]:
    """Add each kind of tile in turn, trying places until it changes the best pen."""
    budget = dice.roll(*brief.challenge.walls)

    def level_with(tiles: Tiles) -> Level:
        return Level(terrain.rows(tiles), budget, brief.mode)

    tiles = place_animals(terrain, dice, brief.mode)
    if not set(brief.mode.animals) <= set(tiles.values()):
        return None
    level = level_with(tiles)
    best = yield from _only_best(level)
    if best and brief.mode.flock and len(best.walls) < budget + _FENCES_SHORT:
        # With fences enough to cage every wolf there is nothing to decide.
        budget = max(len(best.walls) - _FENCES_SHORT, brief.challenge.walls[0])
        best = yield from _only_best(level := level_with(tiles))
    for kind in brief.tiles:
        if best is None:
            break
        pen = evaluate(level, best.walls).cells
        for _ in range(_PLACINGS_PER_KIND):
            more = tiles | place_tiles(terrain, dice, kind, tiles, pen, best.walls)
            changed = yield from _only_best(level_with(more))
            if changed and changed.walls != best.walls:
                tiles, level, best = more, level_with(more), changed
                break
        else:
            return None
    return (level, best) if best else None


def _only_best(level: Level) -> Work[Solution | None]:
    solver = Solver(level, most_ties=2)
    best = yield from solver.run()
    return best if len(solver.ties) == 1 else None


def _is_worth_playing(brief: Brief, level: Level, best: Solution) -> Work[bool]:
    assert best.score is not None
    grid, challenge = level.grid, brief.challenge
    result = evaluate(level, best.walls)
    pen = result.cells
    land = [cell for cell in grid.cells if not level.tile(cell).blocks]
    # Where walls cost points, knowing when to stop is the puzzle.
    spare_allowed = 3 if level.mode.wall_cost else 0
    if (
        best.score <= 0
        or level.budget - len(best.walls) > spare_allowed
        or 100 * len(pen) // len(land) not in _PEN_PERCENT_OF_LAND
        or 6 * min(len(each.cells) for each in result.pens) < len(pen)
        or 2 * sum(grid.index(wall) in grid.exits for wall in best.walls) > len(best.walls)
    ):
        return False
    rating = yield from rate(level, best.walls, best.score)
    has_lure = any(level.tile(cell).worth > 2 and cell not in pen for cell in land)
    if (
        rating.difficulty != challenge.difficulty
        or rating.greedy_percent > challenge.most_greedy
        or (rating.greedy_percent == 100 and not has_lure and level.mode is CLASSIC)
        or rating.first_pen_walls > level.budget - challenge.better_pens
    ):
        return False
    return (yield from _tiles_matter(level, best)) and (
        yield from _has_way_up(level, best, challenge.better_pens)
    )


def _tiles_matter(level: Level, best: Solution) -> Work[bool]:
    """Whether other walls would win if any one family of tiles were grass."""
    for family in ("I", "P", "B") if level.mode.flock else ("CG", "S", PORTAL_CHARS):
        to_grass = dict.fromkeys(map(ord, family), ".")
        plain = replace(level, rows=tuple(row.translate(to_grass) for row in level.rows))
        if plain != level:
            rival = yield from Solver(plain).run()
            if rival.score == evaluate(plain, best.walls).score:
                return False
    return True


def _has_way_up(level: Level, best: Solution, steps: int) -> Work[bool]:
    """Whether several ever better pens lead up to the best."""
    for _ in range(steps):
        best = yield from Solver(level, budget=len(best.walls) - 1).run()
        if best.score is None:
            return False
    return True
