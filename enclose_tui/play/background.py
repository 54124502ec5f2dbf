"""Work on a thread that never holds up the player, not even when they quit."""

import atexit
import threading
import weakref
from collections.abc import Callable

from enclose_tui.rules import LevelError
from enclose_tui.solver.work import Work
from enclose_tui.storage.log import log_error

_running: weakref.WeakSet[threading.Thread] = weakref.WeakSet()
_exiting = threading.Event()


class Background[Value]:
    """`notify` is called, on the thread, once there is a `result` or an `error`.

    Any error but the `expected` kind is logged.
    """

    def __init__(
        self,
        work: Work[Value],
        notify: Callable[[], object],
        expected: type[Exception] = LevelError,
    ) -> None:
        self.result: Value | None = None
        self.error: Exception | None = None
        self.done = False
        self._cancelled = False
        thread = threading.Thread(target=self._run, args=(work, notify, expected), daemon=True)
        _running.add(thread)
        thread.start()

    def cancel(self) -> None:
        self._cancelled = True

    def _run(
        self, work: Work[Value], notify: Callable[[], object], expected: type[Exception]
    ) -> None:
        try:
            while not self._cancelled and not _exiting.is_set():
                next(work)
            return
        except StopIteration as end:
            self.result = end.value
        except Exception as error:  # Whatever went wrong becomes a message, never a lost game.
            self.error = error
            if not isinstance(error, expected):
                log_error("In the background", error)
        self.done = True
        if not self._cancelled:
            notify()


@atexit.register
def _let_native_code_return() -> None:
    """HiGHS must not be running while the process is torn down. It returns within one slice."""
    _exiting.set()
    for thread in list(_running):
        thread.join(0.2)
