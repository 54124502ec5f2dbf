"""Recognises a level by its content, whatever its file is called."""

import json
import re
from typing import BinaryIO

from enclose_tui.levels.formats.code import read_code
from enclose_tui.levels.formats.json import read_json
from enclose_tui.levels.formats.page import read_page
from enclose_tui.levels.formats.text import is_fence, read_text
from enclose_tui.levels.puzzle import Puzzle
from enclose_tui.levels.source import is_code
from enclose_tui.rules import LevelError

MAX_BYTES = 1024 * 1024
_JSON = re.compile(r'\s*(\{\s*["}\']|\[\s*[\[{"\]])')
_COMMENT = re.compile(r"^[ \t]*+(//|#).*", re.MULTILINE)
_PAGE = re.compile(r"^[ \t]*<(!doctype|html|script|head|body|!--)", re.IGNORECASE | re.MULTILINE)


def read_stream(stream: BinaryIO, budget: int | None = None, mode: str | None = None) -> Puzzle:
    data = stream.read(MAX_BYTES + 1)
    _check_size(len(data))
    return read_puzzle(data.decode(json.detect_encoding(data), errors="replace"), budget, mode)


def read_puzzle(text: str, budget: int | None = None, mode: str | None = None) -> Puzzle:
    _check_size(len(text))
    if "\0" in text:
        raise LevelError("this is binary data, not a level")
    text = text.removeprefix("\ufeff")
    unfenced = "\n".join("" if is_fence(line) else line for line in text.split("\n"))
    if _JSON.match(uncommented := _COMMENT.sub("", unfenced)):
        return read_json(uncommented, budget, mode)
    if _PAGE.search(text) or text.lstrip().startswith("window.__"):
        return read_page(text, budget, mode)
    raw = read_code(unfenced) if is_code(unfenced) else read_text(text)
    return Puzzle(raw.level(budget, mode))


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise LevelError("this is over the limit of 1 MB for a level")
