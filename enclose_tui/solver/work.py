"""Long computations as generators, so that callers own stopping, pausing and time limits."""

import time
from collections.abc import Callable, Generator

type Work[Value] = Generator[None, None, Value]  # yields wherever it may be paused or dropped


def deadline_after(seconds: float | None) -> float:
    return float("inf") if seconds is None else time.monotonic() + seconds


def until[Value](deadline: float, work: Work[Value]) -> Work[Value | None]:
    """`work`, dropped with the result None if it is still going at the deadline."""
    try:
        while True:
            next(work)
            if time.monotonic() >= deadline:
                return None
            yield
    except StopIteration as end:
        result: Value = end.value
        return result


def within[Value](steps: int, work: Work[Value]) -> Work[Value | None]:
    """Like `until`, but the same on any machine."""
    try:
        for _ in range(steps):
            yield next(work)
    except StopIteration as end:
        result: Value = end.value
        return result
    return None


def as_work[Value](job: Callable[[], Value]) -> Work[Value]:
    yield
    return job()


def finish[Value](work: Work[Value]) -> Value:
    try:
        while True:
            next(work)
    except StopIteration as end:
        result: Value = end.value
        return result
