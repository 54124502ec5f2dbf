"""SciPy's maximum flow. On a large board it can take seconds, so a worker runs it."""

import numpy as np
from numpy.typing import NDArray

type Integers = NDArray[np.int32]


def max_flow(
    tails: Integers, heads: Integers, capacities: Integers, nodes: int
) -> tuple[int, NDArray[np.bool_]]:
    """The flow from the last node but one to the last, and the source's side of the minimum cut."""
    # Only the worker has to load these.
    from scipy.sparse import csr_array
    from scipy.sparse.csgraph import breadth_first_order, maximum_flow

    source, sink = nodes - 2, nodes - 1
    graph = csr_array((capacities, (tails, heads)), shape=(nodes, nodes))
    graph.eliminate_zeros()
    result = maximum_flow(graph, source, sink)
    reached = np.zeros(nodes, dtype=bool)
    spare = graph - result.flow > 0
    reached[breadth_first_order(spare, source, return_predecessors=False)] = True
    return int(result.flow_value), reached
