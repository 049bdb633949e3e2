"""What single trees, forests and bagged trees have in common."""

import math
from numbers import Integral, Real
from typing import Any, ClassVar

import numpy as np

from hedgerow._typing import Array, FloatArray, MatrixLike
from hedgerow._utils.label_columns import Classes, select_labels
from hedgerow._utils.sklearn_private import Interval, RealNotInt, StrOptions
from hedgerow._utils.state_checks import check_state
from hedgerow.base import ProbabilityClassifier
from hedgerow.exceptions import UnsupportedError
from hedgerow.tree.additive import AdditiveTrees
from hedgerow.tree.feature_encoding import (
    CategoricalFeaturesMixin,
    FeatureEncoding,
    encode_features,
)
from hedgerow.tree.grower import TreeParams
from hedgerow.tree.multi_output import count_classes, split_outputs, unstack_probabilities
from hedgerow.tree.predictor import TreePredictor
from hedgerow.tree.structure import TreeEnsemble, check_class_trees

_TREE_PARAMETERS_DOC = """criterion : {"gini", "entropy", "log_loss", "error"}, default="gini"
    The impurity that a split minimizes. "error" is the misclassified weight.
max_depth : int, optional
    The maximum number of splits between the root and a leaf.
min_samples_split, min_samples_leaf : int or float, default=2 and 1
    The minimum number of samples in a node that is split, and in a leaf. A float is a fraction
    of all samples.
min_weight_fraction_leaf : float, default=0.0
    The minimum fraction of the total weight in a leaf.
max_leaf_nodes : int, optional
    If given, the tree grows best first.
min_impurity_decrease : float, default=0.0
    The minimum decrease of the tree's weighted impurity by a split.
ccp_alpha : float, default=0.0
    The cost of a leaf in minimal cost-complexity pruning.
monotonic_cst : array-like of shape (n_features,), optional
    For two classes: 1 if the probability of ``classes_[1]`` must not decrease with a feature,
    -1 if it must not increase, and 0 for no constraint.
categorical_features : "from_dtype", array-like or None, default="from_dtype"
    The features to split by subsets, as names, indices or a mask. By default, the categorical
    and string columns of a data frame.
random_state : int, RandomState or None
    Seeds every random choice, including the order in which features are tried.
n_jobs : int, optional
    The number of threads, by default one for each core. It does not affect the result."""


def insert_tree_parameters[Estimator: type](cls: Estimator) -> Estimator:
    """Replace ``{tree_parameters}`` in the docstring of `cls` by the shared parameters."""
    cls.__doc__ = cls.__doc__ and cls.__doc__.replace("{tree_parameters}", _TREE_PARAMETERS_DOC)
    return cls


class BaseTreeClassifier(CategoricalFeaturesMixin, ProbabilityClassifier):
    """A classifier that averages the class probabilities of the leaves of `trees_`."""

    _serialized_attributes: ClassVar[tuple[str, ...]] = (
        *CategoricalFeaturesMixin._serialized_attributes,
        "trees_",
    )
    # Cached properties that derive from `trees_`. They are cleared by a fit and are not pickled.
    _cached_attributes: ClassVar[tuple[str, ...]] = ()
    _parameter_constraints: ClassVar[dict[str, Any]] = {
        **CategoricalFeaturesMixin._parameter_constraints,
        "random_state": ["random_state"],
        "n_jobs": [Integral, None],
    }

    n_jobs: int | None
    random_state: Any

    @property
    def n_classes_(self) -> Any:
        """The number of classes, or for several outputs an array with the number of each."""
        if self.n_outputs_ == 1:
            return len(self.classes_)
        return np.array([len(classes) for classes in self.classes_])

    @property
    def n_outputs_(self) -> int:
        """The number of columns of `y`."""
        return len(split_outputs(self.classes_))

    def _delete_attributes(self, *names: str) -> None:
        for name in names:
            if name in vars(self):
                delattr(self, name)

    def _set_trees(self, trees: TreeEnsemble, classes: Classes) -> None:
        """Store the result of a fit: `trees` whose leaves hold a weight for each of `classes`."""
        self._delete_attributes(*self._cached_attributes)
        self.trees_ = trees
        self._predictor = TreePredictor(trees, count_classes(classes), normalize=True)
        self.classes_: Any = classes

    def _validate_loaded_state(self) -> None:
        self._validate_feature_encoding()
        is_list = isinstance(self.classes_, list)
        check_state(is_list == (self.n_outputs_ != 1), "classes_ must be an array for one output")
        trees = getattr(self, "trees_", None)
        trees = check_class_trees(trees, self.n_features_in_, count_classes(self.classes_))
        self._set_trees(trees, self.classes_)

    def _to_additive_trees(self) -> AdditiveTrees | None:
        """Return the model as a sum of leaf values, or None unless it is single-output trees."""
        if not hasattr(self, "trees_") or self.n_outputs_ > 1:
            return None
        class_weight_sums = self.trees_.get_leaf_values(self.n_classes_)
        leaf_weights = class_weight_sums.sum(axis=1)
        leaf_values = class_weight_sums / leaf_weights[:, None] / self.trees_.n_trees
        return AdditiveTrees(self.trees_, leaf_values, leaf_weights, np.zeros(self.n_classes_))

    def __getstate__(self) -> dict[str, Any]:
        state = super().__getstate__()
        return {name: state[name] for name in state if name not in self._cached_attributes}

    def predict_proba(self, X: MatrixLike) -> Any:
        """Predict each class's fraction of the weight in a sample's leaf, averaged over the trees.

        Parameters
        ----------
        X : array-like, sparse matrix or data frame of shape (n_samples, n_features)

        Returns
        -------
        ndarray of shape (n_samples, n_classes), dtype float64
            The columns are in the order of `classes_`. Several outputs give a list of such arrays.
        """
        X = encode_features(self, X)
        predictor = self._predictor
        means = predictor.sum_leaf_values(X, self.n_jobs, divisor=predictor.n_trees)
        if isinstance(self.classes_, list):
            return unstack_probabilities(means, self.n_classes_)
        return means

    def predict_log_proba(self, X: MatrixLike) -> Any:
        """Return the natural logarithm of `predict_proba`, which is minus infinity for zero."""
        probabilities = self.predict_proba(X)
        with np.errstate(divide="ignore"):
            if isinstance(probabilities, list):
                return [np.log(block) for block in probabilities]
            return np.log(probabilities)

    def predict(self, X: MatrixLike) -> Array:
        """Predict the most probable class.

        Parameters
        ----------
        X : array-like, sparse matrix or data frame of shape (n_samples, n_features)

        Returns
        -------
        ndarray of shape (n_samples,) or (n_samples, n_outputs), with the dtype of `classes_`
        """
        probabilities = self.predict_proba(X)  # raises if there is no `classes_`
        return select_labels(self.classes_, probabilities)


class TreeParamsMixin:
    """The parameters that control tree growth, which single trees and forests share."""

    _parameter_constraints: ClassVar[dict[str, Any]] = {
        "criterion": [StrOptions({"gini", "entropy", "log_loss", "error"})],
        "max_depth": [Interval(Integral, 1, None, closed="left"), None],
        "min_samples_split": [
            Interval(Integral, 2, None, closed="left"),
            Interval(RealNotInt, 0, 1, closed="right"),
        ],
        "min_samples_leaf": [
            Interval(Integral, 1, None, closed="left"),
            Interval(RealNotInt, 0, 1, closed="neither"),
        ],
        "min_weight_fraction_leaf": [Interval(Real, 0, 0.5, closed="both")],
        "max_features": [
            Interval(Integral, 1, None, closed="left"),
            Interval(RealNotInt, 0, 1, closed="right"),
            StrOptions({"sqrt", "log2"}),
            None,
        ],
        "max_leaf_nodes": [Interval(Integral, 2, None, closed="left"), None],
        "min_impurity_decrease": [Interval(Real, 0, None, closed="left")],
        "ccp_alpha": [Interval(Real, 0, None, closed="left")],
        "monotonic_cst": ["array-like", None],
    }

    max_features: Any
    monotonic_cst: Any

    def _resolve_max_features(self, n_features: int) -> int:
        """Return `max_features` as a count."""
        match self.max_features:
            case None:
                return n_features
            case "sqrt":
                return math.isqrt(n_features)
            case "log2":
                return max(1, int(math.log2(n_features)))
            case Integral():
                return int(self.max_features)
        return max(1, int(self.max_features * n_features))

    def _resolve_tree_params(
        self, n_samples: int, n_features: int, n_outputs: int = 1
    ) -> TreeParams:
        """Return the grower's parameters, with each fraction converted to a count."""
        params = {name: getattr(self, name) for name in TreeParams._fields if hasattr(self, name)}
        for name in "min_samples_split", "min_samples_leaf":
            if not isinstance(params[name], Integral):
                params[name] = math.ceil(params[name] * n_samples)
        params["max_features"] = self._resolve_max_features(n_features)
        if self.monotonic_cst is not None:
            params["monotonic_cst"] = tuple(int(sign) for sign in self.monotonic_cst)
        if n_outputs > 1 and params["criterion"] == "error":
            raise UnsupportedError(f"criterion='error' needs one output, but y has {n_outputs}.")
        return TreeParams(**params, n_outputs=n_outputs)

    def _validate_monotonic_cst(self, encoding: FeatureEncoding, classes: Classes) -> None:
        if self.monotonic_cst is None:
            return
        if isinstance(classes, list):
            raise ValueError(
                "Monotonicity constraints are not supported with multiple outputs, "
                f"and y has {len(classes)} columns."
            )
        signs = np.asarray(self.monotonic_cst)
        if signs.shape != (encoding.n_features,):
            raise ValueError(
                f"monotonic_cst has shape {signs.shape[0] if signs.ndim == 1 else signs.shape} "
                f"but the input data X has {encoding.n_features} features."
            )
        if not np.isin(signs, (-1, 0, 1)).all():
            raise ValueError(
                "monotonic_cst must be None or an array-like of -1, 0 or 1, "
                f"but got {np.unique(signs)}."
            )
        if len(classes) > 2:
            raise ValueError(
                "Monotonicity constraints are not supported with multiclass classification, "
                f"and y has {len(classes)} classes."
            )
        if signs[encoding.is_categorical].any():
            raise ValueError("Categorical features cannot have monotonic constraints: use 0 there.")


def drop_zero_weight_samples(
    X: MatrixLike, class_indices: Array, sample_weight: FloatArray
) -> tuple[MatrixLike, Array, FloatArray]:
    """Return the arguments without the samples whose weight is zero."""
    if not np.isfinite(sample_weight.sum()):
        raise ValueError("The sum of the sample weights overflows float64. Rescale them.")
    if sample_weight.all():
        return X, class_indices, sample_weight
    sample_indices = np.flatnonzero(sample_weight)
    return X[sample_indices], class_indices[sample_indices], sample_weight[sample_indices]
