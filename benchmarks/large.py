"""Proofs, early answers, overrun and memory on hard boards, each in a process of its own."""

import json
import re
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import click

from benchmarks.common import folders_argument, level_files
from enclose_tui import improvements, load_level

EARLY_SECONDS = 5


def peak_megabytes():
    """Of this process and its live children, from Linux's /proc."""
    children = Path("/proc/thread-self/children").read_text().split()
    statuses = "".join(Path(f"/proc/{pid}/status").read_text() for pid in ["self", *children])
    return sum(map(int, re.findall(r"VmHWM:\s*(\d+)", statuses))) // 1024


def measure(file, limit):
    level = load_level(file)
    start, first, early, megabytes = time.perf_counter(), None, None, 0
    for best in improvements(level, limit):
        now = time.perf_counter() - start
        megabytes = max(megabytes, peak_megabytes())
        if best.score is not None:
            first = first or now
            early = best.score if now <= EARLY_SECONDS else early
    seconds = time.perf_counter() - start
    return best, seconds, first or seconds, early, max(megabytes, peak_megabytes())


@click.command(help=__doc__)
@folders_argument
@click.option("--limit", default=10.0, help="Seconds for each board.")
def main(folders, limit):
    proven = good_early = overrun = memory = slowest_first = 0
    files = level_files(*folders)
    for file in files:
        with ProcessPoolExecutor(1) as pool:
            best, seconds, first, early, megabytes = pool.submit(measure, file, limit).result()
        data = json.loads(file.read_text(encoding="utf-8")) if file.suffix == ".json" else {}
        known = data.get("bestKnownScore", data.get("optimalScore", best.score or 0))
        proven += best.proven
        good_early += early is not None and early >= known - abs(known) / 10
        overrun, memory = max(overrun, seconds - limit), max(memory, megabytes)
        slowest_first = max(slowest_first, first)
        click.echo(
            f"{file.name}: {best.status} {best.score} (at most {best.bound}, known {known})"
            f" in {seconds:.2f} s; first answer at {first:.2f} s;"
            f" {early} at {EARLY_SECONDS} s; {megabytes} MB"
        )
    click.echo(
        f"Of {len(files)}: {proven} proven, {good_early} within 10% of the known score at"
        f" {EARLY_SECONDS} s. At worst: first answer at {slowest_first:.2f} s,"
        f" {overrun:.2f} s over the limit, {memory} MB."
    )


if __name__ == "__main__":
    main()
