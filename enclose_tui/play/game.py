"""The walls on one level, with their history and the best pen so far."""

from collections.abc import Callable
from dataclasses import replace

from enclose_tui.rules import Cell, Evaluation, IllegalWallError, Level, Walls, evaluate
from enclose_tui.storage.progress import Parked, Progress, better, with_parked


class Game:
    """`on_move` hears of each change of the walls: -1 for an undo, 1 for a redo, else 0."""

    def __init__(
        self,
        level: Level,
        progress: Progress | None = None,
        on_move: Callable[[int], object] = lambda _: None,
    ) -> None:
        self.level = level
        self.progress = progress or Progress()
        self.evaluation: Evaluation = evaluate(level, self.walls)
        self._on_move = on_move
        self._foreseen: tuple[Walls, Evaluation] | None = None
        self._note_best()

    @property
    def walls(self) -> Walls:
        return self.progress.walls

    @property
    def walls_left(self) -> int:
        return self.level.budget - len(self.walls)

    def if_toggled(self, cell: Cell) -> Evaluation | None:
        """What `toggle` would lead to, or None where it would refuse."""
        if not (cell in self.walls or (self.walls_left and self.level.takes_wall(cell))):
            return None
        walls = self.walls ^ {cell}
        if self._foreseen is None or self._foreseen[0] != walls:
            self._foreseen = walls, evaluate(self.level, walls)
        return self._foreseen[1]

    def toggle(self, cell: Cell, *, same_stroke: bool = False) -> None:
        """Raises IllegalWallError. A drag's later cells join its first as one move."""
        if cell not in self.walls:
            self.level.check_wall(cell)
            if not self.walls_left:
                raise IllegalWallError(f"No {self.level.mode.wall_name}s left. Take one back first")
        walls = self.walls ^ {cell}
        if same_stroke:
            self.undo()
        self.go_to(walls)

    def go_to(self, walls: Walls) -> bool:
        """Make these the walls, as one move that can be undone. False if they already are."""
        progress = self.progress
        if walls == progress.walls:
            return False
        moves = (*progress.moves[: progress.played], walls ^ progress.walls)
        self._arrive(replace(progress, walls=walls, moves=moves, played=len(moves)), 0)
        return True

    def undo(self) -> bool:
        return self._replay(self.progress.played - 1, -1)

    def redo(self) -> bool:
        return self._replay(self.progress.played, 1)

    def park(self, slot: int) -> Parked:
        pen = Parked(self.walls, self.evaluation.score)
        self.progress = replace(self.progress, slots=with_parked(self.progress.slots, slot, pen))
        return pen

    def _replay(self, move: int, step: int) -> bool:
        progress = self.progress
        if not 0 <= move < len(progress.moves):
            return False
        walls = progress.walls ^ progress.moves[move]
        self._arrive(replace(progress, walls=walls, played=progress.played + step), step)
        return True

    def _arrive(self, progress: Progress, step: int) -> None:
        self.progress, self.evaluation = progress, evaluate(self.level, progress.walls)
        self._note_best()
        self._on_move(step)

    def _note_best(self) -> None:
        best = better(self.progress.best, Parked(self.walls, self.evaluation.score))
        self.progress = replace(self.progress, best=best)
