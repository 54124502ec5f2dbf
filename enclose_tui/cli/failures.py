"""How a command ends badly: with one line, and status 2 for bad input or 1 for anything else."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any

import click

from enclose_tui.rules import IllegalWallError, LevelError, plain_text
from enclose_tui.solver.results import SolverError
from enclose_tui.storage.log import log_error

_DISK_FAULTS = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO)


class Failure(click.ClickException):
    def show(self, file: IO[Any] | None = None) -> None:
        click.echo(f"enclose: {plain_text(self.message, 500)}", file, err=True)


class BadInput(Failure):
    exit_code = 2


class OneLineFailures(click.Group):
    def main(self, *arguments: Any, **options: Any) -> Any:
        try:
            try:
                return super().main(*arguments, **options)
            finally:
                sys.stdout.flush()
        except Exception as error:
            explained(error).show()
            _drop_unwritten_output()
            sys.exit(1)


def explained(error: Exception, subject: str = "") -> Failure:
    if isinstance(error, OSError) and error.errno in _DISK_FAULTS:
        return Failure(f"{subject}the output cannot be written: {error.strerror}")
    kind = "the solver failed" if isinstance(error, SolverError) else "an unexpected error"
    return Failure(f"{subject}{kind}: {error}. {log_error('A command', error)}")


@contextmanager
def refusing(subject: str = "") -> Iterator[None]:
    try:
        yield
    except (LevelError, IllegalWallError) as error:
        shown = subject if len(subject) < 200 else subject[:40] + "..."
        raise BadInput(f"{shown}: {error}" if subject else str(error)) from error


@contextmanager
def refusing_path(path: Path) -> Iterator[None]:
    """A wrong place to write is bad input, and a full disk is not."""
    try:
        yield
    except OSError as error:
        kind = Failure if error.errno in _DISK_FAULTS else BadInput
        raise kind(f"{path}: cannot be written to: {error.strerror}") from error


def _drop_unwritten_output() -> None:
    """Python would try to flush it again on the way out, and print a second error."""
    with suppress(OSError), open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), sys.stdout.fileno())
