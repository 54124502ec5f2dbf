"""The manual's examples run, and the package installs whole."""

import doctest
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest
from click.testing import CliRunner

from enclose_tui.cli import main

ROOT = Path(__file__).parent.parent
PAGES = {path.name: path for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", PAGES[page].read_text("utf-8"), re.DOTALL)


@pytest.fixture
def beside_the_pond(tmp_path, monkeypatch):
    (tmp_path / "pond.txt").write_text(blocks("levels.md", "text")[0])
    monkeypatch.chdir(tmp_path)


def test_the_command_examples_print_what_they_show(beside_the_pond):
    examples = "".join(block for page in PAGES for block in blocks(page, "console"))
    sessions = examples.split("$ enclose ")[1:]
    assert sessions
    for session in sessions:
        command, *shown = session.splitlines()
        result = CliRunner().invoke(main, shlex.split(command))
        assert result.exit_code == 0
        assert "\n".join(["", *shown, ""]) in f"\n{result.stdout}"


def test_the_python_examples_run(beside_the_pond):
    results = doctest.testfile(str(PAGES["commands.md"]), module_relative=False, encoding="utf-8")
    assert results.attempted and not results.failed


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    for target in re.findall(r"\]\((?!http)([^)#]+)", PAGES[page].read_text("utf-8")):
        assert (PAGES[page].parent / target).exists()


def test_a_wheel_holds_every_module_puzzle_and_style(tmp_path):
    source = tmp_path / "source"
    shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns(".*", "__pycache__", "build"))
    build = "from setuptools.build_meta import build_wheel; build_wheel('dist')"
    subprocess.run([sys.executable, "-c", build], cwd=source, check=True, capture_output=True)
    with ZipFile(next(source.glob("dist/*.whl"))) as wheel:
        packed = {name.removeprefix("enclose_") for name in wheel.namelist()}
    files = [*source.glob("enclose_tui/**/*.*"), *source.glob("puzzles/**/*.*")]
    assert {f.relative_to(source).as_posix().removeprefix("enclose_") for f in files} <= packed


@pytest.mark.skipif(not shutil.which("make"), reason="needs make")
def test_make_play_says_which_python_it_needs(tmp_path):
    for name in ("Makefile", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    (tmp_path / ".python-version").write_text("3.99\n")
    command = ["make", "play", f"PYTHON={sys.executable}"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert result.returncode and "needs Python 3.99" in result.stderr
