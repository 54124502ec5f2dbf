"""What a terminal can draw."""

import codecs
import locale
import os


def draws_emoji(encoding: str | None) -> bool:
    """Python may write UTF-8 whatever the locale says, but the terminal follows the locale."""
    encodings = [encoding or "ascii", *([locale.getencoding()] if os.name == "posix" else [])]
    is_console = os.environ.get("TERM", "").startswith(("linux", "vt", "cons"))
    return not is_console and all(codecs.lookup(each).name == "utf-8" for each in encodings)
