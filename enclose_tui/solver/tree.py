"""The nodes that a search has yet to try."""

import heapq
from itertools import count
from math import inf
from typing import NamedTuple

from enclose_tui.solver.problem import Fixed


class Node(NamedTuple):
    fixings: tuple[Fixed, ...] = ()  # shared with its relatives, to keep a long search small
    score: float = inf  # no answer in the node scores more
    objective: float = inf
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

    def __init__(self, root: Node, most_waiting: int = 100_000) -> None:
        self._most_waiting = most_waiting
        self._order = count(0, -1)
        self._waiting: list[tuple[float, int, Node]] = []
        self._stack: list[Node] = []
        self._taken = -inf
        self.put(root)

    def __bool__(self) -> bool:
        return bool(self._waiting or self._stack)

    @property
    def bound(self) -> float:
        """The most that any node may score, counting the one last taken."""
        first = [node for _, _, node in self._waiting[:1]]
        return max([self._taken, *(node.score for node in first + self._stack)])

    def put(self, node: Node) -> None:
        self._taken = -inf
        if self._stack or len(self._waiting) >= self._most_waiting:
            self._stack.append(node)
        else:
            heapq.heappush(self._waiting, (-node.score, next(self._order), node))

    def take(self) -> Node:
        node = self._stack.pop() if self._stack else heapq.heappop(self._waiting)[2]
        self._taken = node.score
        return node
