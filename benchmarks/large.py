"""Proofs, early answers, overrun and memory on hard boards, each in a process of its own."""

import json
import os
import re
import time
from concurrent.futures import ProcessPoolExecutor, wait
from contextlib import suppress
from pathlib import Path

import click

from benchmarks.common import folders_argument, level_files
from enclose_tui import improvements, load_level

QUICK_SECONDS = 2


def peak_kilobytes(pid):
    """Of a process and its live children, from Linux's /proc."""
    with suppress(OSError):  # it may have just ended
        own = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
        return sum([*map(int, own), *map(peak_kilobytes, children)])
    return 0


def measure(file, limit, early_seconds):
    level = load_level(file)
    start, first, early = time.perf_counter(), None, None
    for best in improvements(level, limit):
        now = time.perf_counter() - start
        if best.score is not None:
            first = first or now
            early = best.score if now <= early_seconds else early
    seconds = time.perf_counter() - start
    return best, seconds, first or seconds, early


def measure_apart(*question):
    with ProcessPoolExecutor(1) as pool:
        pid = pool.submit(os.getpid).result()
        job, kilobytes = pool.submit(measure, *question), 0
        while not job.done():
            wait([job], timeout=0.05)
            kilobytes = max(kilobytes, peak_kilobytes(pid))
        return *job.result(), kilobytes // 1024


@click.command(help=__doc__)
@folders_argument
@click.option("--limit", default=10.0, help="Seconds for each board.")
@click.option("--early", "early_seconds", default=1.0, help="When to look at the answer so far.")
def main(folders, limit, early_seconds):
    proven = quick = best_early = good_early = overrun = memory = slowest_first = 0
    files = level_files(*folders)
    for file in files:
        best, seconds, first, early, megabytes = measure_apart(file, limit, early_seconds)
        data = json.loads(file.read_text(encoding="utf-8")) if file.suffix == ".json" else {}
        known = data.get("bestKnownScore") or data.get("optimalScore") or best.score or 0
        proven += best.proven
        quick += best.proven and seconds <= QUICK_SECONDS
        best_early += early is not None and early >= known
        good_early += early is not None and early >= known - abs(known) / 10
        overrun, memory = max(overrun, seconds - limit), max(memory, megabytes)
        slowest_first = max(slowest_first, first)
        click.echo(
            f"{file.name}: {best.status} {best.score} (at most {best.bound}, known {known})"
            f" in {seconds:.2f} s; first answer at {first:.2f} s;"
            f" {early} at {early_seconds} s; {megabytes} MB"
        )
    click.echo(
        f"Of {len(files)}: {proven} proven, {quick} within {QUICK_SECONDS} s. At {early_seconds} s,"
        f" {best_early} have the known score and {good_early} are within 10% of it."
        f" At worst: first answer at {slowest_first:.2f} s,"
        f" {overrun:.2f} s over the limit, {memory} MB."
    )


if __name__ == "__main__":
    main()
