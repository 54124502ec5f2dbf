"""Small charts made of text."""

from collections.abc import Mapping

from rich.text import Text

from enclose_tui.render.tile_sets import TileSet
from enclose_tui.solver.results import Solution


def bar(value: int, largest: int, width: int, tiles: TileSet) -> str:
    return tiles.bar * (-(-width * max(value, 0) // max(largest, 1)))


def budget_lines(
    best: Mapping[int, Solution], budget: int, pointed: int, tiles: TileSet, width: int
) -> dict[int, Text]:
    """A line for each budget: its best score, and what that gains on the line before."""
    scores = {walls: best[walls].score or 0 for walls in sorted(best)}
    digits = len(str(max(scores, default=0)))
    lines = {}
    before = None
    for walls, score in scores.items():
        gain = "" if before is None else f" {score - before:+}"
        mark = tiles.arrows[1] if walls == pointed else " "
        line = Text(f"{mark}{walls:>{digits}} ", "bold" if walls == pointed else "")
        length = bar(score, max(scores.values()), width - digits - 13, tiles)
        line.append(length, "#e6c868" if walls <= budget else "#8d8d8d")
        line.append(f" {score}{'' if best[walls].proven else '?'}").append(gain, "dim")
        lines[walls] = line
        before = score
    return lines
