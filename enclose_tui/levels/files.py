"""Writing a file so that a crash leaves the old one or the new one, never half of either."""

import os
import shutil
from pathlib import Path


def write_atomically(path: Path, text: str) -> None:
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
