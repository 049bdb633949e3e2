"""The samples of a table as training data for the stages of a cascade."""

import numpy as np

from hedgerow._typing import BoolArray, FloatArray, IntArray, MatrixLike
from hedgerow._utils.progress import ProgressTask
from hedgerow.ensemble.adaboost.booster import BoostingRound
from hedgerow.ensemble.adaboost.tree_learner import make_tree_learner
from hedgerow.ensemble.cascade.stages import (
    STAGE_RECORD_DTYPE,
    Stage,
    StageData,
    compute_overall_rates,
)
from hedgerow.tree.binning import BinnedDataset
from hedgerow.tree.grower import TreeParams
from hedgerow.tree.predictor import TreePredictor
from hedgerow.tree.structure import TreeEnsemble

VALIDATION_FRACTION = 0.3  # trades the precision of each threshold against training samples
LOOKAHEAD_FRACTION = 0.3  # laying out trees for prediction costs more than fitting a stump
MIN_CLASS_SAMPLES = 10  # a smaller class is used both for training and for validation


class TableSampler:
    """The `StageSampler` of `CascadeClassifier`. Each stage gets a new stratified holdout."""

    def __init__(
        self,
        X: MatrixLike,
        labels: IntArray,
        weights: FloatArray,
        is_categorical: BoolArray,
        max_depth: int,
        rng: np.random.RandomState,
    ) -> None:
        self.X = X
        self.labels = labels
        self.weights = weights
        self.is_categorical = is_categorical
        self.params = TreeParams(max_depth=max_depth, max_features=X.shape[1])
        self.rng = rng
        self.passing_indices = np.flatnonzero(weights)
        self.records = np.empty(0, STAGE_RECORD_DTYPE)
        self.stage_trees: list[TreeEnsemble] = []  # with votes as their leaf values
        self.thresholds: list[float] = []

    def sample_stage_data(self, progress: ProgressTask) -> StageData | str:
        """Split the samples that pass every stage so far."""
        is_positive = self.labels[self.passing_indices] == 1
        negatives = self.passing_indices[~is_positive]
        positives = self.passing_indices[is_positive]
        if self.stage_trees and (len(negatives) < MIN_CLASS_SAMPLES or not len(positives)):
            return (
                f"The rows ran out: {len(negatives)} negatives and {len(positives)} positives pass "
                "every stage."
            )
        splits = zip(self._split_class(negatives), self._split_class(positives), strict=True)
        training, validation = (np.sort(np.concatenate(indices)) for indices in splits)
        X_training = self.X[training]
        X_validation = self.X[validation]
        labels = self.labels[training]
        binned = BinnedDataset(X_training, self.is_categorical, self.weights[training])
        self._learner = make_tree_learner(X_training, binned, labels, self.params, self.rng)

        def find_validation_leaves(rounds: list[BoostingRound]) -> IntArray:
            return TreePredictor(self._build_vote_trees(rounds), 1).find_leaves(X_validation).T

        _, false_positive_rate = compute_overall_rates(self.records)
        return StageData(
            self._learner,
            labels,
            self.weights[training],
            find_validation_leaves,
            self.labels[validation],
            self.weights[validation],
            false_positive_rate,
            LOOKAHEAD_FRACTION,
        )

    def _split_class(self, indices: IntArray) -> tuple[IntArray, IntArray]:
        """Return the training and validation indices among those of one class."""
        if len(indices) < MIN_CLASS_SAMPLES:
            return indices, indices
        n_validation = int(len(indices) * VALIDATION_FRACTION)
        validation, training = np.split(self.rng.permutation(indices), [n_validation])
        return training, validation

    def _build_vote_trees(self, rounds: list[BoostingRound]) -> TreeEnsemble:
        positive_votes = np.concatenate([each.votes[:, 1:] for each in rounds])
        return self._learner.build_trees(rounds).with_leaf_values(positive_votes)

    def add_stage(self, stage: Stage) -> None:
        """Store `stage`, and drop the samples that it rejects."""
        trees = self._build_vote_trees(stage.rounds)
        self.stage_trees.append(trees)
        self.thresholds.append(stage.threshold)
        scores = TreePredictor(trees, 1).sum_leaf_values(self.X[self.passing_indices])[:, 0]
        self.passing_indices = self.passing_indices[scores > stage.threshold]
