"""A map from a spreadsheet, with a tile in each cell. It is turned into our text, line for line."""

import csv

from enclose_tui.rules import LevelError


def delimiter_of(text: str) -> str | None:
    """The one that splits some lines into single tiles, an animal among them, if any does."""
    for delimiter in ",;\t":
        split = (line.split(delimiter) for line in text.splitlines() if delimiter in line)
        lines = ([cell.strip().strip('"') for cell in cells] for cells in split)
        rows = list(filter(_is_map_row, lines))
        if any("H" in cells or "S" in cells for cells in rows):
            return delimiter
    return None


def table_as_text(text: str, delimiter: str) -> str:
    """An empty cell is grass. Where grass is written as `.`, empty edges are only a margin."""
    try:
        reader = csv.reader(text.splitlines(), delimiter=delimiter, skipinitialspace=True)
        lines = [[cell.strip() for cell in cells] for cells in reader]
    except csv.Error as error:
        raise LevelError(f"this table is broken: {error}") from None
    rows = {at: cells for at, cells in enumerate(lines) if len(cells) > 1 and _is_map_row(cells)}
    if not rows:
        raise LevelError("this table is broken: its quotes do not pair up")
    if any("." in cells for cells in rows.values()):
        rows = _without_margins(rows)
    elif edge := next(
        (at for at in (min(rows), max(rows)) if _may_be_spacer(lines, rows, at)), None
    ):
        raise LevelError(
            f"line {edge + 1} is empty, and could be grass or a gap: write '.' for grass"
        )
    return "\n".join(
        " ".join(cell or "." for cell in rows[at]) if at in rows else _words(cells)
        for at, cells in enumerate(lines)
    )


def _is_map_row(cells: list[str]) -> bool:
    return all(len(cell) <= 1 for cell in cells)


def _without_margins(rows: dict[int, list[str]]) -> dict[int, list[str]]:
    filled = [(at, n) for at, cells in rows.items() for n, cell in enumerate(cells) if cell]
    downs, acrosses = zip(*filled, strict=True)
    span = slice(min(acrosses), max(acrosses) + 1)
    return {at: cells[span] for at, cells in rows.items() if min(downs) <= at <= max(downs)}


def _may_be_spacer(lines: list[list[str]], rows: dict[int, list[str]], at: int) -> bool:
    beside = (n for n in (at - 1, at + 1) if n in range(len(lines)) and n not in rows)
    return not any(rows[at]) and any(any(lines[n]) for n in beside)


def _words(cells: list[str]) -> str:
    """A key and its value may have a cell each."""
    words = list(filter(None, cells))
    if len(words) == 2 and words[0].isalpha():
        return ": ".join(words)
    return " ".join(words)
