"""A release may change a day's board. The one that the player began stays theirs to reopen."""

from datetime import date

from enclose_tui.levels.packs import shipped_level
from enclose_tui.levels.puzzle import Puzzle, Series
from enclose_tui.storage.progress import level_key
from enclose_tui.storage.results import day_id
from enclose_tui.storage.saves import Saves


def earlier_board(saves: Saves, series: Series, day: date) -> Puzzle | None:
    """A board other than the one that ships now, with the day's result or else with moves on it."""
    shipped, result = shipped_level(series, str(day)), saves.result(day_id(series, day))
    others = {
        level_key(puzzle.level): puzzle
        for puzzle in saves.puzzles_for(series, day)
        if not (shipped and shipped.is_same_puzzle(puzzle.level))
    }
    if result and result.game in others:
        return others[result.game]
    games = filter(None, map(saves.game, others))
    return next((game.puzzle for game in games if game.progress.moves), None)
