"""The lessons pack, by what each lesson teaches. A file is named `NN-topic-step`."""

from dataclasses import replace

from enclose_tui.coach.ideas import Idea
from enclose_tui.levels.formats.code import write_code
from enclose_tui.levels.packs import names_in, open_pack, topic_of
from enclose_tui.levels.puzzle import Puzzle
from enclose_tui.levels.source import LESSONS, Inline
from enclose_tui.rules import MODES, Level

_IDEAS = {idea.name.lower().replace("_", "-"): idea.value for idea in Idea}


def lessons_on(subject: str) -> list[Puzzle]:
    """From obvious to subtle. A subject is an idea in the coach's words, or a mode's title."""
    return [open_pack(LESSONS, name) for name in names_in(LESSONS) if _subject(name) == subject]


def syllabus() -> list[str]:
    """What each lesson teaches and its step in that, in the order of the pack."""
    lines = (f"{_subject(name)} {name.rpartition('-')[2]}" for name in names_in(LESSONS))
    return [line[0].upper() + line[1:] for line in lines]


def lesson_before(level: Level) -> Puzzle | None:
    """The first lesson of this level's mode, which leads back to the level."""
    for lesson in lessons_on(level.mode.title)[:1]:
        return replace(lesson, follow_up=Inline(write_code(level)))
    return None


def _subject(name: str) -> str:
    topic = topic_of(name)
    return MODES[topic].title if topic in MODES else _IDEAS[topic]
