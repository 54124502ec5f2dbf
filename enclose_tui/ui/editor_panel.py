"""The lines beside the board in the editor."""

from collections.abc import Callable

from textual.content import Content

from enclose_tui.levels.draft import WALL_BRUSH, Draft
from enclose_tui.play.editing import Editing
from enclose_tui.render import sentences
from enclose_tui.render.painter import Painter
from enclose_tui.render.scene import Scene
from enclose_tui.render.tile_sets import TileSet
from enclose_tui.rules import count
from enclose_tui.ui.game_panel import row, target_row
from enclose_tui.ui.keys import Choice
from enclose_tui.ui.swatches import swatch
from enclose_tui.ui.widgets.key_bar import buttons, link


def heading(title: str, tiles: TileSet, width: int) -> Content:
    line = tiles.rule[1] * (width - len(title) - 1)
    return Content.assemble((f"{title} ", "bold"), (line, "$foreground 15%"))


def brush_label(draft: Draft, number: int, chosen: int, painter: Painter) -> Content:
    if (brush := draft.brushes[number]) == WALL_BRUSH:
        name, scene = brush, Scene((".",), draft.mode, frozenset([(0, 0)]))
    else:
        name, scene = draft.mode.tiles[brush].name, Scene((brush,), draft.mode)
    label = Content.assemble(
        (f"{number + 1} ", "bold $accent"),
        swatch(painter, scene),
        (f" {name:<10}", "reverse bold" if number == chosen else ""),
    )
    return link(label, f"brush({number})")


def brushes(draft: Draft, chosen: int, painter: Painter) -> list[Content]:
    labels = [brush_label(draft, number, chosen, painter) for number in range(len(draft.brushes))]
    # Always five lines, so that the mode's button stays where it was clicked.
    return [Content().join(labels[start : start + 2]) or Content(" ") for start in range(0, 10, 2)]


def controls(draft: Draft, choice: Callable[[str], Choice]) -> list[Content]:
    def stepper(label: str, value: int, less: str, more: str) -> Content:
        down, up = (
            link(Content.styled(f" {step.key} ", "bold $accent"), step.action)
            for step in (choice(less), choice(more))
        )
        return row(label, down, f"{value:^5}", up)

    return [
        row("Mode", " ", buttons([choice("mode")._replace(label=draft.mode.title)])),
        stepper("Budget", draft.budget, "fewer", "more"),
        stepper("Width", len(draft.rows[0]), "narrower", "wider"),
        stepper("Height", len(draft.rows), "shorter", "taller"),
        row("Mirror", " ", buttons(map(choice, ("across", "downward")))),
        buttons(map(choice, ("rename", "credit", "ask_size"))),
        buttons(map(choice, ("afresh", "redo edit"))),
    ]


def warning(draft: Draft) -> str:
    return "".join(f"Portal {char} has no twin." for char in draft.lone_portals[:1])


def lack(editing: Editing) -> str:
    return f"Not playable yet: {editing.lack}."


def findings(editing: Editing) -> list[Content]:
    if (adviser := editing.adviser) is None:
        return [Content.styled(lack(editing), "$error")]
    if not editing.shows_target:
        return [row("Target", ("hidden", "dim"))]
    level, best = adviser.level, adviser.best
    lines = [target_row(adviser)]
    if best.proven and best.score is not None:
        lines.append(row("Spare", count(level.budget - len(best.walls), level.mode.wall_name)))
        if adviser.rating:
            lines.append(row("Rating", adviser.rating.difficulty))
        if adviser.optima:
            lines.append(Content(sentences.uniqueness(adviser.optima)))
    return lines
