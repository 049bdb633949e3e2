"""What `SVC` and `LinearSVC` share: fitting for one value of C, or for a path of values."""

import copy
import warnings
from collections.abc import Iterable, Iterator, Sequence
from numbers import Integral, Real
from typing import Any, ClassVar, Self

import numpy as np
from sklearn.exceptions import ConvergenceWarning

from hedgerow._typing import Array, FloatArray, IntArray, MatrixLike
from hedgerow._utils.messages import format_count
from hedgerow._utils.sklearn_private import Interval, StrOptions
from hedgerow._utils.threads import limit_threads
from hedgerow._utils.validation import compute_class_weights, encode_labels, validate_sample_weight
from hedgerow.base import Classifier, SparseInputMixin

OVERFLOW_MESSAGE = "X has values too large to square in float64. Scale the features of X."


class BaseSVM(SparseInputMixin, Classifier):
    """A classifier with a regularization parameter `C`, which can warm-start from a smaller one."""

    C: float
    class_weight: Any
    n_jobs: int | None
    coef_: MatrixLike

    _parameter_constraints: ClassVar[dict[str, Any]] = {
        "tol": [Interval(Real, 0, None, closed="neither")],
        "class_weight": [StrOptions({"balanced"}), dict, None],
        "verbose": ["verbose"],
        "random_state": ["random_state"],
        "n_jobs": [Integral, None],
    }

    def fit(self, X: MatrixLike, y: Any, sample_weight: Any = None) -> Self:
        """Fit the model. If that fails or is interrupted, the estimator is left as it was.

        Parameters
        ----------
        X : {array-like, sparse matrix} of shape (n_samples, n_features)
        y : array-like of shape (n_samples,)
        sample_weight : array-like of shape (n_samples,), optional
            Multiplies C for each sample. A weight of 2 is equivalent to a repeated sample.

        Returns
        -------
        self
        """
        self._validate_params()
        previous_attributes = vars(self).copy()
        try:
            with limit_threads(self.n_jobs):
                next(self._iter_fits(X, y, [self.C], sample_weight))  # a path with one value of C
        except BaseException:
            self.__dict__ = previous_attributes
            raise
        return self

    def fit_path(
        self, X: MatrixLike, y: Any, Cs: Iterable[float], sample_weight: Any = None
    ) -> Iterator[Self]:
        """Fit a copy of this estimator for each value of C, each warm-started from the last.

        Parameters
        ----------
        X : {array-like, sparse matrix} of shape (n_samples, n_features)
        y : array-like of shape (n_samples,)
        Cs : iterable of float
        sample_weight : array-like of shape (n_samples,), optional

        Returns
        -------
        iterator of fitted estimators
            In increasing order of C. Each is fitted only when the iterator reaches it.
        """
        Cs = list(Cs)
        for C in Cs:
            copy.copy(self).set_params(C=C)._validate_params()
        return copy.copy(self)._iter_fitted_copies(X, y, sorted(Cs), sample_weight)

    @property
    def margin_(self) -> FloatArray:
        """The margin width 2 / ‖w‖ of each linear binary classifier, of shape (n_classifiers,)."""
        with np.errstate(divide="ignore"):
            return 2 / np.sqrt((self.coef_ * self.coef_).sum(axis=1))

    def _iter_fits(
        self, X: MatrixLike, y: Any, Cs: Sequence[float], sample_weight: Any
    ) -> Iterator[None]:
        """Replace the fitted attributes by new objects for each of `Cs`, and yield after each."""
        raise NotImplementedError

    def _iter_fitted_copies(
        self, X: MatrixLike, y: Any, Cs: Sequence[float], sample_weight: Any
    ) -> Iterator[Self]:
        fits = self._iter_fits(X, y, Cs, sample_weight)
        for C in Cs:
            self.C = C
            with limit_threads(self.n_jobs):
                next(fits)
            yield copy.copy(self)

    def _encode_targets(
        self, y: Any, sample_weight: Any, n_samples: int
    ) -> tuple[IntArray, FloatArray]:
        """Set `classes_` and `class_weight_`. Return the class indices and the sample weights."""
        self.classes_, class_indices = encode_labels(y, n_samples)
        if len(self.classes_) < 2:
            raise ValueError(
                f"y has 1 class, {self.classes_.tolist()[0]!r}. An SVM needs at least two."
            )
        sample_weight = validate_sample_weight(sample_weight, n_samples)
        self.class_weight_ = compute_class_weights(
            self.class_weight, self.classes_, class_indices, sample_weight
        )
        return class_indices, sample_weight

    def _select_labels(self, scores: FloatArray) -> Array:
        """Return the class of each highest score. Positive 1-D `scores` mean ``classes_[1]``."""
        class_indices = scores.argmax(axis=1) if scores.ndim > 1 else (scores > 0).astype(np.intp)
        return self.classes_[class_indices]

    def _warn_not_converged(self, n_iter: int) -> None:
        warnings.warn(
            f"{type(self).__name__} stopped after {format_count(n_iter, 'iteration')} without "
            "converging. Scale the features of X (for example with StandardScaler), decrease C or "
            "increase max_iter.",
            ConvergenceWarning,
            stacklevel=2,
        )
