"""One level being played: the walls, their history, the best pen so far and the help used."""

import hashlib
from dataclasses import dataclass, field, replace

from enclose_tui.levels.puzzle import Puzzle
from enclose_tui.rules import Cell, Evaluation, IllegalWallError, Level, Walls, evaluate

SLOTS = 3


def level_key(level: Level) -> str:
    """What a game is filed under: the puzzle itself, not its name or its file."""
    content = "\n".join([level.mode.name, str(level.budget), *level.rows])
    return hashlib.sha256(content.encode()).hexdigest()[:32]


@dataclass(frozen=True)
class Help:
    hints: int = 0
    coach: bool = False
    revealed: bool = False

    def __bool__(self) -> bool:
        return bool(self.hints or self.coach or self.revealed)

    def __or__(self, other: Help) -> Help:
        """Two accounts of the same game as one."""
        hints = max(self.hints, other.hints)
        return Help(hints, self.coach or other.coach, self.revealed or other.revealed)


@dataclass(frozen=True)
class Parked:
    walls: Walls
    score: int | None


@dataclass(frozen=True)
class Progress:
    """All of a game that is saved."""

    walls: Walls = frozenset()
    moves: tuple[Walls, ...] = ()  # the cells that each move toggled
    played: int = 0  # the moves after this many were undone
    best: Parked | None = None
    slots: tuple[Parked | None, ...] = (None,) * SLOTS
    help: Help = field(default_factory=Help)


class Game:
    def __init__(self, puzzle: Puzzle, progress: Progress | None = None) -> None:
        self.puzzle = puzzle
        self.level = puzzle.level
        self.key = level_key(self.level)
        self.progress = progress or Progress(self.level.start_walls)
        self.result = self._score()

    @property
    def walls(self) -> Walls:
        return self.progress.walls

    @property
    def walls_left(self) -> int:
        return self.level.budget - len(self.walls)

    def toggle(self, cell: Cell, *, same_stroke: bool = False) -> None:
        """Raises IllegalWallError. A drag's later cells join its first as one move."""
        if cell not in self.walls:
            self.level.check_wall(cell)
            if not self.walls_left:
                raise IllegalWallError(f"No {self.level.mode.wall_name}s left. Take one back first")
        walls = self.walls ^ {cell}
        if same_stroke and (progress := self.progress).played:
            before = progress.walls ^ progress.moves[progress.played - 1]
            self.progress = replace(progress, walls=before, played=progress.played - 1)
        self.go_to(walls)

    def go_to(self, walls: Walls) -> bool:
        """Make these the walls, as one move that can be undone. False if they already are."""
        progress = self.progress
        moved = walls != progress.walls
        if moved:
            moves = (*progress.moves[: progress.played], walls ^ progress.walls)
            self.progress = replace(progress, walls=walls, moves=moves, played=len(moves))
        self.result = self._score()
        return moved

    def undo(self) -> bool:
        return self._replay(self.progress.played - 1, -1)

    def redo(self) -> bool:
        return self._replay(self.progress.played, 1)

    def park(self, slot: int) -> None:
        slots = list(self.progress.slots)
        slots[slot] = Parked(self.walls, self.result.score)
        self.progress = replace(self.progress, slots=tuple(slots))

    def note_help(self, *, hints: int = 0, coach: bool = False, revealed: bool = False) -> None:
        used = self.progress.help
        used |= Help(used.hints + hints, coach, revealed)
        self.progress = replace(self.progress, help=used)

    def _replay(self, move: int, step: int) -> bool:
        progress = self.progress
        if not 0 <= move < len(progress.moves):
            return False
        walls = progress.walls ^ progress.moves[move]
        self.progress = replace(progress, walls=walls, played=progress.played + step)
        self.result = self._score()
        return True

    def _score(self) -> Evaluation:
        result = evaluate(self.level, self.walls)
        best = self.progress.best
        if result.score is not None and (
            not best or best.score is None or result.score > best.score
        ):
            self.progress = replace(self.progress, best=Parked(self.walls, result.score))
        return result
