"""Single decision trees."""

from collections.abc import Sequence
from functools import cached_property
from numbers import Integral
from typing import Any, ClassVar, Self

import numpy as np
from sklearn.base import clone
from sklearn.utils import Bunch
from sklearn.utils.metadata_routing import UNUSED
from sklearn.utils.validation import check_is_fitted

from hedgerow._typing import Array, FloatArray, IntArray, MatrixLike
from hedgerow._utils.label_columns import Classes
from hedgerow._utils.seeding import draw_seeds
from hedgerow._utils.sklearn_private import StrOptions
from hedgerow._utils.state_checks import check_state
from hedgerow._utils.validation import validate_sample_weight
from hedgerow.base import MultiLabelMixin
from hedgerow.exceptions import UnsupportedError
from hedgerow.tree.base import (
    BaseTreeClassifier,
    TreeParamsMixin,
    drop_zero_weight_samples,
    insert_tree_parameters,
)
from hedgerow.tree.binning import BinnedDataset, get_repeat_counts
from hedgerow.tree.feature_encoding import FeatureEncoding, encode_features
from hedgerow.tree.grower import MAX_EXACT_SAMPLES, ClassificationTreeGrower
from hedgerow.tree.multi_output import (
    apply_class_weight,
    count_classes,
    encode_target,
    split_outputs,
    stack_outputs,
)
from hedgerow.tree.prepared_data import PreparedData, uses_prepared_data
from hedgerow.tree.pruning import find_pruning_steps
from hedgerow.tree.sklearn_interop import VirtualSubclassMixin, get_estimator_class
from hedgerow.tree.structure import TreeEnsemble
from hedgerow.tree.view import TreeView

# A tree on up to this many samples uses exact search in every node. Its cost is quadratic.
MAX_EXACT_TREE_SAMPLES = 1024


@insert_tree_parameters
class DecisionTreeClassifier(
    VirtualSubclassMixin, MultiLabelMixin, TreeParamsMixin, BaseTreeClassifier
):
    """A classification tree (CART) that accepts missing values and categorical features.

    Parameters
    ----------
    splitter : {"best", "random"}, default="best"
        Whether to search each candidate feature for its best threshold, or to draw one at random.
    max_features : int, float, {"sqrt", "log2"} or None, default=None
        The number of candidate features in each node. Features that are constant in the node do
        not count.
    class_weight : dict, list of dict, "balanced" or None, default=None
        A list has a dict for each output.
    {tree_parameters}

    Attributes
    ----------
    tree_ : TreeView
        The nodes, as scikit-learn's arrays.
    feature_importances_ : ndarray of shape (n_features,)
    is_categorical_ : ndarray of shape (n_features,), dtype bool
    categories_ : list of ndarray
        The labels of each categorical feature.

    Examples
    --------
    >>> from hedgerow import DecisionTreeClassifier
    >>> X, y = [[1], [2], [8], [float("nan")]], ["low", "low", "high", "high"]
    >>> print(DecisionTreeClassifier().fit(X, y).export_text(["size"]))
    ├── size <= 5: low (100% of 2)
    └── size > 5 or missing: high (100% of 2)
    """

    _sklearn_counterpart = "sklearn.tree._classes", "DecisionTreeClassifier"
    _cached_attributes = ("_view",)
    _parameter_constraints: ClassVar[dict[str, Any]] = {
        **BaseTreeClassifier._parameter_constraints,
        **TreeParamsMixin._parameter_constraints,
        "splitter": [StrOptions({"best", "random"})],
        "class_weight": [dict, list, StrOptions({"balanced"}), None],
    }
    __metadata_request__fit: ClassVar[dict[str, str]] = {"check_input": UNUSED}
    __metadata_request__predict: ClassVar[dict[str, str]] = {"check_input": UNUSED}
    __metadata_request__predict_proba: ClassVar[dict[str, str]] = {"check_input": UNUSED}

    def __init__(
        self,
        *,
        criterion: str = "gini",
        splitter: str = "best",
        max_depth: int | None = None,
        min_samples_split: float = 2,
        min_samples_leaf: float = 1,
        min_weight_fraction_leaf: float = 0.0,
        max_features: float | str | None = None,
        random_state: Any = None,
        max_leaf_nodes: int | None = None,
        min_impurity_decrease: float = 0.0,
        class_weight: Any = None,
        ccp_alpha: float = 0.0,
        monotonic_cst: Any = None,
        categorical_features: Any = "from_dtype",
        n_jobs: int | None = None,
    ) -> None:
        self.criterion = criterion
        self.splitter = splitter
        self.max_depth = max_depth
        self.min_samples_split = min_samples_split
        self.min_samples_leaf = min_samples_leaf
        self.min_weight_fraction_leaf = min_weight_fraction_leaf
        self.max_features = max_features
        self.random_state = random_state
        self.max_leaf_nodes = max_leaf_nodes
        self.min_impurity_decrease = min_impurity_decrease
        self.class_weight = class_weight
        self.ccp_alpha = ccp_alpha
        self.monotonic_cst = monotonic_cst
        self.categorical_features = categorical_features
        self.n_jobs = n_jobs

    @uses_prepared_data
    def fit(
        self, X: MatrixLike, y: Any, sample_weight: Any = None, check_input: bool = True
    ) -> Self:
        """Grow the tree.

        Parameters
        ----------
        X : array-like, sparse matrix or data frame of shape (n_samples, n_features)
        y : array-like of shape (n_samples,) or (n_samples, n_outputs)
        sample_weight : array-like of shape (n_samples,), optional
            Integer weights are equivalent to repeated samples, and zero to a removed one.
        check_input : bool, default=True
            Has no effect, in any method: input is always validated.

        Returns
        -------
        self
        """
        return self._fit_prepared(self._prepare_data(X, sample_weight), y)

    def _prepare_data(self, X: MatrixLike, sample_weight: Any) -> PreparedData:
        self._validate_params()
        X = encode_features(self, X, reset=True)
        weights = validate_sample_weight(sample_weight, X.shape[0])
        binned = None
        if self.class_weight is None:
            X_weighted, _, nonzero_weights = drop_zero_weight_samples(X, weights, weights)
            binned = BinnedDataset(X_weighted, self.is_categorical_, nonzero_weights, self.n_jobs)
        return PreparedData(X, weights, binned, self.feature_encoding_)

    def _fit_prepared(self, prepared: PreparedData, y: Any) -> Self:
        X, weights, binned, encoding = prepared
        classes, class_indices = encode_target(y, X.shape[0])
        self._validate_monotonic_cst(encoding, classes)
        weights = apply_class_weight(self.class_weight, classes, class_indices, weights)
        X, class_indices, weights = drop_zero_weight_samples(X, class_indices, weights)
        params = self._resolve_tree_params(X.shape[0], X.shape[1], len(split_outputs(classes)))
        X, class_indices, sample_indices = stack_outputs(X, classes, class_indices)
        weights = weights[sample_indices]
        if binned is None or params.n_outputs > 1:
            binned = BinnedDataset(X, encoding.is_categorical, weights, self.n_jobs)

        count_by_weight = get_repeat_counts(weights) is not None
        is_small = (weights.sum() if count_by_weight else len(weights)) <= MAX_EXACT_TREE_SAMPLES
        is_exact = is_small and binned.features["has_merged_values"].any()
        grower = ClassificationTreeGrower(
            binned,
            class_indices,
            count_classes(classes),
            params,
            max_exact_samples=MAX_EXACT_TREE_SAMPLES if is_exact else MAX_EXACT_SAMPLES,
            count_by_weight=count_by_weight,
        )
        # An integer is used as it is, like the `random_state` of each of a forest's `estimators_`.
        is_seed = isinstance(self.random_state, Integral)
        seed = self.random_state if is_seed else draw_seeds(self.random_state, 1)[0]
        tree = grower.grow(weights, seed, n_jobs=self.n_jobs)
        return self._set_fitted_state(tree, encoding, classes)

    def _set_fitted_state(
        self, tree: TreeEnsemble, encoding: FeatureEncoding, classes: Classes
    ) -> Self:
        """Become the fitted estimator of `tree`. Ensembles build their `estimators_` with this."""
        self._set_feature_encoding(encoding)
        self._set_trees(TreeEnsemble.concatenate([tree]), classes)
        return self

    def _validate_loaded_state(self) -> None:
        super()._validate_loaded_state()
        check_state(self.trees_.n_trees == 1, "trees_ must hold one tree")

    def predict_proba(self, X: MatrixLike, check_input: bool = True) -> Any:
        """Predict each class's fraction of the training weight in a sample's leaf.

        Parameters
        ----------
        X : array-like, sparse matrix or data frame of shape (n_samples, n_features)

        Returns
        -------
        ndarray of shape (n_samples, n_classes), dtype float64
            Several outputs give a list of such arrays.
        """
        return super().predict_proba(X)

    def predict(self, X: MatrixLike, check_input: bool = True) -> Array:
        """Return the most probable class of each sample, in a column for each of its outputs."""
        return super().predict(X)

    @property
    def tree_(self) -> TreeView:
        """The nodes, as scikit-learn's arrays. They are read-only."""
        return self._view

    @cached_property
    def _view(self) -> TreeView:
        check_is_fitted(self)
        categories = self.feature_encoding_.categories_by_feature
        return TreeView(
            self.trees_, self.n_classes_, self.criterion, self.n_features_in_, categories
        )

    @property
    def max_features_(self) -> int:
        """The number of candidate features in each node."""
        return self._resolve_max_features(self.n_features_in_)

    @property
    def feature_importances_(self) -> FloatArray:
        """Each feature's fraction of the total impurity decrease, of shape (n_features,)."""
        return self.tree_.compute_feature_importances()

    def get_depth(self) -> int:
        """Return the maximum number of splits between the root and a leaf."""
        return self.tree_.max_depth

    def get_n_leaves(self) -> int:
        """Return the number of leaves."""
        return self.tree_.n_leaves

    def apply(self, X: MatrixLike, check_input: bool = True) -> IntArray:
        """Return the index in `tree_` of each sample's leaf, of shape (n_samples,)."""
        X = encode_features(self, X)
        return self.tree_.leaves[self._predictor.find_leaves(X, self.n_jobs)[:, 0]]

    def decision_path(self, X: MatrixLike, check_input: bool = True) -> MatrixLike:
        """Return a CSR matrix of shape (n_samples, n_nodes) that marks the visited nodes."""
        return self.tree_.compute_decision_paths(self.apply(X))

    def cost_complexity_pruning_path(
        self, X: MatrixLike, y: Any, sample_weight: Any = None
    ) -> Bunch:
        """Grow an unpruned copy of this tree on the arguments of `fit`, and list its pruning steps.

        Returns
        -------
        Bunch
            `ccp_alphas` has each value at which the tree loses leaves, starting from 0, and
            `impurities` has the total weighted impurity of the leaves at that value.
        """
        view = clone(self).set_params(ccp_alpha=0.0).fit(X, y, sample_weight).tree_
        steps = find_pruning_steps(view)
        node_weights = view.weighted_n_node_samples
        unpruned_impurity = view.impurity[view.leaves] @ node_weights[view.leaves] / node_weights[0]
        added_impurities = np.cumsum([0.0, *(step.added_impurity for step in steps)])
        return Bunch(
            ccp_alphas=np.array([0.0, *(step.alpha for step in steps)]),
            impurities=unpruned_impurity + added_impurities,
        )

    def export_text(self, feature_names: Sequence[str] | None = None, max_depth: int = 10) -> str:
        """Return the tree as indented rules, down to `max_depth`."""
        view = self.tree_
        if feature_names is None:
            default_names = [f"x{index}" for index in range(view.n_features)]
            feature_names = getattr(self, "feature_names_in_", default_names)
        if len(feature_names) != view.n_features:
            raise ValueError(
                f"feature_names has {len(feature_names)} names for {view.n_features} features."
            )
        if self.n_outputs_ > 1:
            raise UnsupportedError("This tree has several outputs. Use sklearn.tree.plot_tree.")
        return "\n".join(view.format_lines(list(feature_names), self.classes_.tolist(), max_depth))


class ExtraTreeClassifier(DecisionTreeClassifier):
    """An extremely randomized tree, which draws a random threshold for each candidate feature.

    This is `DecisionTreeClassifier` with the defaults ``splitter="random"`` and
    ``max_features="sqrt"``. It is meant as a base estimator of ensembles.

    Examples
    --------
    >>> from hedgerow import ExtraTreeClassifier
    >>> ExtraTreeClassifier(random_state=0).fit([[1], [2], [8]], [0, 0, 1]).predict([[0], [9]])
    array([0, 1])
    """

    _sklearn_counterpart = "sklearn.tree._classes", "ExtraTreeClassifier"

    def __init__(
        self,
        *,
        criterion: str = "gini",
        splitter: str = "random",
        max_depth: int | None = None,
        min_samples_split: float = 2,
        min_samples_leaf: float = 1,
        min_weight_fraction_leaf: float = 0.0,
        max_features: float | str | None = "sqrt",
        random_state: Any = None,
        max_leaf_nodes: int | None = None,
        min_impurity_decrease: float = 0.0,
        class_weight: Any = None,
        ccp_alpha: float = 0.0,
        monotonic_cst: Any = None,
        categorical_features: Any = "from_dtype",
        n_jobs: int | None = None,
    ) -> None:
        super().__init__(
            criterion=criterion,
            splitter=splitter,
            max_depth=max_depth,
            min_samples_split=min_samples_split,
            min_samples_leaf=min_samples_leaf,
            min_weight_fraction_leaf=min_weight_fraction_leaf,
            max_features=max_features,
            random_state=random_state,
            max_leaf_nodes=max_leaf_nodes,
            min_impurity_decrease=min_impurity_decrease,
            class_weight=class_weight,
            ccp_alpha=ccp_alpha,
            monotonic_cst=monotonic_cst,
            categorical_features=categorical_features,
            n_jobs=n_jobs,
        )


def is_builtin_tree(estimator: Any) -> bool:
    """Return whether an ensemble may grow `estimator` directly. A subclass may override `fit`."""
    return get_estimator_class(estimator) in (DecisionTreeClassifier, ExtraTreeClassifier)
