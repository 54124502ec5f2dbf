"""The little that the animals have to say."""

from enclose_tui.rules import Level

_HORSE = {
    "start": (
        "Lovely day for a gallop.",
        "Walls? For me?",
        "I was just leaving.",
        "Do your worst.",
    ),
    "cramped": ("I can touch both ends.", "Cosy. Too cosy.", "Is there a larger size?"),
    "closed": ("Hm. I have had worse.", "The grass is greener over there.", "It will do. For now."),
    "close": ("Roomy! Almost enough.", "A little more and I'd stay.", "So close, I can smell it."),
    "perfect": (
        "Fine. I live here now.",
        "Could not have paced it better.",
        "Home, sweet paddock.",
    ),
    "loose": ("Don't mind if I do.", "Ooh, a gap.", "Back in a bit."),
}
_SHEEP = {
    "start": ("Did that bush just growl?", "We counted. Those are not sheep."),
    "cramped": ("Safe, but someone is on my hoof.",),
    "closed": ("Better. Is there more grass?",),
    "close": ("Nearly all we can eat.",),
    "perfect": ("Baa-rilliant.",),
    "loose": ("Um. The fence?",),
}


def remark(level: Level, occasion: str, turn: int) -> str:
    lines = (_SHEEP if level.mode.flock else _HORSE)[occasion]
    return lines[(turn + level.width + level.budget) % len(lines)]


def occasion_for(score: int, target: int | None) -> str:
    if target is None or target <= 0:
        return "closed"
    return "cramped" if 3 * score < target else "close" if 10 * score >= 9 * target else "closed"
