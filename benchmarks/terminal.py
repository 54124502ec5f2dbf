"""A program on a real pseudo-terminal, timed by the bytes that it draws."""

import os
import re
import select
import shutil
import subprocess
import sys
import tempfile
import termios
import time
from contextlib import contextmanager
from pathlib import Path

ENCLOSE = str(Path(sys.executable).with_name("enclose"))
_HANG_SECONDS = 30


class Terminal:
    def __init__(self, handle, process, started):
        self._handle, self.process, self.started = handle, process, started

    def wait_for(self, *patterns):
        """The moment by which all of these have been drawn."""
        drawn = b""
        while not all(re.search(pattern.encode(), drawn) for pattern in patterns):
            if not select.select([self._handle], [], [], _HANG_SECONDS)[0]:
                raise TimeoutError(f"never drawn: {patterns}")
            drawn += os.read(self._handle, 1 << 16)
        return time.perf_counter()

    def rest(self, seconds):
        deadline = time.monotonic() + seconds
        while select.select([self._handle], [], [], max(0, deadline - time.monotonic()))[0]:
            os.read(self._handle, 1 << 16)

    def press(self, keys, *patterns):
        """The seconds from these keys until all the patterns are drawn."""
        start = time.perf_counter()
        os.write(self._handle, keys.encode())
        return self.wait_for(*patterns) - start


@contextmanager
def running(*command, saves=None, size=(80, 24)):
    ours, theirs = os.openpty()
    termios.tcsetwinsize(theirs, size[::-1])
    with tempfile.TemporaryDirectory() as home:
        if saves:
            shutil.copy(saves, home)
        settings = {"ENCLOSE_HOME": home, "TERM": "xterm-256color", "COLORTERM": "truecolor"}
        streams = dict.fromkeys(["stdin", "stdout", "stderr"], theirs)
        started = time.perf_counter()
        with subprocess.Popen(command, env=os.environ | settings, **streams) as process:
            try:
                yield Terminal(ours, process, started)
            finally:
                process.kill()
                os.close(ours)
                os.close(theirs)
