"""Random forests (Breiman, 2001) and extremely randomized trees (Geurts et al., 2006)."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any, ClassVar, Self

import numpy as np
from scipy import sparse
from sklearn.utils.validation import check_is_fitted

from hedgerow._typing import FloatArray, IntArray, MatrixLike
from hedgerow._utils.sklearn_private import StrOptions
from hedgerow._utils.state_checks import check_state_array
from hedgerow._utils.threads import map_in_threads
from hedgerow._utils.validation import validate_sample_weight
from hedgerow.base import MultiLabelMixin
from hedgerow.ensemble.bootstrap import BootstrapEnsemble, EstimatorSpec
from hedgerow.ensemble.sequence import ObservedList
from hedgerow.tree.base import TreeParamsMixin, insert_tree_parameters
from hedgerow.tree.classifier import DecisionTreeClassifier, ExtraTreeClassifier
from hedgerow.tree.feature_encoding import encode_features
from hedgerow.tree.multi_output import apply_class_weight, encode_target, split_outputs
from hedgerow.tree.sklearn_interop import VirtualSubclassMixin
from hedgerow.tree.structure import TreeEnsemble
from hedgerow.tree.view import TreeTopology, TreeView


class ForestClassifier(VirtualSubclassMixin, MultiLabelMixin, TreeParamsMixin, BootstrapEnsemble):
    """The base of forests: randomized trees of `_tree_class`, which share one binning."""

    _tree_class: ClassVar[type[DecisionTreeClassifier]]
    _cached_attributes = "_estimators", "feature_importances_"
    _parameter_constraints: ClassVar[dict[str, Any]] = {
        **BootstrapEnsemble._parameter_constraints,
        **TreeParamsMixin._parameter_constraints,
        "class_weight": [dict, list, StrOptions({"balanced", "balanced_subsample"}), None],
    }

    def __init__(
        self,
        n_estimators: int = 100,
        *,
        criterion: str = "gini",
        max_depth: int | None = None,
        min_samples_split: float = 2,
        min_samples_leaf: float = 1,
        min_weight_fraction_leaf: float = 0.0,
        max_features: float | str | None = "sqrt",
        max_leaf_nodes: int | None = None,
        min_impurity_decrease: float = 0.0,
        bootstrap: bool = True,
        oob_score: Any = False,
        n_jobs: int | None = None,
        random_state: Any = None,
        verbose: int = 0,
        warm_start: bool = False,
        class_weight: Any = None,
        ccp_alpha: float = 0.0,
        max_samples: float | None = None,
        monotonic_cst: Any = None,
        categorical_features: Any = "from_dtype",
    ) -> None:
        self.n_estimators = n_estimators
        self.criterion = criterion
        self.max_depth = max_depth
        self.min_samples_split = min_samples_split
        self.min_samples_leaf = min_samples_leaf
        self.min_weight_fraction_leaf = min_weight_fraction_leaf
        self.max_features = max_features
        self.max_leaf_nodes = max_leaf_nodes
        self.min_impurity_decrease = min_impurity_decrease
        self.bootstrap = bootstrap
        self.oob_score = oob_score
        self.n_jobs = n_jobs
        self.random_state = random_state
        self.verbose = verbose
        self.warm_start = warm_start
        self.class_weight = class_weight
        self.ccp_alpha = ccp_alpha
        self.max_samples = max_samples
        self.monotonic_cst = monotonic_cst
        self.categorical_features = categorical_features

    def fit(self, X: MatrixLike, y: Any, sample_weight: Any = None) -> Self:
        """Grow the trees.

        Parameters
        ----------
        X : array-like, sparse matrix or data frame of shape (n_samples, n_features)
        y : array-like of shape (n_samples,) or (n_samples, n_outputs)
        sample_weight : array-like of shape (n_samples,), optional
            With `bootstrap`, proportional to each sample's probability of being drawn.

        Returns
        -------
        self
        """
        self._validate_params()
        if self.max_samples is not None and not self.bootstrap:
            raise ValueError("max_samples cannot be set if bootstrap=False.")
        X = encode_features(self, X, reset=not self._is_warm_starting)
        classes, class_indices = encode_target(y, X.shape[0])
        self._validate_monotonic_cst(self.feature_encoding_, classes)
        if self.oob_score and isinstance(classes, list) and set(map(len, classes)) != {2}:
            raise ValueError(
                "The type of target cannot be used to compute OOB estimates: with oob_score, "
                "each of several outputs must have two classes."
            )
        weights = validate_sample_weight(sample_weight, X.shape[0])
        if self.class_weight == "balanced_subsample":
            tree_class_weight = "balanced"
        else:
            tree_class_weight = None
            weights = apply_class_weight(self.class_weight, classes, class_indices, weights)

        seeds, n_fitted = self._draw_estimator_seeds(classes)
        self._set_bootstrap_sampler(weights)
        specs = [EstimatorSpec(seed) for seed in seeds[n_fitted:].tolist()]
        n_outputs = len(split_outputs(classes))
        template = self._make_tree()  # which also has `splitter`
        params = template._resolve_tree_params(self._sampler.n_samples, X.shape[1], n_outputs)
        self._fit_trees(X, classes, class_indices, weights, specs, params, tree_class_weight)
        self.seeds_ = seeds
        self._compute_oob_score(X, class_indices)
        return self

    def _make_tree(self, random_state: int | None = None) -> DecisionTreeClassifier:
        """Return an unfitted tree with the forest's parameters."""
        names = *TreeParamsMixin._parameter_constraints, "categorical_features"
        params = {name: getattr(self, name) for name in names}
        return self._tree_class(**params, random_state=random_state)

    def _validate_loaded_state(self) -> None:
        super()._validate_loaded_state()
        check_state_array(self, "seeds_", np.int64, (self.trees_.n_trees,), below=2**32)

    @property
    def estimator(self) -> DecisionTreeClassifier:
        """A tree with default parameters, as scikit-learn's forests have."""
        return self._tree_class()

    @property
    def estimator_(self) -> DecisionTreeClassifier:
        """An unfitted tree with the forest's parameters."""
        check_is_fitted(self)
        return self._make_tree()

    @property
    def estimators_(self) -> list[DecisionTreeClassifier]:
        """The trees as separate classifiers. Editing or assigning the list changes the forest."""
        return self._estimators

    @estimators_.setter
    def estimators_(self, estimators: Iterable[DecisionTreeClassifier]) -> None:
        self._set_estimators(ObservedList(estimators, self._set_estimators))

    @cached_property
    def _estimators(self) -> list[DecisionTreeClassifier]:
        check_is_fitted(self)
        estimators = (
            self._make_tree(seed)._set_fitted_state(tree, self.feature_encoding_, self.classes_)
            for seed, tree in zip(self.seeds_.tolist(), self.trees_.split_trees(), strict=True)
        )
        return ObservedList(estimators, self._set_estimators)

    def _set_estimators(self, estimators: list[DecisionTreeClassifier]) -> None:
        """Replace the trees, as programs do to merge forests or to keep some of the trees."""
        check_is_fitted(self)
        if not (estimators and all(map(self._is_compatible_tree, estimators))):
            self._delete_attributes("_estimators")
            raise ValueError(
                "estimators_ must hold at least one of hedgerow's trees, each fitted to the "
                "forest's features and classes."
            )
        seeds = [estimator.random_state for estimator in estimators]
        trees = TreeEnsemble.concatenate([estimator.trees_ for estimator in estimators])
        self._set_trees(trees, self.classes_)
        self.seeds_ = np.array([seed if isinstance(seed, int) else 0 for seed in seeds], np.int64)
        self._estimators = estimators

    def _is_compatible_tree(self, tree: Any) -> bool:
        return (
            hasattr(tree, "trees_")
            and np.array_equal(tree.n_classes_, self.n_classes_)
            and tree.feature_encoding_.has_same_codes(self.feature_encoding_)
        )

    @cached_property
    def feature_importances_(self) -> FloatArray:
        """The mean of the trees' impurity-based importances, of shape (n_features,)."""
        check_is_fitted(self)

        def compute_importances(tree: TreeEnsemble) -> FloatArray:
            view = TreeView(tree, self.n_classes_, self.criterion, self.n_features_in_)
            return view.compute_feature_importances()

        trees = self.trees_.split_trees()
        sums = np.sum(map_in_threads(compute_importances, trees, self.n_jobs), axis=0)
        return sums / (sums.sum() or 1.0)

    def apply(self, X: MatrixLike) -> IntArray:
        """Return each sample's leaf node in each tree, of shape (n_samples, n_estimators)."""
        X = encode_features(self, X)
        return self._predictor.find_leaf_nodes(X, self.n_jobs)

    def decision_path(self, X: MatrixLike) -> tuple[MatrixLike, IntArray]:
        """Mark the nodes that each sample visits.

        Returns
        -------
        indicator : CSR matrix of shape (n_samples, n_nodes)
        n_nodes_ptr : ndarray of shape (n_estimators + 1,)
            The offset of each tree's columns in `indicator`.
        """
        paths = [
            TreeTopology(tree).compute_decision_paths(leaf_nodes)
            for leaf_nodes, tree in zip(self.apply(X).T, self.trees_.split_trees(), strict=True)
        ]
        return sparse.hstack(paths, format="csr"), self.trees_.tree_offsets


@insert_tree_parameters
class RandomForestClassifier(ForestClassifier):
    """Trees that are grown on bootstrap samples, with random candidate features in each node.

    Parameters
    ----------
    n_estimators : int, default=100
        The number of trees.
    max_features : int, float, {"sqrt", "log2"} or None, default="sqrt"
        The number of candidate features in each node. Features that are constant in the node do
        not count.
    bootstrap : bool, default=True
        Whether each tree draws its samples with replacement, or takes them all.
    max_samples : int or float, optional
        The number or fraction of samples that each tree draws. By default, n_samples.
    oob_score : bool or callable, default=False
        Whether to compute the out-of-bag accuracy, or another metric to compute.
    warm_start : bool, default=False
        Whether `fit` keeps the fitted trees and adds to them.
    class_weight : dict, list of dict, "balanced", "balanced_subsample" or None, default=None
        A list has a dict for each output.
    verbose : int, default=0
        Whether to show progress.
    {tree_parameters}

    Attributes
    ----------
    estimators_ : list of DecisionTreeClassifier
    feature_importances_ : ndarray of shape (n_features,)
    oob_score_ : float
    oob_decision_function_ : ndarray of shape (n_samples, n_classes)
        NaN for a sample that every tree drew. Several outputs add a third axis.

    Examples
    --------
    >>> from sklearn.datasets import load_digits
    >>> from hedgerow import RandomForestClassifier
    >>> forest = RandomForestClassifier(oob_score=True, random_state=0)
    >>> forest.fit(*load_digits(return_X_y=True)).oob_score_ > 0.96
    True
    """

    _tree_class = DecisionTreeClassifier
    _sklearn_counterpart = "sklearn.ensemble._forest", "RandomForestClassifier"


class ExtraTreesClassifier(ForestClassifier):
    """Trees that split on the best of one random threshold for each candidate feature.

    The parameters and attributes are those of `RandomForestClassifier`, except that `bootstrap` is
    false by default.

    Examples
    --------
    >>> from sklearn.datasets import load_digits
    >>> from hedgerow import ExtraTreesClassifier
    >>> X, y = load_digits(return_X_y=True)
    >>> ExtraTreesClassifier(random_state=0).fit(X[::2], y[::2]).score(X[1::2], y[1::2]) > 0.96
    True
    """

    _tree_class = ExtraTreeClassifier
    _sklearn_counterpart = "sklearn.ensemble._forest", "ExtraTreesClassifier"

    def __init__(
        self,
        n_estimators: int = 100,
        *,
        criterion: str = "gini",
        max_depth: int | None = None,
        min_samples_split: float = 2,
        min_samples_leaf: float = 1,
        min_weight_fraction_leaf: float = 0.0,
        max_features: float | str | None = "sqrt",
        max_leaf_nodes: int | None = None,
        min_impurity_decrease: float = 0.0,
        bootstrap: bool = False,
        oob_score: Any = False,
        n_jobs: int | None = None,
        random_state: Any = None,
        verbose: int = 0,
        warm_start: bool = False,
        class_weight: Any = None,
        ccp_alpha: float = 0.0,
        max_samples: float | None = None,
        monotonic_cst: Any = None,
        categorical_features: Any = "from_dtype",
    ) -> None:
        super().__init__(
            n_estimators=n_estimators,
            criterion=criterion,
            max_depth=max_depth,
            min_samples_split=min_samples_split,
            min_samples_leaf=min_samples_leaf,
            min_weight_fraction_leaf=min_weight_fraction_leaf,
            max_features=max_features,
            max_leaf_nodes=max_leaf_nodes,
            min_impurity_decrease=min_impurity_decrease,
            bootstrap=bootstrap,
            oob_score=oob_score,
            n_jobs=n_jobs,
            random_state=random_state,
            verbose=verbose,
            warm_start=warm_start,
            class_weight=class_weight,
            ccp_alpha=ccp_alpha,
            max_samples=max_samples,
            monotonic_cst=monotonic_cst,
            categorical_features=categorical_features,
        )
