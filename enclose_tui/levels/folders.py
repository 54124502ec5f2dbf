"""Where the player's things are kept."""

import os
from pathlib import Path


def home() -> Path:
    from platformdirs import user_data_path  # Most commands keep nothing, and start sooner.

    return Path(os.environ.get("ENCLOSE_HOME") or user_data_path("enclose-tui", appauthor=False))
