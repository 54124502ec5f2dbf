import os
import signal
import subprocess
import sys
import time

import pytest

from enclose_tui.solver import workers
from enclose_tui.solver.results import SolverError
from enclose_tui.solver.work import finish
from enclose_tui.solver.workers import in_worker


def worker_id():
    return finish(in_worker(os.getpid))


def run_script(folder, text):
    (script := folder / "script.py").write_text(text, encoding="utf-8")
    return subprocess.check_output([sys.executable, script], text=True, timeout=60).split()


def test_one_other_process_serves_call_after_call():
    assert worker_id() == worker_id() != os.getpid()


def test_dropped_work_ends_its_process_and_leaves_no_stale_reply():
    busy, work = worker_id(), in_worker(time.sleep, 600)
    next(work)
    assert worker_id() != busy  # A second search does not wait for the first.
    work.close()
    with pytest.raises(ProcessLookupError):
        os.kill(busy, 0)
    assert finish(in_worker(divmod, 7, 2)) == (3, 1)


def test_a_worker_that_dies_while_idle_is_replaced():
    dead = worker_id()
    os.kill(dead, signal.SIGKILL)
    os.waitid(os.P_PID, dead, os.WEXITED | os.WNOWAIT)
    assert worker_id() != dead


def test_a_worker_that_dies_at_work_is_an_error():
    with pytest.raises(SolverError, match="second process"):
        finish(in_worker(os._exit, 1))


def test_a_worker_that_cannot_start_is_an_error(monkeypatch):
    workers._spare.clear()
    monkeypatch.setenv("PYTHONHASHSEED", "not a number")
    with pytest.raises(SolverError, match="second process"):
        worker_id()


def test_an_unguarded_script_runs_once_and_leaves_no_process(tmp_path):
    started, worker = run_script(
        tmp_path,
        """
import os
from enclose_tui.solver.work import finish
from enclose_tui.solver.workers import in_worker
print("started", flush=True)
print(finish(in_worker(os.getpid)))
""",
    )
    assert started == "started"
    with pytest.raises(ProcessLookupError):
        os.kill(int(worker), 0)


def test_a_fork_gets_its_own_worker_and_spares_its_parents(tmp_path):
    before, in_fork, after = run_script(
        tmp_path,
        """
import os
from enclose_tui.solver.work import finish
from enclose_tui.solver.workers import in_worker
print(finish(in_worker(os.getpid)), flush=True)
if os.fork():
    os.wait()
print(finish(in_worker(os.getpid)), flush=True)
""",
    )
    assert before == after != in_fork
