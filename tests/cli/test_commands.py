import itertools
import json
import subprocess
import sys
import time
from unittest.mock import Mock

import pytest
from click.testing import CliRunner
from rich.text import Text

from enclose_tui import __version__, evaluate, load_level, solve
from enclose_tui.cli import main
from enclose_tui.levels.formats.reader import read_puzzle
from enclose_tui.levels.formats.text import write_text
from enclose_tui.play.playthrough import Playthrough
from enclose_tui.rules import MODES, cell_names
from enclose_tui.solver import budgets, lp, optima, schedule
from tests.boards import SMALL_PEN, UNPROVABLE
from tests.cli.helpers import as_json, enclose
from tests.games import DAILY, out_of_hay, submit


def test_solve_prints_the_documented_fields(pond):
    answer = as_json("solve", pond)
    assert list(answer) == ["file", "name", "status", "score", "bound", "walls", "seconds"]
    assert (answer["name"], answer["status"]) == ("Pond", "optimal")
    assert evaluate(load_level(pond), answer["walls"]).score == answer["score"] == answer["bound"]


def test_explain_tells_uniqueness_and_what_each_wall_buys(pond):
    output = enclose("solve", pond, "--explain").stdout
    assert "🐴" in output and "🧱" in output and "The best pen is unique" in output
    chart = as_json("solve", pond, "--explain")["by_budget"]
    assert [point["budget"] for point in chart] == [3, 4, 5, 6]


def test_a_level_that_cannot_be_enclosed_is_an_answer(pond):
    result = enclose("solve", pond, "--budget", 0)
    assert result.exit_code == 0
    assert "cannot be enclosed" in result.stdout


def test_one_bad_file_does_not_stop_a_folder(pond, tmp_path):
    (tmp_path / "bad.txt").write_text("budget: 3\n.#.\n.H.\n")
    result = enclose("solve", tmp_path, "--json")
    assert result.exit_code == 2
    assert json.loads(result.stdout)["file"] == pond
    assert "bad.txt: line 2, column 2" in result.stderr


def test_ctrl_c_prints_the_best_so_far(monkeypatch):
    def interrupted(search, *question, run=schedule.run):
        for _ in run(search, *question):
            if search.incumbent:
                raise KeyboardInterrupt
            yield

    monkeypatch.setattr(schedule, "run", interrupted)
    result = enclose("solve", "-", stdin=write_text(UNPROVABLE))
    assert result.exit_code == 0
    assert "Best found" in result.stdout


def test_ctrl_c_during_an_explanation_still_prints_the_answer(pond, monkeypatch):
    monkeypatch.setattr(optima, "find_optima", Mock(side_effect=KeyboardInterrupt))
    assert as_json("solve", pond, "--explain")["status"] == "optimal"


def test_a_hint_with_no_answer_in_time_is_a_failure(pond):
    result = enclose("hint", pond, "--time-limit", 0, "--json")
    assert (result.exit_code, json.loads(result.stdout)["action"]) == (1, "timeout")
    assert "ran out of time" in enclose("hint", pond, "--time-limit", 0).stdout


def test_a_time_limit_covers_the_explanation_too(monkeypatch):
    ticks = itertools.count(step=0.01)
    monkeypatch.setattr(time, "monotonic", lambda: next(ticks))
    monkeypatch.setattr(time, "perf_counter", lambda: next(ticks))
    enclose("solve", "-", "--explain", "--time-limit", 1, stdin=write_text(UNPROVABLE))
    assert next(ticks) < 1.3


def test_a_failed_chart_does_not_cost_the_answer(pond, monkeypatch):
    monkeypatch.setattr(budgets, "best_by_budget", out_of_hay)
    assert "The best pen is unique" in enclose("solve", pond, "--explain").stdout


@pytest.mark.parametrize("command", ["hint", "solve"])
def test_a_solver_error_is_one_line_status_1_and_a_log(command, pond, monkeypatch, home):
    monkeypatch.setattr(lp.Lp, "solve", out_of_hay)
    result = enclose(command, pond)
    assert (result.exit_code, result.stderr.count("\n")) == (1, 1)
    assert "the solver failed: out of hay" in result.stderr
    assert "Traceback" in (home / "errors.log").read_text()


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize("words", ["show classic/1", "solve classic/1", "export -", "--help"])
def test_output_to_a_full_disk_is_one_line_and_status_1(words):
    with open("/dev/full", "w") as full:
        command = [sys.executable, "-m", "enclose_tui", *words.split()]
        result = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, check=False)
    assert result.returncode == 1
    assert result.stderr == b"enclose: the output cannot be written: No space left on device\n"


def test_stats_grades_a_result_that_was_waiting_for_its_proof(player):
    assert submit(Playthrough(DAILY, player), SMALL_PEN).medal is None
    player.close()
    assert as_json("stats")["medals"]["bronze"] == 1


def test_a_name_that_the_output_cannot_encode_is_replaced():
    result = CliRunner("cp1252").invoke(
        main, ["solve", "-"], "池\nbudget: 4\n...\n.H.\n...".encode()
    )
    assert (result.exit_code, result.stdout[0]) == (0, "?")


def test_following_the_hint_command_reaches_the_optimum(pond):
    walls = {(1, 1)}
    while (step := as_json("hint", pond, "--walls", cell_names(walls)))["action"] != "done":
        walls ^= {tuple(step["cell"])}
    assert as_json("score", pond, "--walls", cell_names(walls))["score"] == step["ceiling"]
    assert step["ceiling"] == solve(load_level(pond)).score
    assert "Remove the wall at B2" in enclose("hint", pond, "--walls", "b2").stdout


def test_score_shows_the_way_out(pond):
    assert as_json("score", pond, "--walls", "")["path"] == [[2, 2], [2, 1], [2, 0]]
    output = enclose("score", pond, "--ascii").stdout
    assert output.isascii() and "can get out at A3" in output


def test_what_show_prints_reads_back_from_standard_input(pond):
    expected = as_json("show", pond)
    assert list(expected) == ["name", "mode", "budget", "map"]
    for flags in ([], ["--json"], ["--code"]):
        assert as_json("show", "-", stdin=enclose("show", pond, *flags).stdout) == expected
    assert as_json("show", pond, "--mode", "costlywalls")["mode"] == "costlywalls"


@pytest.mark.parametrize(
    "words",
    [
        "show nowhere.txt",
        "play nowhere.txt",
        "solve 2999-01-01",
        "hint classic/99",
        "score tutorial/1 --walls A1",
        "score tutorial/1 --walls 4C",
        "score tutorial/1 --walls B2,C2,D2",
        "show .",
        "show ~$pond.txt",
    ],
)
def test_bad_input_gets_one_line_and_exit_2(words):
    result = enclose(*words.split())
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (2, "", 1)


def test_a_name_is_not_markup():
    level = "name: [/] [bold]x :horse:\nbudget: 4\n...\n.H.\n..."
    assert "[/] [bold]x :horse:" in enclose("solve", "-", stdin=level).stdout


def test_without_a_terminal_the_game_says_what_to_run():
    result = enclose()
    assert result.exit_code == 1
    assert "enclose solve today" in result.stderr


def test_generate_writes_levels_and_never_over_others(tmp_path):
    (tmp_path / "classic-easy-001.txt").write_text("mine")
    written = enclose("generate", "--difficulty", "easy", "--seed", 1, "--out", tmp_path).stdout
    assert (tmp_path / "classic-easy-001.txt").read_text() == "mine"
    assert solve(load_level(written.strip())).status == "optimal"


def test_version_stats_and_completion():
    assert __version__ in enclose("--version").stdout
    assert as_json("stats")["played"] == 0
    assert "Streak 0" in enclose("stats").stdout
    assert "_ENCLOSE_COMPLETE" in enclose("completion", "zsh").stdout
    asking = {"_ENCLOSE_COMPLETE": "bash_complete", "COMP_WORDS": "enclose play less"}
    offered = CliRunner().invoke(main, env=asking | {"COMP_CWORD": "2"}).stdout
    assert "lessons/01-outward-1" in offered


@pytest.mark.parametrize(
    ("words", "unwanted"),
    [
        ("--help", "textual mip"),
        ("show classic/1", "textual mip"),
        ("score classic/1", "textual mip"),
        ("solve classic/1", "textual scipy httpx multiprocessing"),
    ],
)
def test_commands_load_only_what_they_need(words, unwanted):
    command = [sys.executable, "-X", "importtime", "-m", "enclose_tui", *words.split()]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "click" in imports.split()
    assert not set(unwanted.split()) & set(imports.split())


def test_review_gives_the_trades(pond):
    found = as_json("review", pond, "--walls", "C2,B3,D3")
    assert (found["own_score"], found["status"], found["score"]) == (1, "optimal", 29)
    fields = ["give_up", "take", "remove", "add", "gain", "score", "idea", "text"]
    assert [*found["trades"][-1]] == fields and found["trades"][-1]["score"] == 29
    assert found["trades"][0]["text"] in enclose("review", pond, "--walls", "C2,B3,D3").stdout


def test_a_review_says_when_it_has_no_proof(pond):
    result = enclose("review", pond, "--walls", "C2,B3,D3", "--time-limit", 0)
    assert result.exit_code == 1 and "ran out of time" in result.stdout


@pytest.mark.parametrize("flags", [[], ["--ascii"]])
@pytest.mark.parametrize("command", ["solve", "score", "hint"])
@pytest.mark.parametrize("name", ["2026-12-31", *(f"{mode}/7" for mode in MODES), "sheep/12"])
def test_a_printed_board_pastes_back_as_the_same_level(name, command, flags, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    printed = Text.from_ansi(enclose(command, name, *flags).stdout).plain
    original, back = load_level(name), read_puzzle(printed).level
    assert (back.rows, back.mode, back.budget) == (original.rows, original.mode, original.budget)


def test_show_takes_ascii(pond):
    assert enclose("show", pond, "--ascii").stdout == enclose("show", pond).stdout
