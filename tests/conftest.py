import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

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
    return tmp_path / "home"


@pytest.fixture
def outside_set():
    """A folder of other people's `levels` and `files`, which are not part of this project."""
    if "ENCLOSE_OUTSIDE_SET" not in os.environ:
        pytest.skip("ENCLOSE_OUTSIDE_SET is not set")
    return Path(os.environ["ENCLOSE_OUTSIDE_SET"])
