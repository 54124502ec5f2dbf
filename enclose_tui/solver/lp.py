"""A linear program on python-mip's HiGHS engine.

python-mip makes an object and several calls for every row and value, which costs more than
solving a puzzle this small. So this file, alone, hands whole arrays to the HiGHS handle that
python-mip keeps. That handle is private, which is why the dependency is pinned to one series.
"""

import logging
import weakref
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

import mip

from enclose_tui.solver.results import SolverError

# Loading HiGHS logs which copy it chose, and with no handler that would land on the screen.
logging.getLogger("mip").addHandler(logging.NullHandler())

from mip import highs  # noqa: E402

_CANNOT_LOAD = (
    "HiGHS cannot be loaded. On Windows, install Microsoft's Visual C++ Redistributable."
    " Elsewhere, install the game again"
)

_SLICE_SECONDS = 0.1
_UNLIMITED = float("inf")
_MOST_COLUMNS_REUSED = 1000  # An emptied model keeps its memory.
# After new rows, exact edge weights take a second on a larger LP, which HiGHS cannot interrupt.
_MOST_COLUMNS_PRICED_EXACTLY = 12_000
_DEVEX = 1

# Making a model costs a fifteenth of a daily's whole solve, so used ones are emptied and kept.
_spare_models: list[mip.Model] = []


class Outcome(Enum):
    SOLVED = auto()
    INFEASIBLE = auto()
    PAUSED = auto()


_OUTCOMES = {
    mip.OptimizationStatus.OPTIMAL: Outcome.SOLVED,
    mip.OptimizationStatus.INFEASIBLE: Outcome.INFEASIBLE,
    mip.OptimizationStatus.TRUNCATED: Outcome.PAUSED,
}


@dataclass
class Rows:
    """Sparse rows, each `sum of weight * column <= limit`."""

    starts: list[int] = field(default_factory=list)
    columns: list[int] = field(default_factory=list)
    weights: list[float] = field(default_factory=list)
    limits: list[float] = field(default_factory=list)

    def add(self, columns: Sequence[int], weights: Sequence[float], limit: float = 0) -> None:
        self.starts.append(len(self.columns))
        self.columns += columns
        self.weights += weights
        self.limits.append(limit)

    def add_alike(self, columns: list[int], weights: list[float]) -> None:
        """Many rows with the same weights and a limit of 0, their columns end to end."""
        count, start = len(columns) // len(weights), len(self.columns)
        self.starts += range(start, start + len(columns), len(weights))
        self.columns += columns
        self.weights += weights * count
        self.limits += [0] * count


class Lp:
    """Maximises `gains`. Every solve restarts from the last basis."""

    def __init__(self, gains: list[float], lower: list[float], upper: list[float]) -> None:
        try:
            self._model = _spare_models.pop()
        except IndexError:
            self._model = _new_model()
        weakref.finalize(self, _retire, self._model).atexit = False
        self._engine = self._model.solver
        self._handle = self._engine._model
        costs = [-gain for gain in gains]  # HiGHS heeds a cut-off only when it minimises
        highs.check(
            highs.highslib.Highs_addCols(
                self._handle, len(gains), costs, lower, upper, 0, [], [], []
            )
        )
        self._engine._col_committed = len(gains)
        if len(gains) > _MOST_COLUMNS_PRICED_EXACTLY:
            self._engine._set_int_option_value("simplex_dual_edge_weight_strategy", _DEVEX)
        self._lower, self._upper = lower, upper
        self._fixed: Mapping[int, int] = {}

    def add_rows(self, rows: Rows, *, exact: bool = False) -> None:
        count = len(rows.limits)
        highs.check(
            highs.highslib.Highs_addRows(
                self._handle,
                count,
                rows.limits if exact else [-_UNLIMITED] * count,
                rows.limits,
                len(rows.columns),
                rows.starts,
                rows.columns,
                rows.weights,
            )
        )
        self._engine._row_committed += count

    def fix(self, fixed: Mapping[int, int]) -> None:
        """Hold these columns at these values, and release all others."""
        change, handle = highs.highslib.Highs_changeColBounds, self._handle
        for column in self._fixed.keys() - fixed.keys():
            change(handle, column, self._lower[column], self._upper[column])
        for column, value in fixed.items() - self._fixed.items():
            change(handle, column, value, value)
        self._fixed = fixed

    def solve(self, floor: float) -> Outcome:
        """Work for a slice of time at most, as python-mip cannot interrupt HiGHS.

        An objective that falls below `floor` may be given up as infeasible.
        """
        self._engine._set_double_option_value("objective_bound", -floor)
        # HiGHS counts its time limit over the model's whole life.
        limit = highs.highslib.Highs_getRunTime(self._handle) + _SLICE_SECONDS
        try:
            status = self._model.optimize(max_seconds=limit)
        except mip.InterfacingError:
            # If the calling program has used HiGHS too, HiGHS insists on that number of threads.
            self._engine.set_num_threads(0)
            status = self._model.optimize(max_seconds=limit)
        if status not in _OUTCOMES:
            reason = highs.highslib.Highs_getModelStatus(self._handle)
            if reason == highs.highslib.kHighsModelStatusObjectiveBound:
                return Outcome.INFEASIBLE
            raise SolverError(f"HiGHS stopped with the status {status.name}")
        return _OUTCOMES[status]

    @property
    def objective(self) -> float:
        return -float(self._model.objective_value)

    @property
    def values(self) -> list[float]:
        values: list[float] = self._engine._x
        return values

    def price(self, row: int) -> float:
        """What one more unit of this row's limit would gain."""
        return -float(self._engine._pi[row])


def _new_model() -> mip.Model:
    if not highs.has_highs:
        raise SolverError(_CANNOT_LOAD)
    model = mip.Model(sense=mip.MINIMIZE, solver_name=mip.HIGHS)
    model.verbose = 0
    model.preprocess = 0
    model.solver.set_num_threads(1)
    # Nearly every coefficient is 1 or -1, so scaling is wasted work.
    model.solver._set_int_option_value("simplex_scale_strategy", 0)
    return model


def _retire(model: mip.Model) -> None:
    engine = model.solver
    if engine.num_cols() <= _MOST_COLUMNS_REUSED:
        highs.highslib.Highs_clearModel(engine._model)
        engine._row_committed = 0
        _spare_models.append(model)
    else:
        # The model and its engine refer to each other, which would keep HiGHS's memory alive.
        engine.model = model.solver = None
