"""The map from a classifier's scores to calibrated probabilities."""

from collections.abc import Callable, Iterable
from copy import copy
from typing import Any, ClassVar, Self

import numpy as np
from numpy.typing import ArrayLike

from hedgerow._typing import FloatArray, IntArray
from hedgerow._utils.blas import limit_blas_threads
from hedgerow._utils.class_scores import apply_column_softmax
from hedgerow._utils.sklearn_private import Hidden, StrOptions
from hedgerow._utils.state_checks import check_state, check_state_array
from hedgerow._utils.threads import map_in_threads
from hedgerow._utils.validation import validate_sample_weight
from hedgerow.base import Model
from hedgerow.calibration.platt import (
    BATCH_VALUES,
    PlattSolution,
    SmoothedTargets,
    fit_platt,
    make_sample_batches,
    smooth_targets,
)

# The margin of a probability p is log(p + floor). Smooth models need a low floor, and vote
# fractions, whose zeros are not certainties, a high one. The fit selects one by likelihood.
PROBABILITY_FLOORS = (1e-7, 1e-3, 5e-2)
MAX_FLOOR_SELECTION_VALUES = 1 << 19  # above this many scores, a subsample selects the floor
PLATT_FRACTION = 0.02  # of an isotonic probability, so that samples on one step keep their order
MIN_STEP_WIDTH = 1e-7  # relative; a narrower step would turn rounding errors into probabilities
MIN_PROBABILITY = 1e-15


class Calibrator(Model):
    """Map scores to probabilities. Fit it on samples that the classifier was not trained on.

    Parameters
    ----------
    method : {"platt", "isotonic"}, default="platt"
        "platt" is ``softmax(slope_ * margins + offsets_)``. "isotonic" then maps each class's
        probability through a monotonic curve, and normalizes.
    input : {"margins", "probabilities"}, default="margins"
        What the scores are.

    Attributes
    ----------
    floor_ : float
        The margins of probabilities are ``log(scores + floor_)``.
    slope_ : float
    offsets_ : ndarray of shape (n_classes,)
    curves_ : list of ndarray of shape (2, n_knots)
        For "isotonic", the inputs and outputs of each class's piecewise linear curve. The result
        mixes the curve's output with its input, which has the weight `PLATT_FRACTION`.

    Examples
    --------
    >>> calibrator = Calibrator().fit([-2.0, -1.0, 1.0, 2.0], [0, 0, 1, 1])
    >>> calibrator.transform([0.0]).round(2).tolist()
    [[0.5, 0.5]]
    """

    _parameter_constraints: ClassVar = {
        "method": [StrOptions({"platt", "isotonic"})],
        # "decision_values" are margins from `decision_function` itself, as in model format 1.
        "input": [
            StrOptions({"margins", "probabilities"}),
            Hidden(StrOptions({"decision_values"})),
        ],
    }
    _serialized_attributes = ("floor_", "slope_", "offsets_", "curves_")

    floor_: float
    slope_: float
    offsets_: FloatArray
    curves_: list[FloatArray]

    def __init__(self, method: str = "platt", input: str = "margins") -> None:
        self.method = method
        self.input = input

    @classmethod
    def from_state(
        cls,
        method: str,
        input: str,
        *,
        floor: float,
        slope: float,
        offsets: ArrayLike,
        curves: Iterable[ArrayLike] = (),
    ) -> Self:
        """Return a fitted calibrator with the given attributes, which may be plain lists."""
        calibrator = cls(method, input)
        calibrator.floor_ = float(floor)
        calibrator.slope_ = float(slope)
        calibrator.offsets_ = np.array(offsets, np.float64)
        calibrator.curves_ = [np.array(curve, np.float64) for curve in curves]
        calibrator._validate_params()
        calibrator._validate_loaded_state()
        return calibrator

    def fit(self, scores: ArrayLike, labels: ArrayLike, sample_weight: Any = None) -> Self:
        """Fit the map.

        Parameters
        ----------
        scores : array-like of shape (n_samples, n_classes)
            For two classes, the second's scores of shape (n_samples,) are enough.
        labels : array-like of shape (n_samples,), of integers
            Each sample's class, as a column index of `scores`.
        sample_weight : array-like of shape (n_samples,), optional
            Counted as repetitions. If the positive weights average less than 1, they are scaled
            to average 1.
        """
        self._validate_params()
        scores = self._validate_scores(scores)
        n_samples, n_classes = scores.shape
        labels = np.asarray(labels)
        if labels.shape != (n_samples,) or not np.isin(labels, np.arange(n_classes)).all():
            raise ValueError(f"labels must be {n_samples} integers from 0 to {n_classes - 1}.")
        weights = validate_sample_weight(sample_weight, n_samples)
        is_weighted = weights > 0
        if not is_weighted.all():
            scores, labels, weights = (array[is_weighted] for array in (scores, labels, weights))
        weights /= min(1, weights.mean())
        targets = smooth_targets(labels.astype(np.intp), weights, n_classes)
        with limit_blas_threads():
            self.floor_, (_, self.slope_, self.offsets_) = self._fit_platt(scores, targets, weights)
        self.curves_ = []
        if self.method == "isotonic":
            self.curves_ = _fit_curves(self._apply_platt(scores), targets, weights)
        return self

    def _fit_platt(
        self, scores: FloatArray, targets: SmoothedTargets, weights: FloatArray
    ) -> tuple[float, PlattSolution]:
        """Return the floor with the lowest log loss, and its solution."""

        def fit_subset(floor: float, indices: IntArray | slice = slice(None)) -> PlattSolution:
            subset_targets = SmoothedTargets._make(field[indices] for field in targets)
            margins = self._compute_margins(scores[indices], floor)
            return fit_platt(margins, subset_targets, weights[indices])

        if self.input != "probabilities":
            return 0.0, fit_subset(0.0)
        subset_size = max(MAX_FLOOR_SELECTION_VALUES // scores.shape[1], 4 * scores.shape[1])
        if len(scores) <= 2 * subset_size:
            solutions = [(floor, fit_subset(floor)) for floor in PROBABILITY_FLOORS]
            return min(solutions, key=lambda item: item[1].loss)
        order = np.argsort(targets.class_indices, kind="stable")
        subset = order[:: len(scores) // subset_size]  # stratified
        best_floor = min(PROBABILITY_FLOORS, key=lambda floor: fit_subset(floor, subset).loss)
        return best_floor, fit_subset(best_floor)

    def transform(self, scores: ArrayLike) -> FloatArray:
        """Compute calibrated probabilities.

        Parameters
        ----------
        scores : array-like of shape (n_samples, n_classes), or (n_samples,) for two classes

        Returns
        -------
        ndarray of shape (n_samples, n_classes), dtype float64
            No value is exactly 0 or 1, unless there is only one class.
        """
        scores = self._validate_scores(scores)
        if scores.shape[1] != len(self.offsets_):
            raise ValueError(
                f"scores has {scores.shape[1]} classes, but the calibrator was fitted on "
                f"{len(self.offsets_)}."
            )
        probabilities = self._apply_platt(scores)

        def apply_curve(class_index: int) -> None:
            values = probabilities[class_index]
            curve_values = np.interp(values, *self.curves_[class_index])
            values += (1 - PLATT_FRACTION) * (curve_values - values)

        if self.curves_:
            _map_classes(apply_curve, probabilities)
        np.maximum(probabilities, MIN_PROBABILITY, out=probabilities)
        probabilities /= np.add.reduce(probabilities)
        return np.ascontiguousarray(probabilities.T)

    def get_platt_calibrator(self) -> Self:
        """Return the fitted Platt map that an isotonic calibrator contains."""
        calibrator = copy(self)
        calibrator.method = "platt"
        calibrator.curves_ = []
        return calibrator

    def _validate_scores(self, scores: ArrayLike) -> FloatArray:
        """Return `scores` as float64, of shape (n_samples, n_classes)."""
        values = np.asarray(scores, np.float64)
        if values.ndim > 1:
            return values
        first_class = 1 - values if self.input == "probabilities" else np.zeros_like(values)
        return np.column_stack([first_class, values])

    def _compute_margins(self, scores: FloatArray, floor: float) -> FloatArray:
        """Return margins of shape (n_classes, n_samples), with each sample's maximum at 0."""
        margins = np.array(scores.T, order="C")
        if self.input == "probabilities":
            margins += floor
            np.log(margins, out=margins)
        max_margins = np.maximum.reduce(margins)
        if not np.isfinite(max_margins).all():
            raise ValueError("The classifier returned a score that is NaN or infinite.")
        margins -= max_margins
        return margins

    def _apply_platt(self, scores: FloatArray) -> FloatArray:
        """Return Platt's probabilities, of shape (n_classes, n_samples)."""

        def apply_to_batch(batch: slice) -> FloatArray:
            logits = self._compute_margins(scores[batch], self.floor_)
            logits *= self.slope_
            logits += self.offsets_[:, None]
            return apply_column_softmax(logits)

        if scores.size <= BATCH_VALUES:
            return apply_to_batch(slice(None))
        return np.hstack(map_in_threads(apply_to_batch, make_sample_batches(*scores.shape)))

    def _validate_loaded_state(self) -> None:
        n_classes = len(check_state_array(self, "offsets_", np.float64, (None,)))
        is_positive = isinstance(self.slope_, float) and 0 < self.slope_ < np.inf
        check_state(is_positive, "slope_ must be positive")
        check_state(self.floor_ in (0.0, *PROBABILITY_FLOORS), "floor_ must be a known floor")
        check_state(len(self.curves_) in (0, n_classes), "curves_ must have a curve for each class")
        for curve in self.curves_:
            has_shape = isinstance(curve, np.ndarray) and curve.ndim == 2 and len(curve) == 2
            check_state(
                has_shape and curve.size and np.isfinite(curve).all(),
                "each of curves_ must be a finite array of shape (2, n_knots)",
            )


def _map_classes[Result](
    function: Callable[[int], Result], probabilities: FloatArray
) -> list[Result]:
    """Apply `function` to each class index, on several threads if `probabilities` is large."""
    if probabilities.size < BATCH_VALUES // 4:
        return [function(class_index) for class_index in range(len(probabilities))]
    return map_in_threads(function, range(len(probabilities)))


def _fit_curves(
    probabilities: FloatArray, targets: SmoothedTargets, weights: FloatArray
) -> list[FloatArray]:
    """Fit an isotonic regression to each class, and return both ends of each of its steps."""
    from scipy.optimize import isotonic_regression  # slow to import, and unused in prediction

    def fit_curve(class_index: int) -> FloatArray:
        inputs, input_indices = np.unique(probabilities[class_index], return_inverse=True)
        is_group_start = np.diff(inputs, prepend=-1) > MIN_STEP_WIDTH * inputs
        groups = (np.cumsum(is_group_start) - 1)[input_indices]
        weight_sums = np.bincount(groups, weights)
        target_sums = np.bincount(groups, weights * targets.get_class_targets(class_index))
        regression = isotonic_regression(target_sums / weight_sums, weights=weight_sums)
        step_bounds = np.append(np.flatnonzero(is_group_start), len(inputs))[regression.blocks]
        knots = np.union1d(step_bounds[:-1], step_bounds[1:] - 1)
        return np.array([inputs[knots], regression.x[np.cumsum(is_group_start)[knots] - 1]])

    return _map_classes(fit_curve, probabilities)
