"""Where to look for better answers on a hard board. Each guess is a set of nodes to fix."""

import heapq
from collections.abc import Collection, Iterable
from math import inf

from enclose_tui.solver.network import Network
from enclose_tui.solver.problem import Fixed
from enclose_tui.solver.reading import NEARLY_ALL


def band(network: Network, pens: Iterable[Collection[int]], width: int) -> Fixed:
    """Fix all nodes as these pens have them, except within `width` steps of each pen's edge."""
    fixed: Fixed = {}
    size = len(network.near)
    for index, pen in enumerate(pens):
        free = {n for n in pen if network.gates[n] or any(o not in pen for o in network.near[n])}
        for _ in range(width):
            free.update([other for node in free for other in network.near[node]])
        fixed.update({index * size + n: int(n in pen) for n in range(size) if n not in free})
    return fixed


def bridges(network: Network, shares: list[float], wall_price: float) -> list[int]:
    """The cheapest paths from the animal to each sealed room that pays for its path."""
    near, worth, solid = network.near, network.worth, network.solid
    inside = [share > NEARLY_ALL for share in shares]
    (root,) = network.roots

    def toll(node: int) -> float:
        if inside[node]:
            return 0
        # Stepping beside bees takes them in too.
        beside = sum(min(worth[n], 0) for n in near[node] if solid[n] and not inside[n])
        return max(-beside - (0 if solid[node] else worth[node]), 0) + wall_price + 0.1

    came_from = {root: root}
    order = []
    heap = [(0.0, 0, root)]
    while heap:
        cost, _, node = heapq.heappop(heap)
        order.append(node)
        for other in near[node]:
            if other not in came_from:
                came_from[other] = node
                heapq.heappush(heap, (cost + toll(other), len(came_from), other))

    # A room's worth is credited to its entrance, so that only the way to it gets fixed.
    entrance = {root: root}
    profit = [0.0] * len(near)
    for node in order[1:]:
        before = came_from[node]
        if inside[node]:
            entrance[node] = entrance.get(before, node)
            profit[entrance[node]] += inf if node in network.companions else worth[node]
        else:
            profit[node] = -toll(node)
    for node in reversed(order[1:]):
        profit[came_from[node]] += max(profit[node], 0)
    chosen = {root}
    for node in order:
        if profit[node] > 0 and came_from[node] in chosen:
            chosen.add(node)
    return sorted(chosen)
