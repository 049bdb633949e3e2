"""What a comparison optimizes: a metric, a positive class, and the rule that makes decisions."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from hedgerow._typing import Array, FloatArray, IntArray
from hedgerow._utils.messages import format_list
from hedgerow.decision import CostRule, DecisionRule, ThresholdRule, predict_class_indices
from hedgerow.exceptions import InputError, Option
from hedgerow.metrics.bootstrap import Resamples
from hedgerow.metrics.scorers import ScorerMetric
from hedgerow.metrics.scoring import (
    CONFUSION_METRICS,
    METRICS,
    MIN_PROBABILITY,
    compute_confusion_metrics,
    compute_resampled_metrics,
    compute_sample_losses,
    get_loss_sign,
)

# Accuracy is best at the most probable class. Precision and recall alone are best at a degenerate
# threshold, so they need `min_recall` or `min_precision`.
TUNED_METRICS = ("f_score", "balanced_accuracy", "mcc")
# A threshold is tuned on a mix of the labels and the calibrated probabilities. The labels correct
# miscalibration, and the probabilities smooth the noise that would move the optimum.
LABEL_WEIGHT = 0.5
# A minimum recall or precision must be exceeded by this much on the validation samples, so that it
# also holds on new ones: about nine times in ten, where it would be half without a margin.
MINIMUM_STANDARD_ERRORS = 1.3
SCORER_THRESHOLD_COUNT = 12  # a scorer takes about a millisecond for each
PRIOR_EXPONENTS = (0, 0.25, 0.5, 0.75, 1)  # of the inverse class frequencies, for many classes
TRUE_FALSE_PAIRS = (("0", "1"), ("-1", "1"), ("false", "true"), ("no", "yes"), ("n", "y"))


class Target(NamedTuple):
    """The true classes and the weights of some samples, each of shape (n_samples,)."""

    class_indices: IntArray
    sample_weight: FloatArray

    def take(self, indices: Array | slice) -> Target:
        """Return the samples at `indices`."""
        return Target(self.class_indices[indices], self.sample_weight[indices])

    def compute_priors(self, n_classes: int) -> FloatArray:
        """Return each class's fraction of the weight."""
        class_weights = np.bincount(self.class_indices, self.sample_weight, n_classes)
        return class_weights / class_weights.sum()


class ValidationScore(NamedTuple):
    """The quality of probabilities on validation samples. Lower is better."""

    loss: float  # the metric, signed
    cross_entropy: float
    sample_losses: FloatArray  # each sample's log loss

    @property
    def sort_key(self) -> tuple[float, float]:
        """The loss, with cross-entropy to break ties."""
        return round(self.loss, 12), self.cross_entropy

    def estimate_difference_error(self, other: ValidationScore) -> float:
        """Return the standard error of the difference in cross-entropy, on the same samples."""
        differences = self.sample_losses - other.sample_losses
        return float(differences.std() / np.sqrt(len(differences)))


@dataclass(frozen=True, eq=False)
class Objective:
    """A metric, and how probabilities become decisions.

    Attributes
    ----------
    metric : str
        One of `METRICS`, "cost", or the name of `scorer`.
    positive_index : int
        The index of the positive class. It has no effect with more than two classes.
    costs : ndarray of shape (n_classes, n_classes), optional
        The cost of each true class (row) and predicted class (column).
    min_recall, min_precision : float, optional
    scorer : ScorerMetric, optional
    """

    metric: str = "cross_entropy"
    positive_index: int = 1
    costs: FloatArray | None = None
    min_recall: float | None = None
    min_precision: float | None = None
    scorer: ScorerMetric | None = None

    @property
    def metric_names(self) -> list[str]:
        """The metrics of the leaderboard."""
        extra_names = [] if self.costs is None else ["cost"]
        return list(dict.fromkeys([*METRICS, *extra_names, self.metric]))

    @property
    def _is_constrained(self) -> bool:
        return self.min_recall is not None or self.min_precision is not None

    @property
    def _scorer_predicts(self) -> bool:
        return self.scorer is not None and self.scorer.uses_predictions

    def score_validation(self, target: Target, probabilities: FloatArray) -> ValidationScore:
        """Score validation probabilities. A metric that is undefined on them counts as 0.

        Cross-entropy allows for one more error than was observed, in which the most probable other
        class is true. Otherwise a model that is always certain could win by chance on few samples.
        """
        n_samples = len(probabilities)
        others = np.array(probabilities.T, order="C")
        others[target.class_indices, np.arange(n_samples)] = 0
        losses = compute_sample_losses(target.class_indices, probabilities)
        losses_if_wrong = -np.log(np.maximum(others.max(axis=0), MIN_PROBABILITY))
        losses += (losses_if_wrong - losses) / (n_samples + 2)
        loss = cross_entropy = float(np.average(losses, weights=target.sample_weight))
        if self.metric != "cross_entropy":
            uses_rule = self.metric in (*CONFUSION_METRICS, "cost") or self._scorer_predicts
            rule = self.tune_rule(target, probabilities) if uses_rule else None
            loss = self._compute_loss(target, probabilities, rule)
        return ValidationScore(loss, cross_entropy, losses.astype(np.float32))

    def compute_metrics(
        self,
        class_indices: IntArray,
        probabilities: FloatArray,
        rule: DecisionRule | None,
        resamples: Resamples,
        names: list[str],
    ) -> dict[str, FloatArray]:
        """Return at least the metrics in `names`, each of shape (n_resamples,)."""
        predicted = predict_class_indices(probabilities, rule)
        values = compute_resampled_metrics(
            class_indices,
            probabilities,
            resamples,
            names,
            positive_index=self.positive_index,
            predicted_indices=predicted,
        )
        if self.costs is not None and "cost" in names:
            total_costs = resamples.compute_sums(self.costs[class_indices, predicted])
            values["cost"] = total_costs / resamples.compute_sums()
        if self.scorer is not None:
            values[self.metric] = self.scorer(class_indices, probabilities, predicted, resamples)
        return values

    def tune_rule(self, target: Target, probabilities: FloatArray) -> DecisionRule | None:
        """Return the best rule on validation samples, or None for the most probable class."""
        n_classes = probabilities.shape[1]
        if self.costs is not None and n_classes > 2:
            return CostRule(self.costs)
        is_tuned = self.metric in TUNED_METRICS or self._scorer_predicts
        if not (is_tuned or self._is_constrained or self.costs is not None):
            return None
        rules: list[Any]
        if n_classes > 2:
            priors = np.maximum(target.compute_priors(n_classes), 1 / len(probabilities))
            rules = [CostRule.from_class_weights(priors**-power) for power in PRIOR_EXPONENTS]
        elif self._scorer_predicts and self.costs is None and not self._is_constrained:
            scores = probabilities[:, self.positive_index]
            levels = np.linspace(0, 1, SCORER_THRESHOLD_COUNT, endpoint=False)
            quantiles = np.quantile(scores, levels, weights=scores + 1e-9, method="inverted_cdf")
            rules = [ThresholdRule(self.positive_index, float(t)) for t in (0.5, *quantiles)]
        else:
            return ThresholdRule(self.positive_index, self._tune_threshold(target, probabilities))
        return min(rules, key=lambda rule: self._compute_loss(target, probabilities, rule))

    def _compute_loss(
        self, target: Target, probabilities: FloatArray, rule: DecisionRule | None
    ) -> float:
        resamples = Resamples.make_identity(len(probabilities), target.sample_weight)
        values = self.compute_metrics(
            target.class_indices, probabilities, rule, resamples, [self.metric]
        )
        return float(np.nan_to_num(get_loss_sign(self.metric) * values[self.metric][0]))

    def _tune_threshold(self, target: Target, probabilities: FloatArray) -> float:
        order = np.argsort(-probabilities[:, self.positive_index], kind="stable")
        scores = probabilities[order, self.positive_index]
        weights = target.sample_weight[order]
        # Candidate i predicts that the first `counts[i]` samples are positive.
        counts = np.r_[0, np.flatnonzero(scores[1:] != scores[:-1]) + 1, len(scores)]
        thresholds = (np.r_[1.0, scores][counts] + np.r_[scores, 0.0][counts]) / 2

        def compute_curves(positive_fractions: Array) -> dict[str, FloatArray]:
            tp = np.r_[0, np.cumsum(weights * positive_fractions)][counts]
            fp = np.r_[0, np.cumsum(weights * (1 - positive_fractions))][counts]
            fn, tn = tp[-1] - tp, fp[-1] - fp
            sums = np.array([[tn, tp], [tn + fp, tp + fn], [tn + fn, tp + fp]])
            curves = compute_confusion_metrics(sums[0], sums[1], sums[2], positive_index=1)
            if self.costs is not None:
                costs = self.costs if self.positive_index == 1 else self.costs[::-1, ::-1]
                curves["cost"] = costs.ravel() @ np.array([tn, fp, fn, tp])
            return curves

        is_positive = (target.class_indices[order] == self.positive_index).astype(np.float64)
        shortfalls = np.zeros(len(counts))
        if self._is_constrained:
            observed = compute_curves(is_positive)
            for name, minimum, n_samples in (
                ("recall", self.min_recall, _count_effective(weights * is_positive)[-1]),
                ("precision", self.min_precision, _count_effective(weights)[counts]),
            ):
                if minimum is not None:
                    error = np.sqrt(minimum * (1 - minimum) / np.maximum(n_samples, 1))
                    required = np.minimum(minimum + MINIMUM_STANDARD_ERRORS * error, 1)
                    shortfalls += np.fmax(required - observed[name] - 1e-12, 0)
        if self.costs is not None:
            goal = "cost"
        elif self.metric in TUNED_METRICS:
            goal = self.metric
        else:
            goal = "precision" if self.min_precision is None else "recall"
        curve = compute_curves(LABEL_WEIGHT * is_positive + (1 - LABEL_WEIGHT) * scores)[goal]
        losses = np.nan_to_num(get_loss_sign(goal) * curve)
        return float(thresholds[np.lexsort((losses, shortfalls))[0]])


def _count_effective(weights: FloatArray) -> FloatArray:
    """Return Kish's effective sample size of each prefix of `weights`, from the empty one."""
    return np.r_[0, np.cumsum(weights) ** 2 / np.cumsum(weights**2).clip(1e-300)]


def make_objective(
    classes: Array,
    class_counts: IntArray,
    metric: str | Callable[..., float],
    *,
    positive_label: Any = None,
    cost: Any = None,
    min_recall: float | None = None,
    min_precision: float | None = None,
) -> Objective:
    """Check the options of `compare` against the classes, and return their objective."""
    options = {"positive_label": positive_label}
    options |= {"min_recall": min_recall, "min_precision": min_precision}
    for name, value in options.items():
        if value is not None and len(classes) != 2:
            raise InputError(
                Option(name, value), f" needs 2 classes, but there are {len(classes)}."
            )
    positive_index = _select_positive_index(classes, class_counts, positive_label)
    costs = None if cost is None else _make_cost_matrix(cost, classes, positive_index)
    scorer = None
    if metric not in (*METRICS, "cost"):
        scorer = ScorerMetric(metric, classes, positive_index)
    name = scorer.name if scorer else str(metric)
    return Objective(name, positive_index, costs, min_recall, min_precision, scorer)


def _find_class_index(classes: Array, label: Any, option_name: str) -> int:
    """Return the index of `label`, which may be a class's text in any case."""
    labels = classes.tolist()
    if label in labels:
        return labels.index(label)
    texts = [str(each).casefold() for each in labels]
    if texts.count(text := str(label).strip().casefold()) == 1:
        return texts.index(text)
    raise InputError(
        Option(option_name), f" names {label!r}, but the classes are {format_list(labels)}."
    )


def _select_positive_index(classes: Array, class_counts: IntArray, label: Any) -> int:
    """Return the index of `label`, or of 1, true or yes in such a pair, or of the rarer class."""
    if label is not None:
        return _find_class_index(classes, label, "positive_label")
    texts = [str(each).casefold() for each in classes.tolist()]
    if (pair := tuple(sorted(texts))) in TRUE_FALSE_PAIRS:
        return texts.index(pair[1])
    return 0 if len(classes) == 2 and class_counts[0] < class_counts[1] else 1


def _make_cost_matrix(cost: Any, classes: Array, positive_index: int) -> FloatArray:
    n_classes = len(classes)
    positive, negative = positive_index, 1 - positive_index
    cells = {"fp": (negative, positive), "fn": (positive, negative)}
    cells |= {"tp": (positive, positive), "tn": (negative, negative)}
    error = InputError(
        Option("cost"),
        f" must give finite costs: a {n_classes} x {n_classes} matrix with a row for each true "
        f"class ({format_list(classes.tolist())}), or pairs of a true and a predicted class"
        f"{', or fp, fn, tp and tn' if n_classes == 2 else ''}. Got {cost!r}.",
    )
    costs = 1 - np.eye(n_classes)
    try:
        if not isinstance(cost, Mapping):
            costs = np.array(cost, np.float64)
        for key, value in cost.items() if isinstance(cost, Mapping) else ():
            if isinstance(key, tuple) and len(key) == 2:
                costs[tuple(_find_class_index(classes, label, "cost") for label in key)] = value
            elif n_classes == 2 and key in cells:
                costs[cells[key]] = value
            else:
                raise error
    except InputError:
        raise
    except TypeError, ValueError:
        raise error from None
    if costs.shape != (n_classes, n_classes) or not np.isfinite(costs).all():
        raise error
    return costs
