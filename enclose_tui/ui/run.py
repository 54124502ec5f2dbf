"""Runs the app, and says afterwards what the player should not miss."""

import signal
import sys

from enclose_tui.storage.log import log_error
from enclose_tui.ui.app import EncloseApp
from enclose_tui.ui.opening import Opening


def run(opening: Opening, *, ascii_tiles: bool) -> int:
    # At the usual 5 ms, a busy solver thread makes each key wait several turns for the lock.
    sys.setswitchinterval(0.0005)
    app = EncloseApp(opening, ascii_tiles=ascii_tiles)
    app.error_console.record = True  # Textual catches an error, and prints its traceback here.
    signal.signal(signal.SIGTERM, lambda *_: app.call_later(app.exit))
    try:
        app.run()
    finally:
        app.player.close()
    if app.return_code and (where := log_error("The app", app.error_console.export_text())):
        print(f"enclose: an unexpected error. {where}", file=sys.stderr)
    if app.last_share:  # Here any terminal can select it, with no border in the way.
        print(app.last_share)
    if problem := app.player.problem:
        outcome = "" if app.player.lost_changes else ". The next run takes up what is waiting"
        path = app.player.saves.database.path
        print(f"enclose: not saved to {path}: {problem}{outcome}", file=sys.stderr)
    return app.return_code or 0
