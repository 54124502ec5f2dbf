"""What the game says about a position, in the app and on the command line alike."""

from collections.abc import Mapping

from enclose_tui.coach.next_step import Action, Hint
from enclose_tui.render.tile_sets import TileSet
from enclose_tui.rules import Evaluation, Fault, Level, cell_name, count, plural, spelt
from enclose_tui.solver.results import Optima, Solution, Status


def why_not(level: Level, result: Evaluation) -> str:
    """Why the walls do not count yet."""
    animals = [level.mode.tiles[char].name for char in level.mode.animals]
    first, last = animals[0], animals[-1]
    match result.fault:
        case Fault.OPEN if level.mode.predator:
            return f"The {last} at {cell_name(result.path[-1])} can reach the flock."
        case Fault.OPEN:
            animal = level.tile(result.path[0]).name
            return f"The {animal} can get out at {cell_name(result.path[-1])}."
        case Fault.APART:
            return f"The {first} cannot reach the {last}."
        case Fault.TOGETHER:
            return f"The {first} can still reach the {last}."
        case Fault.UNEQUAL:
            worths = " and ".join(str(pen.worth) for pen in result.pens)
            return f"The pens must be equal, but are worth {worths}."
        case Fault.OVER_BUDGET:
            return f"The budget is {count(level.budget, level.mode.wall_name)}."
        case _:
            return f"A {level.mode.wall_name} stands where none can."


def duration(seconds: int) -> str:
    """As on a stopwatch: `3:07`, or `1:03:07`."""
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def breakdown(level: Level, points: Mapping[str, int], tiles: TileSet) -> str:
    """A sum such as `30 + 🍒4 - 🐝4`."""
    text = ""
    for source, total in points.items():
        icon = (
            ""
            if source == "grass"
            else tiles[level.mode.wall_name if source == "walls" else source]
        )
        plus, minus = (" + ", " - ") if text else ("", "-")
        text += f"{minus if total < 0 else plus}{icon}{abs(total)}"
    return text or "0"


def verdict(level: Level, best: Solution) -> str:
    walls = level.mode.wall_name
    if best.status is Status.INFEASIBLE:
        return f"This level cannot be enclosed with {count(level.budget, walls)}."
    if best.score is None:
        return "No answer found yet."
    used = f"with {count(len(best.walls), walls)}"
    if best.proven:
        return f"Optimum {best.score}, proven, {used}."
    return f"{best_found(best).capitalize()}, {used}."


def no_answer(level: Level, best: Solution) -> str:
    """Why there is nothing to reveal."""
    return verdict(level, best) if best.proven else "The solver has no answer to show."


def best_found(best: Solution) -> str:
    return f"best found {best.score}" + ("" if best.bound is None else f", at most {best.bound}")


def uniqueness(optima: Optima) -> str:
    found = len(optima.answers)
    if optima.unique:
        return "The best pen is unique."
    if optima.complete:
        return f"There are {found} best pens."
    return f"There are at least {found} best pens." if found > 1 else "Other pens may equal it."


def standing(level: Level, hint: Hint) -> str:
    """The first stage of a hint, which gives no place away."""
    goal, wall = hint.goal, level.mode.wall_name
    if hint.action is Action.TIMEOUT:
        found = "any pen" if goal.score is None else "a better pen, or a proof that there is none"
        return f"The solver ran out of time before it found {found}."
    if goal.score is None:
        return verdict(level, goal)
    best_pen = "a perfect pen" if goal.proven else "the best pen found so far"
    if hint.action is Action.DONE:
        return f"This is {best_pen}. Nothing to change."
    if hint.action is Action.ADD:
        more = spelt(len(hint.to_add))
        if not hint.walls:
            return f"{best_pen.capitalize()} takes {more} {plural(len(hint.to_add), wall)}."
        return f"All your {wall}s fit {best_pen}. {more.capitalize()} more to place."
    moves = len(hint.to_remove)
    move = f"{spelt(moves).capitalize()} {'has' if moves == 1 else 'have'} to move."
    if hint.ceiling is not None and goal.proven:
        return f"These {wall}s allow at most {hint.ceiling} of {goal.score}. {move}"
    if hint.reach.status is Status.INFEASIBLE:
        return f"No pen can be closed keeping all these {wall}s. {move}"
    return f"These {wall}s do not fit {best_pen}. {move}"


def exact_step(level: Level, hint: Hint) -> str:
    if hint.cell is None:
        return standing(level, hint)
    wall, place = level.mode.wall_name, cell_name(hint.cell)
    step = (
        f"Add a {wall} at {place}" if hint.action is Action.ADD else f"Remove the {wall} at {place}"
    )
    return f"{step}." if hint.goal.proven else f"{step}, going by the best pen found so far."
