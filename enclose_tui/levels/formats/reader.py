"""Tells the formats apart, by their content and whatever the file is called."""

import json
import re
from functools import partial
from typing import BinaryIO

from enclose_tui.levels.formats import emoji, printed, table
from enclose_tui.levels.formats.challenge_code import read_challenge
from enclose_tui.levels.formats.code import read_code
from enclose_tui.levels.formats.json import read_json
from enclose_tui.levels.formats.page import read_page
from enclose_tui.levels.formats.questions import UncheckedPictureError, asking
from enclose_tui.levels.formats.raw_level import RawLevel
from enclose_tui.levels.formats.text import read_text
from enclose_tui.levels.puzzle import Puzzle
from enclose_tui.levels.source import CODE, Name, named_in
from enclose_tui.rules import LevelError, cell_name, count

MAX_BYTES = 1024 * 1024
MAX_PICTURE_BYTES = 64 * MAX_BYTES
_MOST_LINES = 100_000
_PICTURE = re.compile(rb"\x89PNG\r\n|\xff\xd8\xff|RIFF....WEBP", re.DOTALL)
_JSON = re.compile(r"""\s*(\{\s*["}']|\[\s*[\[{"\]]|"\s*[{\[])""")
_QUOTED_JSON = re.compile(r"\s*+'([{\[].*)'\s*", re.DOTALL)  # as a browser's console shows it
_COMMENT = re.compile(r"^[ \t]*+(//|#).*", re.MULTILINE)
_FENCE = re.compile(r"^[ \t]*+```(?![^\n]*pen\d).*", re.MULTILINE)
_QUOTE_MARK = re.compile(r"^> ?", re.MULTILINE)
_PAGE = re.compile(
    r"^[ \t]*+(<(!doctype|html|script|head|body|!--)|window\.__)", re.IGNORECASE | re.MULTILINE
)
_ANIMAL_ON_GROUND = re.compile(r"[.~][HS]|[HS][.~]|^[ \t]*+(budget|walls) *[:=]", re.MULTILINE)
_SURELY_A_LEVEL = re.compile(r'^[ \t]*+((budget|walls) *[:=]|[.~]{2}\S++$)|"map"', re.MULTILINE)


def read_stream(
    stream: BinaryIO,
    budget: int | None = None,
    mode: str | None = None,
    *,
    shows_pictures: bool = False,
) -> Puzzle | Name:
    """With `shows_pictures`, any picture raises UncheckedPictureError, however well it reads."""
    data = stream.read(MAX_BYTES + 1)
    if _PICTURE.match(data):
        return _read_picture(
            data + stream.read(MAX_PICTURE_BYTES - MAX_BYTES), budget, mode, shows_pictures
        )
    _check_size(len(data))
    return read_puzzle(data.decode(json.detect_encoding(data), errors="replace"), budget, mode)


def read_puzzle(text: str, budget: int | None = None, mode: str | None = None) -> Puzzle | Name:
    """A message that only names a level, as share text does, gives that name."""
    _check_size(len(text))
    if "\0" in text:
        raise LevelError("this is binary data, not a level or a PNG, JPEG or WebP picture")
    text = re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff"))
    if text.count("\n") > _MOST_LINES:
        raise LevelError(f"this is over the limit of {_MOST_LINES:,} lines for a level")
    if challenged := _challenge_in(text):
        return challenged
    text = _QUOTE_MARK.sub("", _FENCE.sub("", text))
    if quoted := _QUOTED_JSON.fullmatch(text):
        text = re.sub(r"\\([\\'])", r"\1", quoted[1])
    if _JSON.match(uncommented := _COMMENT.sub("", text)):
        return asking(partial(read_json, uncommented), budget, mode)
    if _PAGE.search(text):
        return asking(partial(read_page, text), budget, mode)
    if not (_ANIMAL_ON_GROUND.search(text) or CODE.search(text)) and (name := named_in(text)):
        return name
    return asking(
        lambda budget, mode: Puzzle(_raw_level(text, mode).level(budget, mode)), budget, mode
    )


def _challenge_in(text: str) -> Puzzle | None:
    try:
        return read_challenge(text)
    except LevelError:
        if _SURELY_A_LEVEL.search(text):  # Its name only looks like the start of a code.
            return None
        raise


def _raw_level(text: str, mode: str | None) -> RawLevel:
    if CODE.search(text) and not _ANIMAL_ON_GROUND.search(CODE.sub("", text)):
        return read_code(text)
    if printed.is_printed(text):
        return printed.read_printed(text)
    if emoji.is_emoji_map(text):
        text = emoji.emoji_as_text(text)
    if delimiter := table.delimiter_of(text):
        text = table.table_as_text(text, delimiter)
    return read_text(text, mode)


def _read_picture(data: bytes, budget: int | None, mode: str | None, is_shown: bool) -> Puzzle:
    if len(data) > MAX_PICTURE_BYTES:
        raise LevelError("this is over the limit of 64 MB for a picture")

    from enclose_tui.levels.formats.picture.reader import read_picture  # This loads Pillow.

    rows, doubtful = read_picture(data)
    if not (is_shown or doubtful or budget is None):
        return Puzzle(RawLevel(rows, is_ours=True).level(budget, mode))
    fault = "a picture does not give its budget: use --budget"
    if doubtful:
        names = ", ".join(map(cell_name, sorted(doubtful)[:6])) + ", ..." * (len(doubtful) > 6)
        fault = f"{count(len(doubtful), 'tile')} not recognised, at {names}"
        fault += ": use a picture of the board without walls, or mend it in 'enclose play'"
    raise UncheckedPictureError(fault, rows, doubtful, budget, mode)


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise LevelError("this is over the limit of 1 MB for a level")
