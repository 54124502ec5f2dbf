"""The two ways that a game ends: submitting a pen, and revealing the best one."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from enclose_tui.printing import sentences
from enclose_tui.rules import count
from enclose_tui.ui.screens.dialogs import confirm
from enclose_tui.ui.screens.result import result_dialog
from enclose_tui.ui.screens.review import ReviewScreen

if TYPE_CHECKING:
    from enclose_tui.ui.screens.game import GameScreen


def submit(screen: GameScreen) -> None:
    """Submit the closed pen, after a question if it is a first try that falls short."""
    game, score = screen.game, screen.game.result.score
    if score is None:
        return
    if screen.is_perfect or screen.player.result_of(game.puzzle):
        _show_result(screen)
        return
    unused = count(game.walls_left, game.level.mode.wall_name)
    best, target = game.progress.best, screen.adviser.best.score
    doubts = [f"Submit {score}?"]
    if target is not None and target > score:
        doubts.append("A better pen exists.")
    if game.walls_left:
        doubts.append(f"You have {unused} unused.")
    if best and best.score != score:
        doubts.append(f"Your best was {best.score}.")
    if game.puzzle.day:
        doubts.append("Only the first submission counts.")
    screen.app.push_screen(confirm(" ".join(doubts), partial(_show_result, screen)))


def reveal(screen: GameScreen) -> None:
    once_revealed(screen, partial(_review, screen), screen.say)


def once_revealed(
    screen: GameScreen, then: Callable[[], object], say: Callable[[str], None]
) -> None:
    """Do something that shows the best answer, after a question if that costs the player."""
    game, player, best = screen.game, screen.player, screen.adviser.best

    def give_up() -> None:
        player.reveal(game, best)
        then()

    if best.score is None:
        say(sentences.verdict(game.level, best))
    elif screen.trial or game.progress.help.revealed:
        then()
    elif screen.is_perfect:  # they have found it, so there is nothing to give away
        player.submit(game, best)
        then()
    else:
        cost = "You have not submitted, so this gives up the medal."
        if player.result_of(game.puzzle):
            cost = (
                "Your result stands."
                if game.puzzle.day
                else "Your result can then not be bettered."
            )
        screen.app.push_screen(confirm(f"Reveal the best answer? {cost}", give_up))


def _show_result(screen: GameScreen) -> None:
    if screen.game.result.score is not None:
        result, counts = screen.player.submit(screen.game, screen.adviser.best)
        review = partial(reveal, screen)
        screen.app.push_screen(
            result_dialog(screen.game_app, screen.game.puzzle, result, counts, review)
        )


def _review(screen: GameScreen) -> None:
    screen.adviser.search_more()
    screen.app.push_screen(ReviewScreen(screen.game, screen.adviser))
