"""Probabilities for rows that equal training rows.

A model that is validated with duplicate rows in one fold is tuned for rows that it hasn't seen. In
some tables most new rows do repeat a training row, whose labels then say more than the model does.
The model's probabilities are the mean of a Dirichlet prior, which those labels update.
"""

from dataclasses import dataclass
from numbers import Real
from typing import Any, ClassVar, Self

import numpy as np
from scipy.special import rel_entr
from sklearn.base import clone
from sklearn.utils.validation import check_is_fitted

from hedgerow._typing import FloatArray, IntArray, MatrixLike
from hedgerow._utils.class_scores import predict_raw_probabilities
from hedgerow._utils.sklearn_private import HasMethods, Interval
from hedgerow._utils.state_checks import check_state, check_state_array
from hedgerow._utils.validation import validate_sample_weight
from hedgerow.base import Classifier, FittedState, ProbabilityClassifier

VALUE_BITS = 20  # values that differ by less than this much of a feature's magnitude are equal
MAX_QUANTIZED_VALUE = 2.0 ** (VALUE_BITS + 1)
MISSING_VALUE = MAX_QUANTIZED_VALUE + 1
# The smallest bounds the loss of a row that equals a training row only by chance.
PRIOR_WEIGHTS = (0.25, 0.5, 1.0, 2.0, 4.0, 8.0)
OVERSAMPLING_FACTOR = 3  # in samples for each distinct row, over the most varied class
MIN_RELATIVE_GAIN = 0.01  # in log loss; less doesn't pay for storing a key for each training row
MAX_RELATIVE_RISK = 0.02  # in log loss on new rows, if the repeats are only copies


@dataclass(frozen=True, eq=False)
class RowCounts(FittedState):
    """A hash table of the class weights of each distinct training row.

    A row's key is ``floor(row * scales) @ multipliers``, after clipping to `MAX_QUANTIZED_VALUE`
    and replacing NaN by `MISSING_VALUE`. The arithmetic is exact, so it is portable.

    Attributes
    ----------
    scales : ndarray of shape (n_features,), dtype float64
    multipliers : ndarray of shape (n_features,), dtype int64
    keys : ndarray of shape (n_distinct_rows,), dtype int64
        Sorted.
    counts : ndarray of shape (n_distinct_rows + 1, n_classes), dtype float32
        The last row is zero, for a key that is absent.
    """

    scales: FloatArray
    multipliers: IntArray
    keys: IntArray
    counts: FloatArray

    @classmethod
    def from_samples(cls, X: FloatArray, class_indices: IntArray, weights: FloatArray) -> Self:
        """Count the rows of `X`. Every class must occur in `class_indices`."""
        n_features = X.shape[1]
        exponents = np.frexp(np.nan_to_num(np.abs(X)).max(axis=0).astype(np.float64))[1]
        scales = np.ldexp(1.0, np.minimum(VALUE_BITS - exponents, 1000))
        multiplier_bits = 61 - VALUE_BITS - n_features.bit_length()  # so that no key overflows
        multipliers = np.random.default_rng(0).integers(1, 1 << multiplier_bits, n_features)
        keys, key_indices = np.unique(_hash_rows(X, scales, multipliers), return_inverse=True)
        counts = np.zeros((len(keys) + 1, class_indices.max() + 1), np.float32)
        np.add.at(counts, (key_indices, class_indices), weights)
        return cls(scales, multipliers, keys, counts)

    def find_rows(self, X: FloatArray) -> IntArray:
        """Return the index in `counts` of each row of `X`."""
        keys = _hash_rows(X, self.scales, self.multipliers)
        indices = self.keys.searchsorted(keys)
        return np.where(self.keys.take(indices, mode="clip") == keys, indices, len(self.keys))

    def validate(self) -> None:
        """Raise `ValueError` unless the shapes agree and no count is negative."""
        scales = check_state_array(self, "scales", np.float64, (None,))
        check_state_array(self, "multipliers", np.int64, scales.shape)
        n_keys = len(check_state_array(self, "keys", np.int64, (None,)))
        counts = check_state_array(self, "counts", np.float32, (n_keys + 1, None))
        check_state(n_keys and (counts >= 0).all(), "counts must be those of at least one row")


def _hash_rows(X: FloatArray, scales: FloatArray, multipliers: IntArray) -> IntArray:
    with np.errstate(over="ignore"):
        values = np.floor(X * scales).clip(-MAX_QUANTIZED_VALUE, MAX_QUANTIZED_VALUE)
    return np.where(np.isnan(values), MISSING_VALUE, values).astype(np.int64) @ multipliers


def select_prior_weight(
    X: FloatArray,
    class_indices: IntArray,
    weights: FloatArray,
    validation_indices: IntArray,
    validation_probabilities: FloatArray,
) -> float | None:
    """Return the prior weight with the lowest leave-one-out log loss, or None if none helps.

    Copies that were made for training say nothing about new rows, so two kinds are ruled out.
    If one class was oversampled, the result is None. If a class was repeated k times whole, k
    copies of each sample are left out. Other copies can't be told from true repeats, so a weight
    is eligible only if it would do little harm should all of them be copies.

    Parameters
    ----------
    X : ndarray of shape (n_samples, n_features)
    class_indices, weights : ndarray of shape (n_samples,)
    validation_indices : ndarray of shape (n_validation,)
    validation_probabilities : ndarray of shape (n_validation, n_classes)
        The classifier's out-of-fold predictions for those samples.
    """
    table = RowCounts.from_samples(X, class_indices, weights)
    rows = table.find_rows(X)
    sample_counts = np.zeros(table.counts.shape, np.intp)
    np.add.at(sample_counts, (rows, class_indices), 1)
    distinct_counts = np.count_nonzero(sample_counts, axis=0)
    repeat_rates = sample_counts.sum(axis=0) / distinct_counts
    if repeat_rates.max() >= OVERSAMPLING_FACTOR * repeat_rates[distinct_counts.argmax()]:
        return None
    own_weights = (weights * np.gcd.reduce(sample_counts)[class_indices])[validation_indices]
    rows = rows[validation_indices]
    labels = class_indices[validation_indices]
    weights = weights[validation_indices]
    label_counts = np.maximum(table.counts[rows, labels] - own_weights, 0)
    total_counts = np.maximum(table.counts.sum(axis=1)[rows] - own_weights, 0)
    likelihoods = np.maximum(validation_probabilities[np.arange(len(labels)), labels], 1e-15)
    priors = np.array(PRIOR_WEIGHTS)[:, None]
    losses = -np.log((label_counts + priors * likelihoods) / (total_counts + priors)) @ weights
    model_loss = -np.log(likelihoods) @ weights
    risks = _estimate_risks(X, table, rows, validation_probabilities) @ weights
    losses[risks > MAX_RELATIVE_RISK * model_loss] = np.inf
    is_helpful = losses.min() < (1 - MIN_RELATIVE_GAIN) * model_loss
    return PRIOR_WEIGHTS[losses.argmin()] if is_helpful else None


def _estimate_risks(
    X: FloatArray, table: RowCounts, rows: IntArray, probabilities: FloatArray
) -> FloatArray:
    """Return the added log loss of a new row like each of `rows`, if `probabilities` are right.

    The result has shape (len(PRIOR_WEIGHTS), len(rows)). A new row then equals a training row only
    by chance: about as often as a row of `X` does after each column is shuffled.
    """
    shuffled_rows = table.find_rows(np.random.default_rng(0).permuted(X, axis=0))
    collision_rate = np.mean(shuffled_rows < len(table.keys))
    counts = table.counts[rows]
    totals = counts.sum(axis=1, keepdims=True)
    posteriors = ((counts + prior * probabilities) / (totals + prior) for prior in PRIOR_WEIGHTS)
    divergences = [rel_entr(probabilities, posterior).sum(axis=1) for posterior in posteriors]
    return collision_rate * np.array(divergences)


class RepeatedRowClassifier(ProbabilityClassifier):
    """A classifier that also uses the labels of the training rows that equal a row.

    If those rows have the class weights ``counts``, the probabilities ``p`` of `estimator` become
    ``(counts + prior_weight * p) / (counts.sum() + prior_weight)``. Other rows keep ``p``.

    Parameters
    ----------
    estimator : classifier
    encoder : transformer
        Maps the input to the dense numbers by which rows are compared.
    prior_weight : float, default=1.0
        The number of training rows that the prediction of `estimator` counts as.

    Attributes
    ----------
    estimator_ : fitted classifier
    encoder_ : fitted transformer
    row_counts_ : RowCounts

    Examples
    --------
    >>> from sklearn.dummy import DummyClassifier
    >>> from hedgerow.features import TableEncoder
    >>> model = RepeatedRowClassifier(DummyClassifier(), TableEncoder("trees"), prior_weight=2)
    >>> model.fit([[1], [1], [2], [3]], [0, 0, 1, 1]).predict_proba([[1], [4]]).tolist()
    [[0.75, 0.25], [0.5, 0.5]]
    """

    _parameter_constraints: ClassVar = {
        "estimator": [HasMethods(["fit"])],
        "encoder": [HasMethods(["fit_transform"])],
        "prior_weight": [Interval(Real, 0, None, closed="neither")],
    }
    _serialized_attributes = ("estimator_", "encoder_", "row_counts_")

    def __init__(self, estimator: Any, encoder: Any, prior_weight: float = 1.0) -> None:
        self.estimator = estimator
        self.encoder = encoder
        self.prior_weight = prior_weight

    def fit(self, X: MatrixLike, y: Any, sample_weight: Any = None) -> Self:
        """Fit a clone of the classifier, and count the rows.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)
        y : array-like of shape (n_samples,)
        sample_weight : array-like of shape (n_samples,), optional
        """
        fit_params = {} if sample_weight is None else {"sample_weight": sample_weight}
        return self.count_rows(clone(self.estimator).fit(X, y, **fit_params), X, y, sample_weight)

    def count_rows(self, estimator: Any, X: MatrixLike, y: Any, sample_weight: Any = None) -> Self:
        """Do as `fit`, with an `estimator` that is fitted already."""
        self._validate_params()
        self.estimator_ = estimator
        self.encoder_ = clone(self.encoder)
        self.classes_ = estimator.classes_
        self.row_counts_ = RowCounts.from_samples(
            self.encoder_.fit_transform(X),
            self.classes_.searchsorted(y),
            validate_sample_weight(sample_weight, len(y)),
        )
        return self

    def get_class_counts(self, X: MatrixLike) -> FloatArray:
        """Return the weight of equal training rows, of shape (n_samples, n_classes)."""
        if not self.__sklearn_is_fitted__():
            check_is_fitted(self)
        table = self.row_counts_
        return table.counts[table.find_rows(self.encoder_.transform(X))].astype(np.float64)

    def predict_proba(self, X: MatrixLike) -> FloatArray:
        """Predict the class probabilities.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)

        Returns
        -------
        ndarray of shape (n_samples, n_classes), dtype float64
        """
        counts = self.get_class_counts(X)
        counts += self.prior_weight * predict_raw_probabilities(self.estimator_, X)
        return counts / counts.sum(axis=1, keepdims=True)

    @property
    def n_features_in_(self) -> int:  # type: ignore[override]
        """The number of features that the classifier expects."""
        return self.encoder_.n_features_in_

    @property
    def feature_names_in_(self) -> Any:
        """The names of those features, if they had any."""
        return self.encoder_.feature_names_in_

    def _validate_loaded_state(self) -> None:
        estimator = getattr(self, "estimator_", None)
        check_state(
            isinstance(estimator, Classifier)
            and np.array_equal(getattr(estimator, "classes_", ()), self.classes_),
            "estimator_ must be a classifier with the same classes_",
        )
        encoder, table = getattr(self, "encoder_", None), getattr(self, "row_counts_", None)
        check_state(hasattr(encoder, "transform"), "encoder_ must be a transformer")
        check_state(
            isinstance(table, RowCounts) and table.counts.shape[1] == len(self.classes_),
            "row_counts_ must count each class",
        )
