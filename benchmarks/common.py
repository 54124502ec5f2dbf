"""What the benchmarks share: their levels, and how figures are shown."""

from math import ceil
from pathlib import Path
from statistics import median

import click

folders_argument = click.argument(
    "folders", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path)
)


def level_files(*folders):
    return [
        f for folder in folders for f in (sorted(folder.iterdir()) if folder.is_dir() else [folder])
    ]


def percentile(values, percent):
    return sorted(values)[ceil(len(values) * percent / 100) - 1]


def ms(seconds):
    return f"{1000 * seconds:.1f} ms"


def spread(seconds):
    figures = median(seconds), percentile(seconds, 99), max(seconds)
    return (
        "median {}, 99th percentile {}, worst {}".format(*map(ms, figures)) + f", n={len(seconds)}"
    )
