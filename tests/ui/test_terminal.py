"""What only a real terminal shows."""

import os
import shlex
import shutil
import signal
import subprocess
import sys
import time

import pytest
from rich.cells import cell_len

from enclose_tui import load_level
from enclose_tui.play.playthrough import Playthrough
from enclose_tui.render.tile_sets import EMOJI
from tests.games import open_puzzle, wait_for

pytestmark = pytest.mark.skipif(not shutil.which("tmux"), reason="needs tmux")
ENCLOSE = f"{shlex.quote(sys.executable)} -m enclose_tui"
MODES = "#{alternate_on} #{mouse_any_flag} #{cursor_flag}"


class Tmux:
    def __init__(self, folder):
        self._folder = folder

    def __call__(self, *words):
        command = ["tmux", "-u", "-f", "/dev/null", "-S", "socket", *words]
        return subprocess.check_output(command, cwd=self._folder, encoding="utf-8")

    def run(self, command):
        script = f"export LC_ALL=C.UTF-8; {command}; echo status $?; stty -a; sleep 99"
        self("new-session", "-d", "-x", "80", "-y", "24", "sh", "-c", script)

    def see(self, text):
        deadline = time.monotonic() + 60
        while text not in (screen := self("capture-pane", "-p")):
            assert time.monotonic() < deadline, screen
            time.sleep(0.02)
        return screen


@pytest.fixture
def tmux(tmp_path):
    yield (tmux := Tmux(tmp_path))
    tmux("kill-server")


def test_the_terminal_takes_every_glyph_as_two_columns(tmux):
    glyphs = [
        *EMOJI.glyphs.values(),
        *(
            c + " "
            for c in EMOJI.arrows + EMOJI.portal + EMOJI.dot + EMOJI.tick + EMOJI.rule + "▄▆"
        ),
    ]
    tmux.run(f"printf %s {shlex.quote(''.join(glyphs))}.; sleep 99")
    tmux.see(" .")
    assert int(tmux("display", "-p", "#{cursor_x}")) == 2 * len(glyphs) + 1


def test_the_columns_line_up_and_a_click_lands_on_its_tile(tmux, tmp_path):
    rows = ["..........G.......", "CS00.H.W..G.......", *["~" * 10 + "G" + "~" * 7] * 12]
    (tmp_path / "level").write_text("\n".join(["budget: 3", *rows]))
    tmux.run(f"cat level | {ENCLOSE} play -")
    lines = tmux.see("Target").splitlines()
    column = next(line for line in lines if "A B C" in line).index("K")
    apples = [y for y, line in enumerate(lines) if "🍎" in line]
    assert [cell_len(lines[y].split("🍎")[0]) for y in apples] == [column] * len(rows)
    tmux("send-keys", "-l", "".join(f"\x1b[<0;{column - 1};{apples[1] + 1}{end}" for end in "Mm"))
    tmux.see("[]🍎")
    tmux.see("1 left")


def test_keys_typed_ahead_reach_the_screen_they_were_meant_for(tmux):
    tmux.run(f"{ENCLOSE} play classic/1")
    tmux.see("proven")
    tmux("send-keys", "o", "y")
    tmux.see("The optimum")


def test_kill_9_keeps_every_move_but_the_last_one_shown(tmux, tmp_path, player):
    (tmp_path / "level").write_text("budget: 9\n.......H")
    tmux.run(f"sh -c 'echo $$ > pid; exec {ENCLOSE} play level'")
    for left in range(9, 3, -1):
        tmux.see(f"{left} left")
        tmux("send-keys", "h", "Space")
    tmux.see("3 left")
    os.kill(int((tmp_path / "pid").read_text()), signal.SIGKILL)
    assert len(Playthrough(open_puzzle(tmp_path / "level"), player).game.walls) >= 5


def test_plain_edit_reopens_the_draft_after_kill_9(tmux, tmp_path, player):
    tmux.run(f"sh -c 'echo $$ > pid; exec {ENCLOSE} edit'; {ENCLOSE} edit --ascii")
    tmux.see("Editor")
    tmux("send-keys", "n")
    tmux.see("Name:")
    tmux("send-keys", "Meadow", "Enter")
    wait_for(lambda: player.saves.database.refresh() or player.saves.drafts())
    os.kill(int((tmp_path / "pid").read_text()), signal.SIGKILL)
    assert "Editor: Meadow" in tmux.see("H  horse")


CRASH = """
from enclose_tui.ui.screens.game import GameScreen
GameScreen.action_hint = lambda _: 1 / 0
from enclose_tui.cli import main
main(["play", "tutorial"])
"""


def test_a_crash_leaves_its_traceback_in_the_log(tmux, home):
    tmux.run(f"{shlex.quote(sys.executable)} -c {shlex.quote(CRASH)}")
    tmux.see("proven")
    tmux("send-keys", "i")
    tmux.see("status 1")
    assert "ZeroDivisionError" in (home / "errors.log").read_text()


def test_a_code_is_copied_in_a_default_tmux_and_no_more_is_claimed(tmux):
    tmux.run(f"env -u DISPLAY -u WAYLAND_DISPLAY {ENCLOSE} play tutorial/1")
    tmux.see("proven")
    tmux("send-keys", "x")
    tmux.see("Copied to tmux's buffer")
    assert load_level(tmux("show-buffer")).rows == load_level("tutorial/1").rows


def test_quitting_prints_every_result_of_the_run(tmux, tmp_path):
    (tmp_path / "one").write_text("budget: 1\n~~~~\n~H..\n~~~~")
    (tmp_path / "two").write_text("budget: 1\n~~~~\n~H.~\n~~.~")

    def submit_a_small_pen():
        tmux.see("none yet")
        tmux.see("proven")
        tmux("send-keys", "l", "Space", "Enter")
        tmux.see("Submit 1?")
        tmux("send-keys", "y")
        tmux.see("c copy")

    tmux.run(f"{ENCLOSE} play one")
    submit_a_small_pen()
    tmux("send-keys", "Escape")
    tmux.see("Result")
    tmux("send-keys", "-l", "\x1b[200~two\x1b[201~")
    submit_a_small_pen()
    tmux("send-keys", "Q")
    assert tmux.see("status 0").count("okay") == 2


def test_ctrl_z_suspends_and_fg_comes_back_to_a_whole_screen(tmux):
    tmux.run("PS1='ready>' bash --norc")
    tmux.see("ready>")
    tmux("send-keys", f"sh -c '{ENCLOSE} play tutorial/1; true'", "Enter")
    before = tmux.see("proven")
    tmux("send-keys", "C-z")
    tmux.see("Stopped")
    assert tmux("display", "-p", MODES).split() == ["0", "0", "1"]
    tmux("send-keys", "fg", "Enter")
    tmux.see(before)
    tmux("send-keys", "l", "Space")
    tmux.see("1 left")


@pytest.mark.parametrize("setting", ["TERM=linux", "LC_ALL=C", "PYTHONIOENCODING=latin-1"])
def test_a_terminal_that_cannot_draw_emoji_gets_tiles_that_it_can(tmux, setting):
    tmux.run(f"{setting} {ENCLOSE} play classic/1")
    screen = tmux.see("proven")
    assert screen.isascii() and "\\U" not in screen and "~~" in screen


def test_when_the_terminal_goes_away_the_game_saves_and_exits(tmp_path, player):
    ours, theirs = os.openpty()
    streams = dict.fromkeys(["stdin", "stdout", "stderr"], theirs)
    command = f"trap '' HUP; exec {ENCLOSE} play tutorial/1"
    with subprocess.Popen(command, shell=True, **streams) as game:
        try:
            drawn = b""
            for wanted, keys in [(b"proven", b"l "), (b"1 left", b"")]:
                while wanted not in drawn:
                    drawn += os.read(ours, 1 << 16)
                os.write(ours, keys)
            os.close(ours)
            game.wait(60)
        finally:
            game.kill()
            os.close(theirs)
    assert len(Playthrough(open_puzzle("tutorial/1"), player).game.walls) == 1


SHELLS = {
    "bash": ("bash --norc", 'eval "$(enclose completion bash)"'),
    "zsh": ("zsh -f", 'autoload compinit; compinit -u -D; eval "$(enclose completion zsh)"'),
    "fish": (
        "fish --no-config --private",
        "function fish_prompt; end; enclose completion fish | source",
    ),
}


@pytest.mark.parametrize("shell", SHELLS)
def test_each_shell_completes_names_and_files(tmux, tmp_path, shell):
    if not shutil.which(shell):
        pytest.skip(f"needs {shell}")
    for name in ("tomorrow.txt", "zebra.txt"):
        (tmp_path / name).touch()
    start, setup = SHELLS[shell]
    tmux.run(f"HOME=. PATH={shlex.quote(os.path.dirname(sys.executable))}:$PATH {start}")
    tmux("send-keys", f"{setup}; echo set''up", "Enter")
    tmux.see("setup")
    for typed, expected in {
        "ze": ["play zebra.txt"],
        "offi": ["play official"],
        "tutorial/01": ["play tutorial/01-escape"],
        "to": ["today", "tomorrow.txt"],
    }.items():
        tmux("send-keys", "C-u", f"enclose play {typed}", *["Tab"] * len(expected))
        for text in expected:
            tmux.see(text)


@pytest.mark.parametrize("way", ["q", "C-c", "TERM"])
def test_every_exit_restores_the_terminal(tmux, tmp_path, way):
    tmux.run(f"sh -c 'echo $$ > pid; exec {ENCLOSE} play classic/30'")
    tmux.see("Target")
    assert tmux("display", "-p", MODES).split() == ["1", "1", "0"]
    if way == "TERM":
        os.kill(int((tmp_path / "pid").read_text()), signal.SIGTERM)
    else:
        tmux("send-keys", way)
    screen = tmux.see("icanon")
    assert screen.startswith("status 0") and "-icanon" not in screen
    assert tmux("display", "-p", MODES).split() == ["0", "0", "1"]
