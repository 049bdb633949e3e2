"""Training samples prepared for one type of weak learner. Several ensembles may share them."""

from typing import Any

import numpy as np

from hedgerow._typing import Array, IntArray, MatrixLike
from hedgerow._utils.sklearn_private import count_samples, safe_indexing
from hedgerow._utils.validation import validate_features, validate_sample_weight
from hedgerow.ensemble.adaboost.generic_learner import GenericLearner
from hedgerow.ensemble.adaboost.oblique import ObliqueLearner, ObliqueStump
from hedgerow.ensemble.adaboost.stumps.learner import StumpLearner
from hedgerow.ensemble.adaboost.tree_ensemble import as_builtin_tree
from hedgerow.ensemble.adaboost.tree_learner import TreeLearner, make_tree_learner
from hedgerow.ensemble.delegation import check_feature_names
from hedgerow.tree.binning import BinnedDataset
from hedgerow.tree.feature_encoding import FeatureEncoding, encode_features


class TrainingData:
    """The samples of nonzero weight, validated for `estimator`, and binned if it is a tree.

    Parameters
    ----------
    estimator : classifier or None
        The weak learner.
    recorder : estimator
        An unfitted estimator with `categorical_features`, on which validation records the features.
    X, sample_weight
        The arguments of `fit`.

    Attributes
    ----------
    n_input_samples : int
    sample_indices : ndarray or slice
        The input samples that `X` keeps.
    weights : ndarray
    encoding : FeatureEncoding or None
        None if `X` has no columns, as for a list of texts.
    """

    def __init__(self, estimator: Any, recorder: Any, X: MatrixLike, sample_weight: Any) -> None:
        self.estimator = estimator
        self.tree = as_builtin_tree(estimator)
        X, self.encoding = self._validate_features(recorder, X)
        self.n_input_samples = count_samples(X)
        weights = validate_sample_weight(sample_weight, self.n_input_samples)
        self.X = X
        self.sample_indices: IntArray | slice = slice(None)
        if not weights.all():
            self.sample_indices = np.flatnonzero(weights)
            self.X = safe_indexing(X, self.sample_indices)
        self.weights = weights[self.sample_indices]
        if self.tree is not None:
            self.binned = BinnedDataset(self.X, recorder.is_categorical_, self.weights)
            self.binned.get_arrays(with_bin_lists=True)  # cached before any threads share it

    def _validate_features(
        self, recorder: Any, X: MatrixLike
    ) -> tuple[MatrixLike, FeatureEncoding | None]:
        lists_categorical_features = np.ndim(recorder.categorical_features) > 0
        if self.tree is not None:
            if np.ndim(self.tree.categorical_features) and not lists_categorical_features:
                recorder.set_params(categorical_features=self.tree.categorical_features)
            X = encode_features(recorder, X, reset=True)
            return X, recorder.feature_encoding_
        if lists_categorical_features:
            raise ValueError(
                "categorical_features applies only to decision trees without class_weight or "
                "monotonic_cst. Set it on the estimator instead."
            )
        if type(self.estimator) is ObliqueStump:
            X = validate_features(recorder, X, reset=True, dtypes=(np.float64,), accept_sparse=True)
        else:
            X = check_feature_names(recorder, X, reset=True)
        has_columns = hasattr(recorder, "n_features_in_")
        return X, FeatureEncoding.from_numeric_input(recorder) if has_columns else None

    def make_learner(
        self, labels: IntArray, classes: Array, algorithm: str, rng: np.random.RandomState
    ) -> StumpLearner | TreeLearner | ObliqueLearner | GenericLearner:
        """Return a weak learner for `labels`, which are indices into `classes`."""
        if self.tree is not None:
            params = self.tree._resolve_tree_params(*self.X.shape)
            return make_tree_learner(self.X, self.binned, labels, params, rng)
        if type(self.estimator) is ObliqueStump:
            return ObliqueLearner(self.estimator, self.X, labels, rng)
        return GenericLearner(self.estimator, self.X, classes[labels], algorithm, rng)
