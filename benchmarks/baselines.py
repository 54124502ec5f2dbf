"""The solvers that ours is measured against, with their default settings.

gurobi: the flood-and-flow MILP, with one flow bound a cell so that most boards fit the 2,000
        variables that gurobipy's own licence allows. Larger ones get no answer.
clingo: the answer-set model that the web game is reported to use.

That licence is for non-production use, so neither is ever a dependency of the game.
"""

from functools import cache

import clingo as asp
import gurobipy as gp

from enclose_tui.rules import Cell
from tests.referee import Board

Answer = tuple[list[Cell] | None, bool]  # the walls, and whether they are proven optimal


@cache
def _gurobi_environment():
    return gp.Env(params={"OutputFlag": 0})


def gurobi(board: Board, seconds: float) -> Answer:
    model = gp.Model(env=_gurobi_environment())
    model.Params.TimeLimit = seconds
    inner = [cell for cell in board.value if cell not in board.exits]
    wall = {cell: model.addVar(vtype="B") for cell in sorted(board.buildable)}
    model.addConstr(gp.quicksum(wall.values()) <= board.budget)
    pens = []
    for animals in board.pens:
        held = {*animals, *board.must_reach}
        if held & board.exits:
            return None, True
        inside = {cell: model.addVar(vtype="B", lb=cell in held) for cell in inner}
        flow = {(u, v): model.addVar() for u in inner for v in board.neighbours[u] if v in inside}
        for u in inner:
            for v in board.neighbours[u]:
                model.addConstr(inside[u] <= inside.get(v, 0) + wall.get(v, 0))
            if u not in animals:
                near = [v for v in board.neighbours[u] if v in inside]
                model.addConstr(gp.quicksum(flow[v, u] for v in near) <= len(inner) * inside[u])
                model.addConstr(gp.quicksum(flow[v, u] - flow[u, v] for v in near) == inside[u])
        pens.append(inside)
    for cell in inner:
        model.addConstr(gp.quicksum(pen[cell] for pen in pens) + wall.get(cell, 0) <= 1)
    worth = [gp.quicksum(board.value[cell] * pen[cell] for cell in inner) for pen in pens]
    if board.mode == "bitterdivorce":
        model.addConstr(worth[0] == worth[1])
    model.setObjective(sum(worth) - board.wall_cost * gp.quicksum(wall.values()), gp.GRB.MAXIMIZE)
    try:
        model.optimize()
    except gp.GurobiError as error:
        if error.errno == gp.GRB.Error.SIZE_LIMIT_EXCEEDED:
            return None, False
        raise
    walls = [cell for cell, var in wall.items() if var.X > 0.5] if model.SolCount else None
    return walls, model.Status in (gp.GRB.OPTIMAL, gp.GRB.INFEASIBLE)


def clingo(board: Board, seconds: float) -> Answer:
    cells = list(board.value)
    index = {cell: i for i, cell in enumerate(cells)}
    program = [f"value({index[cell]},{value})." for cell, value in board.value.items()]
    program += [f"near({index[u]},{index[v]})." for u in cells for v in board.neighbours[u]]
    program += [f"buildable({index[cell]})." for cell in sorted(board.buildable)]
    program += [f":- inside(_,{index[cell]})." for cell in sorted(board.exits)]
    program += [f":- not inside(0,{index[cell]})." for cell in board.must_reach]
    program += [f"inside({p},{index[a]})." for p, pen in enumerate(board.pens) for a in pen]
    program += [
        f"{{ wall(V) : buildable(V) }} {board.budget}.",
        "inside(P,V) :- inside(P,U), near(U,V), not wall(V).",
        ":- inside(0,V), inside(1,V).",
        "#maximize { X,P,V : inside(P,V), value(V,X) }.",
        "#show wall/1.",
    ]
    if board.wall_cost:
        program.append(f"#minimize {{ {board.wall_cost},V : wall(V) }}.")
    if board.mode == "bitterdivorce":
        program.append(":- #sum { X*(1-2*P),P,V : inside(P,V), value(V,X) } != 0.")
    control = asp.Control(["--warn=none"])
    control.add("base", [], "\n".join(program))
    control.ground([("base", [])])
    found: list[list[Cell]] = []

    def keep(model: asp.Model) -> None:
        found.append([cells[atom.arguments[0].number] for atom in model.symbols(shown=True)])

    with control.solve(on_model=keep, async_=True) as handle:
        finished = handle.wait(seconds)
        handle.cancel()
    return (found[-1] if found else None), finished
