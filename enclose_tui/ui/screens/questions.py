"""The questions that come before a game ends."""

from collections.abc import Callable

from enclose_tui.play.playthrough import Doubts, Playthrough, Stake
from enclose_tui.rules import count
from enclose_tui.ui.screens.dialogs import Dialog, confirm

_COSTS = {
    Stake.MEDAL: "You have not submitted, so this gives up the medal.",
    Stake.PRACTICE: "Your result stands.",
    Stake.BETTERING: "Your result can then not be bettered.",
}


def before_submitting(play: Playthrough, doubts: Doubts, then: Callable[[], object]) -> Dialog:
    unused = count(doubts.unused_walls, play.level.mode.wall_name)
    sentences = {
        f"Submit {play.game.evaluation.score}?": True,
        "A better pen exists.": doubts.better_pen_exists,
        f"You have {unused} unused.": doubts.unused_walls > 0,
        f"Your best was {doubts.own_best}.": doubts.own_best is not None,
        "Only the first submission counts.": doubts.is_final,
        "This answers the challenge.": doubts.answers_challenge,
    }
    return confirm(" ".join(sentence for sentence, holds in sentences.items() if holds), then)


def before_revealing(stake: Stake, then: Callable[[], object]) -> Dialog:
    return confirm(f"Reveal the best answer? {_COSTS[stake]}", then)
