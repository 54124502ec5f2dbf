"""Where to look for better answers on a hard board. Each guess is a set of vertices to fix."""

import heapq
from collections.abc import Collection, Iterable
from math import inf

from enclose_tui.solver.network import Network
from enclose_tui.solver.problem import Fixed, Problem
from enclose_tui.solver.rounding import NEARLY_ALL


def band(network: Network, pens: Iterable[Collection[int]], width: int) -> Fixed:
    """Fix all vertices as these pens have them, except within `width` steps of each pen's edge."""
    fixed: Fixed = {}
    size = len(network.near)
    for index, pen in enumerate(pens):
        free = {n for n in pen if network.gates[n] or any(o not in pen for o in network.near[n])}
        for _ in range(width):
            free.update([other for vertex in free for other in network.near[vertex]])
        fixed.update({index * size + n: int(n in pen) for n in range(size) if n not in free})
    return fixed


def swollen(problem: Problem, pen: Collection[int]) -> set[int]:
    """The best pen that the budget allows among those that reach evenly out from this one."""
    network = problem.network
    near, solid = network.near, network.solid
    order, seen = list(pen), set(pen)
    gates: set[int] = set()
    taken = worth = 0
    best = (-inf, len(order))
    while taken < len(order):
        ring = order[taken:]
        rim: list[int] = []
        del order[taken:]
        for vertex in ring:
            worth += network.worth[vertex]
            gates.update(network.gates[vertex])
            for other in near[vertex]:
                if other not in seen:
                    seen.add(other)
                    (ring if solid[other] else rim).append(other)
        taken += len(ring)
        order += ring + rim
        if (walls := len(rim) + len(gates)) <= problem.budget:
            best = max(best, (worth - walls * problem.wall_cost, taken))
    return set(order[: best[1]])


def bridges(network: Network, values: list[float], wall_price: float) -> list[int]:
    """The cheapest paths from the animal to each sealed room that pays for its path."""
    near, worth, solid = network.near, network.worth, network.solid
    inside = [value > NEARLY_ALL for value in values]
    (root,) = network.roots

    def toll(vertex: int) -> float:
        if inside[vertex]:
            return 0
        # Stepping beside bees takes them in too.
        beside = sum(min(worth[n], 0) for n in near[vertex] if solid[n] and not inside[n])
        return max(-beside - (0 if solid[vertex] else worth[vertex]), 0) + wall_price + 0.1

    came_from = {root: root}
    order = []
    heap = [(0.0, 0, root)]
    while heap:
        cost, _, vertex = heapq.heappop(heap)
        order.append(vertex)
        for other in near[vertex]:
            if other not in came_from:
                came_from[other] = vertex
                heapq.heappush(heap, (cost + toll(other), len(came_from), other))

    # A room's worth is credited to its entrance, so that only the way to it gets fixed.
    entrance = {root: root}
    profit = [0.0] * len(near)
    for vertex in order[1:]:
        before = came_from[vertex]
        if inside[vertex]:
            entrance[vertex] = entrance.get(before, vertex)
            profit[entrance[vertex]] += inf if vertex in network.companions else worth[vertex]
        else:
            profit[vertex] = -toll(vertex)
    for vertex in reversed(order[1:]):
        profit[came_from[vertex]] += max(profit[vertex], 0)
    chosen = {root}
    for vertex in order:
        if profit[vertex] > 0 and came_from[vertex] in chosen:
            chosen.add(vertex)
    return sorted(chosen)
