"""What one pen's shares say: the part that is sure, and the doubtful fringe to branch on."""

from enclose_tui.solver.network import Network

NEARLY_NONE = 1e-6
NEARLY_ALL = 1 - NEARLY_NONE


class Reading:
    def __init__(self, network: Network, root: int, shares: list[float]) -> None:
        self._network = network
        self._shares = shares
        self._root = root
        self._came_from = came_from = {root: root}
        self._fringe: list[int] = []
        self.sure = sure = [root]
        for node in sure:
            for other in network.near[node]:
                if other not in came_from:
                    came_from[other] = root
                    if shares[other] > NEARLY_ALL:
                        sure.append(other)
                    elif shares[other] > NEARLY_NONE:
                        self._fringe.append(other)

    def best_branch(self) -> tuple[int, int] | None:
        """The doubtful node whose fate settles most, with its rating.

        The shares are mostly a blend of a small pen and a huge one. Taking in a deep node spoils
        the small pen, and leaving out one with much beyond it spoils the huge one.
        """
        network, shares, came_from = self._network, self._shares, self._came_from
        near, worth = network.near, network.worth
        fringe = self._fringe
        depth = dict.fromkeys(fringe, 1)
        for node in fringe:
            for other in near[node]:
                if other not in came_from and shares[other] > NEARLY_NONE:
                    came_from[other] = node
                    depth[other] = depth[node] + 1
                    fringe.append(other)
        beyond = dict.fromkeys([self._root, *fringe], 0)
        # A wall on a crossing settles more than one in a lane, unless a second pen can take it.
        one_pen = len(network.roots) == 1
        best_rating, best_node = -1, None
        for node in reversed(fringe):
            beyond[node] = mass = beyond[node] + abs(worth[node])
            beyond[came_from[node]] += mass
            sides = len(near[node]) + len(network.gates[node]) if one_pen else 1
            if (rating := mass * depth[node] * sides) > best_rating and shares[node] < NEARLY_ALL:
                best_rating, best_node = rating, node
        return None if best_node is None else (best_rating, best_node)
