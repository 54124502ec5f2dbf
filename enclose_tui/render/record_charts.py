"""A player's record as figures, a chart of medals and a calendar heat map."""

from datetime import date, timedelta

from rich.text import Text

from enclose_tui.play.record import Record
from enclose_tui.render.charts import bar
from enclose_tui.render.tile_sets import EMOJI, TileSet
from enclose_tui.storage.results import Medal, Result

_WEEKS = 26
_COLOURS = {
    Medal.PERFECT: "#3fb8e0",
    Medal.GOLD: "#d9a800",
    Medal.SILVER: "#9aa3ad",
    Medal.BRONZE: "#c0753a",
    None: "#8d8d8d",
}


def badge(result: Result | None, begun: bool, tiles: TileSet) -> str:
    """Two columns that say how a level stands."""
    if result and result.medal:
        return result.medal.emoji if tiles is EMOJI else result.medal.letter + " "
    if result and result.awaits_proof:
        return "⏳" if tiles is EMOJI else "? "
    if result:
        return "👀" if tiles is EMOJI else "o "
    return tiles["wall"] if begun else "  "


def record_page(ours: Record, official: Record, today: date, tiles: TileSet) -> Text:
    records = {"Dailies": ours} | ({"enclose.horse dailies": official} if official.days else {})
    return Text("\n\n", no_wrap=True, overflow="crop").join(
        Text.assemble(
            (title, "bold"), "\n", _figures(record, tiles), "\n", _heat_map(record, today, tiles)
        )
        for title, record in records.items()
    )


def _shade(medal: Medal | None, tiles: TileSet) -> str:
    return 2 * (tiles.shades[-1 - list(Medal).index(medal)] if medal else "o")


def _figures(record: Record, tiles: TileSet) -> Text:
    figures = record.summary
    page = Text()
    for label, key in (
        ("Played", "played"),
        ("Streak", "current_streak"),
        ("Longest", "longest_streak"),
    ):
        page.append(f"{label} ").append(f"{figures[key]}    ", "bold")
    page.append("\nPerfect ").append(str(figures["perfect_without_help"]), "bold")
    page.append(" without help, ").append(str(figures["perfect_with_help"]), "bold")
    page.append(" with\n\n")
    medals = record.medals
    for medal, colour in _COLOURS.items():
        name = medal.word.strip("!").capitalize() if medal else "Revealed"
        page.append(_shade(medal, tiles), colour).append(f" {name:<10}")
        page.append(bar(medals[medal], max(medals.values(), default=0), 36, tiles), colour)
        page.append(f" {medals[medal]}\n")
    if record.ungraded:
        page.append(f"?? Not graded yet: {record.ungraded}\n", "dim")
    return page


def _heat_map(record: Record, today: date, tiles: TileSet) -> Text:
    first = today - timedelta(today.weekday() + 7 * (_WEEKS - 1))
    mondays = [first + timedelta(weeks=week) for week in range(_WEEKS)]
    months = ""
    for week, monday in enumerate(mondays):
        if monday.day <= 7:
            months = months.ljust(2 * week) + f"{monday:%b}"
    text = Text().append(f"    {months}", "dim")
    for weekday in range(7):
        text.append(f"\n{first + timedelta(weekday):%a} ", "dim")
        for day in (monday + timedelta(weekday) for monday in mondays):
            if (result := record.days.get(day)) and result.awaits_proof and not result.medal:
                text.append("??", "dim")
            elif result:
                text.append(_shade(result.medal, tiles), _COLOURS[result.medal])
            elif day <= today:
                text.append(tiles.dot + " ", "dim")
    return text
