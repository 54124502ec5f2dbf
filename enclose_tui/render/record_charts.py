"""A player's record as figures, a chart of medals and a calendar heat map."""

from datetime import date, timedelta

from rich.text import Text

from enclose_tui.play.record import Record
from enclose_tui.render.charts import bar
from enclose_tui.render.lettering import lettering
from enclose_tui.render.results import MEDAL_COLOURS
from enclose_tui.render.tile_sets import EMOJI, TileSet
from enclose_tui.storage.results import Medal, Result

_WEEKS = 34
_COLUMN = 18
_FIGURES = {"Played": "played", "Streak": "current_streak", "Longest": "longest_streak"}


def badge(result: Result | None, begun: bool, tiles: TileSet) -> str:
    """Two columns that say how a level stands."""
    if result and result.awaits_proof and not result.medal:
        return "⏳" if tiles is EMOJI else "? "
    if result:
        return medal_badge(result.medal, tiles)
    return tiles["wall"] if begun else "  "


def medal_badge(medal: Medal | None, tiles: TileSet) -> str:
    """No medal means a reveal."""
    if tiles is EMOJI:
        return medal.emoji if medal else "👀"
    return f"{medal.letter if medal else 'o'} "


def record_page(
    ours: Record, official: Record, today: date, tiles: TileSet, *, large: bool = False
) -> Text:
    sections = [_section(ours, today, tiles, large)]
    if official.days:
        sections += Text("enclose.horse dailies", "bold"), _section(official, today, tiles, large)
    return Text("\n\n", no_wrap=True, overflow="crop").join(sections)


def _section(record: Record, today: date, tiles: TileSet, large: bool) -> Text:
    parts = _figures(record, large), _medals(record, tiles), _heat_map(record, today, tiles)
    return Text("\n\n").join(parts)


def _figures(record: Record, large: bool) -> Text:
    summary = record.summary
    figures = {label: str(summary[key]) for label, key in _FIGURES.items()}
    return figures_row(figures | {"Perfect": str(record.medals[Medal.PERFECT])}, large)


def figures_row(figures: dict[str, str], large: bool) -> Text:
    lines = [Text() for _ in range(4 if large else 1)]
    for label, figure in figures.items():
        if large:
            cells = [*lettering(figure, [MEDAL_COLOURS[Medal.GOLD]]), Text(label, "dim")]
        else:
            cells = [Text.assemble(f"{label} ", (figure, "bold"))]
        for line, cell in zip(lines, cells, strict=True):
            line.append_text(cell).append(" " * (_COLUMN - cell.cell_len))
    return Text("\n").join(lines)


def _medals(record: Record, tiles: TileSet) -> Text:
    medals, lines = record.medals, []
    for medal, colour in MEDAL_COLOURS.items():
        name = medal.word.strip("!").capitalize() if medal else "Revealed"
        line = Text().append(medal_badge(medal, tiles), colour).append(f" {name:<10}")
        line.append(f"{medals[medal]:>4} ", "bold")
        line.append(bar(medals[medal], max(medals.values(), default=0), 34, tiles), colour)
        if medal is Medal.PERFECT and medals[medal]:
            line.append(f" {record.summary['perfect_without_help']} without help", "dim")
        lines.append(line)
    if record.ungraded:
        lines.append(Text(f"   Not graded yet: {record.ungraded}", "dim"))
    return Text("\n").join(lines)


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
            if result := record.days.get(day):
                text.append(badge(result, True, tiles), MEDAL_COLOURS[result.medal])
            elif day <= today:
                text.append(tiles.dot + " ", "dim")
    return text
