"""The lines beside the board in the editor."""

from collections.abc import Callable

from rich.text import Text
from textual.content import Content

from enclose_tui.levels.sketch import WALL_BRUSH, Sketch
from enclose_tui.play.adviser import Adviser
from enclose_tui.printing import sentences
from enclose_tui.printing.painter import Painter
from enclose_tui.printing.scene import Scene
from enclose_tui.rules import count
from enclose_tui.ui.game_panel import row, target_row
from enclose_tui.ui.widgets.key_bar import Choice, buttons, link


def brushes(sketch: Sketch, chosen: int, painter: Painter) -> list[Content]:
    labels = []
    for number, brush in enumerate(sketch.brushes):
        if brush == WALL_BRUSH:
            name, scene = brush, Scene((".",), sketch.mode, frozenset([(0, 0)]))
        else:
            name, scene = sketch.mode.tiles[brush].name, Scene((brush,), sketch.mode)
        label = Content.assemble(
            (f"{number + 1} ", "bold $accent"),
            Content.from_rich_text(Text(*painter.look(scene, (0, 0)))),
            (f" {name:<10}", "reverse bold" if number == chosen else ""),
        )
        labels.append(link(label, f"brush({number})"))
    # Always five lines, so that the mode's button stays where it was clicked.
    return [Content().join(labels[start : start + 2]) for start in range(0, 10, 2)]


def controls(sketch: Sketch, choice: Callable[[str], Choice]) -> list[Content]:
    def stepper(label: str, value: int, less: str, more: str) -> Content:
        down, up = (
            link(Content.styled(f" {step.key} ", "bold $accent"), step.action)
            for step in (choice(less), choice(more))
        )
        return row(label, down, f"{value:^5}", up)

    return [
        row("Mode", " ", buttons([choice("mode")._replace(label=sketch.mode.title)])),
        stepper("Budget", sketch.budget, "fewer", "more"),
        stepper("Width", len(sketch.rows[0]), "narrower", "wider"),
        stepper("Height", len(sketch.rows), "shorter", "taller"),
        row("Mirror", " ", buttons(map(choice, ("across", "downward")))),
        buttons(map(choice, ("ask_size", "rename", "afresh", "redo edit"))),
    ]


def warning(sketch: Sketch) -> str:
    return "".join(f"Portal {char} has no twin." for char in sketch.lone_portals[:1])


def findings(adviser: Adviser) -> list[Content]:
    level, best = adviser.level, adviser.best
    lines = [target_row(adviser)]
    if best.proven and best.score is not None:
        lines.append(row("Spare", count(level.budget - len(best.walls), level.mode.wall_name)))
        if adviser.rating:
            lines.append(row("Rating", adviser.rating.difficulty))
        if adviser.optima:
            lines.append(Content(sentences.uniqueness(adviser.optima)))
    return lines
