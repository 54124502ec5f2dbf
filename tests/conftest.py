import locale
import os
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from enclose_tui.levels import calendar
from enclose_tui.levels.formats.text import write_text
from enclose_tui.play import stopwatch
from enclose_tui.play.adviser import Adviser
from enclose_tui.play.player import Player
from tests.boards import POND, level
from tests.site import serving

_common = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
settings.register_profile("quick", max_examples=80, derandomize=True, **_common)
settings.register_profile("thorough", max_examples=2000, **_common)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the player's saves, or any server but one of its own."""
    monkeypatch.setenv("ENCLOSE_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("ENCLOSE_SITE", "unset://")
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.delenv("TMUX", raising=False)
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("COLORTERM", "truecolor")
    monkeypatch.setattr(locale, "getencoding", lambda: "UTF-8")
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def stop_advisers(monkeypatch):
    started, start = [], Adviser.start
    monkeypatch.setattr(Adviser, "start", lambda adviser: started.append(adviser) or start(adviser))
    yield
    for adviser in started:
        adviser.stop()


@pytest.fixture
def outside_set():
    """A folder of other people's `levels` and `files`, which are not part of this project."""
    if "ENCLOSE_OUTSIDE_SET" not in os.environ:
        pytest.skip("ENCLOSE_OUTSIDE_SET is not set")
    return Path(os.environ["ENCLOSE_OUTSIDE_SET"])


@pytest.fixture
def site(monkeypatch):
    with serving() as server:
        monkeypatch.setenv("ENCLOSE_SITE", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield server


@pytest.fixture
def set_today(monkeypatch):
    return lambda day: monkeypatch.setattr(calendar, "today", lambda: date.fromisoformat(str(day)))


@pytest.fixture
def wait(monkeypatch):
    """Lets some seconds pass for the stopwatches, which otherwise stand still."""
    waits = []
    monkeypatch.setattr(stopwatch, "monotonic", lambda: sum(waits))
    return waits.append


@pytest.fixture
def pond(tmp_path):
    path = tmp_path / "pond.txt"
    path.write_text(write_text(level(POND, 4, name="Pond")))
    return str(path)


@pytest.fixture
def player():
    with closing(Player()) as player:
        yield player
