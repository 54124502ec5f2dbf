"""Where a level comes from, as a typed value. Text is parsed into one here and nowhere else.

`str()` of any source but a file gives the name that `parse_name` reads back.
"""

import os
import re
import shlex
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path
from urllib.parse import unquote

from enclose_tui.rules import MODES, LevelError

SITE = "https://enclose.horse"
DIFFICULTIES = ("easy", "medium", "hard")
LESSONS = "lessons"
PACKS = {"tutorial": "Tutorial", LESSONS: "Lessons"} | {m.name: m.title for m in MODES.values()}
LEVEL_ID = r"[A-Za-z0-9_-]{6}"
CODE = re.compile(r"\bpen(\d{1,3})-\s*+(?=[a-z2-7])", re.IGNORECASE)
CHALLENGE_CODE = re.compile(r"duel(\d{1,3})-", re.IGNORECASE)
FIRST_DAY, WEB_FIRST_DAY = (
    date(2026, 7, 1),
    date(2025, 12, 30),
)  # Day 1 of ours, and of the web game

_DATE = r"\d{4}-\d\d-\d\d"
_DAY = re.compile(rf"(?:(daily|bonus)/)?(?:({_DATE})|today)")
_OFFICIAL = re.compile(r"official(:|$)|(https?://)?(www\.)?enclose\.horse([/?#]|$)")
_PAGE_NAME = re.compile(rf"official(?::({_DATE})(?:/({LEVEL_ID})/(\w+))?)?")
_PAGE_LINK = re.compile(
    rf"(?:https?://)?(?:www\.)?enclose\.horse(?:/play/(?:({_DATE})|({LEVEL_ID})))?/?(?:[?#].*)?"
)
_FILE_NAME = re.compile(r"\S*\.\w{1,5}")
_SHARED_DAY = r"(enclose\.horse|enclose-tui) Day (\d{1,5})( bonus)?"
_SHARED_PACK = r"enclose-tui ([\w' ]{1,20}) (\d{1,3})/\d"


@dataclass(frozen=True)
class Day:
    """One of our dailies, or its bonus round. With no date it is today's."""

    day: date | None = None
    bonus: bool = False

    def __str__(self) -> str:
        return f"{'bonus/' if self.bonus else ''}{self.day or 'today'}"


@dataclass(frozen=True)
class PackLevel:
    pack: str
    name: str = "1"

    def __str__(self) -> str:
        return f"{self.pack}/{self.name}"


@dataclass(frozen=True)
class Page:
    """A page of the web game: a day's, or a level's. A bonus round has a day, an id and a mode."""

    day: date | None = None
    level_id: str | None = None
    mode: str | None = None

    def __str__(self) -> str:
        if self.mode:
            return f"official:{self.day}/{self.level_id}/{self.mode}"
        if self.level_id:
            return f"enclose.horse/play/{self.level_id}"
        return f"official:{self.day}" if self.day else "official"


@dataclass(frozen=True)
class Endless:
    mode: str
    difficulty: str

    def __str__(self) -> str:
        return f"endless/{self.mode}/{self.difficulty}"


@dataclass(frozen=True)
class Inline:
    """The level itself: a code, or whatever was pasted."""

    text: str

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class File:
    path: Path


@dataclass(frozen=True)
class StandardInput:
    pass


@dataclass(frozen=True)
class Clipboard:
    pass


type Name = Day | PackLevel | Page | Endless | Inline
type Source = Name | File | StandardInput | Clipboard

TUTORIAL = PackLevel("tutorial")
ENDLESS = tuple(Endless(mode, difficulty) for mode in MODES for difficulty in DIFFICULTIES)
_ENDLESS_NAMES = {str(source): source for source in ENDLESS}


def parse_source(text: str | os.PathLike[str]) -> Source:
    """What a person means by a LEVEL. A file that exists comes before a level of the same name."""
    if text == "-":
        return StandardInput()
    if isinstance(text, str) and not os.path.isfile(text) and (name := parse_name(text)):
        return name
    return File(Path(os.path.expanduser(text)))


def parse_pasted(text: str) -> Source:
    """What was pasted or typed into the app: a level itself, or the name of one."""
    line = text.strip().strip("'\"")
    if _is_challenge(line) and not line.startswith(("/", "file://")):
        return parse_source(line)  # Its sender's name must not pass for a dropped file's.
    if len(line.splitlines()) == 1 and not line.startswith(("{", "<")) and line != "-":
        return _dropped_file(text.strip()) or parse_source(line)
    return Inline(text)


def unwrapped(message: str) -> str:
    """One line, without the breaks and quote marks that a chat app may put anywhere in a code."""
    return "".join(line.strip().lstrip(">|│ \t") for line in message.splitlines())


def _is_challenge(text: str) -> bool:
    return bool(CHALLENGE_CODE.search(unwrapped(text))) and not _FILE_NAME.fullmatch(text)


def _dropped_file(text: str) -> File | None:
    """A terminal escapes the name of a file that is dropped on it, or makes it a link."""
    names = [unquote(text.removeprefix("file://"))]
    with suppress(ValueError):
        names += [word for word in shlex.split(text[:4096]) if os.path.isabs(word)]
    files = [name for name in names if os.path.isfile(name) and name != text]
    if len(set(files)) > 1:
        raise LevelError(f"those are {len(set(files))} files: open one at a time")
    return File(Path(files[0])) if files else None


def named_in(message: str) -> Name | None:
    """The level that share text or a link in a message names. Raises LevelError for several."""
    names: set[Name] = set()
    for game, number, bonus in re.findall(_SHARED_DAY, message):
        days = timedelta(int(number) - 1)
        is_ours = game == "enclose-tui"
        names.add(Day(FIRST_DAY + days, bool(bonus)) if is_ours else Page(WEB_FIRST_DAY + days))
    for title, number in re.findall(_SHARED_PACK, message):
        names.update(PackLevel(pack, number) for pack in PACKS if PACKS[pack] == title)
    for day, level_id in re.findall(
        rf"enclose\.horse/play/(?:({_DATE})|({LEVEL_ID}))(?![\w-])", message
    ):
        names.add(Page(_parse_date(day), level_id or None))
    if len(names) > 1:
        raise LevelError(f"this names {len(names)} levels: open one at a time")
    return next(iter(names), None)


def parse_name(text: str) -> Name | None:
    """The level that `text` names without a file, if any. Raises LevelError for a near miss."""
    if _is_challenge(text):
        return Inline(text)
    pack, _, name = text.partition("/")
    if pack in PACKS and "." not in name:
        return PackLevel(pack, name or "1")
    if day := _DAY.fullmatch(text):
        return Day(_parse_date(day[2]), bonus=day[1] == "bonus")
    if page := _PAGE_NAME.fullmatch(text) or _PAGE_LINK.fullmatch(text):
        return Page(_parse_date(page[1]), *page.groups()[1:])
    if CODE.search(text) and not _FILE_NAME.fullmatch(text):
        return Inline(text)
    if " " in text.strip() and (shared := named_in(text)):
        return shared
    if _OFFICIAL.match(text):
        raise LevelError("expected official, official:YYYY-MM-DD or an enclose.horse/play/ link")
    return _ENDLESS_NAMES.get(text)


def _parse_date(text: str | None) -> date | None:
    try:
        return date.fromisoformat(text) if text else None
    except ValueError:
        raise LevelError(f"there is no such date as {text}") from None
