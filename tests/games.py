"""Games for tests, played without an app."""

import time
from datetime import date

from enclose_tui import evaluate, solve
from enclose_tui.coach.catch import plain_pens
from enclose_tui.levels.challenge import Challenge
from enclose_tui.levels.load import load
from enclose_tui.levels.puzzle import Puzzle, Series
from enclose_tui.levels.source import parse_source
from enclose_tui.play.playthrough import Playthrough
from enclose_tui.render.results import challenge_message
from enclose_tui.solver.results import SolverError
from enclose_tui.solver.work import finish
from enclose_tui.storage.progress import Help
from enclose_tui.storage.results import Result
from tests.boards import POND, level

MONDAY = date(2026, 7, 6)
LEVEL = level(POND, 4, name="Pond")
BEST = solve(LEVEL)
DAILY = Puzzle(LEVEL, Series.DAILY, "Day 6", MONDAY)
_HANG_SECONDS = 60


def open_puzzle(text):
    return finish(load(parse_source(text)))


def wait_for(condition):
    deadline = time.monotonic() + _HANG_SECONDS
    while not (value := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.002)
    return value


def solved(puzzle, player):
    """A playthrough whose solver has had its say."""
    play = Playthrough(puzzle, player)
    play.adviser.start()
    wait_for(lambda: play.adviser.best.proven or play.adviser.failures)
    return play


def take_hint(play):
    play.ask_hint()
    return wait_for(play.show_hint)


def submit(play, walls=BEST.walls):
    play.game.go_to(walls)
    return play.submit()


def out_of_hay(*_, **__):
    raise SolverError("out of hay")


def presses_to_perfect(play):
    """Follow the hints, building whatever they mark."""
    presses = 0
    while not play.is_perfect:
        hint, walls, presses = take_hint(play), play.game.walls, presses + 1
        for cell in [*hint.to_remove(walls), *hint.to_add(walls)]:
            play.game.toggle(cell)
        assert presses < 99
    return presses


def cramped_pen(puzzle):
    """The worst of the greedy player's pens, which falls short on any real level."""
    return finish(plain_pens(puzzle.level))[-1]


def challenge_on(puzzle, walls, name="Ann"):
    """The whole message that a friend with this pen would send."""
    score = evaluate(puzzle.level, walls).score
    result = Result("", puzzle.series, puzzle.day, score, score, None, Help(), on_time=False)
    return challenge_message(puzzle, Challenge(walls, name), result)
