"""The linear support vector classifier."""

from collections.abc import Iterator, Sequence
from functools import partial
from numbers import Integral, Real
from typing import Any, ClassVar

import numpy as np

from hedgerow._linear import LinearModelMixin
from hedgerow._typing import Array, FloatArray, MatrixLike
from hedgerow._utils.binary_problems import make_one_vs_rest_code
from hedgerow._utils.blas import limit_blas_threads
from hedgerow._utils.progress import ProgressTask, track_progress
from hedgerow._utils.sklearn_private import Interval, StrOptions
from hedgerow._utils.threads import map_in_threads
from hedgerow._utils.validation import validate_features
from hedgerow.exceptions import UnsupportedError
from hedgerow.svm.base import BaseSVM
from hedgerow.svm.linear.design_matrix import DesignMatrix, LinearSolver

MIN_PARALLEL_VALUES = 20_000  # with fewer values in X, the solvers mostly hold the GIL


class LinearSVC(LinearModelMixin, BaseSVM):
    """A linear support vector classifier, one-vs-rest for more than two classes.

    Parameters
    ----------
    penalty : {"l2", "l1"}, default="l2"
        "l1" gives sparse coefficients, and requires the squared hinge loss.
    loss : {"squared_hinge", "hinge"}, default="squared_hinge"
        The loss of a sample that violates the margin.
    dual, random_state
        Accepted for compatibility, without effect. The shape of the data selects the solver, which
        is deterministic.
    tol : float, default=1e-4
        The tolerance of the solver's optimality criterion.
    C : float, default=1.0
        The weight of the loss against the penalty.
    multi_class : {"ovr"}, default="ovr"
        One binary classifier for each class, against the rest.
    fit_intercept : bool, default=True
        Whether to fit an intercept.
    intercept_scaling : float, default=1
        The intercept is the weight of a constant feature with this value, so a larger value
        penalizes it less.
    class_weight : dict or "balanced", optional
        Multiplies C for each class. With more than two classes, a class's weight applies only in
        its own binary classifier.
    verbose : bool, default=False
        Whether to show progress.
    max_iter : int, default=1000
        The maximum number of Newton steps and coordinate descent epochs of each binary classifier.
    n_jobs : int, optional
        The maximum number of threads. By default, every core.

    Attributes
    ----------
    coef_ : ndarray of shape (n_classifiers, n_features), dtype float64
        Two classes have one classifier, which is positive for ``classes_[1]``.
    intercept_ : ndarray of shape (n_classifiers,), dtype float64
    linear_model_ : LinearModel
        `coef_` and `intercept_` together.
    n_iter_ : int
        The maximum number of iterations over the binary classifiers.

    Examples
    --------
    >>> from hedgerow import LinearSVC
    >>> X, y = [[0, 1], [1, 0], [5, 1], [6, 0]], ["low", "low", "high", "high"]
    >>> LinearSVC().fit(X, y).predict([[0, 0], [7, 1]]).tolist()
    ['low', 'high']
    """

    _parameter_constraints: ClassVar[dict[str, Any]] = {
        **BaseSVM._parameter_constraints,
        "penalty": [StrOptions({"l1", "l2"})],
        "loss": [StrOptions({"hinge", "squared_hinge"})],
        "dual": ["boolean", StrOptions({"auto"})],
        "C": [Interval(Real, 0, None, closed="neither")],
        "multi_class": [StrOptions({"ovr", "crammer_singer"})],
        "fit_intercept": ["boolean"],
        "intercept_scaling": [Interval(Real, 0, None, closed="neither")],
        "max_iter": [Interval(Integral, 0, None, closed="left")],
    }
    _serialized_attributes = ("linear_model_", "class_weight_", "n_iter_")

    def __init__(
        self,
        penalty: str = "l2",
        loss: str = "squared_hinge",
        *,
        dual: bool | str = "auto",
        tol: float = 1e-4,
        C: float = 1.0,
        multi_class: str = "ovr",
        fit_intercept: bool = True,
        intercept_scaling: float = 1,
        class_weight: Any = None,
        verbose: bool | int = 0,
        random_state: Any = None,
        max_iter: int = 1000,
        n_jobs: int | None = None,
    ) -> None:
        self.penalty = penalty
        self.loss = loss
        self.dual = dual
        self.tol = tol
        self.C = C
        self.multi_class = multi_class
        self.fit_intercept = fit_intercept
        self.intercept_scaling = intercept_scaling
        self.class_weight = class_weight
        self.verbose = verbose
        self.random_state = random_state
        self.max_iter = max_iter
        self.n_jobs = n_jobs

    def _iter_fits(
        self, X: MatrixLike, y: Any, Cs: Sequence[float], sample_weight: Any
    ) -> Iterator[None]:
        self._check_supported_params()
        X = validate_features(self, X, reset=True, accept_sparse=True)
        class_indices, sample_weight = self._encode_targets(y, sample_weight, X.shape[0])
        class_weight = None if self.class_weight is None else self.class_weight_[class_indices]
        bias = float(self.intercept_scaling) if self.fit_intercept else 0.0
        with limit_blas_threads():  # whose sums would depend on the number of threads
            design = DesignMatrix(X, sample_weight, bias, self.penalty)
        code = make_one_vs_rest_code(len(self.classes_)).astype(np.float64)
        solvers = [design.make_solver(signs[class_indices], self.loss) for signs in code.T]
        n_jobs = 1 if design.matrix.size < MIN_PARALLEL_VALUES else None
        for C in Cs:
            with (
                track_progress("Fitting LinearSVC", len(solvers), show=self.verbose) as progress,
                limit_blas_threads(),
            ):
                run_solver = partial(self._run_solver, C * sample_weight, class_weight, progress)
                results = map_in_threads(run_solver, solvers, n_jobs)
                self.linear_model_ = design.make_linear_model([solver.w for solver in solvers])
            self.n_iter_ = max(n_iter for n_iter, _ in results)
            if not all(has_converged for _, has_converged in results):
                self._warn_not_converged(self.n_iter_)
            yield

    def decision_function(self, X: MatrixLike) -> FloatArray:
        """Compute a score for each class.

        Parameters
        ----------
        X : {array-like, sparse matrix} of shape (n_samples, n_features)

        Returns
        -------
        ndarray of shape (n_samples, n_classes), dtype float64
            For two classes the shape is (n_samples,), positive for ``classes_[1]``.
        """
        X = validate_features(self, X, accept_sparse=True)
        scores = self.linear_model_.compute_decisions(X)
        return scores.ravel() if len(self.classes_) == 2 else scores

    def predict(self, X: MatrixLike) -> Array:
        """Predict the class with the highest score.

        Parameters
        ----------
        X : {array-like, sparse matrix} of shape (n_samples, n_features)

        Returns
        -------
        ndarray of shape (n_samples,), with the dtype of `classes_`
        """
        return self._select_labels(self.decision_function(X))

    def _check_supported_params(self) -> None:
        if self.multi_class != "ovr":
            raise UnsupportedError(f"multi_class={self.multi_class!r} is not supported. Use 'ovr'.")
        if self.penalty == "l1" and self.loss == "hinge":
            raise ValueError(
                f"Unsupported set of arguments: penalty='l1', loss='hinge', dual={self.dual!r}. "
                "The L1 penalty requires loss='squared_hinge'."
            )

    def _run_solver(
        self,
        sample_costs: FloatArray,
        class_weight: FloatArray | None,
        progress: ProgressTask,
        solver: LinearSolver,
    ) -> tuple[int, bool]:
        if class_weight is not None:
            if len(self.classes_) > 2:  # as in LIBLINEAR, "the rest" has no class weight
                class_weight = np.where(solver.y_sign > 0, class_weight, 1)
            sample_costs = sample_costs * class_weight
        result = solver.solve(sample_costs, float(self.tol), int(self.max_iter))
        progress.advance()
        return result

    def _validate_loaded_state(self) -> None:
        self._check_linear_model(len(self.classes_), self.n_features_in_)
