"""The branches that a search has yet to try."""

import heapq
from itertools import count
from math import inf
from typing import NamedTuple

from enclose_tui.solver.problem import Fixed


class Branch(NamedTuple):
    fixings: tuple[Fixed, ...] = ()  # shared with its relatives, to keep a long search small
    score: float = inf  # no answer in the branch scores more
    merit: float = inf
    wall_price: float = 0
    needs_lp: bool = False

    @property
    def fixed(self) -> Fixed:
        fixed: Fixed = {}
        for fixing in self.fixings:
            fixed.update(fixing)
        return fixed


class Tree:
    """Best score first, and among equals the newest, which is the nearest to a whole answer.

    Past `most_waiting` it goes depth first, which needs next to no memory.
    """

    def __init__(self, root: Branch, most_waiting: int = 100_000) -> None:
        self._most_waiting = most_waiting
        self._order = count(0, -1)
        self._waiting: list[tuple[float, int, Branch]] = []
        self._stack: list[Branch] = []
        self._taken = -inf
        self.put(root)

    def __bool__(self) -> bool:
        return bool(self._waiting or self._stack)

    @property
    def bound(self) -> float:
        """The most that any branch may score, counting the one last taken."""
        first = [branch for _, _, branch in self._waiting[:1]]
        return max([self._taken, *(branch.score for branch in first + self._stack)])

    def put(self, branch: Branch) -> None:
        self._taken = -inf
        if self._stack or len(self._waiting) >= self._most_waiting:
            self._stack.append(branch)
        else:
            heapq.heappush(self._waiting, (-branch.score, next(self._order), branch))

    def take(self) -> Branch:
        branch = self._stack.pop() if self._stack else heapq.heappop(self._waiting)[2]
        self._taken = branch.score
        return branch
