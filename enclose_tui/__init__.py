"""Pen a horse with a few walls: the puzzle, its exact solver and its terminal game."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from enclose_tui.levels.sources import load_level as load_level
    from enclose_tui.rules import IllegalWallError as IllegalWallError
    from enclose_tui.rules import Level as Level
    from enclose_tui.rules import LevelError as LevelError
    from enclose_tui.rules import evaluate as evaluate
    from enclose_tui.solver.hints import hint as hint
    from enclose_tui.solver.solving import improvements as improvements
    from enclose_tui.solver.solving import solve as solve

__version__ = "0.1.1"

# Loaded on first use, so that the commands that need no solver do not wait for one.
_HOMES = {
    "IllegalWallError": "rules",
    "Level": "rules",
    "LevelError": "rules",
    "evaluate": "rules",
    "hint": "solver.hints",
    "improvements": "solver.solving",
    "load_level": "levels.sources",
    "solve": "solver.solving",
}
__all__ = [*_HOMES]  # noqa: PLE0604


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
