"""A trial: fitting a model's hyperparameters on each fold of a rung, and scoring the result."""

from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from hedgerow._jit.stopwatch import run_stopwatch
from hedgerow._typing import Array, FloatArray, MatrixLike
from hedgerow._utils.class_scores import as_probabilities, has_margins
from hedgerow._utils.warning_capture import capture_warnings
from hedgerow.calibration import Calibrator
from hedgerow.comparison.encoding import EncodedDataset
from hedgerow.comparison.fitting import configure_features, fit_estimator, predict_scores
from hedgerow.comparison.model_spec import ModelSpec, Params
from hedgerow.comparison.objective import Objective, ValidationScore
from hedgerow.distributed.task_queue import Job, Task, raise_first_error
from hedgerow.ensemble.voting import compute_vote_logits

TASK_SECONDS = 0.003  # the cost of even the smallest fit
SECONDS_PER_SCORE = 1e-7  # of calibrating one sample's score for one class
PATH_COST_FACTOR = 2  # the cost of a path's values, over that of one fit
MAX_CALIBRATION_SCORES = 30_000  # calibrating a trial on more would cost as much as fitting it
ROUNDS_WITHOUT_GAIN = 1.5  # times the inverse learning rate, after which boosting stops early
REFIT_ROUND_FACTOR = 1.15  # a fit on all samples needs more rounds than one on a fold


class TrialContext(NamedTuple):
    """The argument that all tasks share."""

    data: EncodedDataset
    objective: Objective
    seed: int
    monotonic: dict[str, int]


class Rung(NamedTuple):
    """The most training samples of a fit, and the validation samples of each fold in use."""

    n_train: int
    validation_sizes: tuple[int, ...]


class Trial(NamedTuple):
    """Hyperparameters to try on a rung, for each of `path_values` if the spec has a path."""

    spec: ModelSpec
    params: Params
    rung: Rung
    path_values: tuple[Any, ...] = (None,)

    def estimate_cost(self, n_classes: int) -> float:
        """Return the estimated seconds of all of its tasks."""
        fit_cost = self.spec.estimate_cost(self.rung.n_train, self.params)
        fit_cost *= PATH_COST_FACTOR if self.spec.path else 1
        n_scores = len(self.path_values) * sum(self.rung.validation_sizes) * n_classes
        n_folds = len(self.rung.validation_sizes)
        return n_folds * (TASK_SECONDS + fit_cost) + SECONDS_PER_SCORE * n_scores


class FittedModel(NamedTuple):
    """A fitted estimator, the fold and number of samples that it was fitted on, and the time."""

    estimator: Any
    fold_index: int | None
    n_samples: int
    fit_seconds: float
    warnings: list[Warning]


class FoldResult(NamedTuple):
    """One fold's validation scores, and the number of rounds if it stopped early."""

    scores: FloatArray
    are_margins: bool
    n_rounds: int | None
    model: FittedModel | None  # only for the first fold


@dataclass(eq=False)
class TrialResult:
    """The out-of-fold scores of one set of hyperparameters.

    `calibrator` is a Platt map of the scores, or None if the model needs none. `model` is the first
    fold's, and only the best result of a search keeps it.
    """

    spec: ModelSpec
    params: Params
    rung: Rung
    folds: list[FoldResult] = field(repr=False)
    calibrator: Calibrator | None
    score: ValidationScore = field(repr=False)
    model: FittedModel | None = field(repr=False)

    @property
    def scores(self) -> FloatArray:
        """The scores of all validation samples, of shape (n_samples, n_classes)."""
        return np.concatenate([fold.scores for fold in self.folds])

    def compute_logits(self, scores: FloatArray) -> FloatArray:
        """Return the calibrated logits that this result contributes to the ensemble."""
        return compute_vote_logits(self.calibrator.transform(scores)) if self.calibrator else scores


def run_trial(
    trial: Trial, n_classes: int, previous: TrialResult | None = None
) -> Job[list[TrialResult]]:
    """Return a result for each path value, or raise the first error of a task.

    If `previous` is the same trial on fewer folds, those aren't fitted again.
    """
    spec, sizes = trial.spec, trial.rung.validation_sizes
    if previous is not None:
        prefix_rung = trial.rung._replace(validation_sizes=sizes[: len(previous.folds)])
        is_prefix = (previous.params, previous.rung) == (trial.params, prefix_rung)
        previous = previous if is_prefix and not spec.path else None
    reused = [] if previous is None else previous.folds
    cost = trial.estimate_cost(n_classes) / len(sizes)
    tasks = [Task(fit_fold, (trial, k), spec.name, cost) for k in range(len(reused), len(sizes))]
    fitted = raise_first_error((yield tasks))
    paths = [[*reused, *(fold[i] for fold in fitted)] for i in range(len(trial.path_values))]
    models = [folds[0].model if previous is None else previous.model for folds in paths]
    paths = [[fold._replace(model=None) for fold in folds] for folds in paths]
    tasks = [Task(_score_folds, (folds, spec.is_calibrated), spec.name, 0) for folds in paths]
    scored = raise_first_error((yield tasks))
    results = []
    for value, folds, model, (calibrator, score) in zip(
        trial.path_values, paths, models, scored, strict=True
    ):
        params = trial.params | ({spec.path: value} if spec.path else {})
        if spec.max_rounds:
            mean_rounds = np.mean([fold.n_rounds or 0 for fold in folds])
            params["n_estimators"] = int(np.ceil(REFIT_ROUND_FACTOR * mean_rounds))
        results.append(TrialResult(spec, params, trial.rung, folds, calibrator, score, model))
    return results


def make_configured_estimator(
    context: TrialContext, spec: ModelSpec, params: Params, fold_index: int | None
) -> Any:
    """Return the unfitted estimator for the matrix of a fold, or of all training samples."""
    steps = context.data.get_matrix(spec.get_encoding(params), fold_index).steps
    return configure_features(spec.make_estimator(params, context.seed), steps, context.monotonic)


def fit_fold(context: TrialContext, argument: tuple[Trial, int]) -> list[FoldResult]:
    """Fit a trial on the fold of the given index, and return a result for each path value."""
    trial, fold_index = argument
    spec, data = trial.spec, context.data
    sizes = trial.rung.n_train, trial.rung.validation_sizes[fold_index]
    (X, train), (X_val, validation) = data.get_fold_rows(
        spec.get_encoding(trial.params), fold_index, *sizes
    )
    weights = data.target.sample_weight
    arguments = X, data.y[train], weights[train] if data.is_weighted else None
    estimator = make_configured_estimator(context, spec, trial.params, fold_index)
    fit_params = {}
    if spec.max_rounds:
        n_iter_no_change = int(ROUNDS_WITHOUT_GAIN / estimator.learning_rate)
        estimator.set_params(n_estimators=spec.max_rounds, n_iter_no_change=n_iter_no_change)
        fit_params = {"X_val": X_val, "y_val": data.y[validation]}
        fit_params["sample_weight_val"] = weights[validation]
    with capture_warnings() as caught, run_stopwatch() as stopwatch:
        if spec.path:
            path = _fit_path(estimator, spec.path, trial.path_values, *arguments, X_val)
        else:
            model = fit_estimator(estimator, *arguments, **fit_params)
            path = [(model, predict_scores(model, X_val))]
    return [
        FoldResult(
            scores,
            has_margins(model),
            model.n_estimators_ if spec.max_rounds else None,
            None if fold_index else FittedModel(model, 0, len(train), stopwatch.seconds, caught),
        )
        for model, scores in path
    ]


def _fit_path(
    estimator: Any,
    name: str,
    values: tuple[Any, ...],
    X: MatrixLike,
    y: Array,
    sample_weight: FloatArray | None,
    X_val: MatrixLike,
) -> list[tuple[Any, FloatArray]]:
    """Return a fitted model and its scores on `X_val` for each of the increasing `values`."""
    if name == "n_neighbors":
        counts = [min(count, len(y)) for count in values]
        model = fit_estimator(estimator.set_params(n_neighbors=counts[0]), X, y, sample_weight)
        path: Iterable[FloatArray] = model.predict_proba_path(X_val, counts)
        if has_margins(model):
            path = (np.log(np.maximum(probabilities, 1e-300)) for probabilities in path)
        return list(zip((copy(model).set_params(n_neighbors=k) for k in counts), path, strict=True))
    if name == "n_estimators":
        longest = fit_estimator(estimator.set_params(n_estimators=values[-1]), X, y, sample_weight)
        models = map(longest.truncated, values)
    else:
        models = estimator.fit_path(
            X, y, values, *([] if sample_weight is None else [sample_weight])
        )
    return [(model, predict_scores(model, X_val)) for model in models]


def make_calibrator(method: str, are_margins: bool) -> Calibrator:
    """Return an unfitted calibrator for margins or for probabilities."""
    return Calibrator(method, "margins" if are_margins else "probabilities")


def _score_folds(
    context: TrialContext, argument: tuple[list[FoldResult], bool]
) -> tuple[Calibrator | None, ValidationScore]:
    """Calibrate and score. A Platt map has too few parameters to need samples of its own."""
    folds, is_calibrated = argument
    scores = np.concatenate([fold.scores for fold in folds])
    target = context.data.get_validation_target(len(scores))
    if is_calibrated:
        return None, context.objective.score_validation(target, as_probabilities(scores, True))
    prefix = slice(max(MAX_CALIBRATION_SCORES // scores.shape[1], 40 * scores.shape[1]))
    calibrator = make_calibrator("platt", folds[0].are_margins)
    calibrator.fit(scores[prefix], *target.take(prefix))
    return calibrator, context.objective.score_validation(target, calibrator.transform(scores))
