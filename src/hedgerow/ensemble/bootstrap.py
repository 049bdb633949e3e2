"""What forests and bagging share: bootstrap sampling, parallel growth and out-of-bag scores."""

import math
import warnings
from collections.abc import Callable, Iterator
from functools import partial
from numbers import Integral
from typing import Any, ClassVar, NamedTuple

import numpy as np

from hedgerow._typing import Array, BoolArray, FloatArray, IntArray, MatrixLike
from hedgerow._utils.label_columns import Classes
from hedgerow._utils.progress import track_progress
from hedgerow._utils.seeding import draw_seeds
from hedgerow._utils.sklearn_private import Interval, RealNotInt
from hedgerow._utils.threads import WorkspacePool, get_thread_count, map_in_threads, map_tasks
from hedgerow.ensemble.sequence import EstimatorSequenceMixin
from hedgerow.tree.base import BaseTreeClassifier, drop_zero_weight_samples
from hedgerow.tree.binning import BinnedDataset
from hedgerow.tree.grower import ClassificationTreeGrower, TreeParams
from hedgerow.tree.kernels.classification import RNG_DTYPE, draw_bootstrap_counts
from hedgerow.tree.multi_output import (
    apply_class_weight,
    count_classes,
    split_outputs,
    stack_outputs,
    unstack_probabilities,
)
from hedgerow.tree.selection import argsort_by_class
from hedgerow.tree.structure import TreeEnsemble

MAX_TREES_PER_TASK = 8  # a task holds its trees in wide dtypes until it concatenates them
MIN_PARALLEL_TREE_VALUES = 1500  # samples times max_features; smaller trees contend for the GIL


class BootstrapSampler(NamedTuple):
    """Draws each estimator's samples, with probabilities proportional to the sample weights."""

    n_samples: int  # of nonzero weight; the others are never drawn
    n_draws: int | None  # None takes every sample once, with its weight
    replace: bool
    sample_weight: FloatArray | None  # None if all are 1

    def draw_weights(self, seed: int) -> FloatArray:
        """Return each sample's draw count, or else its weight, for the estimator of `seed`."""
        weights = self.sample_weight
        if self.n_draws is None:
            return np.ones(self.n_samples) if weights is None else weights
        counts = np.zeros(self.n_samples)
        if weights is None and self.replace:
            draw_bootstrap_counts(np.array([(seed << 32,)], RNG_DTYPE)[0], self.n_draws, counts)
            return counts
        rng = np.random.default_rng(seed)
        probabilities: Any = None if weights is None else weights / weights.sum()
        if self.replace:
            return counts + rng.multinomial(self.n_draws, probabilities)
        counts[rng.choice(self.n_samples, self.n_draws, replace=False, p=probabilities)] = 1
        return counts


class EstimatorSpec(NamedTuple):
    """What distinguishes one estimator of an ensemble from the others."""

    seed: int
    feature_indices: IntArray | None = None  # None for all features


class TreeTrainingData(NamedTuple):
    """Everything that growing an ensemble's trees needs, on any thread or machine."""

    growers: WorkspacePool[ClassificationTreeGrower]
    sample_order: IntArray  # for each sample in the growers, its index in `class_indices`
    class_indices: IntArray
    classes: Classes
    sampler: BootstrapSampler
    class_weight: Any  # applied to each bootstrap sample after it is drawn
    threads_per_tree: int


def grow_trees(data: TreeTrainingData, specs: list[EstimatorSpec]) -> TreeEnsemble:
    """Grow a tree on the bootstrap sample of each of `specs`."""
    trees = []
    with data.growers.acquire() as grower:
        for seed, feature_indices in specs:
            weights = data.sampler.draw_weights(seed)
            weights = apply_class_weight(
                data.class_weight, data.classes, data.class_indices, weights
            )
            weights = weights.take(data.sample_order)
            trees.append(grower.grow(weights, seed, feature_indices, data.threads_per_tree))
    return TreeEnsemble.concatenate(trees)  # which narrows the dtypes, here and not serially later


def _make_decreasing_batches(
    specs: list[EstimatorSpec], n_threads: int
) -> Iterator[list[EstimatorSpec]]:
    """Split `specs` into ever smaller tasks, so that the threads finish at about the same time."""
    while specs:
        batch_size = min(MAX_TREES_PER_TASK, len(specs) // (2 * n_threads) + 1)
        yield specs[:batch_size]
        specs = specs[batch_size:]


def _list_labels(classes: Classes) -> list[list[Any]]:
    return [labels.tolist() for labels in split_outputs(classes)]


class BootstrapEnsemble(EstimatorSequenceMixin, BaseTreeClassifier):
    """An average of estimators that are each fitted to a random sample of the training data."""

    _serialized_attributes: ClassVar[tuple[str, ...]] = (
        *BaseTreeClassifier._serialized_attributes,
        "seeds_",
        "oob_score_",
    )
    _parameter_constraints: ClassVar[dict[str, Any]] = {
        **BaseTreeClassifier._parameter_constraints,
        "n_estimators": [Interval(Integral, 1, None, closed="left")],
        "max_samples": [
            None,
            Interval(RealNotInt, 0, None, closed="neither"),
            Interval(Integral, 1, None, closed="left"),
        ],
        "bootstrap": ["boolean"],
        "oob_score": ["boolean", callable],
        "warm_start": ["boolean"],
        "verbose": ["verbose"],
    }

    n_estimators: int
    max_samples: float | None
    bootstrap: bool
    oob_score: bool | Callable[[Array, Array], float]
    warm_start: bool
    verbose: int
    seeds_: IntArray  # of each estimator

    @property
    def _is_warm_starting(self) -> bool:
        """Whether `fit` keeps the current estimators. Storing a fit's `classes_` changes this."""
        return self.warm_start and "classes_" in vars(self)

    def _draw_estimator_seeds(self, classes: Classes) -> tuple[IntArray, int]:
        """Check a warm start. Return all estimators' seeds, and how many are already fitted."""
        fitted_seeds = self.seeds_ if self._is_warm_starting else np.empty(0, np.int64)
        n_fitted = len(fitted_seeds)
        if n_fitted and _list_labels(classes) != _list_labels(self.classes_):
            raise ValueError(f"warm_start needs the classes {self.classes_}, but y has {classes}.")
        if self.n_estimators < n_fitted:
            raise ValueError(
                f"n_estimators is {self.n_estimators}, but warm_start keeps {n_fitted} estimators."
            )
        if self.n_estimators == n_fitted:
            warnings.warn(
                "Warm-start fitting without increasing n_estimators does not fit new trees.",
                stacklevel=3,
            )
        new_seeds = draw_seeds(self.random_state, self.n_estimators)[n_fitted:]
        return np.append(fitted_seeds, new_seeds).astype(np.int64), n_fitted

    def _set_bootstrap_sampler(self, sample_weight: FloatArray) -> None:
        """Set `_sampler` from `bootstrap`, `max_samples` and the samples of nonzero weight."""
        if self.oob_score and not self.bootstrap:
            raise ValueError("Out of bag estimation only available if bootstrap=True.")
        self._has_weight = sample_weight > 0
        weights = sample_weight[self._has_weight]
        n_samples = len(weights)
        n_draws = self.max_samples
        if n_draws is None:
            n_draws = n_samples if self.bootstrap else None
        elif not isinstance(n_draws, Integral):
            are_repeat_counts = self.bootstrap and not (weights % 1).any()
            n_draws = max(int(n_draws * (weights.sum() if are_repeat_counts else n_samples)), 1)
        if not self.bootstrap and n_draws is not None and n_draws > n_samples:
            raise ValueError(
                f"max_samples asks for {n_draws} of {n_samples} samples, without replacement."
            )
        if not self.bootstrap and n_draws == n_samples:
            n_draws = None
        is_uniform = (weights == 1).all()
        self._sampler = BootstrapSampler(
            n_samples, n_draws, self.bootstrap, None if is_uniform else weights
        )

    def _fit_trees(
        self,
        X: MatrixLike,
        classes: Classes,
        class_indices: IntArray,
        sample_weight: FloatArray,
        specs: list[EstimatorSpec],
        params: TreeParams,
        class_weight: Any,
    ) -> None:
        """Bin `X` once and grow a tree for each of `specs`, after the trees of a warm start."""
        X, class_indices, _ = drop_zero_weight_samples(X, class_indices, sample_weight)
        max_features = params.max_features or X.shape[1]
        uses_full_histograms = 2 * max_features >= X.shape[1]
        n_classes = count_classes(classes)
        X, stacked_class_indices, sample_indices = stack_outputs(X, classes, class_indices)
        sample_order = argsort_by_class(stacked_class_indices, n_classes)[0].astype(np.intp)
        sorted_class_indices = stacked_class_indices[sample_order]
        binned = BinnedDataset(
            X,
            self.is_categorical_,
            n_jobs=self.n_jobs,
            reduce_bins=uses_full_histograms,
            sample_order=sample_order,
        )
        binned.get_arrays(with_bin_lists=uses_full_histograms)  # cached before the threads start
        make_grower = partial(
            ClassificationTreeGrower, binned, sorted_class_indices, n_classes, params
        )
        n_threads = get_thread_count(self.n_jobs)
        data = TreeTrainingData(
            WorkspacePool(make_grower),
            sample_indices[sample_order],
            class_indices,
            classes,
            self._sampler,
            class_weight,
            threads_per_tree=math.ceil(n_threads / max(len(specs), 1)),
        )

        is_large = binned.n_samples * max_features >= MIN_PARALLEL_TREE_VALUES
        tasks = _make_decreasing_batches(specs, n_threads)
        with track_progress(f"Growing {len(specs)} trees", show=self.verbose):
            new_trees = map_tasks(grow_trees, data, tasks, self.n_jobs if is_large else 1)
        fitted_trees = [self.trees_] if self._is_warm_starting else []
        self._set_trees(TreeEnsemble.concatenate(fitted_trees + new_trees), classes)

    @property
    def estimators_samples_(self) -> list[IntArray]:
        """The indices of the samples that each estimator drew, with repetitions."""
        sample_indices = np.flatnonzero(self._has_weight).astype(np.int32)
        if self._sampler.n_draws is None:
            return [sample_indices] * len(self.seeds_)
        draw_counts = (self._sampler.draw_weights(seed).astype(np.intp) for seed in self.seeds_)
        return [np.repeat(sample_indices, counts) for counts in draw_counts]

    def _sum_oob_probabilities(self, X: MatrixLike, is_in_bag: BoolArray) -> FloatArray:
        """Sum each sample's probabilities over the estimators that did not draw it."""
        return self._predictor.sum_leaf_values(X, self.n_jobs, is_excluded=is_in_bag)

    def _compute_oob_score(self, X: MatrixLike, class_indices: IntArray) -> None:
        """Set the out-of-bag attributes. A sample that every estimator drew is not scored."""
        self._delete_attributes("oob_score_", "oob_decision_function_")
        if not self.oob_score:
            return
        is_in_bag = np.zeros((len(self.seeds_), len(class_indices)), bool)

        def mark_drawn_samples(index: int) -> None:
            is_in_bag[index, self._has_weight] = self._sampler.draw_weights(self.seeds_[index]) > 0

        map_in_threads(mark_drawn_samples, range(len(self.seeds_)), self.n_jobs)
        n_oob_estimators = len(is_in_bag) - is_in_bag.sum(axis=0)
        divisors = np.where(n_oob_estimators, n_oob_estimators, np.nan)[:, None]
        probabilities = self._sum_oob_probabilities(X, is_in_bag) / divisors
        if self.n_outputs_ > 1:
            probabilities = np.dstack(unstack_probabilities(probabilities, self.n_classes_))
        self.oob_decision_function_ = probabilities

        is_scored = (n_oob_estimators > 0) & self._has_weight
        if n_unscored := np.count_nonzero(n_oob_estimators == 0):
            warnings.warn(
                "Some inputs do not have OOB scores. This probably means too few estimators were "
                f"used to compute any reliable oob estimates. oob_score_ omits {n_unscored:,} "
                "samples that every estimator drew.",
                stacklevel=3,
            )
        if not is_scored.any():
            self.oob_score_ = np.nan
            return
        from sklearn.metrics import accuracy_score  # slow to import

        score = self.oob_score if callable(self.oob_score) else accuracy_score
        predicted_indices = self.oob_decision_function_[is_scored].argmax(axis=1)
        self.oob_score_ = float(score(class_indices[is_scored], predicted_indices))
