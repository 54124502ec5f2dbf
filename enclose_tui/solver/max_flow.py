"""SciPy's maximum flow, in a process of its own.

One flow on a large board holds the interpreter lock for up to a second and cannot be stopped.
In this process it would freeze the game and overrun time limits.
"""

import pickle
import queue
import subprocess
import sys
import threading
import weakref
from collections.abc import Generator
from typing import IO

import numpy as np
from numpy.typing import NDArray

from enclose_tui.solver.results import SolverError

type Integers = NDArray[np.int32]
type Reply = tuple[int, NDArray[np.bool_]]
_PATIENCE_SECONDS = 0.05


class MaxFlow:
    """Flows through one set of arcs, from the last vertex but one to the last."""

    def __init__(self, tails: Integers, heads: Integers, vertices: int) -> None:
        self._graph = (tails, heads, vertices)
        self._requests: queue.SimpleQueue[object] = queue.SimpleQueue()
        self._replies: queue.SimpleQueue[Reply | None] = queue.SimpleQueue()
        process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            start_new_session=True,  # Ctrl+C is for the parent to handle
        )
        relay = (process, self._requests, self._replies)
        threading.Thread(target=_relay, args=relay, daemon=True).start()
        weakref.finalize(self, self._requests.put, None)
        weakref.finalize(self, process.kill)

    def solve(self, capacities: Integers) -> Generator[None, None, Reply]:
        """The flow's value, and which vertices are on the source's side of the minimum cut."""
        self._requests.put((*self._graph, capacities))
        while True:
            try:
                reply = self._replies.get(timeout=_PATIENCE_SECONDS)
            except queue.Empty:
                yield
                continue
            if reply is None:
                raise SolverError("the maximum flow process ended early")
            return reply


def _relay(
    process: subprocess.Popen[bytes],
    requests: queue.SimpleQueue[object],
    replies: queue.SimpleQueue[Reply | None],
) -> None:
    try:
        with process:
            assert process.stdin and process.stdout
            for request in iter(requests.get, None):
                _send(request, process.stdin)
                replies.put(pickle.load(process.stdout))
    except OSError, EOFError, pickle.UnpicklingError:
        replies.put(None)


def _send(message: object, pipe: IO[bytes]) -> None:
    pickle.dump(message, pipe)
    pipe.flush()


def _serve() -> None:
    from scipy.sparse import csr_array
    from scipy.sparse.csgraph import breadth_first_order, maximum_flow

    while True:
        tails, heads, vertices, capacities = pickle.load(sys.stdin.buffer)
        source, sink = vertices - 2, vertices - 1
        graph = csr_array((capacities, (tails, heads)), shape=(vertices, vertices))
        graph.eliminate_zeros()
        result = maximum_flow(graph, source, sink)
        reached = np.zeros(vertices, dtype=bool)
        spare = graph - result.flow > 0
        reached[breadth_first_order(spare, source, return_predecessors=False)] = True
        _send((int(result.flow_value), reached), sys.stdout.buffer)


if __name__ == "__main__":
    _serve()
