"""A second process, for a call that holds the interpreter lock and cannot be stopped.

Calls travel over `multiprocessing`'s connections. Its `Process` does not suit a library, as that
runs the caller's script again unless the script guards against it.
"""

import os
import subprocess
import sys
import weakref
from collections import defaultdict, deque
from collections.abc import Callable
from multiprocessing.connection import Client, Listener

from enclose_tui.solver.results import SolverError
from enclose_tui.solver.work import Work

_PATIENCE_SECONDS = 0.05
_KEY = "ENCLOSE_WORKER_KEY"

# Starting a worker costs as much as several flows, so one is kept. It is filed by its owner's
# process number, as a fork that shared it would get the replies to another's calls.
_spare: defaultdict[int, deque[_Worker]] = defaultdict(lambda: deque(maxlen=1))


def in_worker[*Arguments, Value](
    function: Callable[[*Arguments], Value], *arguments: *Arguments
) -> Work[Value]:
    """The function's value. Dropping this work kills the process that is busy with it."""
    spare = _spare[os.getpid()]
    try:
        worker = _take(spare)
        worker.connection.send((function, arguments))
        while not worker.connection.poll(_PATIENCE_SECONDS):
            yield
        value: Value = worker.connection.recv()
    except (OSError, EOFError) as error:
        raise SolverError("the solver's second process ended early, or could not start") from error
    spare.append(worker)
    return value


def _take(spare: deque[_Worker]) -> _Worker:
    try:
        worker = spare.pop()
    except IndexError:
        return _Worker()
    return worker if worker.process.poll() is None else _Worker()


class _Worker:
    def __init__(self) -> None:
        key = os.urandom(32).hex()
        with Listener(authkey=key.encode()) as listener:
            self.process = subprocess.Popen(
                [sys.executable, "-P", "-m", __name__, str(listener.address)],
                env=os.environ | {_KEY: key, "PYTHONPATH": os.pathsep.join(sys.path)},
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                start_new_session=True,  # Ctrl+C is for the parent to handle
            )
            weakref.finalize(self, _end, self.process)
            # A listener would wait for ever for a process that failed to start.
            assert self.process.stdout
            if not self.process.stdout.readline():
                raise EOFError
            self.connection = listener.accept()


def _end(process: subprocess.Popen[bytes]) -> None:
    with process:
        process.kill()


def _serve() -> None:
    print("started", flush=True)
    with Client(sys.argv[1], authkey=os.environ[_KEY].encode()) as connection:
        while True:
            function, arguments = connection.recv()
            connection.send(function(*arguments))


if __name__ == "__main__":
    _serve()
