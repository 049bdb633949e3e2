"""Decision trees as weak learners, on samples that are binned once."""

import numpy as np

from hedgerow._typing import Array, FloatArray, IntArray, MatrixLike
from hedgerow._utils.seeding import MAX_SEED
from hedgerow.ensemble.adaboost.booster import BoostingRound, WeakLearnerResult
from hedgerow.ensemble.adaboost.stumps.learner import StumpLearner
from hedgerow.ensemble.adaboost.tree_ensemble import BoostedTrees
from hedgerow.tree.binning import BinnedDataset
from hedgerow.tree.grower import ClassificationTreeGrower, TreeParams
from hedgerow.tree.predictor import TreePredictor
from hedgerow.tree.structure import TreeEnsemble

MAX_STUMP_HISTOGRAM_SIZE = 2**24  # float64 bins; data that needs more uses the tree grower
MIN_PARALLEL_TREE_VALUES = 2**20  # a tree on fewer takes about as long as starting threads


def make_tree_learner(
    X: MatrixLike,
    binned: BinnedDataset,
    labels: IntArray,
    params: TreeParams,
    rng: np.random.RandomState,
) -> StumpLearner | TreeLearner:
    """Return the fastest learner of the trees that `params` describes."""
    n_classes = int(labels.max()) + 1
    if (
        params == TreeParams(params.criterion, max_depth=1, max_features=binned.n_features)
        and params.criterion in ("gini", "error")
        and not binned.features["is_categorical"].any()
        and not binned.is_sparse
        and n_classes * binned.histogram_width <= MAX_STUMP_HISTOGRAM_SIZE
    ):
        return StumpLearner(binned, labels, params.criterion)
    return TreeLearner(X, ClassificationTreeGrower(binned, labels, n_classes, params), rng)


class TreeLearner:
    """Grows a tree in each round."""

    def __init__(
        self, X: MatrixLike, grower: ClassificationTreeGrower, rng: np.random.RandomState
    ) -> None:
        self.X = X
        self.grower = grower
        self.rng = rng
        params = grower.params
        self.is_randomized = params.max_features != X.shape[1] or params.splitter == "random"
        n_values = grower.binned.bin_lists.indices.size
        self.n_jobs = None if n_values >= MIN_PARALLEL_TREE_VALUES else 1
        self.uses_task_queue = self.n_jobs is None and grower.splits_all_nodes_in_parallel

    def fit(self, weights: FloatArray, factors: FloatArray | None) -> WeakLearnerResult:
        """Grow a tree, and find the leaf of every sample."""
        tree = self.grower.grow(weights, self.rng.randint(MAX_SEED), n_jobs=self.n_jobs)
        leaf_indices = self.grower.leaf_indices
        if tree.leaf_n_samples.sum() < len(weights):  # the grower omits samples of zero weight
            predictor = TreePredictor(tree, self.grower.n_classes)
            leaf_indices = predictor.find_leaves(self.X)[:, 0].astype(np.int32)
        return WeakLearnerResult(tree, leaf_indices, tree.n_leaves)

    def build_trees(self, rounds: list[BoostingRound]) -> TreeEnsemble:
        """Concatenate the trees of `rounds`, with the class weight sums of all samples."""
        trees = TreeEnsemble.concatenate([each.model for each in rounds])
        return trees.with_leaf_values(np.concatenate([each.class_weight_sums for each in rounds]))

    def build_ensemble(
        self, rounds: list[BoostingRound], algorithm: str, classes: Array, weights: FloatArray
    ) -> BoostedTrees:
        """Return the trees of `rounds`, with these estimator `weights`."""
        return BoostedTrees(algorithm, classes, weights, self.build_trees(rounds))
