"""The arguments and options that commands share, and how bad ones are reported."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import IO, TYPE_CHECKING, Any, TypeVar

import click

from enclose_tui.levels.official import SITE, is_official
from enclose_tui.levels.packs import PACKS, names_in
from enclose_tui.levels.puzzle import Puzzle
from enclose_tui.levels.sources import open_puzzle
from enclose_tui.rules import (
    MAX_CELLS,
    MODES,
    IllegalWallError,
    Level,
    LevelError,
    Walls,
    parse_cells,
    plain_text,
)

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

Command = TypeVar("Command", bound=Callable[..., Any])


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
    site = SITE
    if is_official(source):
        from enclose_tui.play.player import Player

        site = (player := Player()).settings.site
        player.close()
    with refusing(source):
        return open_puzzle(source, budget, mode, site)


def walls_on(level: Level, names: str | None) -> Walls:
    """The walls named, or else those that the level opens with."""
    with refusing():
        walls = level.start_walls if names is None else parse_cells(names)
        for cell in sorted(walls):
            level.check_wall(cell)
    return walls


def complete_level(
    _context: click.Context, _parameter: object, begun: str
) -> "list[CompletionItem]":
    from click.shell_completion import CompletionItem

    names = ["today", "official", *(f"{pack}/{name}" for pack in PACKS for name in names_in(pack))]
    found = [CompletionItem(name) for name in names if begun and name.startswith(begun)]
    return found if "/" in begun and found else [*found, CompletionItem(begun, "file")]


def rule_options(command: Command) -> Command:
    budget = click.option(
        "--budget",
        type=click.IntRange(0, MAX_CELLS),
        metavar="N",
        help="Supply or override the budget.",
    )
    mode = click.option(
        "--mode",
        type=click.Choice(list(MODES), case_sensitive=False),
        metavar="MODE",
        help=f"Supply or override the mode: {', '.join(MODES)}.",
    )
    return budget(mode(command))


def _remember_ascii(context: click.Context, _parameter: object, chosen: bool) -> None:
    context.meta["ascii"] = context.meta.get("ascii") or chosen


def wants_ascii() -> bool:
    return bool(click.get_current_context().meta.get("ascii"))


ascii_option = click.option(
    "--ascii",
    is_flag=True,
    expose_value=False,
    callback=_remember_ascii,
    help="Draw without emoji.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
level_argument = click.argument("source", metavar="LEVEL", shell_complete=complete_level)
walls_option = click.option("--walls", "names", metavar="C4,D7", help="The walls placed.")
