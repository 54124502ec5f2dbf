"""A hint as the player sees it: its lines in the panel, and its marks on the board."""

from dataclasses import replace

from textual.content import Content

from enclose_tui.coach.compass import direction
from enclose_tui.coach.exchange import rim
from enclose_tui.play.game import Game
from enclose_tui.play.held_hint import HeldHint, Stage
from enclose_tui.render import coaching, sentences
from enclose_tui.render.painter import Painter
from enclose_tui.render.scene import Mark, Scene
from enclose_tui.rules import Walls, count, spelt
from enclose_tui.ui.swatches import Swatches
from enclose_tui.ui.widgets.key_bar import link


def marked(scene: Scene, hint: HeldHint | None, walls: Walls) -> Scene:
    if hint is None or hint.lead is None or hint.stage is Stage.IDEA:
        return scene
    lead = hint.lead
    marks = {
        **dict.fromkeys(hint.added(walls) | hint.removed(walls), Mark.DONE),
        **dict.fromkeys(hint.to_add(walls), Mark.ADD),
        **dict.fromkeys(hint.to_remove(walls), Mark.REMOVE),
    }
    # The pen that the trade starts from stays in view while it is open for the work.
    former = frozenset() if hint.advice.is_loose else lead.exchange.before
    return replace(scene, marks=marks, give_up=lead.give_up, take=lead.take, former=former)


def waiting(failure: str, painter: Painter) -> Content:
    text = "No hint: the solver failed." if failure else "Thinking..."
    return Content.styled(f"{painter.tiles['hint']} {text}", "bold $warning")


def lines(hint: HeldHint, game: Game, painter: Painter, key: str, width: int) -> list[Content]:
    advice, level, icon = hint.advice, game.level, painter.tiles["hint"]
    standing = sentences.standing(level, advice.step)
    if hint.lead is None:
        return [Content.styled(f"{icon} {standing}", "bold $warning")]
    swatches, wall = Swatches(painter, level.mode, width), level.mode.wall_name
    match hint.stage:
        case Stage.IDEA:
            # How the player stood no longer holds once they have moved.
            body = [Content(standing)] if game.walls == advice.step.walls else []
            body.append(Content.styled(coaching.nudge(advice), "bold"))
            more = "marks the ground"
        case Stage.GROUND:
            body = [*_worth(hint), *swatches.of_trade(hint.lead, has_pen=not advice.is_loose)]
            more = f"shows where {'some' if advice.is_loose else 'the'} {wall}s go"
        case Stage.WALLS:
            body = [*_worth(hint), *_checklist(hint, game, swatches)]
            to_do = hint.to_remove(game.walls) or hint.to_add(game.walls)
            more = "goes to the next mark" if to_do else "shows the next stretch"
    title = Content.assemble(
        (f"{icon} Hint", "bold $warning"), (f"  {hint.stage} of 3", "$warning")
    )
    return [
        title,
        *body,
        link(Content.assemble((key, "bold $accent"), (f" {more}", "dim")), "hint"),
    ]


def _worth(hint: HeldHint) -> list[Content]:
    assert hint.lead
    goal = hint.advice.step.goal
    note = "" if goal.proven else ", going by the best pen found so far"
    if hint.advice.is_loose:
        return [Content(f"The way to {goal.score}{note}:")]
    lead, level = hint.lead, hint.lead.exchange.level
    moves = f": {count(len(lead.remove), level.mode.wall_name)} out, {len(lead.add)} in"
    idle = len(lead.remove - rim(level, lead.exchange.before)) * bool(lead.add)
    spare = f" {spelt(idle).capitalize()} of yours {'holds' if idle == 1 else 'hold'} nothing in."
    gain = f"{lead.gain:+}", "bold $success"
    return [Content.assemble("Worth ", gain, f"{moves}{note}.", spare * bool(idle))]


def _checklist(hint: HeldHint, game: Game, swatches: Swatches) -> list[Content]:
    walls, wall = game.walls, game.level.mode.wall_name
    place = ""
    if hint.advice.is_loose and hint.stretch and (way := direction(game.level, hint.stretch)):
        place = f" in the {way}"
    tasks = [
        (Mark.REMOVE, "Remove", "", hint.removed(walls), hint.to_remove(walls)),
        (Mark.ADD, "Add", place, hint.added(walls), hint.to_add(walls)),
    ]
    rows = [
        swatches.of_task(
            mark, f"{verb} {count(len(done | left), wall)}{where}", len(done), len(left)
        )
        for mark, verb, where, done, left in tasks
        if done or left
    ]
    if hint.stretches > 1:
        rows.append(Content(f"Stretch {hint.stretches_told} of {hint.stretches}."))
    return rows
