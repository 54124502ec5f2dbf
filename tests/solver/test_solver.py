import json
import random
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import islice

import mip
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from enclose_tui import improvements, solve
from enclose_tui.rules import MODES, Level
from enclose_tui.solver import lp, network, schedule, search
from enclose_tui.solver.budgets import best_by_budget
from enclose_tui.solver.optima import MOST_OPTIMA, find_optima
from enclose_tui.solver.results import Solution, SolverError
from enclose_tui.solver.solve import Solver
from enclose_tui.solver.tree import Node, Tree
from enclose_tui.solver.work import finish
from tests.boards import POND, UNPROVABLE, field, level, levels, random_level
from tests.referee import Board
from tests.solver.flow_model import flow_optimum


def best_answers(board):
    answers = list(board.every_answer())
    top = max((score for score, _ in answers), default=None)
    return top, [walls for score, walls in answers if score == top]


@pytest.mark.parametrize("mode", MODES)
@given(data=st.data())
def test_small_boards_match_brute_force(mode, data):
    puzzle = data.draw(levels(mode))
    board = Board.of(puzzle)
    top, answers = best_answers(board)
    found = solve(puzzle)
    assert found.score == found.bound == top
    assert found.status == ("infeasible" if top is None else "optimal")
    if answers:
        assert found.walls in answers
        assert len(found.walls) == min(map(len, answers))

    def pens(walls):
        return tuple(frozenset(board.reach(animals, walls)) for animals in board.pens)

    every_pen = set(map(pens, answers))
    _, optima = finish(find_optima(puzzle, Solution(), float("inf")))
    assert optima.complete == (len(every_pen) <= MOST_OPTIMA)
    assert len(every_pen & set(map(pens, optima.answers))) == min(len(every_pen), MOST_OPTIMA)


@pytest.mark.parametrize("mode", MODES)
@settings(max_examples=settings().max_examples // 4)
@given(data=st.data())
def test_mid_sized_boards_match_the_flow_model(mode, data):
    sides = (6, 8) if mode == "bitterdivorce" else (7, 10)
    puzzle = data.draw(levels(mode, sides, most_walls=10, most_buildable=None))
    assert solve(puzzle).score == flow_optimum(Board.of(puzzle))


@pytest.mark.parametrize("mode", MODES)
def test_the_methods_for_large_boards_give_the_same_answers(mode, monkeypatch):
    rng = random.Random(mode)
    puzzles = [random_level(rng, mode, (7, 11), 10) for _ in range(settings().max_examples // 10)]
    expected = [solve(puzzle) for puzzle in puzzles]
    monkeypatch.setattr(search, "_LARGE_NETWORK", 0)
    monkeypatch.setattr(search, "_FEW_FRACTIONAL", 0)
    monkeypatch.setattr(schedule, "_FIRST_TURN_WORK", 0)
    monkeypatch.setattr(schedule, "_RELAXATIONS_PER_DIVE", 1)
    for puzzle, plain in zip(puzzles, expected, strict=True):
        found = solve(puzzle)
        assert (found.score, len(found.walls)) == (plain.score, len(plain.walls))


@pytest.mark.parametrize(
    ("rows", "budget", "mode", "score"),
    [
        ("~~~~ ~HS~ ~~~~", 0, "classic", -3),
        ("~~~~~~~ ~H...S~ ~~~~~~~", 0, "classic", 0),
        ("~.~ ~H~ ~~~", 1, "costlywalls", -5),
        (".H. ...", 5, "classic", None),
        ("~~0~ ~H0~ ~~~~", 5, "classic", None),
        ("~~~~~~ ~H~GG~ ~~~~~~", 5, "classic", 1),
        ("WBPSPI", 1, "sheep", 2),
    ],
)
def test_edge_cases(rows, budget, mode, score):
    assert solve(level(rows, budget, mode)).score == score


def test_a_hard_board_streams_valid_answers_under_a_falling_bound():
    board = Board.of(UNPROVABLE)
    seen = []
    for solution in improvements(UNPROVABLE):
        if solution.score is not None:
            assert board.score(solution.walls) == solution.score <= solution.bound
            seen.append(solution)
            if solution.score > 150:
                break
    assert seen[-1].status == "feasible"
    assert [s.score for s in seen] == sorted(s.score for s in seen)
    assert seen[-1].bound <= seen[0].bound


def test_a_time_limit_never_claims_a_proof():
    assert solve(UNPROVABLE, time_limit=0).status in ("unknown", "feasible")


@pytest.mark.parametrize("mode", MODES)
def test_leaving_out_the_cells_beyond_reach_changes_no_answer(mode, monkeypatch):
    rng = random.Random(mode)
    for _ in range(settings().max_examples // 2):
        puzzle = random_level(rng, mode, (7, 13), 7)
        held = frozenset(rng.sample(sorted(puzzle.find(".")), rng.randint(0, 2)))
        answers = set()
        for roomy in (0, 1000):
            monkeypatch.setattr(network, "_ROOMY", roomy)
            found = finish(Solver(puzzle, held=held).run())
            answers.add((found.score, len(found.walls)))
        assert len(answers) == 1, puzzle


@pytest.mark.parametrize(("height", "width", "score"), [(200, 200, 41), (3, 13_333, 9)])
def test_a_few_walls_on_a_huge_field_are_a_small_question(height, width, score):
    puzzle = field(height, width, 20, H=[(height // 2, width // 2)])
    assert len(network.reduce_level(puzzle, 20).cell) <= 21 * 21
    assert (solve(puzzle).status, solve(puzzle).score) == ("optimal", score)


@pytest.mark.parametrize(("mode", "diamond"), [("classic", 4901), ("costlywalls", 4901 - 6 * 200)])
def test_a_huge_field_has_a_pen_that_uses_its_walls_among_the_first_answers(mode, diamond):
    puzzle = field(150, 150, 200, mode, H=[(75, 75)])
    scores = (best.score for best in improvements(puzzle) if best.score is not None)
    assert max(islice(scores, 2)) >= diamond


@pytest.mark.parametrize(("budget", "status"), [(10, "feasible"), (2, "unknown")])
def test_two_pens_cropped_to_save_memory_claim_no_proof(monkeypatch, budget, status):
    monkeypatch.setattr(network, "_MOST_TWO_PEN_VERTICES", 12)
    found = solve(field(7, 9, budget, "loversquarrel", H=[(3, 3)], U=[(3, 5)]))
    assert (found.status, found.bound) == (status, 35)


def test_an_answer_does_not_depend_on_what_was_solved_before(monkeypatch):
    rng = random.Random(1)
    puzzles = [random_level(rng, mode, (7, 10), 10) for mode in list(MODES) * 5]
    reusing = [solve(puzzle) for puzzle in puzzles]
    monkeypatch.setattr(lp, "_spare_models", deque(maxlen=0))
    assert [solve(puzzle) for puzzle in puzzles] == reusing


def test_a_missing_engine_says_what_to_install(monkeypatch):
    monkeypatch.setattr(lp.highs, "has_highs", False)
    monkeypatch.setattr(lp, "_spare_models", deque(maxlen=0))
    with pytest.raises(SolverError, match="install Microsoft's Visual C"):
        solve(level(POND, 5))


def test_a_program_that_runs_highs_on_many_threads_can_still_solve():
    def after_its_own_model():
        model = mip.Model(solver_name=mip.HIGHS)
        model.solver.set_num_threads(3)
        model.objective = model.add_var(lb=1)
        model.optimize()
        return solve(level(POND, 5))

    with ThreadPoolExecutor(1) as pool:  # HiGHS keeps that number for the thread's whole life.
        assert pool.submit(after_its_own_model).result() == solve(level(POND, 5))


def test_a_full_tree_goes_depth_first_and_keeps_its_bound():
    tree = Tree(Node(score=5), most_waiting=1)
    tree.put(Node(score=9))
    tree.put(Node(score=1))
    assert (tree.take().score, tree.bound) == (1, 9)


@pytest.mark.parametrize("budget", [5, 60])
def test_the_budget_chart_runs_from_the_fewest_walls_to_two_over(budget):
    puzzle = level(POND, budget)
    chart = dict(filter(None, best_by_budget(puzzle, Solution(), None)))
    assert max(chart) == budget + 2
    assert solve(replace(puzzle, budget=min(chart) - 1)).status == "infeasible"
    for walls, best in chart.items():
        assert best.score == solve(replace(puzzle, budget=walls)).score


@pytest.mark.parametrize("folder", ["daily", "bonus", "weekly", "community", "sheep"])
def test_outside_levels_get_their_known_optima(outside_set, folder):
    files = sorted((outside_set / "levels" / folder).glob("*.json"))
    assert files
    for file in files:
        data = json.loads(file.read_text(encoding="utf-8"))
        found = solve(Level(tuple(data["map"].split("\n")), data["budget"], MODES[data["mode"]]))
        assert found.status == "optimal", file.name
        assert Board(data).score(found.walls) == found.score, file.name
        assert found.score == data.get("optimalScore", found.score), file.name
        assert found.score >= data.get("bestKnownScore", found.score), file.name
