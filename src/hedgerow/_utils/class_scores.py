"""Per-class scores of any classifier, ours or another library's.

The scores are *margins*, whose softmax is the uncalibrated probability, or else that probability
itself. Margins are preferred, because they keep the differences that probabilities near 0 and 1
round away. An estimator supplies its own margins by defining ``_compute_logits(X)``.
"""

from copy import copy
from typing import Any

import numpy as np
from sklearn.frozen import FrozenEstimator

from hedgerow._typing import FloatArray, MatrixLike
from hedgerow._utils.sklearn_private import count_samples, safe_indexing
from hedgerow._utils.threads import make_batches, map_in_threads

PAIRWISE_BATCH_SIZE = 1 << 22  # one-vs-one decision values that a thread holds at a time
PAIRWISE_LOSS_WEIGHT = 6.0  # of the mean loss against the minimum; chosen on seven data sets


def _unwrap_classifier(classifier: Any) -> tuple[list[Any], Any]:
    """Return the transformers and the final classifier inside scikit-learn's wrappers."""
    transformers: list[Any] = []
    while True:
        if isinstance(classifier, FrozenEstimator):
            classifier = classifier.estimator
        elif hasattr(classifier, "best_estimator_"):
            classifier = classifier.best_estimator_
        elif hasattr(classifier, "named_steps"):
            *steps, classifier = (step for _, step in classifier.steps)
            # "passthrough" and resampling steps have no `transform`, and don't apply to new data.
            transformers += [step for step in steps if hasattr(step, "transform")]
        else:
            return transformers, classifier


def has_margins(classifier: Any) -> bool:
    """Return whether `get_class_scores` returns margins for `classifier`, fitted or not."""
    _, classifier = _unwrap_classifier(classifier)
    if hasattr(classifier, "_compute_logits"):
        return True
    return hasattr(classifier, "decision_function") and not hasattr(classifier, "predict_proba")


def get_class_scores(classifier: Any, X: MatrixLike) -> FloatArray:
    """Return margins if `has_margins`, else probabilities: float64, (n_samples, n_classes).

    A classifier with only `predict` gives its prediction a probability of 1.
    """
    if has_margins(classifier):
        return compute_margins(classifier, X)
    return _predict_probabilities(classifier, X)


def _predict_probabilities(classifier: Any, X: MatrixLike) -> FloatArray:
    if hasattr(classifier, "predict_proba"):
        return np.asarray(classifier.predict_proba(X), np.float64)
    return (np.asarray(classifier.predict(X))[:, None] == classifier.classes_).astype(np.float64)


def compute_margins(classifier: Any, X: MatrixLike) -> FloatArray:
    """Return float64 margins of shape (n_samples, n_classes), even if there is a `predict_proba`.

    Requires `_compute_logits` or `decision_function`.
    """
    transformers, classifier = _unwrap_classifier(classifier)
    for transformer in transformers:
        X = transformer.transform(X)
    if hasattr(classifier, "_compute_logits"):
        return np.asarray(classifier._compute_logits(X), np.float64)
    n_classes = len(classifier.classes_)
    is_one_vs_one = getattr(classifier, "multi_class", "ovo") == "ovo"
    if n_classes > 2 and is_one_vs_one and hasattr(classifier, "decision_function_shape"):
        return _compute_one_vs_one_margins(classifier, X)
    decisions = np.asarray(classifier.decision_function(X), np.float64)
    if n_classes == 2 and decisions.shape[1:] != (2,):
        return np.column_stack([np.zeros(len(decisions)), decisions])
    if decisions.shape[1:] != (n_classes,):
        raise ValueError(
            f"{type(classifier).__name__}.decision_function returned shape {decisions.shape}, "
            f"but each of its {n_classes} classes needs one column."
        )
    return decisions


def as_probabilities(scores: FloatArray, margins: bool) -> FloatArray:
    """Return the softmax of `scores` if they are `margins`, and otherwise `scores` itself."""
    if not margins:
        return scores
    scores_by_class = np.array(scores.T, np.float64, order="C")  # NumPy is slow along a short axis
    return np.ascontiguousarray(apply_column_softmax(scores_by_class).T)


def apply_column_softmax(logits: FloatArray) -> FloatArray:
    """Replace each column of `logits` by its softmax, in a third of SciPy's time for one sample."""
    logits -= np.maximum.reduce(logits)
    np.exp(logits, out=logits)
    logits /= np.add.reduce(logits)
    return logits


def predict_raw_probabilities(classifier: Any, X: MatrixLike) -> FloatArray:
    """Return the classifier's own probabilities, or else the softmax of its margins."""
    if has_margins(classifier):
        return as_probabilities(compute_margins(classifier, X), margins=True)
    return _predict_probabilities(classifier, X)


def _compute_one_vs_one_margins(svc: Any, X: MatrixLike) -> FloatArray:
    svc = copy(svc)
    svc.decision_function_shape = "ovo"
    n_classes = len(svc.classes_)
    batches = make_batches(count_samples(X), max(1, 2 * PAIRWISE_BATCH_SIZE // n_classes**2))
    if len(batches) <= 1:
        return couple_pairwise_decisions(svc.decision_function(X), n_classes)
    X = X.tocsr() if hasattr(X, "tocsr") else X

    def score_batch(batch: slice) -> FloatArray:
        return couple_pairwise_decisions(svc.decision_function(safe_indexing(X, batch)), n_classes)

    return np.concatenate(map_in_threads(score_batch, batches, getattr(svc, "n_jobs", None)))


def couple_pairwise_decisions(decisions: FloatArray, n_classes: int) -> FloatArray:
    """Combine one-vs-one decision values into margins of shape (n_samples, n_classes).

    A class's margin is its minimum decision value against any other class, minus a multiple of its
    mean logistic loss against all of them. The first term calibrates best where classes are well
    separated, and the second where they overlap. Votes would hide how close each decision was.

    Parameters
    ----------
    decisions : ndarray of shape (n_samples, n_classes * (n_classes - 1) / 2)
        For the pairs (0, 1), (0, 2)..., positive in favor of a pair's first class.
    """
    decisions_by_pair = np.ascontiguousarray(decisions.T)
    min_decisions = np.full((n_classes, len(decisions)), np.inf)
    losses = np.zeros_like(min_decisions)
    stop = 0
    for first in range(n_classes - 1):
        others = slice(first + 1, None)
        start = stop
        stop += n_classes - 1 - first
        values = decisions_by_pair[start:stop]
        np.minimum(min_decisions[first], values.min(axis=0), out=min_decisions[first])
        np.minimum(min_decisions[others], -values, out=min_decisions[others])
        winner_losses = np.log(1 + np.exp(-2 * np.abs(values))) / 2
        losses[first] += (winner_losses - np.minimum(values, 0)).sum(axis=0)
        losses[others] += winner_losses + np.maximum(values, 0)
    return np.ascontiguousarray((min_decisions - PAIRWISE_LOSS_WEIGHT * losses / (n_classes - 1)).T)
