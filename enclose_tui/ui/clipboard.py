"""Copies text by every way that there is, and claims only what is known to have worked."""

import os
import subprocess
from contextlib import suppress

import pyperclip

_TMUX_SECONDS = 3


def copy(text: str) -> str:
    """The terminal has been asked already, and never answers. Returns what to tell the player."""
    is_in_tmux = False
    if "TMUX" in os.environ:  # By default, tmux drops a program's own request.
        with suppress(OSError, subprocess.SubprocessError):
            command = ["tmux", "load-buffer", "-w", "-"]
            subprocess.run(
                command, input=text.encode(), capture_output=True, check=True, timeout=_TMUX_SECONDS
            )
            is_in_tmux = True
    with suppress(pyperclip.PyperclipException, OSError):
        pyperclip.copy(text)
        # Over SSH that is another machine's clipboard, and some tools fail without a word.
        if "SSH_CONNECTION" not in os.environ and pyperclip.paste().split() == text.split():
            return "Copied."
    done = "Copied to tmux's buffer, and offered" if is_in_tmux else "Offered"
    return f"{done} to your terminal's clipboard. It is also printed when you quit."
