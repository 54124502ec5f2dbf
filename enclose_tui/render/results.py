"""A result in words, and the text to share."""

from enclose_tui.levels.puzzle import Puzzle, Series
from enclose_tui.rules import count
from enclose_tui.storage.results import Medal, Result

# A reveal has no medal.
MEDAL_COLOURS = {
    Medal.PERFECT: "#3fb8e0",
    Medal.GOLD: "#d9a800",
    Medal.SILVER: "#9aa3ad",
    Medal.BRONZE: "#c0753a",
    None: "#8d8d8d",
}


def headline(result: Result, *, emoji: bool = True) -> str:
    medal = result.medal
    if result.help.revealed or result.score is None:
        return "Answer revealed"
    if medal is None or result.bound is None:
        return f"Score {result.score}, not graded yet"
    word = f"{medal.emoji} {medal.word} {medal.emoji}" if emoji else medal.word
    if result.percent is None:
        return f"{word} {count(result.bound - result.score, 'point')} short"
    return f"{word} {result.percent}%"


def remarks(result: Result) -> str:
    used = result.help
    told = {
        "a nudge": used.nudges - used.grounds,
        "the ground": used.grounds - used.walls,
        "the walls": used.walls,
    }
    remarks = {
        "hints: " + ", ".join(_times(*each) for each in told.items() if each[1] > 0): used.nudges,
        count(used.hints, "hint"): used.hints,
        "live coach": used.coach,
        "no help": not used,
        "measured against an upper bound": result.medal and not result.proven,
    }
    return ", ".join(remark for remark, holds in remarks.items() if holds)


def _times(what: str, number: int) -> str:
    return what + {1: "", 2: " twice"}.get(number, f" {number} times")


def against_target(result: Result) -> str:
    if result.score is None:
        return "No pen was submitted."
    if result.proven:
        return f"{result.score} of the optimum {result.target}."
    if result.medal:
        return f"{result.score} of an optimum from {result.target} to {result.bound}."
    return "The optimum is not proven yet. The medal follows when it is, in a later run too."


def share_text(result: Result, puzzle: Puzzle, *, emoji: bool = True) -> str:
    title, notes = f"enclose-tui {puzzle.title}", [remarks(result)]
    if puzzle.series is Series.OFFICIAL:
        # Chat bots parse the web game's first two lines, so ours come after.
        title, notes = f"https://{puzzle.label}", ["Played in enclose-tui", *notes]
    lines = [title, headline(result, emoji=emoji), ", ".join(filter(None, notes))]
    return "\n".join(filter(None, lines))
