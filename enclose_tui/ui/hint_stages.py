"""What each further press of the hint key shows."""

from textual.content import Content

from enclose_tui.play.nudges import nudge
from enclose_tui.printing import sentences
from enclose_tui.printing.scene import Mark
from enclose_tui.printing.tile_sets import TileSet
from enclose_tui.rules import Cell, Level, cell_name
from enclose_tui.solver.results import Action, Hint
from enclose_tui.ui.widgets.key_bar import link

_LAST_STAGE = 3


class Hinting:
    """How far the player has asked about the present position, and what they have been told."""

    def __init__(self) -> None:
        self.stage = 0
        self.marks: dict[Cell, Mark] = {}
        self._text = "Thinking..."
        self._has_more = False

    def tell_more(self) -> None:
        self.stage, self.marks = min(self.stage + 1, _LAST_STAGE), {}

    def show(self, level: Level, hint: Hint | None) -> Cell | None:
        """Take in the solver's hint. Returns the exact cell at the moment that it is marked."""
        if not (self.stage and hint):
            return None
        before = self.marks
        self._text, self.marks = _at_stage(level, hint, self.stage)
        self._has_more = hint.cell is not None and self.stage < _LAST_STAGE
        return hint.cell if self.stage == _LAST_STAGE and self.marks != before else None

    def line(self, tiles: TileSet, key: str) -> Content | None:
        if not self.stage:
            return None
        more = link(Content.styled(f"\n{key} tells more.", "dim"), "hint") if self._has_more else ""
        return Content.assemble((f"{tiles['hint']} {self._text}", "bold $warning"), more)


def _at_stage(level: Level, hint: Hint, stage: int) -> tuple[str, dict[Cell, Mark]]:
    if stage == 1 or hint.cell is None:
        return sentences.standing(level, hint), {}
    if stage == _LAST_STAGE:
        return sentences.exact_step(level, hint), {hint.cell: Mark(hint.action)}
    where = nudge(level, hint)
    assert where
    wall = level.mode.wall_name
    fault = "is missing" if hint.action is Action.ADD else "has to move"
    text = f"A {wall} {fault} in the {sentences.compass(level, hint.cell)}."
    if where.prize:
        prize = f"{level.tile(where.prize).name} at {cell_name(where.prize)}"
        pen = "best pen" if hint.goal.proven else "best pen so far"
        text += f" The {pen} {'takes' if where.takes_prize else 'leaves'} the {prize}."
    return text, dict.fromkeys(where.area, Mark.AREA)
