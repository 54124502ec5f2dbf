import threading

import pytest

from enclose_tui.levels.generator import difficulty
from enclose_tui.play.adviser import Adviser, Job
from enclose_tui.solver import budgets, optima
from enclose_tui.solver.results import Solution, Status
from tests.boards import SMALL_PEN
from tests.games import BEST, LEVEL, out_of_hay, wait_for

SIDE_JOBS = {
    Job.OPTIMA: (optima, "find_optima", "optima"),
    Job.RATING: (difficulty, "rate", "rating"),
    Job.CHART: (budgets, "best_by_budget", "by_budget"),
}


def working_adviser():
    adviser = Adviser(LEVEL, lambda: None, rate=True)
    adviser.want_chart()
    adviser.start()
    return adviser


@pytest.mark.parametrize("job", SIDE_JOBS)
def test_a_side_job_that_fails_costs_only_its_own_result(job, monkeypatch, home):
    monkeypatch.setattr(*SIDE_JOBS[job][:2], out_of_hay)
    adviser = working_adviser()
    others = [name for other, (*_, name) in SIDE_JOBS.items() if other is not job]
    wait_for(lambda: adviser.failures and all(getattr(adviser, name) for name in others))
    adviser.follow(SMALL_PEN, wanted=True)
    wait_for(lambda: adviser.hint_for(SMALL_PEN))
    assert (adviser.failures, adviser.best) == ({job: "out of hay"}, BEST)
    assert "Traceback" in (home / "errors.log").read_text()


@pytest.mark.parametrize("job", SIDE_JOBS)
def test_a_long_side_job_gives_way_to_a_hint_and_can_be_cancelled(job, monkeypatch):
    threads = []

    def endless(*_):
        threads.append(threading.current_thread())
        while True:
            yield

    monkeypatch.setattr(*SIDE_JOBS[job][:2], endless)
    adviser = working_adviser()
    wait_for(lambda: threads)
    adviser.follow(SMALL_PEN, wanted=True)
    assert wait_for(lambda: adviser.hint_for(SMALL_PEN)).goal.score == BEST.score
    adviser.stop()
    wait_for(lambda: not threads[0].is_alive())


def test_the_rating_can_be_stopped_part_way():
    assert len(list(difficulty.rate(LEVEL, BEST.walls, BEST.score))) > LEVEL.budget


def test_the_chart_never_contradicts_the_answer_beside_it(monkeypatch):
    cut_short = Solution(Status.FEASIBLE, 1, 99, SMALL_PEN)
    monkeypatch.setattr(budgets, "best_by_budget", lambda *_: [(n, cut_short) for n in (5, 4, 3)])
    adviser = working_adviser()
    wait_for(lambda: len(adviser.by_budget) == 3)
    assert {n: point.score for n, point in adviser.by_budget.items()} == {3: 1, 4: 29, 5: 29}
