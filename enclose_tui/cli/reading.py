"""Reads the levels and walls that a command is given, and reports bad ones."""

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import IO, Any

import click

from enclose_tui.levels.official import is_official
from enclose_tui.levels.puzzle import Puzzle
from enclose_tui.levels.sources import open_puzzle
from enclose_tui.rules import (
    IllegalWallError,
    Level,
    LevelError,
    MissingBudgetError,
    Walls,
    parse_cells,
    plain_text,
)


class BadInput(click.ClickException):
    exit_code = 2

    def show(self, file: IO[Any] | None = None) -> None:
        click.echo(f"enclose: {plain_text(self.message, 500)}", file, err=True)


@contextmanager
def refusing(subject: str = "") -> Iterator[None]:
    try:
        yield
    except (LevelError, IllegalWallError) as error:
        shown = subject if len(subject) < 200 else subject[:40] + "..."
        raise BadInput(f"{shown}: {error}" if subject else str(error)) from error


def load(source: str, budget: int | None, mode: str | None) -> Puzzle:
    with refusing(source):
        return _open(source, budget, mode)


def load_for_app(source: str, budget: int | None, mode: str | None) -> Puzzle | MissingBudgetError:
    """A missing budget is no fault where the app can ask for it."""
    with refusing(source):
        try:
            return _open(source, budget, mode)
        except MissingBudgetError as lacking:
            if not sys.stdout.isatty():
                raise
            return lacking


def _open(source: str, budget: int | None, mode: str | None) -> Puzzle:
    if not is_official(source):
        return open_puzzle(source, budget, mode)

    from enclose_tui.play.player import Player

    with closing(Player()) as player:
        return open_puzzle(source, budget, mode, player.settings.site)


def walls_on(level: Level, names: str | None) -> Walls:
    """The walls named, or else those that the level opens with."""
    with refusing():
        walls = level.start_walls if names is None else parse_cells(names)
        for cell in sorted(walls):
            level.check_wall(cell)
    return walls
