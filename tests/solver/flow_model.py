"""The published flood-and-flow model in plain python-mip: slow, and with nothing to get wrong."""

import mip


def flow_optimum(board):
    """The best score of a referee's board, or None if it has no answer."""
    if any(
        cell in board.exits for cell in [*board.must_reach, *(a for p in board.pens for a in p)]
    ):
        return None
    model = mip.Model(sense=mip.MAXIMIZE, solver_name=mip.HIGHS)
    model.verbose = 0
    model.max_mip_gap = 0
    cells = list(board.value)
    wall = {c: model.add_var(var_type=mip.BINARY, ub=int(c in board.buildable)) for c in cells}
    model += mip.xsum(wall.values()) <= board.budget
    pens = []
    for animals in board.pens:
        held = {*animals, *board.must_reach}
        inside = {
            c: model.add_var(var_type=mip.BINARY, lb=int(c in held), ub=int(c not in board.exits))
            for c in cells
        }
        flow = {(u, v): model.add_var() for u in cells for v in board.neighbours[u]}
        for (u, v), amount in flow.items():
            model += inside[u] <= inside[v] + wall[v]
            model += amount <= len(cells) * inside[v]
        for u in cells:
            if u not in animals:
                model += mip.xsum(flow[v, u] - flow[u, v] for v in board.neighbours[u]) == inside[u]
        pens.append(inside)
    for cell in cells:
        model += mip.xsum(pen[cell] for pen in pens) + wall[cell] <= 1
    worth = [mip.xsum(board.value[c] * pen[c] for c in cells) for pen in pens]
    if board.mode == "bitterdivorce":
        model += worth[0] == worth[1]
    model.objective = mip.xsum(worth) - board.wall_cost * mip.xsum(wall.values())
    if model.optimize() == mip.OptimizationStatus.INFEASIBLE:
        return None
    return board.score(cell for cell, var in wall.items() if var.x > 0.5)
