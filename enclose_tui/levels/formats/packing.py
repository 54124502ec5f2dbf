"""Lines of text as letters that survive a chat: base 32 of a checksum and the deflated text."""

import base64
import re
import zlib
from collections.abc import Iterable

from enclose_tui.rules import MAX_CELLS, LevelError

_BARE_DEFLATE = -15


def pack(lines: Iterable[str]) -> str:
    data = "\n".join(lines).encode()
    packed = zlib.crc32(data).to_bytes(4) + zlib.compress(data, 9, _BARE_DEFLATE)
    return base64.b32encode(packed).decode().rstrip("=").lower()


def unpack(text: str, kind: str, least_lines: int, most_bytes: int) -> list[str]:
    """The letters may be wrapped and have words after them, as their own data says where they end.

    Raises LevelError, which speaks of the code as a `kind`.
    """
    letters = re.sub(r"[^a-z2-7]", "", text.lower())
    damaged = LevelError(f"this {kind} is damaged or incomplete: copy it again, whole")
    try:
        packed = base64.b32decode(letters + "a" * (-len(letters) % 8), casefold=True)
        data = zlib.decompressobj(_BARE_DEFLATE).decompress(packed[4:], most_bytes)
    except ValueError, zlib.error:
        raise damaged from None
    if len(data) == most_bytes:
        raise LevelError(f"this {kind} holds more than the limit of {MAX_CELLS:,} cells")
    lines = data.decode(errors="replace").split("\n")
    if zlib.crc32(data).to_bytes(4) != packed[:4] or len(lines) < least_lines:
        raise damaged
    return lines
