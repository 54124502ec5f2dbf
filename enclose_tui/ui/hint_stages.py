"""What each further press of the hint key shows."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from textual.content import Content

from enclose_tui.coach.next_step import Action, Hint
from enclose_tui.play.nudges import nudge
from enclose_tui.play.playthrough import LAST_HINT_STAGE, Playthrough
from enclose_tui.render import sentences
from enclose_tui.render.scene import Mark
from enclose_tui.render.tile_sets import TileSet
from enclose_tui.rules import Cell, Level, cell_name
from enclose_tui.ui.widgets.key_bar import link


@dataclass(frozen=True)
class HintView:
    text: Content = field(default_factory=Content)
    marks: Mapping[Cell, Mark] = field(default_factory=dict)
    focus: Cell | None = None  # where the cursor should go


def hint_view(play: Playthrough, tiles: TileSet, key: str) -> HintView:
    stage, hint = play.hint_stage, play.show_hint()
    if not stage:
        return HintView()
    if hint is None:
        text = "No hint: the solver failed." if play.hint_failure else "Thinking..."
        return HintView(Content.styled(f"{tiles['hint']} {text}", "bold $warning"))
    text, marks = _at_stage(play.level, hint, stage)
    line = Content.styled(f"{tiles['hint']} {text}", "bold $warning")
    if hint.cell and stage < LAST_HINT_STAGE:
        line += link(Content.styled(f"\n{key} tells more.", "dim"), "hint")
    return HintView(line, marks, hint.cell if stage == LAST_HINT_STAGE else None)


def _at_stage(level: Level, hint: Hint, stage: int) -> tuple[str, dict[Cell, Mark]]:
    if stage == 1 or hint.cell is None:
        return sentences.standing(level, hint), {}
    if stage == LAST_HINT_STAGE:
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
