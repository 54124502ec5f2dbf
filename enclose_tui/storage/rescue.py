"""Changes that the saves had not taken by the time of quitting wait beside them, as an export."""

import os
from contextlib import suppress
from pathlib import Path

from enclose_tui.levels.files import write_atomically
from enclose_tui.storage.database import Database


class Rescue:
    """Merges in what earlier runs left, and leaves what this one could not write."""

    def __init__(self, database: Database, folder: Path) -> None:
        self._database, self._folder = database, folder
        self._merged: list[Path] = []
        for path in sorted(folder.glob("pending-*.json")):
            from enclose_tui.storage.export import ExportError, read_export  # It is seldom needed.

            with suppress(OSError, ExportError), path.open("rb") as file:
                database.change(read_export(file).merge_into)
                self._merged.append(path)

    def finish(self) -> bool:
        """Call once the database is closed. Returns whether all is on the disk somewhere."""
        database = self._database
        with suppress(OSError):
            if database.has_pending:
                from enclose_tui.storage.export import write_export

                path = self._folder / f"pending-{os.urandom(4).hex()}.json"
                write_atomically(path, database.read(write_export))
            while self._merged:
                self._merged.pop().unlink(missing_ok=True)
            return True
        return False
