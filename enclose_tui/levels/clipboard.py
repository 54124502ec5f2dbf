"""What the system's clipboard holds, which for a picture no terminal can paste."""

import io
from pathlib import Path

from PIL import Image, ImageGrab

from enclose_tui.levels.formats.picture.reader import MAX_PIXELS
from enclose_tui.rules import LevelError


def clipboard_contents() -> bytes | Path:
    """A picture as the bytes of a file, or the file that was copied."""
    try:
        held = ImageGrab.grabclipboard()
    except (NotImplementedError, OSError, Image.DecompressionBombError) as error:
        raise LevelError(
            f"the clipboard cannot be read: {error}. Drop the file on this window"
        ) from None
    if not held:
        raise LevelError("there is no picture on the clipboard")
    if isinstance(held, list):
        return Path(held[0])
    if held.width * held.height > MAX_PIXELS:
        raise LevelError("the picture on the clipboard is too large")
    held.convert("RGB").save(data := io.BytesIO(), "PNG", compress_level=1)
    return data.getvalue()
