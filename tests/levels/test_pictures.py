import json
import struct
import zlib

import pytest
from PIL import Image

from enclose_tui.levels.formats import reader
from enclose_tui.levels.formats.picture.reader import read_picture
from tests.cli.helpers import as_json, enclose
from tests.pictures import FORMS, GRASS, ROWS, drawn, encoded


def renumbered(rows):
    """Which pair of portals gets which number is free."""
    order = {}
    return [order.setdefault(c, len(order)) if c.isdigit() else c for c in "\n".join(rows)]


def assert_reads_as(data, rows):
    found, doubtful = read_picture(data)
    assert (renumbered(found), doubtful) == (renumbered(rows), set())


@pytest.mark.parametrize("side", [35, 48, 90])
@pytest.mark.parametrize("form", FORMS)
def test_a_board_with_a_grass_border_is_found_on_a_grass_page(form, side):
    assert_reads_as(FORMS[form](drawn(side=side)), ROWS)


@pytest.mark.parametrize("form", FORMS)
def test_every_tile_of_the_outside_screenshots_is_right(outside_set, form):
    folder = outside_set / "screenshots"
    for name, expected in json.loads((folder / "expected.json").read_text()).items():
        with Image.open(folder / name) as picture:
            assert_reads_as(FORMS[form](picture.convert("RGB")), expected["map"].split())


def test_a_picture_is_a_level_for_the_commands(tmp_path):
    drawn().save(path := tmp_path / "shot.webp", quality=90)
    assert as_json("show", path, "--budget", 9)["map"].split() == list(ROWS)
    assert as_json("solve", "-", "--budget", 9, stdin=path.read_bytes())["status"] == "optimal"


def with_tile(char):
    return encoded(drawn([*ROWS[:-1], "..." + char + "......"]))


def claiming(width, height):
    header = b"IHDR" + struct.pack(">II5B", width, height, 8, 2, 0, 0, 0)
    png = encoded(Image.new("RGB", (1, 1)))
    return png[:12] + header + zlib.crc32(header).to_bytes(4) + png[33:]


REFUSED = {
    "1 tile not recognised, at D7": lambda: with_tile("W"),
    "at E4, D7": lambda: with_tile("H"),
    "not recognised, at D7:": lambda: with_tile("3"),
    "no board": lambda: encoded(Image.new("RGB", (600, 400), GRASS)),
    "no board of": lambda: encoded(Image.effect_noise((600, 400), 60).convert("RGB")),
    "no board of enclose": lambda: encoded(Image.new("RGB", (1, 1))),
    "runs off the edge": lambda: encoded(drawn().crop((0, 0, 540, 600))),
    "damaged": lambda: encoded(drawn())[:900],
    "36 million pixels": lambda: claiming(7000, 7000),
    "limit of 36 million": lambda: claiming(90_000, 90_000),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_picture_is_refused_rather_than_guessed_at(cause):
    result = enclose("show", "-", "--budget", 9, stdin=REFUSED[cause]())
    assert result.exit_code == 2 and cause in result.stderr


def test_a_picture_needs_a_budget_and_has_a_limit_in_bytes(monkeypatch):
    assert "--budget" in enclose("show", "-", stdin=encoded(drawn())).stderr
    monkeypatch.setattr(reader, "MAX_PICTURE_BYTES", reader.MAX_BYTES)
    assert "limit of 64 MB" in enclose("show", "-", stdin=encoded(drawn()) + bytes(2**20)).stderr
