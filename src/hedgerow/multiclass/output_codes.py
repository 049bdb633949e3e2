"""A classifier that fits a binary estimator to each column of a code."""

from contextlib import nullcontext
from copy import deepcopy
from numbers import Integral, Real
from typing import Any, ClassVar, Self

import numpy as np
from scipy.special import softmax
from sklearn import get_config
from sklearn.base import MetaEstimatorMixin, clone
from sklearn.utils import Tags, check_random_state
from sklearn.utils.metadata_routing import MetadataRouter, MethodMapping, process_routing
from sklearn.utils.validation import check_is_fitted

from hedgerow._typing import FloatArray, IntArray, MatrixLike
from hedgerow._utils.binary_problems import make_one_vs_one_code, make_one_vs_rest_code
from hedgerow._utils.blas import limit_blas_threads
from hedgerow._utils.fit_params import find_sample_weight_params
from hedgerow._utils.seeding import MAX_SEED
from hedgerow._utils.sklearn_private import (
    HasMethods,
    Interval,
    StrOptions,
    count_samples,
    safe_indexing,
)
from hedgerow._utils.state_checks import check_state, check_state_array
from hedgerow._utils.threads import limit_threads, map_tasks
from hedgerow._utils.validation import encode_labels, validate_sample_weight
from hedgerow.base import LogitClassifier
from hedgerow.ensemble.adaboost.classifier import AdaBoostClassifier
from hedgerow.ensemble.adaboost.fitted_ensemble import expand_class_scores
from hedgerow.ensemble.delegation import check_feature_names, inherit_input_tags
from hedgerow.multiclass import codes
from hedgerow.multiclass.columns import compute_column_margins, fit_column, make_shared_data
from hedgerow.multiclass.decoding import compute_hamming_distances, decode_margins, fit_scale

FIXED_CODES = {"ovr": make_one_vs_rest_code, "ovo": make_one_vs_one_code}
DESIGN_METHODS = {"auto", "exhaustive", "selection", "bch", "hill-climbing", "random"}
MAX_SCALE_SAMPLES = 1000  # training samples on which `scale_` is fitted
MIN_THREADED_BLAS_PRODUCTS = 2**12  # BLAS uses one thread for fewer, so limiting it only costs time


class OutputCodeClassifier(MetaEstimatorMixin, LogitClassifier):
    """Error-correcting output codes: a multiclass classifier from any binary one.

    Each class has a codeword, each column of the code is a binary problem, and the prediction is
    the class whose codeword is nearest to the columns' outputs.

    Parameters
    ----------
    estimator : classifier
        The binary classifier for each column.
    code : str or array of shape (n_classes, n_columns), default="auto"
        "auto" is the exhaustive code up to 7 classes, a selection of its columns up to 11, and a
        BCH code or hill climbing beyond. "exhaustive", "selection", "bch", "hill-climbing",
        "random", "ovr" (one versus the rest) and "ovo" (one versus one) select one by name.
        A matrix has a row for each sorted class, of 0 and 1, or of -1, 1 and 0 to exclude a class.
    code_size : float, optional
        Columns for each class, capped at the number of distinct columns that exist. By default,
        the designed length.
    decoding : {"loss", "hamming"}, default="loss"
        The distance is the logistic loss of the margins, or the number of bits that differ.
    random_state : int, RandomState or None
        Seeds a random code, and columns whose estimator has no seed. Designed codes need none.
    n_jobs : int, optional
        The number of threads; by default, every core.

    Attributes
    ----------
    estimators_ : list of classifiers
        One for each column, trained on 1 for its +1 side and 0 for its -1 side.
    code_book_ : ndarray of shape (n_classes, n_columns)
    scale_ : float
        The factor that turns negative distances into logits.
    has_weight_ : ndarray of shape (n_classes,), dtype bool
        Whether a class had any sample weight. The others are never predicted.
    row_distance_, column_distance_ : int
        The minimum Hamming distance between two rows, and between a column and another or its
        complement.
    correctable_errors_ : int
        The number of columns that may be wrong without changing Hamming decoding's answer.

    Examples
    --------
    >>> from sklearn.datasets import load_digits
    >>> from hedgerow import AdaBoostClassifier, OutputCodeClassifier
    >>> X, y = load_digits(return_X_y=True)
    >>> model = OutputCodeClassifier(AdaBoostClassifier(n_estimators=10), code_size=1.5).fit(X, y)
    >>> model.code_book_.shape, model.row_distance_, model.correctable_errors_
    ((10, 15), 8, 3)
    """

    _parameter_constraints: ClassVar[dict[str, Any]] = {
        "estimator": [HasMethods(["fit", "predict"])],
        "code": [StrOptions({*DESIGN_METHODS, *FIXED_CODES}), "array-like"],
        "code_size": [Interval(Real, 0, None, closed="neither"), None],
        "decoding": [StrOptions({"loss", "hamming"})],
        "random_state": ["random_state"],
        "n_jobs": [Integral, None],
    }
    _serialized_attributes = ("estimators_", "code_book_", "has_weight_", "scale_")

    def __init__(
        self,
        estimator: Any,
        *,
        code: Any = "auto",
        code_size: float | None = None,
        decoding: str = "loss",
        random_state: Any = None,
        n_jobs: int | None = None,
    ) -> None:
        self.estimator = estimator
        self.code = code
        self.code_size = code_size
        self.decoding = decoding
        self.random_state = random_state
        self.n_jobs = n_jobs

    def fit(self, X: MatrixLike, y: Any, sample_weight: Any = None, **fit_params: Any) -> Self:
        """Design the code, and fit the columns in parallel.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features), or any input that `estimator` takes
        y : array-like of shape (n_samples,)
        sample_weight : array-like of shape (n_samples,), optional
        **fit_params
            Metadata for `estimator`. It requires ``enable_metadata_routing=True``.
        """
        self._validate_params()
        X = check_feature_names(self, X, reset=True)
        classes, class_indices = encode_labels(y, count_samples(X))
        weights = validate_sample_weight(sample_weight, len(class_indices))
        fit_params = self._route_params(None if sample_weight is None else weights, fit_params)
        rng = check_random_state(self.random_state)
        self.has_weight_ = np.bincount(class_indices, weights) > 0
        code = self._make_code(rng)
        with limit_threads(self.n_jobs):
            data = make_shared_data(
                self.estimator, X, class_indices, fit_params, code[self.has_weight_]
            )
            tasks = zip(self._make_estimators(code.shape[1], rng), code.T, strict=True)
            self.estimators_ = map_tasks(fit_column, data, tasks)
            self.code_book_ = code.astype(np.float64)
            self.scale_ = self._fit_scale(X, class_indices, weights)
        self.classes_ = classes
        return self

    def get_metadata_routing(self) -> MetadataRouter:
        """Return the routing of `fit`'s metadata to `estimator`."""
        mapping = MethodMapping().add(caller="fit", callee="fit")
        return MetadataRouter(owner=self).add(estimator=self.estimator, method_mapping=mapping)

    def _route_params(
        self, sample_weight: FloatArray | None, fit_params: dict[str, Any]
    ) -> dict[str, Any]:
        """Return the keyword arguments of the estimators' `fit`."""
        if get_config()["enable_metadata_routing"]:
            if sample_weight is not None:
                fit_params = fit_params | {"sample_weight": sample_weight}
            return dict(process_routing(self, "fit", **fit_params).estimator.fit)
        if fit_params:
            raise ValueError(
                f"Passing {sorted(fit_params)} to fit is only supported if "
                "enable_metadata_routing=True."
            )
        if sample_weight is None:
            return {}
        keywords = find_sample_weight_params(self.estimator) or ["sample_weight"]
        return dict.fromkeys(keywords, sample_weight)

    def _make_code(self, rng: np.random.RandomState) -> IntArray:
        """Return the code, with zeros for the classes that have no weight."""
        n_classes = int(self.has_weight_.sum())
        is_matrix = not isinstance(self.code, str)
        if self.code_size is not None and (is_matrix or self.code in {*FIXED_CODES, "exhaustive"}):
            raise ValueError("This code has a fixed length, so code_size must be None.")
        if is_matrix:
            codewords = codes.validate_code(self.code, len(self.has_weight_))[self.has_weight_]
            codewords = codewords[:, np.ptp(codewords, axis=0) == 2]
        elif n_classes == 1:
            codewords = np.empty((1, 0), np.int8)
        elif self.code in FIXED_CODES:
            codewords = FIXED_CODES[self.code](n_classes)
        else:
            length = None if self.code_size is None else int(n_classes * self.code_size)
            codewords = codes.design_code(n_classes, length, self.code, rng)
        code = np.zeros((len(self.has_weight_), codewords.shape[1]), np.int8)
        code[self.has_weight_] = codewords
        return code

    def _make_estimators(self, count: int, rng: np.random.RandomState) -> list[Any]:
        """Return unfitted copies. If `random_state` is set, it provides the seeds they lack."""
        template = clone(self.estimator)
        estimators = [deepcopy(template) for _ in range(count)]
        if self.random_state is None:
            return estimators
        for name, value in sorted(template.get_params().items()):
            if name.split("__")[-1] != "random_state" or value is not None:
                continue
            for estimator in estimators:
                seed = rng.randint(MAX_SEED)
                if name == "random_state":
                    estimator.random_state = seed
                elif not isinstance(estimator, AdaBoostClassifier):  # it seeds its weak learners
                    estimator.set_params(**{name: seed})
        return estimators

    def _fit_scale(self, X: MatrixLike, class_indices: IntArray, weights: FloatArray) -> float:
        candidates = np.flatnonzero(weights)
        subset = np.random.default_rng(0).permutation(candidates)[:MAX_SCALE_SAMPLES]
        scores = self._decode_margins(
            compute_column_margins(self.estimators_, safe_indexing(X, subset))
        )
        score_indices = np.cumsum(self.has_weight_)[class_indices[subset]] - 1
        n_samples = max(float(weights.sum()), len(candidates)) * len(subset) / len(candidates)
        return fit_scale(scores, score_indices, weights[subset], n_samples)

    def _compute_margins(self, X: MatrixLike) -> FloatArray:
        if not self.__sklearn_is_fitted__():
            check_is_fitted(self)  # raises scikit-learn's error
        return compute_column_margins(self.estimators_, check_feature_names(self, X), self.n_jobs)

    def _decode_margins(self, margins: FloatArray) -> FloatArray:
        """Return the unscaled scores of the classes that have weight."""
        code = self.code_book_[self.has_weight_]
        # BLAS's idle threads would spin on the cores that the columns need.
        is_large = margins.size * len(code) >= MIN_THREADED_BLAS_PRODUCTS
        with limit_blas_threads() if is_large else nullcontext():
            return decode_margins(margins, code, self.decoding)

    def _convert_to_logits(self, margins: FloatArray) -> FloatArray:
        return expand_class_scores(self._decode_margins(margins) * self.scale_, self.has_weight_)

    def _compute_logits(self, X: MatrixLike) -> FloatArray:
        return self._convert_to_logits(self._compute_margins(X))

    def trace(self, row: MatrixLike) -> dict[str, Any]:
        """Return how one sample is classified, as plain data.

        Parameters
        ----------
        row : array-like of shape (1, n_features)

        Returns
        -------
        dict
            ``columns`` has, for each, the classes on its ``plus`` and ``minus`` sides, its
            ``margin`` and its output ``bit``. ``codeword`` joins the bits. ``classes`` has each
            ``label`` with its ``codeword`` (a dot where a column excludes it), Hamming
            ``distance`` and ``probability``. Then come ``decoding`` and ``prediction``.
        """
        margins = self._compute_margins(row)
        if len(margins) != 1:
            raise ValueError(f"row must hold one sample, but has {len(margins)}.")
        code = self.code_book_
        labels = self.classes_.tolist()
        logits = self._convert_to_logits(margins)[0]
        probabilities = softmax(logits)
        distances = compute_hamming_distances(margins, code)[0]
        bits = (margins[0] > 0).astype(int).tolist()
        return {
            "columns": [
                {
                    "plus": self.classes_[column > 0].tolist(),
                    "minus": self.classes_[column < 0].tolist(),
                    "margin": margin,
                    "bit": bit,
                }
                for column, margin, bit in zip(code.T, margins[0].tolist(), bits, strict=True)
            ],
            "codeword": "".join(map(str, bits)),
            "classes": [
                {
                    "label": labels[k],
                    "codeword": "".join("0.1"[int(sign) + 1] for sign in code[k]),
                    "distance": float(distances[k]),
                    "probability": float(probabilities[k]),
                }
                for k in np.flatnonzero(self.has_weight_)
            ],
            "decoding": self.decoding,
            "prediction": labels[logits.argmax()],
        }

    @property
    def row_distance_(self) -> int:
        """The minimum number of columns that put two classes on opposite sides."""
        return codes.compute_min_row_distance(self.code_book_[self.has_weight_])

    @property
    def column_distance_(self) -> int:
        """The minimum distance between a column and another, or another's complement."""
        return codes.compute_min_column_distance(self.code_book_[self.has_weight_])

    @property
    def correctable_errors_(self) -> int:
        """The number of wrong columns that Hamming decoding always corrects."""
        return max(0, (self.row_distance_ - 1) // 2)

    def _validate_loaded_state(self) -> None:
        check_state(isinstance(self.estimators_, list), "estimators_ must be a list")
        for estimator in self.estimators_:
            is_binary = np.array_equal(getattr(estimator, "classes_", ()), [0, 1])
            check_state(is_binary, "each of estimators_ must have the classes 0 and 1")
        shape = len(self.classes_), len(self.estimators_)
        code = check_state_array(self, "code_book_", np.float64, shape)
        check_state(np.isin(code, (-1, 0, 1)).all(), "code_book_ must hold -1, 0 and 1")
        has_weight = check_state_array(self, "has_weight_", np.bool_, shape[:1])
        check_state(has_weight.any(), "has_weight_ must be true for some class")
        is_positive = isinstance(self.scale_, float) and 0 < self.scale_ < np.inf
        check_state(is_positive, "scale_ must be positive")

    def __sklearn_tags__(self) -> Tags:
        return inherit_input_tags(super().__sklearn_tags__(), self.estimator)
