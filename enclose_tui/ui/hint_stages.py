"""What each further press of the hint key shows."""

from enclose_tui.play.nudges import nudge
from enclose_tui.printing import sentences
from enclose_tui.printing.scene import Mark
from enclose_tui.rules import Cell, Level, cell_name
from enclose_tui.solver.results import Action, Hint

LAST_STAGE = 3


def hint_at_stage(level: Level, hint: Hint, stage: int) -> tuple[str, dict[Cell, Mark]]:
    if stage == 1 or hint.cell is None:
        return sentences.standing(level, hint), {}
    if stage == LAST_STAGE:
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
