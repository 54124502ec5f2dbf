"""Where the player's things are kept."""

import os
from pathlib import Path

from platformdirs import user_data_path


def home() -> Path:
    return Path(os.environ.get("ENCLOSE_HOME") or user_data_path("enclose-tui", appauthor=False))
