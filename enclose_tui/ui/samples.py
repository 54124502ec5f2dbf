"""Small boards that illustrate a screen."""

from dataclasses import replace

from enclose_tui.levels.formats.raw_level import RawLevel
from enclose_tui.render.scene import Scene, scene_of
from enclose_tui.rules import evaluate


def _scene(rows: str) -> Scene:
    level = RawLevel(rows.split(), 20).level()
    return scene_of(level, level.start_walls, evaluate(level, level.start_walls))


def banner() -> Scene:
    """Its top row is cut away, as the pen needs one and the picture does not."""
    scene = _scene("~~~~~~~~~~~~~~ ~~.G.W..C.W..~ ~...W..H...W.S ~~..~~~WW~~..~")
    walls, pen = (frozenset((r - 1, c) for r, c in cells) for cells in (scene.walls, *scene.pens))
    return replace(scene, rows=scene.rows[1:], walls=walls, pens=(pen,))


def paddock() -> Scene:
    return _scene("~~.WW.~ ~.W..W. .W.H.C~ ~~...~~ .S~W~.G ~....1.")
