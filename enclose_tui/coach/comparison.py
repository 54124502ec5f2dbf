"""How a player's pen differs from a best one."""

from dataclasses import dataclass

from enclose_tui.rules import Cell, Level, Walls, evaluate, tally


@dataclass(frozen=True)
class Comparison:
    won: frozenset[Cell]
    lost: frozenset[Cell]
    points: dict[str, int]  # what the best pen gains, by source
    steps: list[Cell]  # the walls to toggle, removals first


def compare(level: Level, mine: Walls, best: Walls) -> Comparison:
    """Walls that do not solve the level count as no pen at all."""
    result, theirs = evaluate(level, mine), evaluate(level, best).cells
    valid = result.score is not None
    cells = result.cells if valid else frozenset()
    before, after = tally(level, cells, len(mine) * valid), tally(level, theirs, len(best))
    points = {source: after.get(source, 0) - before.get(source, 0) for source in after | before}
    return Comparison(
        won=theirs - cells,
        lost=cells - theirs,
        points={source: change for source, change in points.items() if change},
        steps=sorted(mine - best) + sorted(best - mine),
    )
