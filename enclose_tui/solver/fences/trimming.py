"""Makes two unequal pens equal."""

from collections.abc import Collection

from enclose_tui.solver.problem import Problem
from enclose_tui.solver.search import Search


def offer_trimmed(search: Search, walls: frozenset[int]) -> list[list[int]]:
    """Offers the pens within these walls, and returns them.

    For equal pens, the richer is also trimmed a cell at a time until it matches.
    """
    problem, network = search.problem, search.network
    pens = untrimmed = network.pens_within(walls)
    while True:
        search.offer(pens)
        worths = [sum(network.worth[vertex] for vertex in pen) for pen in pens]
        if (
            not problem.equal_pens
            or worths[0] == worths[1]
            or 2 * min(worths) < problem.least_score(search.floor, 0)
            or _rim(problem, pens) is None
        ):
            return untrimmed
        richer = pens[worths[1] > worths[0]]
        inside, excess = set(richer), abs(worths[0] - worths[1])
        edge = (v for v in richer if network.gates[v] or not inside.issuperset(network.near[v]))
        # A cell with the fewest neighbours in the pen frees the most walls.
        spare = [v for v in edge if not network.solid[v] and 0 < network.worth[v] <= excess]
        spare.sort(key=lambda vertex: len(inside.intersection(network.near[vertex])))
        trimmed = (_rim(problem, network.pens_within(walls | {network.cell[v]})) for v in spare)
        if (walls := next(filter(None, trimmed), frozenset())) == frozenset():
            return untrimmed
        pens = network.pens_within(walls)


def _rim(problem: Problem, pens: Collection[Collection[int]]) -> frozenset[int] | None:
    walls = problem.network.walls_around(pens)
    return frozenset(walls) if walls is not None and len(walls) <= problem.budget else None
