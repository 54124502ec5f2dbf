"""A level as one line for a friend: `pen1-`, then base 32 of a checksum and deflated text."""

import base64
import re
import zlib

from enclose_tui.levels.formats.raw_level import RawLevel
from enclose_tui.levels.formats.text import write_map
from enclose_tui.levels.source import CODE
from enclose_tui.rules import MAX_CELLS, Level, LevelError

_VERSION = "1"
_MAX_DECODED_BYTES = 2 * MAX_CELLS + 2_000  # a board one cell wide, and the names
_BARE_DEFLATE = -15


def write_code(level: Level) -> str:
    fields = [level.mode.name, str(level.budget), level.name, level.author, write_map(level)]
    data = "\n".join(fields).encode()
    packed = zlib.crc32(data).to_bytes(4) + zlib.compress(data, 9, _BARE_DEFLATE)
    return f"pen{_VERSION}-{base64.b32encode(packed).decode().rstrip('=').lower()}"


def read_code(message: str) -> RawLevel:
    """The code may be wrapped and have words after it, as its own data says where it ends."""
    starts = list(CODE.finditer(message))
    if len(starts) > 1:
        raise LevelError(f"there are {len(starts)} level codes here: open one at a time")
    if starts[0][1] != _VERSION:
        raise LevelError("this level code is from a newer enclose-tui: upgrade to open it")
    letters = re.sub(r"[^a-z2-7]", "", message[starts[0].end() :].lower())
    damaged = LevelError("this level code is damaged or incomplete: copy it again, whole")
    try:
        packed = base64.b32decode(letters + "a" * (-len(letters) % 8), casefold=True)
        data = zlib.decompressobj(_BARE_DEFLATE).decompress(packed[4:], _MAX_DECODED_BYTES)
        if len(data) == _MAX_DECODED_BYTES:
            raise LevelError(f"this level code holds more than the limit of {MAX_CELLS:,} cells")
        mode, budget, name, author, *rows = data.decode().split("\n")
    except LevelError:
        raise
    except ValueError, zlib.error:
        raise damaged from None
    if zlib.crc32(data).to_bytes(4) != packed[:4]:
        raise damaged
    return RawLevel(rows, budget, mode, name, author, is_ours=True)
