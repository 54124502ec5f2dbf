"""The two ways that a game ends: submitting a pen, and revealing the best one."""

from functools import partial
from typing import TYPE_CHECKING

from enclose_tui.printing import sentences
from enclose_tui.rules import count
from enclose_tui.ui.screens.dialogs import confirm
from enclose_tui.ui.screens.result import result_dialog
from enclose_tui.ui.screens.review import ReviewScreen

if TYPE_CHECKING:
    from enclose_tui.ui.screens.game import GameScreen


def submit(screen: "GameScreen") -> None:
    """Submit the closed pen, after a question if it is a first try that falls short."""
    game, score = screen.game, screen.game.result.score
    if score is None:
        return
    if screen.is_perfect or screen.player.result_of(game.puzzle):
        _show_result(screen)
        return
    unused = count(game.walls_left, game.level.mode.wall_name)
    best, target = game.progress.best, screen.adviser.best.score
    doubts = [
        f"Submit {score}?",
        "A better pen exists." * (target is not None and target > score),
        f"You have {unused} unused." * bool(game.walls_left),
        f"Your best was {best.score}." if best and best.score != score else "",
        "Only the first submission counts." * bool(game.puzzle.day),
    ]
    screen.app.push_screen(confirm(" ".join(filter(None, doubts)), partial(_show_result, screen)))


def reveal(screen: "GameScreen") -> None:
    game, best = screen.game, screen.adviser.best
    if best.score is None:
        screen.say(sentences.verdict(game.level, best))
    elif game.progress.help.revealed or screen.trial:
        _review(screen)
    else:
        cost = "You have not submitted, so this gives up the medal."
        if screen.player.result_of(game.puzzle):
            cost = "Your result stands, and is then final."
        question = f"Reveal the best answer? {cost}"
        screen.app.push_screen(confirm(question, partial(_review, screen)))


def _show_result(screen: "GameScreen") -> None:
    if screen.game.result.score is not None:
        result, counts = screen.player.submit(screen.game, screen.adviser.best)
        review = partial(_review if screen.is_perfect else reveal, screen)
        screen.app.push_screen(
            result_dialog(screen.game_app, screen.game.puzzle, result, counts, review)
        )


def _review(screen: "GameScreen") -> None:
    if not screen.trial:
        screen.player.reveal(screen.game, screen.adviser.best)
    screen.adviser.search_more()
    screen.app.push_screen(ReviewScreen(screen.game, screen.adviser))
