"""The linear relaxation of a problem, and the cuts that the search adds to it.

Column `pen * size + vertex` is the value of that vertex in that pen. Columns for walls follow.
"""

from collections.abc import Collection, Generator
from math import inf, sqrt

from enclose_tui.solver.lp import Lp, Outcome, Rows
from enclose_tui.solver.network import Pens
from enclose_tui.solver.problem import Fixed, Problem, RelaxedSolution

_BUDGET_ROW = 0
_TERMS_PER_ROOM = 200
# The simplex method takes fewer steps if walls start near their true price, and if the budget's
# row is so light that it is mended last. Neither changes the answer.
_FIRST_PRICES = (0.6, 1.0)  # of the board's worth for each wall, with one pen and with two
_BUDGET_WEIGHT = 1 / 64


class Relaxation:
    def __init__(self, problem: Problem) -> None:
        self._problem = problem
        self._network = network = problem.network
        self.size = size = len(network.cell)
        self.offsets = tuple(range(0, size * len(network.roots), size))
        self._lower = [0.0] * (size * len(self.offsets))
        self._walls_used = [0.0] * len(self._lower)  # each column's call on the budget
        self._wall_column: dict[int, int] = {}
        self._rows = Rows()
        for offset, root in zip(self.offsets, network.roots, strict=True):
            self._lower[offset + root] = 1
        for companion in network.companions:
            self._lower[companion] = 1
        self._add_steps()
        self._add_gates()
        self._add_sharing_rules()
        # Halfway between points and tie-breaks, both stay clear of the engine's tolerances.
        self._scale = sqrt(problem.point)
        worth_per_wall = sum(network.worth) / max(problem.most_walls, 1)
        price = _FIRST_PRICES[len(network.roots) - 1] * worth_per_wall
        self._first_price = max(0, price - problem.wall_cost) * self._scale
        self._lp = self._load()
        self.cut_terms = 0

    def relax(self, fixed: Fixed, floor: float) -> Generator[None, None, RelaxedSolution | None]:
        """Solve with these columns fixed. None means that no answer fits and reaches `floor`."""
        lp, scale = self._lp, self._scale
        prepaid = self._first_price * self._problem.most_walls
        lp.fix(fixed)
        while (outcome := lp.solve(floor / scale - prepaid)) is Outcome.PAUSED:
            yield
        if outcome is Outcome.INFEASIBLE:
            return None
        values = [lp.values[offset : offset + self.size] for offset in self.offsets]
        wall_price = lp.price(_BUDGET_ROW) * _BUDGET_WEIGHT + self._first_price
        return RelaxedSolution((lp.objective + prepaid) * scale, wall_price * scale, values)

    def walls_on(self, cells: Collection[int]) -> Fixed:
        """Fixings that spend a wall on each of these cells, where it has a column."""
        return {self._wall_column[cell]: 1 for cell in cells if cell in self._wall_column}

    def require_doors(self, pen: int, room: list[int], doors: Collection[int]) -> None:
        """No vertex of `room` can be in the pen unless one of `doors` is."""
        offset = self.offsets[pen]
        columns = [offset + door for door in doors]
        rows = Rows()
        for vertex in room[: 2 + _TERMS_PER_ROOM // (len(doors) + 1)]:
            rows.add([offset + vertex, *columns], [1] + [-1] * len(doors))
        self._add_cuts(rows)

    def exclude(self, pens: Pens) -> None:
        """Rule out exactly these pens: any others lack one of their vertices or add a neighbour."""
        inside: list[int] = []
        rim: list[int] = []
        for offset, pen in zip(self.offsets, pens, strict=True):
            inside += [offset + vertex for vertex in pen]
            rim += {
                offset + n for vertex in pen for n in self._network.near[vertex] if n not in pen
            }
        rows = Rows()
        rows.add(inside + rim, [1] * len(inside) + [-1] * len(rim), len(inside) - 1)
        self._add_cuts(rows)

    def _add_cuts(self, rows: Rows) -> None:
        self._lp.add_rows(rows)
        self.cut_terms += len(rows.columns)

    def _new_wall(self, cell: int) -> int:
        self._wall_column[cell] = column = len(self._walls_used)
        self._walls_used.append(1)
        return column

    def _add_steps(self) -> None:
        """A pen that holds a vertex holds each neighbour too, unless a wall stands there."""
        network, size = self._network, self.size
        pens = list(zip(self.offsets, network.roots, strict=True))
        to_solid: list[int] = []
        to_grass: list[int] = []
        jointly: list[int] = []
        for vertex, near in enumerate(network.near):
            wall = None if network.solid[vertex] else self._new_wall(network.cell[vertex])
            for offset, root in pens:
                if vertex != root:
                    # The animal's own row implies those of the other neighbours.
                    for other in (root,) if root in near else near:
                        if wall is None:
                            to_solid += offset + other, offset + vertex
                        else:
                            to_grass += offset + other, offset + vertex, wall
            if len(pens) == 2 and wall and not any(root in near for root in network.roots):
                # So do both pens taken as one. Otherwise half a wall would stop half of each.
                for other in near:
                    jointly += other, size + other, vertex, size + vertex, wall
        self._rows.add_alike(to_solid, [1, -1])
        self._rows.add_alike(to_grass, [1, -1, -1])
        self._rows.add_alike(jointly, [1, 1, -1, -1, -1])

    def _add_gates(self) -> None:
        inside_of: dict[int, list[int]] = {}
        for vertex, gates in enumerate(self._network.gates):
            for gate in gates:
                inside_of.setdefault(gate, []).append(vertex)
        weights = [1] * len(self.offsets) + [-1]
        for gate, vertices in inside_of.items():
            if len(vertices) == 1 and gate not in self._problem.preferred:
                # This wall stands exactly when its one neighbour is in a pen: it needs no column.
                for offset in self.offsets:
                    self._walls_used[offset + vertices[0]] += 1
            else:
                wall = self._new_wall(gate)
                for vertex in vertices:
                    self._rows.add([*(offset + vertex for offset in self.offsets), wall], weights)

    def _add_sharing_rules(self) -> None:
        network, problem = self._network, self._problem
        for vertex, cell in enumerate(network.cell):
            # With one pen, only a reward could put a wall on a cell inside it.
            if len(self.offsets) > 1 or cell in problem.preferred:
                columns = [offset + vertex for offset in self.offsets]
                columns += [self._wall_column[cell]] if cell in self._wall_column else []
                self._rows.add(columns, [1] * len(columns), 1)
        for spare in sorted(problem.preferred.difference(self._wall_column)):
            self._new_wall(spare)
        if problem.equal_pens:
            difference = network.worth + [-worth for worth in network.worth]
            self._rows.add(range(2 * self.size), difference)
            self._rows.add(range(2 * self.size), [-worth for worth in difference])

    def _load(self) -> Lp:
        problem, scale = self._problem, self._scale
        wall_count = len(self._walls_used) - len(self._lower)
        worths = self._network.worth * len(self.offsets) + [0] * wall_count
        point, wall = problem.point / scale, problem.wall_objective / scale - self._first_price
        gains = [w * point + used * wall for w, used in zip(worths, self._walls_used, strict=True)]
        for cell in problem.preferred:
            gains[self._wall_column[cell]] += problem.keep_reward / scale
        # A last column counts the unused walls, which pay the first price too.
        lower, upper = self._lower + [0.0] * (wall_count + 1), [1.0] * len(gains) + [inf]
        lp = Lp([*gains, -self._first_price], lower, upper)
        budget = Rows()
        calls = {c: used * _BUDGET_WEIGHT for c, used in enumerate([*self._walls_used, 1]) if used}
        budget.add([*calls], [*calls.values()], problem.most_walls * _BUDGET_WEIGHT)
        lp.add_rows(budget, exact=True)
        lp.add_rows(self._rows)
        self._rows = Rows()
        return lp
