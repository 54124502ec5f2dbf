"""A result in words, and the text to share."""

from enclose_tui.levels.challenge import Challenge
from enclose_tui.levels.formats.challenge_code import write_challenge
from enclose_tui.levels.puzzle import Puzzle, Series
from enclose_tui.levels.source import named_in
from enclose_tui.render.sentences import duration
from enclose_tui.render.tile_sets import ASCII, EMOJI
from enclose_tui.rules import count
from enclose_tui.storage.results import Medal, Result, percent_of

_LONGEST_CLIMB = 12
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
        "saw a friend's pen": used.friend,
        "no help": not used,
        "measured against an upper bound": result.medal and not result.proven,
    }
    return ", ".join(remark for remark, holds in remarks.items() if holds)


def _times(what: str, number: int) -> str:
    if what.startswith("a ") and number > 1:
        return count(number, what.removeprefix("a "))
    return what + {1: "", 2: " twice"}.get(number, f" {number} times")


def against_target(result: Result) -> str:
    if result.score is None:
        return "No pen was submitted."
    if result.proven:
        return f"{result.score} of the optimum {result.target}."
    if result.medal:
        return f"{result.score} of an optimum from {result.target} to {result.bound}."
    return "The optimum is not proven yet. The medal follows when it is, in a later run too."


def first_time(first: Result) -> str:
    """How a level went before it came back as a second try."""
    return f"first try {'revealed' if first.help.revealed else first.score}"


def share_text(
    result: Result, puzzle: Puzzle, daily: Result | None = None, *, emoji: bool = True
) -> str:
    """`daily` is the result of the day that a bonus round belongs to."""
    title, grades, notes = (
        f"enclose-tui {puzzle.title}",
        [headline(result, emoji=emoji)],
        [remarks(result)],
    )
    if puzzle.series in (Series.OFFICIAL, Series.OFFICIAL_BONUS):
        # Chat bots parse the web game's lines, so ours come after.
        title, notes = (
            f"https://{puzzle.label.removesuffix(' bonus')}",
            ["Played in enclose-tui", *notes],
        )
    if puzzle.series is Series.OFFICIAL_BONUS:  # They take an unmarked grade for the daily's.
        grades = [f"{grades[0]} {'⚖️' if emoji else '(bonus)'}"]
        if daily and daily.medal:
            grades.insert(0, f"{headline(daily, emoji=emoji)} {'🐴' if emoji else '(daily)'}")
            notes[1:] = [f"daily: {remarks(daily)}; bonus: {remarks(result)}"]
    elif puzzle.series is Series.OTHER and named_in(title):
        title = f'enclose-tui level "{puzzle.title}"'  # Its name alone must not pass for a daily.
    journey = _journey(result, emoji) if puzzle.series in (Series.DAILY, Series.BONUS) else ""
    return "\n".join(filter(None, [title, *grades, ", ".join(filter(None, notes)), journey]))


def _journey(result: Result, emoji: bool) -> str:
    """Each better pen on the way as a bar, which is full only at the optimum and shows no place."""
    score, bound = result.score, result.bound
    if result.medal is None or score is None or bound is None or result.walls is None:
        return ""
    scores, bars = (*result.climb, score), (EMOJI if emoji else ASCII).column
    shares = (percent_of(each, bound) or 0 for each in scores[-_LONGEST_CLIMB:])
    chart = "".join(bars[share * (len(bars) - 1) // 100] for share in shares)
    spent = "" if result.seconds is None else f" in {duration(result.seconds)}"
    return f"{chart} {count(len(scores), 'pen')}{spent}"


def challenge_message(puzzle: Puzzle, challenge: Challenge, result: Result) -> str:
    """Its own words have no mark that a shell would act on, so it can be a command's LEVEL."""
    sender = f" from {challenge.name}" if challenge.name else ""
    verb = "match" if result.medal is Medal.PERFECT else "beat"
    return (
        f"A challenge{sender}: {verb} {result.score} on {puzzle.title}.\n"
        f"To play, paste this whole message into enclose-tui:\n{write_challenge(puzzle, challenge)}"
    )
