"""From tuned hyperparameters to leaderboard rows: refit, calibrate, and score on the test samples.

The test labels are used only here, and nothing that is chosen depends on them.
"""

from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import numpy as np

from hedgerow._jit.stopwatch import run_stopwatch
from hedgerow._typing import FloatArray, IntArray
from hedgerow._utils.class_scores import as_probabilities
from hedgerow._utils.warning_capture import capture_warnings
from hedgerow.calibration import Calibrator
from hedgerow.comparison.fitting import fit_estimator, predict_scores
from hedgerow.comparison.model_spec import ModelSpec, Params
from hedgerow.comparison.objective import Target, ValidationScore
from hedgerow.comparison.recipe import EnsembleMember
from hedgerow.comparison.trials import (
    FittedModel,
    TrialContext,
    make_calibrator,
    make_configured_estimator,
)
from hedgerow.decision import DecisionRule
from hedgerow.metrics.bootstrap import Resamples

CALIBRATIONS = ("raw", "platt", "isotonic")
MANY_VALIDATION_SCORES = 4000  # half of so many fit a calibrator nearly as well as all


class TestData(NamedTuple):
    """The class index of each test sample, and their bootstrap resamples."""

    class_indices: IntArray
    resamples: Resamples


class TestPrediction(NamedTuple):
    """A fitted model, its scores on the test samples, and the time that they took."""

    model: FittedModel
    scores: FloatArray
    predict_seconds: float


class CalibrationResult(NamedTuple):
    """One calibration of a model, with its decision rule and each resample's test metrics."""

    calibrator: Calibrator | None
    decision_rule: DecisionRule | None
    validation_score: ValidationScore
    test_metrics: dict[str, FloatArray]


@dataclass(eq=False)
class Evaluation:
    """One model's rows of the leaderboard, and the fitted parts behind them.

    Attributes
    ----------
    calibrations : dict of str to CalibrationResult
        The first is the preferred one: validation cross-entropy chose it.
    validation_probabilities, test_probabilities : ndarray of shape (n_samples, n_classes)
        With the preferred calibration. The former are out of fold.
    """

    calibrations: dict[str, CalibrationResult]
    validation_probabilities: FloatArray
    test_probabilities: FloatArray
    raw_test_probabilities: FloatArray
    name: str = ""
    status: str = "ok"
    settings: str = ""
    is_finalist: bool = False
    members: list[EnsembleMember] = field(default_factory=list)
    model_fractions: dict[str, float] = field(default_factory=dict)  # of a blend's weight
    warnings: list[Warning] = field(default_factory=list)
    n_train: int = 0
    fit_seconds: float = 0.0
    predict_seconds: float = 0.0
    latency_seconds: float = np.nan
    size_bytes: float = np.nan

    @property
    def preferred(self) -> CalibrationResult:
        """The result of the preferred calibration."""
        return next(iter(self.calibrations.values()))


def predict_test(
    context: TrialContext, argument: tuple[ModelSpec, Params, FittedModel | None]
) -> TestPrediction:
    """Score the test samples with the given model, or one fitted on all training samples."""
    spec, params, model = argument
    data, encoding = context.data, spec.get_encoding(params)
    if model is None:
        estimator = make_configured_estimator(context, spec, params, None)
        X = data.get_matrix(encoding).X
        weights = data.target.sample_weight if data.is_weighted else None
        with capture_warnings() as caught, run_stopwatch() as stopwatch:
            estimator = fit_estimator(estimator, X, data.y, weights)
        model = FittedModel(estimator, None, len(data.y), stopwatch.seconds, caught)
    X_test = data.get_test_rows(encoding, model.fold_index)
    with capture_warnings(), run_stopwatch() as stopwatch:
        scores = predict_scores(model.estimator, X_test)
    return TestPrediction(model, scores, stopwatch.seconds)


class Scores(NamedTuple):
    """A model's scores on the validation and the test samples.

    If they `are_calibrated` already, another calibration must gain a standard error to be
    preferred. On a small table it would otherwise mostly be chosen by chance, and do harm.
    """

    validation: FloatArray
    test: FloatArray
    are_margins: bool = False
    methods: tuple[str, ...] = CALIBRATIONS
    are_calibrated: bool = False


def calibrate_and_score(context: TrialContext, argument: tuple[Scores, TestData]) -> Evaluation:
    """Fit each calibration and decision rule on the validation scores, and test them all.

    A calibration is validated on held-out samples, as isotonic curves can fit noise.
    """
    scores, test = argument
    objective = context.objective
    n_samples = len(scores.validation)
    target = context.data.get_validation_target(n_samples)
    methods = scores.methods if n_samples > 1 else ("raw",)
    validation = {"raw": as_probabilities(scores.validation, scores.are_margins)}
    calibrators: dict[str, Any] = {"raw": None}
    if len(methods) > 1:
        validation |= {method: np.empty(scores.validation.shape) for method in methods[1:]}
        n_parts = 2 if scores.validation.size >= MANY_VALIDATION_SCORES else 4
        for is_held_out in context.data.split_validation_samples(n_samples, n_parts):
            for method, calibrator in _fit_calibrators(scores, target, ~is_held_out).items():
                validation[method][is_held_out] = calibrator.transform(
                    scores.validation[is_held_out]
                )
        calibrators |= _fit_calibrators(scores, target, slice(None))
    raw_test = as_probabilities(scores.test, scores.are_margins)
    results, test_probabilities = {}, {}
    for method, calibrator in calibrators.items():
        probabilities = raw_test if calibrator is None else calibrator.transform(scores.test)
        rule = objective.tune_rule(target, validation[method])
        metrics = objective.compute_metrics(
            test.class_indices, probabilities, rule, test.resamples, objective.metric_names
        )
        score = objective.score_validation(target, validation[method])
        results[method] = CalibrationResult(calibrator, rule, score, metrics)
        test_probabilities[method] = probabilities
    best = "raw"
    for method in methods[1:]:
        score, best_score = (results[each].validation_score for each in (method, best))
        margin = score.estimate_difference_error(best_score) if scores.are_calibrated else 0
        best = method if score.cross_entropy < best_score.cross_entropy - margin else best
    results = {best: results[best]} | results
    return Evaluation(results, validation[best], test_probabilities[best], raw_test)


def _fit_calibrators(scores: Scores, target: Target, indices: Any) -> dict[str, Calibrator]:
    isotonic = make_calibrator("isotonic", scores.are_margins)
    isotonic.fit(scores.validation[indices], *target.take(indices))
    return {"platt": isotonic.get_platt_calibrator(), "isotonic": isotonic}


def evaluate_baseline(context: TrialContext, test: TestData) -> Evaluation:
    """Evaluate the model that predicts the training samples' class frequencies."""
    data = context.data
    priors = data.target.compute_priors(data.n_classes)
    sizes = len(data.validation_indices), len(test.class_indices)
    validation, test_scores = (np.tile(priors, (size, 1)) for size in sizes)
    scores = Scores(validation, test_scores, methods=("raw",))
    return replace(
        calibrate_and_score(context, (scores, test)), name="baseline", n_train=len(data.y)
    )


def rank_evaluations(context: TrialContext, evaluations: list[Evaluation]) -> list[Evaluation]:
    """Return the best finalist on the validation samples, then the others in order.

    The blend wins unless a single model is better by more than a standard error, because the best
    of many validation scores is optimistic and the blend's isn't. Pruned models have fewer samples,
    so each is ranked by its difference from the winner on those that they share.
    """

    def score_prefix(evaluation: Evaluation, n_samples: int) -> ValidationScore:
        if n_samples == len(evaluation.validation_probabilities):
            return evaluation.preferred.validation_score
        target = context.data.get_validation_target(n_samples)
        return context.objective.score_validation(
            target, evaluation.validation_probabilities[:n_samples]
        )

    def compute_difference(evaluation: Evaluation) -> list[float]:
        n_samples = min(len(each.validation_probabilities) for each in (evaluation, winner))
        key, winner_key = (score_prefix(each, n_samples).sort_key for each in (evaluation, winner))
        return np.subtract(key, winner_key).tolist()

    finalists = [each for each in evaluations if each.is_finalist]
    n_shared = min(len(each.validation_probabilities) for each in finalists)
    scores = {each: score_prefix(each, n_shared) for each in finalists}
    winner = min(finalists, key=lambda each: scores[each].sort_key)
    for blend in (each for each in finalists if len(each.members) > 1):
        error = scores[blend].estimate_difference_error(scores[winner])
        relative_error = error / scores[winner].cross_entropy
        # The same relative error applies to any metric's distance from a perfect score.
        loss = scores[winner].loss
        if scores[blend].loss - loss <= relative_error * min(abs(loss), abs(1 + loss)):
            winner = blend
    others = sorted((each for each in evaluations if each is not winner), key=compute_difference)
    return [winner, *others]
