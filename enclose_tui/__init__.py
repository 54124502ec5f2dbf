"""Pen a horse with a few walls: the puzzle, its exact solver and its terminal game."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from enclose_tui.coach.hints import hint as hint
    from enclose_tui.coach.hints import review as review
    from enclose_tui.levels.load import load_level as load_level
    from enclose_tui.rules import IllegalWallError as IllegalWallError
    from enclose_tui.rules import Level as Level
    from enclose_tui.rules import LevelError as LevelError
    from enclose_tui.rules import evaluate as evaluate
    from enclose_tui.solver.solve import improvements as improvements
    from enclose_tui.solver.solve import solve as solve

__version__ = "0.2.0"

# Loaded on first use, so that the commands that need no solver do not wait for one.
_HOMES = {
    "IllegalWallError": "rules",
    "Level": "rules",
    "LevelError": "rules",
    "evaluate": "rules",
    "hint": "coach.hints",
    "improvements": "solver.solve",
    "load_level": "levels.load",
    "review": "coach.hints",
    "solve": "solver.solve",
}
__all__ = [*_HOMES]  # noqa: PLE0604


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
