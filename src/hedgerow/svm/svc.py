"""The kernel support vector classifier."""

import dataclasses
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from numbers import Integral, Real
from typing import Any, ClassVar

import numpy as np
from scipy import sparse
from sklearn.base import clone
from sklearn.exceptions import NotFittedError
from sklearn.utils.metaestimators import available_if
from sklearn.utils.validation import check_is_fitted

from hedgerow._typing import Array, FloatArray, IntArray, MatrixLike
from hedgerow._utils.class_scores import compute_margins
from hedgerow._utils.sklearn_private import (
    Hidden,
    Interval,
    StrOptions,
    count_samples,
    safe_indexing,
)
from hedgerow._utils.state_checks import check_state, check_state_array
from hedgerow._utils.validation import validate_features
from hedgerow.calibration import Calibrator, fit_calibrator
from hedgerow.exceptions import UnsupportedError
from hedgerow.svm.base import OVERFLOW_MESSAGE, BaseSVM
from hedgerow.svm.dual.multiclass import (
    BinarySolutions,
    make_problem_classes,
    solve_binary_problems,
)
from hedgerow.svm.gram.matrices import KernelFunction, LinearGram
from hedgerow.svm.kernel_expansion import KERNEL_NAMES, MAX_DEGREE, KernelExpansion
from hedgerow.svm.moments import compute_feature_moments
from hedgerow.svm.voting import compute_vote_scores, count_votes

# Feature offsets that inflate X.var() by more than this would make an RBF kernel almost constant.
MAX_OFFSET_VARIANCE_RATIO = 1e4


def _has_probability(svc: "SVC") -> bool:
    return svc.probability not in (False, "deprecated")


class SVC(BaseSVM):
    """A soft-margin support vector classifier with a kernel.

    Parameters
    ----------
    C : float, default=1.0
        The weight of the hinge loss against the regularization. ``inf`` gives a hard margin.
    kernel : {"rbf", "linear", "poly", "sigmoid", "precomputed"} or callable, default="rbf"
        A callable takes two sets of samples and returns their matrix of kernel values.
    degree : int, default=3
        The degree of the polynomial kernel.
    gamma : {"scale", "auto"} or float, default="scale"
        Multiplies squared distances or dot products. "scale" is ``1 / (n_features * X.var())``,
        with samples weighted by `sample_weight`. "auto" is ``1 / n_features``.
    coef0 : float, default=0.0
        Added to the dot product in the polynomial and sigmoid kernels.
    shrinking, cache_size, random_state
        Accepted for compatibility, without effect. Memory is bounded, and nothing is random.
    probability : bool, default=False
        Whether to provide `predict_proba`, by Platt scaling on five-fold cross-validated decisions.
    tol : float, default=1e-3
        The maximal violation of the KKT conditions at which to stop, as in LIBSVM.
    class_weight : dict or "balanced", optional
        Multiplies C for each class.
    verbose : bool, default=False
        Whether to show progress.
    max_iter : int, default=-1
        The maximum number of SMO iterations for each binary classifier. -1 means ten million, or
        100 for each sample if that is more.
    decision_function_shape : {"ovr", "ovo"}, default="ovr"
        Whether a one-vs-one model returns a score for each class, or a decision for each pair.
    break_ties : bool, default=True
        Whether a tied vote goes to the class with the highest score, instead of the first.
    multi_class : {"ovo", "ovr"}, default="ovo"
        A binary classifier for each pair of classes, or for each class against the rest.
    n_jobs : int, optional
        The maximum number of threads. By default, every core.

    Attributes
    ----------
    kernel_expansion_ : KernelExpansion
        The decision functions. The next six attributes are read from it.
    support_ : ndarray of shape (n_support_vectors,), dtype int32
        The indices of the support vectors among the training samples, sorted by class.
    support_vectors_ : ndarray or CSR matrix of shape (n_support_vectors, n_features)
    dual_coef_ : ndarray or CSR matrix of shape (n_classes - 1, n_support_vectors)
        In scikit-learn's layout. One-vs-rest has a row for each binary classifier instead.
    intercept_ : ndarray of shape (n_classifiers,)
    coef_ : ndarray or CSR matrix of shape (n_classifiers, n_features)
        Only with the linear kernel, as is `margin_`.
    gamma_ : float
        The value of `gamma` that was used.
    n_support_ : ndarray of shape (n_classes,), dtype int32
        The number of support vectors of each class.
    multi_class_ : {"ovo", "ovr"}
        The decomposition that was used. Two classes always have one classifier, which is "ovr".
    calibrator_ : Calibrator or None
        With ``probability=True``, the map from decisions to probabilities.
    n_iter_ : ndarray of shape (n_classifiers,)
    shape_fit_ : tuple of int
        The shape of the training data.
    fit_status_ : int
        0 if every binary classifier converged, otherwise 1.

    Examples
    --------
    >>> from hedgerow import SVC
    >>> model = SVC(kernel="linear", C=float("inf")).fit([[0], [1], [5], [6]], list("aabb"))
    >>> model.predict([[2], [4]]).tolist(), model.support_.tolist(), model.margin_.tolist()
    (['a', 'b'], [1, 2], [4.0])
    """

    _parameter_constraints: ClassVar[dict[str, Any]] = {
        **BaseSVM._parameter_constraints,
        "C": [Interval(Real, 0, None, closed="right")],
        "kernel": [StrOptions(set(KERNEL_NAMES)), callable],
        "degree": [Interval(Integral, 0, None, closed="left")],
        "gamma": [StrOptions({"scale", "auto"}), Interval(Real, 0, None, closed="left")],
        "coef0": [Interval(Real, None, None, closed="neither")],
        "shrinking": ["boolean"],
        "probability": ["boolean", Hidden(StrOptions({"deprecated"}))],
        "cache_size": [Interval(Real, 0, None, closed="neither")],
        "max_iter": [Interval(Integral, -1, None, closed="left")],
        "decision_function_shape": [StrOptions({"ovr", "ovo"})],
        "break_ties": ["boolean"],
        "multi_class": [StrOptions({"ovr", "ovo"})],
    }
    _serialized_attributes = (
        "kernel_expansion_", "multi_class_", "n_support_", "calibrator_", "class_weight_",
        "n_iter_", "fit_status_", "shape_fit_",
    )  # fmt: skip

    def __init__(
        self,
        *,
        C: float = 1.0,
        kernel: str | Callable[[Any, Any], Any] = "rbf",
        degree: int = 3,
        gamma: str | float = "scale",
        coef0: float = 0.0,
        shrinking: bool = True,
        probability: bool | str = "deprecated",
        tol: float = 1e-3,
        cache_size: float = 200,
        class_weight: Any = None,
        verbose: bool | int = False,
        max_iter: int = -1,
        decision_function_shape: str = "ovr",
        break_ties: bool = True,
        random_state: Any = None,
        multi_class: str = "ovo",
        n_jobs: int | None = None,
    ) -> None:
        self.C = C
        self.kernel = kernel
        self.degree = degree
        self.gamma = gamma
        self.coef0 = coef0
        self.shrinking = shrinking
        self.probability = probability
        self.tol = tol
        self.cache_size = cache_size
        self.class_weight = class_weight
        self.verbose = verbose
        self.max_iter = max_iter
        self.decision_function_shape = decision_function_shape
        self.break_ties = break_ties
        self.random_state = random_state
        self.multi_class = multi_class
        self.n_jobs = n_jobs

    def _iter_fits(
        self, X: MatrixLike, y: Any, Cs: Sequence[float], sample_weight: Any
    ) -> Iterator[None]:
        """Solve the dual problems for each of `Cs`, and yield once that fit is stored."""
        X = self._validate_training_input(X)
        class_indices, weights = self._encode_targets(y, sample_weight, count_samples(X))
        self.shape_fit_ = getattr(X, "shape", (len(class_indices),))
        self.multi_class_ = self.multi_class if len(self.classes_) > 2 else "ovr"
        problem_classes = make_problem_classes(len(self.classes_), self.multi_class_ == "ovo")
        gamma = self._compute_gamma(X, weights)
        kernel_function = KernelFunction(self.kernel, gamma, int(self.degree), float(self.coef0))
        solution_path = solve_binary_problems(
            kernel_function,
            X,
            class_indices,
            weights * self.class_weight_[class_indices],
            problem_classes,
            Cs,
            tol=self.tol,
            max_iter=self.max_iter,
            verbose=self.verbose,
        )
        for solutions in solution_path:
            self._check_solutions(solutions, problem_classes)
            self._store_solutions(solutions, kernel_function, X, class_indices)
            self.calibrator_ = self._fit_calibrator(X, class_indices, weights)
            yield

    def predict(self, X: MatrixLike) -> Array:
        """Predict the class with the most votes or, for one-vs-rest, the highest decision.

        Parameters
        ----------
        X : {array-like, sparse matrix} of shape (n_samples, n_features)
            For a precomputed kernel, the shape is (n_samples, n_training_samples).

        Returns
        -------
        ndarray of shape (n_samples,), with the dtype of `classes_`
        """
        scores = self._compute_scores(X, compute_vote_scores if self.break_ties else count_votes)
        return self._select_labels(scores)

    def decision_function(self, X: MatrixLike) -> FloatArray:
        """Compute a score for each class.

        Parameters
        ----------
        X : {array-like, sparse matrix} of shape (n_samples, n_features)

        Returns
        -------
        ndarray of shape (n_samples, n_classes), dtype float64
            With ``decision_function_shape="ovo"``, a one-vs-one model has a column for each pair of
            classes. For two classes the shape is (n_samples,), positive for ``classes_[1]``.
        """
        is_by_class = self.decision_function_shape == "ovr"
        return self._compute_scores(X, compute_vote_scores if is_by_class else None)

    @available_if(_has_probability)
    def predict_proba(self, X: MatrixLike) -> FloatArray:
        """Predict the class probabilities. Requires ``probability=True``.

        As in scikit-learn, the most probable class may differ from `predict` near a boundary.

        Parameters
        ----------
        X : {array-like, sparse matrix} of shape (n_samples, n_features)

        Returns
        -------
        ndarray of shape (n_samples, n_classes), dtype float64
        """
        check_is_fitted(self)
        if self.calibrator_ is None:
            raise NotFittedError(
                "predict_proba is not available when fitted with probability=False. Fit again."
            )
        return self.calibrator_.transform(compute_margins(self, X))

    @available_if(_has_probability)
    def predict_log_proba(self, X: MatrixLike) -> FloatArray:
        """Predict the natural logarithm of `predict_proba`, of shape (n_samples, n_classes)."""
        return np.log(self.predict_proba(X))

    def support_kernel(self, X: MatrixLike) -> FloatArray:
        """Compute the kernel value of each sample with each support vector.

        Parameters
        ----------
        X : {array-like, sparse matrix} of shape (n_samples, n_features)

        Returns
        -------
        ndarray of shape (n_samples, n_support_vectors)
        """
        X = self._validate_input(X)
        return self.kernel_expansion_.compute_kernel_values(X, self.n_jobs)

    def support_weights(self) -> sparse.csr_array:
        """Return the dual coefficients, with a column for each binary classifier.

        The classifiers' decisions are ``support_kernel(X) @ support_weights() + intercept_``.

        Returns
        -------
        CSR matrix of shape (n_support_vectors, n_classifiers), dtype float64
        """
        check_is_fitted(self)
        return self.kernel_expansion_.dual_coef.copy()

    @property
    def support_(self) -> IntArray:
        """The indices of the support vectors among the training samples."""
        return self.kernel_expansion_.support_indices

    @property
    def support_vectors_(self) -> MatrixLike:
        """The support vectors, sorted by class."""
        return self.kernel_expansion_.support_vectors

    @property
    def gamma_(self) -> float:
        """The value of `gamma` that was used."""
        return self.kernel_expansion_.gamma

    @property
    def dual_coef_(self) -> MatrixLike:
        """A copy of the dual coefficients, in scikit-learn's layout."""
        dual_coef = self.kernel_expansion_.dual_coef.T
        if self.multi_class_ == "ovo":
            # Each support vector has a row for each class other than its own.
            entries = dual_coef.tocoo()
            n_classes = len(self.classes_)
            second, first = make_problem_classes(n_classes, is_one_vs_one=True)[entries.row].T
            rows = np.where(entries.data > 0, second - 1, first)
            shape = n_classes - 1, entries.shape[1]
            dual_coef = sparse.coo_array((entries.data, (rows, entries.col)), shape)
        return dual_coef.tocsr() if sparse.issparse(self.support_vectors_) else dual_coef.toarray()

    @property
    def coef_(self) -> MatrixLike:
        """A read-only copy of the primal weights. Requires the linear kernel."""
        if self.kernel_expansion_.kernel != "linear":
            raise AttributeError("coef_ is only available with kernel='linear'.")
        coef = self.kernel_expansion_.linear_model.coef.copy()
        (coef.data if sparse.issparse(coef) else coef).flags.writeable = False
        return coef

    @property
    def intercept_(self) -> FloatArray:
        """The intercept of each binary classifier. Assigning it moves the decision threshold."""
        return self.kernel_expansion_.intercept

    @intercept_.setter
    def intercept_(self, intercept: Any) -> None:
        intercept = np.array(intercept, np.float64, ndmin=1)
        if intercept.shape != self.intercept_.shape or not np.isfinite(intercept).all():
            raise ValueError(
                f"intercept_ must be finite and have shape {self.intercept_.shape}, "
                f"but the new value has shape {intercept.shape}."
            )
        self.kernel_expansion_: KernelExpansion = dataclasses.replace(
            self.kernel_expansion_, intercept=intercept
        )

    def _validate_training_input(self, X: MatrixLike) -> MatrixLike:
        if self.degree > MAX_DEGREE:
            raise UnsupportedError(f"degree={self.degree} is above the maximum of {MAX_DEGREE}.")
        if self.kernel == "precomputed" and sparse.issparse(X):
            raise TypeError("Sparse precomputed kernels are not supported. Pass X.toarray().")
        if callable(self.kernel):  # which may take any objects, so an earlier fit's features go
            self.__dict__.pop("n_features_in_", None)
            self.__dict__.pop("feature_names_in_", None)
        X = self._validate_input(X, reset=True)
        if self.kernel == "precomputed" and X.shape[0] != X.shape[1]:
            raise ValueError(f"A precomputed kernel must be square, but X has shape {X.shape}.")
        return X

    def _validate_input(self, X: MatrixLike, reset: bool = False) -> MatrixLike:
        if not reset and not self.__sklearn_is_fitted__():
            check_is_fitted(self)
        kernel = self.kernel if reset else self.kernel_expansion_.kernel
        if callable(kernel):  # the function defines what a sample is
            return X.tocsr() if sparse.issparse(X) else X
        return validate_features(self, X, reset=reset, accept_sparse=kernel != "precomputed")

    def _compute_gamma(self, X: MatrixLike, sample_weight: FloatArray) -> float:
        if self.kernel not in ("rbf", "poly", "sigmoid"):
            return 0.0
        if not isinstance(self.gamma, str):
            return float(self.gamma)
        n_features = X.shape[1]
        if self.gamma == "auto":
            return 1 / n_features
        means, variances = compute_feature_moments(X, sample_weight)
        with np.errstate(over="ignore", invalid="ignore"):
            within_variance = variances.mean()
            offset_variance = means.var()
            variance = within_variance + offset_variance
        if not variance < np.inf:
            raise ValueError(OVERFLOW_MESSAGE)
        has_large_offsets = offset_variance / MAX_OFFSET_VARIANCE_RATIO > within_variance > 0
        if self.kernel == "rbf" and has_large_offsets:
            variance = within_variance
        return float(1 / (n_features * variance)) if variance > 1e-300 else 1.0

    def _check_solutions(self, solutions: BinarySolutions, problem_classes: IntArray) -> None:
        """Raise `ValueError` if the solutions are unusable, and warn if they are not optimal."""
        has_converged = solutions.has_converged.all()
        n_iter = int(solutions.n_iter.max())
        if not has_converged and np.isinf(self.C) and n_iter != self.max_iter:
            labels = self.classes_[problem_classes[solutions.has_converged.argmin()]].tolist()
            raise ValueError(
                f"C is inf, but this kernel can't separate the classes {labels[-1:]} and "
                f"{labels[:-1]}. Use a finite C, which allows margin violations."
            )
        if not (np.isfinite(solutions.intercepts).all() and np.isfinite(solutions.beta).all()):
            raise ValueError(
                "The kernel values overflow. Scale the features of X, or decrease gamma."
            )
        if not has_converged:
            self._warn_not_converged(n_iter)

    def _store_solutions(
        self,
        solutions: BinarySolutions,
        kernel_function: KernelFunction,
        X: MatrixLike,
        class_indices: IntArray,
    ) -> None:
        """Set `kernel_expansion_`, `n_support_`, `n_iter_` and `fit_status_`."""
        support = np.flatnonzero(np.bincount(solutions.sample_indices))
        support = support[np.argsort(class_indices[support], kind="stable")]
        support_positions = np.empty(len(class_indices), np.int32)
        support_positions[support] = np.arange(len(support))
        coordinates = support_positions[solutions.sample_indices], solutions.problem_indices
        intercept = solutions.intercepts
        dual_coef = sparse.csr_array((solutions.beta, coordinates), (len(support), len(intercept)))
        if self.kernel == "precomputed":
            support_vectors = np.empty((0, 0))
        else:
            support_vectors = X[support] if type(X) is np.ndarray else safe_indexing(X, support)
        if isinstance(solutions.gram, LinearGram):  # which centered the samples
            intercept = intercept - dual_coef.T @ support_vectors @ solutions.gram.layout.center
        self.kernel_expansion_ = KernelExpansion(
            *kernel_function,
            support_vectors=support_vectors,
            support_indices=support.astype(np.int32),
            dual_coef=dual_coef,
            intercept=intercept,
            tol=float(self.tol),
        )
        n_support = np.bincount(class_indices[support], minlength=len(self.classes_))
        self.n_support_ = n_support.astype(np.int32)
        self.n_iter_ = solutions.n_iter
        self.fit_status_ = int(not solutions.has_converged.all())

    def _fit_calibrator(
        self, X: MatrixLike, class_indices: IntArray, sample_weight: FloatArray
    ) -> Calibrator | None:
        if not _has_probability(self):
            return None
        fold_estimator = clone(self).set_params(
            probability=False,
            gamma=self.gamma_,
            class_weight=dict(enumerate(self.class_weight_)),
            verbose=False,
        )
        splits: Any = None
        if np.bincount(class_indices, sample_weight > 0).max() < 2:  # no sample can be held out
            splits = [(np.arange(len(class_indices)),) * 2]
        return fit_calibrator(fold_estimator, X, class_indices, sample_weight, splits=splits)

    def _compute_scores(
        self, X: MatrixLike, combine_pairs: Callable[..., FloatArray] | None
    ) -> FloatArray:
        """Return the decisions, with `combine_pairs` applied if they are one-vs-one."""
        X = self._validate_input(X)
        reduce_batch: Any = np.asarray
        if combine_pairs and self.multi_class_ == "ovo":
            reduce_batch = partial(combine_pairs, n_classes=len(self.classes_))
        scores = self.kernel_expansion_.compute_decisions(X, reduce_batch, self.n_jobs)
        return scores.ravel() if len(self.classes_) == 2 else scores

    def _validate_loaded_state(self) -> None:
        n_classes = len(self.classes_)
        check_state(n_classes >= 2, "there must be at least two classes")
        expansion = self.kernel_expansion_
        check_state(isinstance(expansion, KernelExpansion), "kernel_expansion_ has the wrong type")
        strategies = ("ovr", "ovo") if n_classes > 2 else ("ovr",)
        is_known = isinstance(self.multi_class_, str) and self.multi_class_ in strategies
        check_state(is_known, f"multi_class_ must be one of {strategies}")
        n_pairs = n_classes * (n_classes - 1) // 2
        n_classifiers = n_classes if self.multi_class_ == "ovr" and n_classes > 2 else n_pairs
        check_state_array(self, "intercept_", np.float64, (n_classifiers,))
        if expansion.kernel == "precomputed":
            check_state_array(self, "support_", np.int32, (None,), below=self.n_features_in_)
        else:
            has_width = expansion.support_vectors.shape[1] == self.n_features_in_
            check_state(has_width, "support_vectors_ must have n_features_in_ columns")
        total = len(expansion.support_indices)
        n_support = check_state_array(self, "n_support_", np.int32, (n_classes,), below=total + 1)
        check_state(
            n_support.sum() == total, "n_support_ must sum to the number of support vectors"
        )
        calibrator = self.calibrator_
        if calibrator is not None:
            check_state(isinstance(calibrator, Calibrator), "calibrator_ must be a Calibrator")
            check_state_array(calibrator, "offsets_", np.float64, (n_classes,))

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.pairwise = self.kernel == "precomputed"
        tags.input_tags.sparse = self.kernel != "precomputed"
        return tags
