"""The training loop of gradient boosting: each round fits one tree to each output's gradients."""

import numpy as np

from hedgerow._typing import FloatArray
from hedgerow._utils.progress import ProgressTask
from hedgerow.ensemble.gradient_boosting.grower import GrownTrees, NewtonTreeGrower
from hedgerow.ensemble.gradient_boosting.kernels.loss import evaluate_loss
from hedgerow.ensemble.gradient_boosting.params import MIN_CHILD_HESSIAN, MIN_GAIN, BoostingParams
from hedgerow.ensemble.gradient_boosting.targets import LabeledData, make_loss_config, make_targets
from hedgerow.tree.binning import BinnedDataset
from hedgerow.tree.kernels.state import LEAF
from hedgerow.tree.predictor import TreePredictor
from hedgerow.tree.structure import TreeEnsemble


class Booster:
    """The raw predictions of the training samples, and the rounds that improve them.

    Parameters
    ----------
    binnings : list of BinnedDataset
        Binnings of `data`, which the rounds use in turn.
    data : LabeledData
        Every weight must be positive.
    n_classes : int
    baseline : ndarray of shape (n_outputs,)
        The raw prediction before the first round.
    params : BoostingParams
    seed : int
    n_jobs : int or None
        The result does not depend on it.
    previous_trees : TreeEnsemble, optional
        The rounds to continue from.

    Attributes
    ----------
    n_rounds : int
        Including those of `previous_trees`.
    """

    def __init__(
        self,
        binnings: list[BinnedDataset],
        data: LabeledData,
        n_classes: int,
        baseline: FloatArray,
        params: BoostingParams,
        seed: int,
        n_jobs: int | None,
        previous_trees: TreeEnsemble | None = None,
    ) -> None:
        self.n_outputs = len(baseline)
        self.n_rounds = 0
        self._n_features = data.X.shape[1]
        weight_scale = float(data.sample_weight.mean())  # float32 could not hold every scale
        self._targets = make_targets(data, weight_scale, baseline)
        if previous_trees is not None:
            self._replay_rounds(previous_trees, data, n_jobs)

        config = make_loss_config(params.loss, n_classes)
        config["seed"] = seed
        for name in "learning_rate", "max_step", "splits_by_weight", "subsample", "tracks_loss":
            config[name] = getattr(params, name)
        config["is_random"] = params.splitter == "random"
        is_damped = params.damps_multiclass and n_classes > 2
        config["hessian_factor"] = n_classes / (n_classes - 1) if is_damped else 1
        config["l2_regularization"] = params.l2_regularization / weight_scale
        config["min_gain"] = MIN_GAIN if params.min_gain is None else params.min_gain / weight_scale
        config["min_child_hessian"] = (
            MIN_CHILD_HESSIAN / max(weight_scale, 1)
            if params.min_child_hessian is None
            else params.min_child_hessian / weight_scale
        )
        self._growers = [NewtonTreeGrower(binned, config, params, n_jobs) for binned in binnings]
        self._batches: list[GrownTrees] = []
        self._initial_losses = np.empty((1, 4))
        evaluate_loss(self._targets, config, self.n_rounds, self._initial_losses[0])

    def _replay_rounds(self, trees: TreeEnsemble, data: LabeledData, n_jobs: int | None) -> None:
        """Add `trees` round by round in float32, so that a warm start equals one longer fit."""
        predictor = TreePredictor(trees, self.n_outputs)
        raw_predictions = self._targets.raw_predictions[:, : len(data.class_indices)]
        for first_tree in range(0, trees.n_trees, self.n_outputs):
            round_trees = slice(first_tree, first_tree + self.n_outputs)
            steps = predictor.sum_leaf_values(data.X, n_jobs, round_trees)
            raw_predictions += steps.T.astype(np.float32)
            self.n_rounds += 1

    def run_rounds(self, n_rounds: int, progress: ProgressTask) -> TreeEnsemble:
        """Run `n_rounds` more rounds. Return their trees, whose leaves each hold one step."""
        n_outputs, first_batch = self.n_outputs, len(self._batches)
        first_tree = self.n_rounds * n_outputs
        self.n_rounds += n_rounds
        while first_tree < self.n_rounds * n_outputs:
            round_index = first_tree // n_outputs
            grower = self._growers[round_index % len(self._growers)]
            end_round = self.n_rounds if len(self._growers) == 1 else round_index + 1
            end_tree = min(first_tree + grower.max_trees_per_call, end_round * n_outputs)
            self._batches.append(grower.grow_batch(self._targets, first_tree, end_tree))
            progress.advance((end_tree - first_tree) / n_outputs)
            first_tree = end_tree
        return self._to_ensemble(_concatenate_batches(self._batches[first_batch:]))

    def _to_ensemble(self, grown: GrownTrees) -> TreeEnsemble:
        nodes = grown.nodes
        is_leaf = nodes["feature"] == LEAF
        outputs = np.arange(len(grown.node_counts), dtype=np.int32) % self.n_outputs
        return TreeEnsemble(
            feature=nodes["feature"].copy(),
            threshold=nodes["threshold"][~is_leaf],
            flags=nodes["flags"][~is_leaf],
            subsets=grown.subsets,
            leaf_n_samples=nodes["n_samples"][is_leaf],
            leaf_n_values=np.ones(np.count_nonzero(is_leaf), np.uint8),
            output=np.repeat(outputs, (grown.node_counts + 1) // 2),
            value=nodes["value"][is_leaf].astype(np.float32),
        )

    def get_losses(self) -> tuple[FloatArray, FloatArray]:
        """Return the mean loss in and out of the bag, at the start and after each round.

        Requires `tracks_loss`. The mean of no samples is NaN.
        """
        sums = np.concatenate([self._initial_losses, *(batch.losses for batch in self._batches)])
        bag_loss, bag_weight, total_loss, total_weight = sums.T
        with np.errstate(invalid="ignore"):
            return bag_loss / bag_weight, (total_loss - bag_loss) / (total_weight - bag_weight)

    def sum_feature_gains(self, n_rounds: int) -> FloatArray:
        """Return each feature's total gain in this booster's first `n_rounds` rounds."""
        grown = _concatenate_batches(self._batches)
        nodes = grown.nodes[: grown.node_counts[: n_rounds * self.n_outputs].sum()]
        is_split = nodes["feature"] != LEAF
        gains = np.bincount(nodes["feature"][is_split], nodes["value"][is_split], self._n_features)
        return gains.astype(np.float64)


def _concatenate_batches(batches: list[GrownTrees]) -> GrownTrees:
    if len(batches) == 1:
        return batches[0]
    return GrownTrees(*map(np.concatenate, zip(*batches, strict=True)))
