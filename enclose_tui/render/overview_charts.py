"""The record of all play: figures, the share of the optimum over time, and the ideas."""

from collections.abc import Callable
from datetime import date, timedelta
from math import ceil
from typing import NamedTuple

from rich.text import Text

from enclose_tui.levels.puzzle import Series
from enclose_tui.play.overview import MEETINGS, Overview, Tally
from enclose_tui.render.record_charts import figures_row
from enclose_tui.render.results import MEDAL_COLOURS
from enclose_tui.render.tile_sets import TileSet
from enclose_tui.rules import plain_text
from enclose_tui.storage.results import medal_for

_PLOT_WIDTH, _PLOT_HEIGHT = 68, 5
_IDEA_WIDTH, _BAR_WIDTH = 27, 20
_MOST_MINUTES = 300
_FOUND, _MISSED = "#58b847", "#e0705a"
_KINDS = {
    "Dailies": (Series.DAILY,),
    "Bonus": (Series.BONUS,),
    "Packs": (Series.PACK,),
    "Endless": (Series.ENDLESS,),
    "Web": (Series.OFFICIAL, Series.OFFICIAL_BONUS),
    "Other": (Series.OTHER,),
}


class _Period(NamedTuple):
    name: str
    start_of: Callable[[date], date]
    label: str  # the format of a date on the axis


_PERIODS = (
    _Period("day", lambda day: day, "%b %d"),
    _Period("week", lambda day: day - timedelta(day.weekday()), "%b %d"),
    _Period("month", lambda day: day.replace(day=1), "%b %Y"),
)


def overview_page(
    overview: Overview, today: date, tiles: TileSet, *, practised: str = "", large: bool = False
) -> Text:
    """`practised` is the idea to point at."""
    if not overview.firsts:
        return Text("Submit a pen on any level, and its share and its ideas show here.", "dim")
    parts = [
        _figures(overview, large),
        _trend(overview, today, tiles),
        _ideas(overview.ideas, practised, tiles),
    ]
    return Text("\n\n", no_wrap=True, overflow="crop").join(filter(None, parts))


def _figures(overview: Overview, large: bool) -> Text:
    minutes = overview.seconds // 60
    figures = {
        "Levels": str(len(overview.firsts)),
        "Perfect": str(overview.perfect),
        "Mean share": "-" if overview.share is None else f"{overview.share}%",
        **({"Minutes": str(minutes)} if minutes < _MOST_MINUTES else {"Hours": str(minutes // 60)}),
    }
    played = overview.by_series
    counts = {kind: sum(played[each] for each in series) for kind, series in _KINDS.items()}
    kinds = ", ".join(f"{kind} {number}" for kind, number in counts.items() if number)
    caveats = {"with help": overview.helped, "revealed, and so in no share": overview.revealed}
    aided = ", ".join(f"{number} {caveat}" for caveat, number in caveats.items() if number)
    return figures_row(figures, large).append(f"\n{kinds}\n{aided}".rstrip(), "dim")


def _trend(overview: Overview, today: date, tiles: TileSet) -> Text:
    """By the shortest period of which the whole history fits, and else the last months."""
    first = overview.firsts[0].played_on
    for period in _PERIODS:
        starts = _starts(period, min(first, today), today)
        if starts[0] <= first:
            break
    shares = overview.shares(period.start_of)
    columns = [shares.get(start) for start in starts]
    if not (known := [share for share in columns if share is not None]):
        return Text()
    floor = 50 if min(known) > 50 else 0
    step = min(_PLOT_WIDTH // len(columns), 4)
    text = Text().append("Share of the optimum", "bold")
    text.append(f"  on first submissions, by {period.name}", "dim")
    for row in reversed(range(_PLOT_HEIGHT)):
        scale = {0: f"{floor}%", _PLOT_HEIGHT - 1: "100%"}.get(row, "")
        text.append(f"\n{scale:>4} ", "dim")
        for share in columns:
            if share is None:
                text.append((tiles.dot * (row == 0)).ljust(step), "dim")
            else:
                glyph = _part_of_column((share - floor) / (100 - floor), row, tiles)
                text.append(f"{glyph * (step - 1)} ", MEDAL_COLOURS[medal_for(share, 100)])
    since, now = (f"{start:{period.label}}" for start in (starts[0], starts[-1]))
    latest = f"{now}: {columns[-1]}%" if columns[-1] is not None else now
    axis = f"{since}  {latest:>{max(step * len(columns) - len(since) - 3, 0)}}"
    return text.append(f"\n     {axis if len(starts) > 1 else latest}", "dim")


def _starts(period: _Period, first: date, today: date) -> list[date]:
    starts = [period.start_of(today)]
    while starts[0] > first and len(starts) < _PLOT_WIDTH // 2:
        starts.insert(0, period.start_of(starts[0] - timedelta(1)))
    return starts


def _part_of_column(fraction: float, row: int, tiles: TileSet) -> str:
    """A column reaches the top only at 100%, and the lowest still shows."""
    steps = len(tiles.column)
    filled = max(int(fraction * _PLOT_HEIGHT * steps), 1) - row * steps
    return tiles.column[min(filled, steps) - 1] if filled > 0 else " "


def _ideas(tallies: list[Tally], practised: str, tiles: TileSet) -> Text:
    if not tallies:
        return Text()
    text = Text().append("Ideas", "bold")
    text.append(f"  weakest first, over the last {MEETINGS} levels that had each", "dim")
    most = max(tally.found + tally.missed for tally in tallies)
    for idea, found, missed in tallies:
        is_practised = idea == practised
        name = plain_text(idea, _IDEA_WIDTH).capitalize().ljust(_IDEA_WIDTH)
        text.append(f"\n{tiles.arrows[1] if is_practised else ' '} {name}", "bold" * is_practised)
        good, bad = (ceil(number * min(_BAR_WIDTH / most, 4)) for number in (found, missed))
        text.append(tiles.rule[0] * good, _FOUND).append(tiles.dot * bad, _MISSED)
        text.append(" " * (_BAR_WIDTH + 2 - good - bad)).append(f"found {found:>2}")
        text.append(f", missed {missed:>2}", "" if missed else "dim")
    return text
