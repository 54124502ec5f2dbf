"""The lines beside the board in a game."""

from collections.abc import Callable, Iterator
from functools import lru_cache

from textual.content import Content

from enclose_tui.play.adviser import Adviser, Job
from enclose_tui.play.game import Game
from enclose_tui.play.introductions import Introduction
from enclose_tui.play.playthrough import Playthrough
from enclose_tui.render import sentences
from enclose_tui.render.painter import Painter
from enclose_tui.render.scene import Scene
from enclose_tui.render.tile_sets import EMOJI, TileSet
from enclose_tui.rules import CLASSIC, Cell, Evaluation, Level, cell_name, tally
from enclose_tui.solver.results import Solution, Status
from enclose_tui.storage.progress import Parked
from enclose_tui.storage.results import Result
from enclose_tui.ui import keys
from enclose_tui.ui.keys import Choice
from enclose_tui.ui.swatches import swatch
from enclose_tui.ui.widgets.key_bar import buttons, flowed, link

_LABEL_WIDTH = 7


def row(label: str, *parts: str | Content | tuple[str, str]) -> Content:
    return Content.assemble((label.ljust(_LABEL_WIDTH), "dim"), *parts)


def meter(score: int, target: int, tiles: TileSet, width: int, style: str = "$accent") -> Content:
    """It is full only at the target."""
    filled = max(0, width * score // target)
    return Content.assemble(
        (tiles.rule[0] * filled, style), (tiles.rule[1] * (width - filled), "$foreground 25%")
    )


@lru_cache(maxsize=128)
def large_score(score: int | None, target: int | None, colour: str) -> list[Content]:
    from enclose_tui.render.lettering import lettering  # A small terminal never needs it.

    lines = [
        *map(Content.from_rich_text, lettering("--" if score is None else str(score), [colour]))
    ]
    return [
        *lines[:2],
        lines[2] + Content.styled("" if target is None else f"  of {target}", "dim"),
    ]


def walls_row(game: Game, tiles: TileSet, width: int) -> Content:
    level, used = game.level, len(game.walls)
    left = f"{game.walls_left} left"
    label = f"{level.mode.wall_name.capitalize()}s"
    if _LABEL_WIDTH + 2 * level.budget + len(left) < width:
        pips = tiles[level.mode.wall_name] * used, (f"{tiles.dot} " * game.walls_left, "dim")
        return row(label, *pips, " ", (left, "bold"))
    return row(label, (left, "bold"), f" of {level.budget}")


def score_rows(game: Game, tiles: TileSet, counted: int | None) -> list[Content]:
    level, result = game.level, game.evaluation
    if result.score is None:
        rows = [row("Score", ("none yet", "dim"))]
    else:
        total = sentences.breakdown(level, tally(level, result.cells, len(game.walls)), tiles)
        parts = "" if counted is not None or total == str(result.score) else f" = {total}"
        shown = result.score if counted is None else counted
        rows = [row("Score", (str(shown), "bold $success"), parts)]
    if len(result.pens) > 1:
        worths = (
            f"{tiles[level.mode.tiles[pen.animal].name]} {pen.worth if pen.closed else 'loose'}"
            for pen in result.pens
        )
        rows.append(row("Pens", "  ".join(worths)))
    return rows


def best_row(game: Game, key: Callable[[str], str]) -> Content:
    best = game.progress.best
    if best is None:
        return row("Best", ("none yet", "dim"))
    beaten = game.evaluation.score != best.score
    return link(
        row("Best", str(best.score), (f"  {key('best')} restores it" if beaten else "", "dim")),
        "best",
    )


def target_row(adviser: Adviser) -> Content:
    best = adviser.best
    if best.status is Status.INFEASIBLE:
        return row("Target", ("cannot be enclosed", "$error"))
    if best.proven:
        return row("Target", (str(best.score), "bold"), ("  proven", "dim"))
    if Job.SEARCH in adviser.failures:
        return row("Target", ("the solver failed", "$error"))
    found = sentences.best_found(best) if adviser.has_answer else "searching"
    return row("Target", found, (" (search resting)" if adviser.resting else "", "dim"))


def coach_row(reach: Solution | None, failure: str) -> Content:
    if reach is None:
        return row("Coach", ("cannot tell" if failure else "thinking", "dim"))
    if reach.score is None:
        return row("Coach", "no pen keeps these" if reach.proven else "cannot tell")
    return row("Coach", f"your walls allow {reach.score}{'' if reach.proven else ' or more'}")


def result_row(result: Result, tiles: TileSet) -> Content:
    if result.help.revealed:
        return row("Result", "answer revealed")
    if result.medal is None:
        return row("Result", f"{result.score}, not graded yet")
    medal = result.medal.emoji if tiles is EMOJI else result.medal.name.lower()
    percent = "" if result.percent is None else f", {result.percent}%"
    return row("Result", f"{medal} {result.score}{percent}")


def clock_row(play: Playthrough) -> Content:
    """Once the result is settled, it stands still at the result's time."""
    seconds = play.result.seconds if play.result and play.is_settled else play.stopwatch.seconds
    return row("Time", ("not kept", "dim") if seconds is None else sentences.duration(seconds))


def rival_rows(play: Playthrough, compare: Choice, width: int) -> list[Content]:
    """Until a challenge is answered, only its score is told."""
    if to_beat := play.rivals.to_beat:
        target, own = play.target, play.game.evaluation.score
        verb = "Match" if target and target.proven and target.score == to_beat.score else "Beat"
        is_ahead = own is not None and own + (verb == "Match") > to_beat.score
        score = str(to_beat.score), "bold $success" if is_ahead else "bold $warning"
        return [row(verb, score, f"  {to_beat.name}").truncate(width, ellipsis=True)]
    for duel in play.rivals.duels[:1]:
        return [row("Friend", str(duel.theirs.score), "  ", buttons([compare]))]
    return []


def trade_made(play: Playthrough, hint_key: str) -> Content:
    target, score = play.target, play.game.evaluation.score
    left = target.score - score if target and target.score is not None and score is not None else 0
    more = f" {left} to go: {hint_key} finds the next." if left else ""
    return Content.assemble((f"Trade made: {play.trade_made:+}.", "bold $success"), more)


def slots_row(game: Game) -> list[Content]:
    parked = [
        command.choice({})._replace(label=slot_worth(slot))
        for command, slot in zip(keys.SLOTS, game.progress.slots, strict=True)
        if slot
    ]
    return [row("Slots", buttons(parked))] if parked else []


def slot_worth(slot: Parked | None) -> str:
    return f"({'empty' if slot is None else 'open' if slot.score is None else slot.score})"


def warnings(play: Playthrough) -> Iterator[str]:
    if problem := play.player.problem:
        yield f"Not saving: {problem}."
    if failure := play.adviser.failures.get(Job.SEARCH):
        yield f"The solver failed: {failure}. You can play on."
    published, best = play.puzzle.published_score, play.target
    if best and best.proven and published not in (None, best.score):
        yield f"The published optimum is {published}; our solver's is {best.score}."


def other_board(play: Playthrough, browse_key: str) -> Content:
    text = f"This board is practice. Your result is from an earlier one: {browse_key} finds it."
    return Content.styled(text * play.is_on_another_board, "$warning")


def rule(level: Level) -> Content:
    title = "" if level.mode is CLASSIC else f"{level.mode.title}: "
    return Content.assemble((title, "bold"), (level.mode.rule, "dim"))


def introduction(offer: Introduction, key: str) -> Content:
    text = f"New here? {key} starts a short tutorial."
    if offer.mode:
        text = f"New to {offer.mode.title}? {key} starts a short lesson."
    return link(Content.styled(text, "$accent"), "tutorial")


@lru_cache(maxsize=4)
def legend(level: Level, painter: Painter, width: int) -> Content:
    """What each kind of tile on this board is worth."""
    mode, present = level.mode, set(level.grid.chars)
    entries = {".": "grass +1"} | {
        char: f"{tile.worth:+}"
        for char, tile in mode.tiles.items()
        if char in present and tile.worth not in (0, 1)
    }
    if portals := sorted(char for char in present if mode.tiles[char].name == "portal"):
        entries[portals[0]] = "portal"
    samples = {text: Scene((char,), mode) for char, text in entries.items()}
    if mode.wall_cost:
        samples[f"{-mode.wall_cost:+}"] = Scene((".",), mode, frozenset([(0, 0)]))
    items = (swatch(painter, scene) + Content(f" {text}") for text, scene in samples.items())
    return flowed(items, width)


def cell_line(game: Game, cell: Cell, if_toggled: Evaluation | None) -> Content:
    """What a cell is, and what a click there would change."""
    level, wall = game.level, game.level.mode.wall_name
    tile = level.tile(cell)
    outcome = _outcome(game.evaluation, if_toggled) if if_toggled else ""
    if cell in game.walls:
        text = f"{wall}." + (outcome and f" Without it {outcome}.")
    elif tile.name == "portal":
        twins = [cell_name(other) for other in level.find(level.char(cell)) if other != cell]
        text = f"portal to {', '.join(twins[:4]) or 'nowhere'}."
    elif tile.blocks:
        text = f"{tile.name}, a free {wall}."
    else:
        text = f"{tile.name}, worth {tile.worth}." if tile.worth not in (0, 1) else f"{tile.name}."
        if tile.takes_wall and not game.walls_left:
            text += f" No {wall}s left."
        elif outcome:
            text += f" With a {wall} here {outcome}."
    return Content.assemble((cell_name(cell), "bold"), " ", text)


def _outcome(now: Evaluation, then: Evaluation) -> str:
    if then.score is not None:
        if now.score is None:
            return f"the pen closes: {then.score}"
        return "nothing changes" if then.score == now.score else f"you score {then.score}"
    if now.score is not None:
        return "the pen is open" if then.path else "the pen does not count"
    if now.path and then.path and then.path[-1] != now.path[-1]:
        return f"the gap is at {cell_name(then.path[-1])}"
    return ""
