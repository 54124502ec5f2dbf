import re
import shlex
from datetime import date
from pathlib import Path

import pytest

from enclose_tui.levels.source import (
    Day,
    Endless,
    File,
    PackLevel,
    Page,
    parse_name,
    parse_pasted,
    parse_source,
)

NAMES = {
    "today": Day(),
    "bonus/2026-07-06": Day(date(2026, 7, 6), bonus=True),
    "sheep/3": PackLevel("sheep", "3"),
    "official": Page(),
    "official:2026-03-01/bonus1/costlywalls": Page(date(2026, 3, 1), "bonus1", "costlywalls"),
    "enclose.horse/play/Ab_c-1": Page(level_id="Ab_c-1"),
    "endless/classic/hard": Endless("classic", "hard"),
}


@pytest.mark.parametrize("name", NAMES)
def test_a_name_reads_and_writes_back(name):
    assert (parse_source(name), str(NAMES[name])) == (NAMES[name], name)


def test_a_file_takes_a_typed_name_but_never_a_stored_one(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("today").touch()
    assert (parse_source("today"), parse_name("today")) == (File(Path("today")), Day())


def test_a_file_dropped_on_the_terminal_is_found_however_it_is_escaped(tmp_path):
    (path := tmp_path / "Screen Shot (1)'s.png").touch()
    for text in (
        path.as_uri(),
        shlex.quote(str(path)),
        re.sub(r"([ ()'])", r"\\\1", str(path)) + " ",
    ):
        assert parse_pasted(text) == File(path)
