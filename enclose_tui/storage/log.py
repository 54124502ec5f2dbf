"""Where an unexpected error leaves its traceback."""

import traceback
from datetime import datetime

from enclose_tui import __version__
from enclose_tui.levels.folders import home

_LARGEST_LOG = 1024 * 1024


def log_error(doing: str, error: BaseException | str) -> str:
    """Returns a sentence that says where the traceback went, or nothing if the disk refused it."""
    path = home() / "errors.log"
    details = error if isinstance(error, str) else "".join(traceback.format_exception(error))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > _LARGEST_LOG:
            path.replace(path.with_name("errors.old.log"))
        with path.open("a", encoding="utf-8", errors="replace") as log:
            log.write(f"{datetime.now():%Y-%m-%d %H:%M:%S} {__version__} {doing}\n{details}\n")
    except OSError:
        return ""
    return f"The details are in {path}"
