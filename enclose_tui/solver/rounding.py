"""What one pen's values say: the part that is sure, and the fractional fringe to branch on."""

from enclose_tui.solver.network import Network

NEARLY_NONE = 1e-6
NEARLY_ALL = 1 - NEARLY_NONE


class Rounding:
    def __init__(self, network: Network, root: int, values: list[float]) -> None:
        self._network = network
        self._values = values
        self._root = root
        self._came_from = came_from = {root: root}
        self._fringe: list[int] = []
        self.sure = sure = [root]
        for vertex in sure:
            for other in network.near[vertex]:
                if other not in came_from:
                    came_from[other] = root
                    if values[other] > NEARLY_ALL:
                        sure.append(other)
                    elif values[other] > NEARLY_NONE:
                        self._fringe.append(other)

    def branching_vertex(self) -> tuple[float, int] | None:
        """The fractional vertex whose fate settles most, with its rating.

        The values are mostly a blend of a small pen and a huge one. Taking in a deep vertex spoils
        the small pen, and leaving out one with much beyond it spoils the huge one.
        """
        network, values, came_from = self._network, self._values, self._came_from
        near, worth = network.near, network.worth
        fringe = self._fringe
        depth = dict.fromkeys(fringe, 1)
        for vertex in fringe:
            for other in near[vertex]:
                if other not in came_from and values[other] > NEARLY_NONE:
                    came_from[other] = vertex
                    depth[other] = depth[vertex] + 1
                    fringe.append(other)
        beyond = dict.fromkeys([self._root, *fringe], 0)
        one_pen = len(network.roots) == 1
        best_rating, best_vertex = -1.0, None
        for vertex in reversed(fringe):
            beyond[vertex] = mass = beyond[vertex] + abs(worth[vertex])
            beyond[came_from[vertex]] += mass
            # A wall on a crossing settles more than one in a lane. Where a second pen could take
            # the crossing, it settles more to force in a vertex that this pen holds little of.
            value = values[vertex]
            weight = len(near[vertex]) + len(network.gates[vertex]) if one_pen else 1 - value
            if (rating := mass * depth[vertex] * weight) > best_rating and value < NEARLY_ALL:
                best_rating, best_vertex = rating, vertex
        return None if best_vertex is None else (best_rating, best_vertex)
