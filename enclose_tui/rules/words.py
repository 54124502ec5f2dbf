"""Text for messages: outside text made safe, and plurals."""

import re
import unicodedata

MAX_NAME_LENGTH = 80
# Control codes, lone surrogates and direction overrides would act on the terminal.
_UNPRINTABLE = {"Cc", "Cs", "Cf"}
_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_ESCAPE_CODE = re.compile(r"\x1b\[[0-9;]*+[A-Za-z]")


def plain_text(text: str, limit: int = MAX_NAME_LENGTH) -> str:
    """Outside text as one printable line of bounded length."""
    line = " ".join(_ESCAPE_CODE.sub("", text).split())[: 4 * limit]
    line = "".join(c for c in line if unicodedata.category(c) not in _UNPRINTABLE)
    line = " ".join(line.split())
    return line if len(line) <= limit else line[: limit - 1] + "…"


def count(number: int, noun: str) -> str:
    return f"{number} {plural(number, noun)}"


def plural(number: int, noun: str) -> str:
    if number == 1 or noun.endswith("s"):
        return noun
    return f"{noun[:-1]}ies" if noun.endswith("ry") else f"{noun}s"


def spelt(number: int) -> str:
    return _NUMBERS[number] if number < len(_NUMBERS) else str(number)
