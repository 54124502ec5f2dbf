"""Writing a file so that a crash leaves the old one or the new one, never half of either."""

import os
import shutil
from collections.abc import Iterator
from itertools import count
from pathlib import Path


def write_atomically(path: Path, text: str) -> None:
    if path.exists() and not path.is_file():  # A device or a pipe must not be replaced.
        path.write_text(text, encoding="utf-8", newline="\n")
        return
    path = path.resolve()
    temporary = path.with_name(f".enclose-{os.getpid()}-{os.urandom(4).hex()}.tmp")
    try:
        with temporary.open("x", encoding="utf-8", newline="\n") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, temporary)
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)


def numbered(path: Path) -> Iterator[Path]:
    """`path`, and then the names beside it: `pond-2.txt`, `pond-3.txt` and so on."""
    yield path
    for number in count(2):
        yield path.with_stem(f"{path.stem}-{number}")
