"""Runs the app, and says afterwards what the player should not miss."""

import io
import os
import signal
import sys
import threading

from enclose_tui.render.terminal import draws_emoji
from enclose_tui.storage.log import log_error
from enclose_tui.ui.app import EncloseApp
from enclose_tui.ui.opening import Opening

_WATCH_SECONDS = 0.5
_HUNG_UP = 129  # the status that a shell gives a program ended by SIGHUP


def run(opening: Opening, *, ascii_tiles: bool) -> int:
    # At the usual 5 ms, a busy solver thread makes each key wait several turns for the lock.
    sys.setswitchinterval(0.0005)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # A level's name may be in any script.
    app = EncloseApp(opening, ascii_tiles=ascii_tiles or not draws_emoji(sys.stderr.encoding))
    app.error_console.record = True  # Textual catches an error, and prints its traceback here.
    signal.signal(signal.SIGTERM, lambda *_: app.call_later(app.exit))
    if sys.platform != "win32":
        _leave_with_the_terminal(app)
    try:
        app.run()
    finally:
        app.player.close()
    if app.return_code and (where := log_error("The app", app.error_console.export_text())):
        print(f"enclose: an unexpected error. {where}", file=sys.stderr)
    if app.farewell:  # Here any terminal can select it, with no border in the way.
        print(*app.farewell.values(), sep="\n\n")
    if problem := app.player.problem:
        outcome = "" if app.player.lost_changes else ". The next run takes up what is waiting"
        path = app.player.saves.database.path
        print(f"enclose: not saved to {path}: {problem}{outcome}", file=sys.stderr)
    return app.return_code or 0


def _leave_with_the_terminal(app: EncloseApp) -> None:
    """Textual would go on reading a dead terminal for ever, and could not draw its way out."""
    hung_up = threading.Event()

    def watch() -> None:
        while os.isatty(0) and not hung_up.wait(_WATCH_SECONDS):
            pass
        app.player.close()
        os._exit(_HUNG_UP)

    if signal.getsignal(signal.SIGHUP) is signal.SIG_DFL:
        signal.signal(signal.SIGHUP, lambda *_: hung_up.set())
    threading.Thread(target=watch, daemon=True).start()
