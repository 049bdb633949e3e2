"""Choosing the winner among the evaluated models and their blend, within any latency limit."""

from typing import NamedTuple

import pandas as pd

from hedgerow._utils.messages import format_count
from hedgerow.comparison import finalists, measurement
from hedgerow.comparison.config import ComparisonConfig
from hedgerow.comparison.evaluation import (
    Evaluation,
    TestPrediction,
    evaluate_baseline,
    rank_evaluations,
)
from hedgerow.comparison.final_model import make_recipe
from hedgerow.comparison.preparation import Setup
from hedgerow.comparison.runner import Runner
from hedgerow.comparison.search import Search
from hedgerow.comparison.trials import TrialContext, TrialResult
from hedgerow.exceptions import ComparisonWarning, InputError, Option
from hedgerow.metrics.bootstrap import Resamples

ALTERNATIVE_COUNT = 6  # other results of each model that `opt_sel` tests
LATENCY_MARGIN = 1.2  # the final model has a quarter more samples than the one that is timed


class Ranking(NamedTuple):
    """The evaluations with the winner first, and `opt_sel`'s metrics."""

    evaluations: list[Evaluation]
    alternatives: pd.DataFrame | None


def rank_models(
    searches: list[Search], budget: float, ensemble_scale: int, setup: Setup
) -> Ranking:
    """Refit and evaluate each model's best result, the blend and the baseline, and rank them."""
    split, config, context, test, runner = setup
    rows = {
        search.best: search for search in finalists.select_row_searches(searches) if search.best
    }
    blend = finalists.select_blend(
        searches, context, ensemble_scale, may_refit=runner.stop_reason != "interrupted"
    )
    alternatives = [r for s in rows.values() if config.opt_sel for r in _select_alternatives(s)]
    results = [*blend, *rows, *alternatives]
    pruned = {result for result, search in rows.items() if not search.is_active}
    predictions = finalists.refit_results(results, pruned, budget, len(split.train), runner)
    outcomes = finalists.evaluate_results(
        [*rows, *alternatives], predictions, context, test, runner
    )
    evaluations = []
    for result, search in rows.items():
        if isinstance(evaluation := outcomes[result], Exception):
            search.failure = finalists.format_error(evaluation, runner)
        else:
            evaluation.is_finalist = search.is_active
            evaluations.append(_complete_evaluation(evaluation, search.pruned_reason, setup))
    if not evaluations:
        _raise_no_results(searches, runner)
    slow_names = _exclude_slow_models(evaluations, config)
    blend = [result for result in blend if isinstance(predictions.get(result), TestPrediction)]
    blend = [result for result in blend if result.spec.name not in slow_names]
    while blend:
        evaluation = finalists.evaluate_blend(blend, predictions, context, test, runner.is_late)
        if _meets_latency(_complete_evaluation(evaluation, None, setup), config):
            evaluations.append(evaluation)
            break
        blend.pop()
    alternative_rows = [
        {"model": evaluation.name, "calibration": method}
        | {name: values[0] for name, values in calibration.test_metrics.items()}
        for evaluation in map(outcomes.get, alternatives)
        if isinstance(evaluation, Evaluation)
        for method, calibration in evaluation.calibrations.items()
    ]
    return Ranking(
        [*rank_evaluations(context, evaluations), evaluate_baseline(context, test)],
        pd.DataFrame(alternative_rows) if alternative_rows else None,
    )


def _complete_evaluation(evaluation: Evaluation, reason: str | None, setup: Setup) -> Evaluation:
    """Set the status, and unless time has run out, the latency and the size."""
    split, config, runner = setup.split, setup.config, setup.runner
    if evaluation.n_train < len(split.train):
        rows = format_count(evaluation.n_train, "row")
        evaluation.status = f"stopped at {rows}: {reason or runner.stop_reason}"
    if config.max_latency or not runner.is_late:
        model = make_recipe(evaluation, setup).build_pipeline(split.data, split.extractor)
        evaluation.latency_seconds = measurement.measure_latency(model, split.test.take(slice(1)).X)
        evaluation.size_bytes = measurement.measure_size(model)
    return evaluation


def _meets_latency(evaluation: Evaluation, config: ComparisonConfig) -> bool:
    limit = config.max_latency
    return limit is None or LATENCY_MARGIN * evaluation.latency_seconds <= limit


def _exclude_slow_models(evaluations: list[Evaluation], config: ComparisonConfig) -> set[str]:
    """Return the names that exceed `max_latency`, and make the best of the others finalists."""
    eligible = [evaluation for evaluation in evaluations if _meets_latency(evaluation, config)]
    if not eligible:
        fastest = min(evaluations, key=lambda evaluation: evaluation.latency_seconds)
        seconds = LATENCY_MARGIN * fastest.latency_seconds
        option = Option("max_latency", config.max_latency)
        raise InputError("No model meets ", option, f". {fastest.name} needs {seconds:.2g} s.")
    candidates = [evaluation for evaluation in eligible if evaluation.is_finalist] or eligible
    for evaluation in evaluations:
        evaluation.is_finalist = evaluation in candidates
    return {evaluation.name for evaluation in evaluations if evaluation not in eligible}


def check_minimums(winner: Evaluation, context: TrialContext, runner: Runner) -> None:
    """Report a minimum recall or precision that the winner misses on the validation samples."""
    objective, probabilities = context.objective, winner.validation_probabilities
    class_indices, weights = context.data.get_validation_target(len(probabilities))
    resamples = Resamples.make_identity(len(weights), weights)
    rule = winner.preferred.decision_rule
    for name, minimum in ("recall", objective.min_recall), ("precision", objective.min_precision):
        if minimum is not None:
            value = objective.compute_metrics(
                class_indices, probabilities, rule, resamples, [name]
            )[name][0]
            if not value >= minimum - 1e-9:
                option = Option(f"min_{name}", minimum)
                message = f" on the validation rows. The nearest has a {name} of {value:.3f}."
                runner.add_diagnostic(ComparisonWarning("No threshold meets ", option, message))


def _select_alternatives(search: Search) -> list[TrialResult]:
    """Return the best results that have other hyperparameters than the chosen ones."""
    ranked = sorted(
        search.results, key=lambda r: (r is not search.best, -len(r.scores), r.score.sort_key)
    )
    by_params: dict[str, TrialResult] = {}
    for result in ranked:
        by_params.setdefault(str(result.params), result)
    return list(by_params.values())[1 : 1 + ALTERNATIVE_COUNT]


def _raise_no_results(searches: list[Search], runner: Runner) -> None:
    if runner.stop_reason == "interrupted":
        raise KeyboardInterrupt
    if runner.stop_reason:
        raise InputError(f"No model finished within the budget of {runner.time_limit:g} s.")
    reasons = "; ".join(f"{s.spec.name} {s.failure}".rstrip(".") for s in searches[:3])
    raise InputError(f"No model finished ({reasons}).")
