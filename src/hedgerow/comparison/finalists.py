"""The stages after the search: choose an ensemble, refit, and evaluate every model."""

import math
from collections import Counter, defaultdict
from dataclasses import replace
from typing import Any

import numpy as np

from hedgerow.comparison.ensemble_selection import combine_out_of_fold, fit_weights
from hedgerow.comparison.evaluation import (
    CALIBRATIONS,
    Evaluation,
    Scores,
    TestData,
    TestPrediction,
    calibrate_and_score,
    predict_test,
)
from hedgerow.comparison.recipe import EnsembleMember
from hedgerow.comparison.runner import Runner
from hedgerow.comparison.search import Search, format_failure
from hedgerow.comparison.trials import TrialContext, TrialResult
from hedgerow.distributed.task_queue import Job, Task, make_batch_job
from hedgerow.exceptions import CancelledError

CANDIDATES_PER_SEARCH = 2  # of its best results, which the ensemble may use
MAX_MEMBERS = 6  # times the ensemble scale
MIN_MEMBER_WEIGHT = 0.03  # a lighter member doesn't pay for its time and size
WEIGHT_FOLD_COUNT = 4
CHEAP_REFIT_SECONDS = 0.5  # a pruned model is refitted if it costs less than this...
CHEAP_REFIT_FRACTION = 0.04  # ...or than this fraction of the budget
REFIT_DEADLINE, TEST_DEADLINE = 0.8, 0.9  # fractions of a time limit


def select_row_searches(searches: list[Search]) -> list[Search]:
    """Return the search that has the best result of each model name, best first."""
    usable = {search: best for search in searches if (best := search.best) and not search.failure}
    ranked = sorted(
        usable, key=lambda s: (-len(usable[s].score.sample_losses), usable[s].score.sort_key)
    )
    return [s for s in ranked if s is next(t for t in ranked if t.spec.name == s.spec.name)]


def select_blend(
    searches: list[Search], context: TrialContext, ensemble_scale: int, *, may_refit: bool
) -> list[TrialResult]:
    """Choose the ensemble among the best results on the highest rung, heaviest member first."""
    finalists = [s for s in searches if s.best and s.is_active and s.spec.is_blendable]
    top_rung = max((search.best.rung for search in finalists if search.best), default=None)
    pool: list[TrialResult] = []
    for search in finalists:
        results = [r for r in search.results if r.rung == top_rung and (may_refit or r.model)]
        pool += sorted(results, key=lambda r: r.score.cross_entropy)[:CANDIDATES_PER_SEARCH]
    if len({result.spec.name for result in pool}) < 2 or len(pool[0].score.sample_losses) < 2:
        return []
    logits = [result.compute_logits(result.scores) for result in pool]
    weights = fit_weights(logits, context.data.get_validation_target(len(logits[0])))
    order = np.argsort(-weights, kind="stable")[: MAX_MEMBERS * ensemble_scale]
    return [pool[index] for index in order if weights[index] >= MIN_MEMBER_WEIGHT / ensemble_scale]


def refit_results(
    results: list[TrialResult],
    pruned: set[TrialResult],
    budget: float,
    n_samples: int,
    runner: Runner,
) -> dict[TrialResult, TestPrediction | Exception]:
    """Fit on all training samples and predict the test samples, but for costly `pruned` results."""
    costs = {result: result.spec.estimate_cost(n_samples, result.params) for result in results}
    max_cost = max(CHEAP_REFIT_SECONDS, CHEAP_REFIT_FRACTION * budget)
    selected = [r for r in costs if r not in pruned or costs[r] <= max_cost]
    if not runner.time_limit:  # otherwise the best go first, as they are given
        selected.sort(key=lambda result: -costs[result])
    selected.sort(key=lambda result: result.spec.is_user_estimator)
    tasks = [Task(predict_test, (r.spec, r.params, None), r.spec.name, costs[r]) for r in selected]
    title = f"Training on all {n_samples:,} rows"
    total_cost = sum(task.cost for task in tasks)
    (predictions,) = runner.run_jobs(title, [make_batch_job(tasks)], total_cost, REFIT_DEADLINE)
    return dict(zip(selected, predictions, strict=True))


def evaluate_results(
    results: list[TrialResult],
    predictions: dict[TrialResult, Any],
    context: TrialContext,
    test: TestData,
    runner: Runner,
) -> dict[TrialResult, Evaluation | Exception]:
    """Evaluate each result, with its first fold's model if it wasn't refitted.

    The first result is the best, and is evaluated however long that takes.
    """

    def evaluate_result(result: TrialResult) -> Job[Evaluation | Exception]:
        name = result.spec.name
        prediction = predictions.get(result, CancelledError())
        if isinstance(prediction, CancelledError) and result.model:
            (prediction,) = yield [
                Task(predict_test, (result.spec, result.params, result.model), name, 0)
            ]
            predictions[result] = prediction
        if isinstance(prediction, Exception):
            return prediction
        scores = Scores(result.scores, prediction.scores, result.folds[0].are_margins)
        (evaluation,) = yield [Task(calibrate_and_score, (scores, test), name)]
        if isinstance(evaluation, Exception):
            return evaluation
        member = make_member(result, prediction, context)
        return replace(
            evaluation,
            name=name,
            settings=", ".join(f"{key}={value}" for key, value in result.params.items()),
            members=[replace(member, calibrator=evaluation.preferred.calibrator)],
            warnings=prediction.model.warnings,
            n_train=prediction.model.n_samples,
            fit_seconds=prediction.model.fit_seconds,
            predict_seconds=prediction.predict_seconds,
        )

    title = f"Testing on {len(test.class_indices):,} rows"
    jobs = [evaluate_result(result) for result in results]
    evaluations = runner.run_jobs(title, jobs, len(jobs), TEST_DEADLINE, runner.grace_seconds)
    if all(isinstance(evaluation, Exception) for evaluation in evaluations) and results:
        evaluations[:1] = runner.run_jobs(title, [evaluate_result(results[0])], 1, 1, math.inf)
    return dict(zip(results, evaluations, strict=True))


def make_member(
    result: TrialResult, prediction: TestPrediction, context: TrialContext
) -> EnsembleMember:
    """Return the fitted member of a result, with the calibrator that it is blended by."""
    encoding = result.spec.get_encoding(result.params)
    steps = context.data.get_matrix(encoding, prediction.model.fold_index).steps
    is_raw = encoding.family == "raw"
    return EnsembleMember(
        steps, prediction.model.estimator, result.calibrator, uses_raw_input=is_raw
    )


def evaluate_blend(
    blend: list[TrialResult],
    predictions: dict[TrialResult, Any],
    context: TrialContext,
    test: TestData,
    is_late: bool,
) -> Evaluation:
    """Fit the members' weights, and validate the ensemble with weights that were held out."""
    logits = [result.compute_logits(result.scores) for result in blend]
    target = context.data.get_validation_target(len(logits[0]))
    weights = fit_weights(logits, target).round(2).clip(0.01) if len(blend) > 1 else np.ones(1)
    parts: list[TestPrediction] = [predictions[result] for result in blend]
    members, test_logits = [], []
    fractions: dict[str, float] = defaultdict(float)
    for result, part, weight in zip(blend, parts, weights.tolist(), strict=True):
        members.append(replace(make_member(result, part, context), weight=weight))
        test_logits.append(weight * result.compute_logits(part.scores))
        fractions[result.spec.name] += weight / float(weights.sum())
    fractions = dict(sorted(fractions.items(), key=lambda item: -item[1]))
    counts = Counter(result.spec.name for result in blend)
    folds = context.data.split_validation_samples(len(logits[0]), WEIGHT_FOLD_COUNT)
    scores = Scores(
        combine_out_of_fold(logits, target, folds),
        np.sum(test_logits, axis=0),
        are_margins=True,
        methods=("raw",) if is_late else CALIBRATIONS,
        are_calibrated=True,
    )
    return replace(
        calibrate_and_score(context, (scores, test)),
        name="blend",
        settings=", ".join(
            f"{fraction:.0%} {name}" + (f" ({counts[name]} settings)" if counts[name] > 1 else "")
            for name, fraction in fractions.items()
        ),
        is_finalist=len(blend) > 1,  # otherwise it repeats a single model
        members=members,
        model_fractions=fractions,
        warnings=[warning for part in parts for warning in part.model.warnings],
        n_train=min(part.model.n_samples for part in parts),
        fit_seconds=sum(part.model.fit_seconds for part in parts),
        predict_seconds=sum(part.predict_seconds for part in parts),
    )


def format_error(error: Exception, runner: Runner) -> str:
    """Return the leaderboard's status of a model that couldn't be evaluated."""
    return (
        f"stopped: {runner.stop_reason}"
        if isinstance(error, CancelledError)
        else format_failure(error)
    )
