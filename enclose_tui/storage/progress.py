"""How far a game has got, and the rules for joining two accounts of it."""

import hashlib
import operator
from collections.abc import Mapping
from dataclasses import astuple, dataclass, field, replace
from itertools import accumulate, pairwise, takewhile

from enclose_tui.rules import Level, Walls, evaluate

SLOTS = 3
_LONGEST_SITTING = 1e9  # seconds


def level_key(level: Level) -> str:
    """What a game is filed under: the puzzle itself, not its name or its file."""
    content = "\n".join([level.mode.name, str(level.budget), *level.rows])
    return hashlib.sha256(content.encode()).hexdigest()[:32]


@dataclass(frozen=True)
class Help:
    """A hint that goes as far as the walls counts as a nudge and a ground too."""

    hints: int = 0  # from saves of version 1, which did not note how much was told
    coach: bool = False
    revealed: bool = False
    nudges: int = 0
    grounds: int = 0
    walls: int = 0
    ideas: frozenset[str] = frozenset()  # those that hints have named
    friend: bool = False  # whether a friend's pen has been seen

    def __bool__(self) -> bool:
        return any(vars(self).values())

    def __or__(self, other: Help) -> Help:
        """Two accounts of the same game as one. Help is never forgotten."""
        most = Help(*map(max, astuple(self), astuple(other), strict=True))
        return replace(most, ideas=self.ideas | other.ideas)


@dataclass(frozen=True)
class TimeSpent:
    """Each sitting counts its own seconds, so joining two accounts counts none of them twice."""

    sittings: Mapping[str, float] = field(default_factory=dict)
    is_whole: bool = True  # It is not for a game begun in saves of version 1, which had no clock.

    def __post_init__(self) -> None:
        if not all(0 <= seconds < _LONGEST_SITTING for seconds in self.sittings.values()):
            raise ValueError("a game has a time that cannot be")

    @property
    def seconds(self) -> float:
        return sum(self.sittings.values())

    def __or__(self, other: TimeSpent) -> TimeSpent:
        names = self.sittings.keys() | other.sittings.keys()
        longest = {n: max(each.sittings.get(n, 0) for each in (self, other)) for n in names}
        return TimeSpent(longest, self.is_whole and other.is_whole)


@dataclass(frozen=True)
class Parked:
    """Walls that are kept to come back to."""

    walls: Walls
    score: int | None


type Slots = tuple[Parked | None, Parked | None, Parked | None]


def better(ours: Parked | None, theirs: Parked | None) -> Parked | None:
    """The pen that scores more, and ours if they tie."""
    if theirs is None or theirs.score is None:
        return ours
    return ours if ours and ours.score is not None and ours.score >= theirs.score else theirs


def with_parked(slots: Slots, slot: int, pen: Parked | None) -> Slots:
    first, second, third = (pen if number == slot else old for number, old in enumerate(slots))
    return first, second, third


@dataclass(frozen=True)
class Progress:
    """All of a game that is saved. Its history starts from the empty board."""

    walls: Walls = frozenset()
    moves: tuple[Walls, ...] = ()  # the cells that each move toggled
    played: int = 0  # the moves after this many were undone
    best: Parked | None = None
    slots: Slots = (None, None, None)
    help: Help = field(default_factory=Help)

    @property
    def positions(self) -> list[Walls]:
        """The walls before the first move and after each one."""
        return list(accumulate(self.moves, operator.xor, initial=frozenset()))

    @property
    def parked(self) -> list[Parked]:
        return [pen for pen in (self.best, *self.slots) if pen]

    def check(self, level: Level, *, rescore: bool = False) -> None:
        """Raise ValueError unless this could be a game of `level`."""
        positions = self.positions
        if self.played not in range(len(positions)) or positions[self.played] != self.walls:
            raise ValueError("a game's walls do not follow from its moves")
        positions += [pen.walls for pen in self.parked]
        cells = frozenset().union(*positions)
        if max(map(len, positions)) > level.budget or not all(map(level.takes_wall, cells)):
            raise ValueError("a game has walls that its level does not allow")
        if rescore and any(evaluate(level, pen.walls).score != pen.score for pen in self.parked):
            raise ValueError("a game has a pen with the wrong score")

    def joined(self, earlier: Progress) -> Progress:
        """This game, with every position of an earlier account of it within reach of undo."""
        best, slots = better(self.best, earlier.best), self.slots
        for slot, pen in enumerate(earlier.slots):
            slots = with_parked(slots, slot, slots[slot] or pen)
        displaced = [pen.walls for pen in self.parked + earlier.parked if pen not in (best, *slots)]
        ours, theirs, played = self.positions, earlier.positions, self.played
        if not set(ours).issuperset(theirs + displaced):
            shared = len(
                list(takewhile(bool, map(operator.eq, ours[:played], theirs, strict=False)))
            )
            past = [*theirs, *displaced, *ours[shared : played + 1]]
            past = past[:1] + [after for before, after in pairwise(past) if after != before]
            ours, played = past + ours[played + 1 :], len(past) - 1
        moves = tuple(before ^ after for before, after in pairwise(ours))
        return Progress(self.walls, moves, played, best, slots, self.help | earlier.help)
