"""The lessons pack, by what each lesson teaches. A file is named `NN-topic-step`."""

from dataclasses import replace

from enclose_tui.levels.formats.code import write_code
from enclose_tui.levels.packs import names_in, open_pack, topic_of
from enclose_tui.levels.puzzle import Puzzle
from enclose_tui.levels.source import LESSONS, Inline
from enclose_tui.rules import Level


def lessons_on(topic: str) -> list[Puzzle]:
    """From obvious to subtle. A topic is a mode's name, or an idea's as in `cap-portal`."""
    return [open_pack(LESSONS, name) for name in names_in(LESSONS) if topic_of(name) == topic]


def lesson_before(level: Level) -> Puzzle | None:
    """The first lesson of this level's mode, which leads back to the level."""
    for lesson in lessons_on(level.mode.name)[:1]:
        return replace(lesson, follow_up=Inline(write_code(level)))
    return None
