"""Random keys, clicks, pastes and resizes: no crash, and no lost game."""

import os
import random
from contextlib import closing

import pytest
from textual import events

from enclose_tui.levels.formats.code import write_code
from enclose_tui.levels.formats.text import write_text
from enclose_tui.levels.puzzle import Puzzle
from enclose_tui.play.game import Game
from enclose_tui.play.player import Player
from enclose_tui.rules import MODES
from enclose_tui.ui import keys
from enclose_tui.ui.app import EncloseApp
from tests.boards import SMALL_PEN, random_level
from tests.games import BEST, LEVEL, challenge_on
from tests.ui.driver import playing

THOROUGH = os.environ.get("HYPOTHESIS_PROFILE") == "thorough"
KEYS = [
    *(key for command in keys.GAME for key in command.keys.split(",")),
    *("up", "down", "left", "right", "space", "escape", "escape", "enter") * 4,
    *"123456789yyndzMJL",
    *("tab", "backspace", "pageup", "plus", "minus", "q", "ctrl+p", "ctrl+s"),
    *("left_square_bracket", "left_curly_bracket", "right_square_bracket"),
]
MOUSE = [events.MouseDown, events.MouseMove, events.MouseUp, events.MouseScrollDown]


def something_to_paste(rng):
    level = random_level(rng, rng.choice(list(MODES)), (4, 30), 12)
    text = write_text(level)
    challenge = challenge_on(Puzzle(LEVEL), rng.choice([SMALL_PEN, BEST.walls]))
    cut_short = text[: rng.randrange(99)]
    return rng.choice([text, cut_short, "\n".join(level.rows), write_code(level), challenge])


@pytest.mark.parametrize("seed", range(24 if THOROUGH else len(MODES)))
async def test_random_input(seed, tmp_path, monkeypatch):
    rng = random.Random(seed)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(EncloseApp, "exit", lambda app: app.fall_back())
    games = {}
    async with playing(f"{list(MODES)[seed % 6]}/3") as ui:
        for _ in range(700 if THOROUGH else 70):
            roll = rng.random()
            x, y = map(rng.randrange, ui.app.size)
            if roll < 0.6:
                # Several at once arrive as fast typing does, before any has had its effect.
                for key in rng.choices(KEYS, k=rng.choice([1, 1, 4])):
                    ui.app.post_message(events.Key(key, key if len(key) == 1 else None))
            elif roll < 0.93:
                for kind in rng.choice([MOUSE[:3], MOUSE[:3:2], [rng.choice(MOUSE)]]):
                    ui.app.post_message(kind(None, x, y, 0, 0, 1, False, False, False, x, y))
                    x += 4 * (kind is events.MouseDown and roll < 0.7)
            elif roll < 0.96:
                await ui.paste(something_to_paste(rng))
            else:
                await ui.pilot.resize_terminal(*rng.choice([(80, 24), (150, 50), (40, 12), (9, 4)]))
            await ui.settle()
            for screen in ui.app.screen_stack:
                if hasattr(screen, "play") and not screen.play.trial:
                    games[screen.play.key] = screen.play.game
    with closing(Player()) as player:
        for key, game in games.items():
            assert Game(game.level, player.saves.game(key).progress).progress == game.progress
