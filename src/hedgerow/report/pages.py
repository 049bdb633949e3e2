"""The pages of comparisons and of a saved model's evaluation."""

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any

import pandas as pd

from hedgerow.exceptions import DataWarning, Diagnostic, LeakageWarning, Option
from hedgerow.io.dataset import Dataset
from hedgerow.report import class_profiles, decisions, figures
from hedgerow.report.confusion import compute_confusion
from hedgerow.report.effects import compute_main_effects
from hedgerow.report.leaderboard import make_leaderboard_rows
from hedgerow.report.mistakes import list_mistakes
from hedgerow.report.predictions import Predictions
from hedgerow.report.summary import select_metrics
from hedgerow.report.templating import render_template
from hedgerow.report.tuning import make_tuning_plots

if TYPE_CHECKING:
    from hedgerow.comparison.result import Comparison
    from hedgerow.evaluation import ModelEvaluation

MAX_CURVES = 4
MIN_SHAP_SECONDS = 0.4
EVALUATION_SHAP_SECONDS = 1.0
SHAP_TIME_FRACTION = 0.05  # of the comparison's time


def render_comparison(result: Comparison) -> str:
    """Return the page of one comparison."""
    return render_study([result], None)


def render_study(results: Sequence[Comparison], study_table: pd.DataFrame | None) -> str:
    """Return a page with each of `results`, after the table that averages them."""
    return render_template(
        "comparison.html",
        problems=list(map(_compute_comparison_sections, results)),
        study=None if study_table is None else study_table.to_dict("records"),
    )


def render_notebook_view(result: Comparison) -> str:
    """Return the summary and the leaderboard as an HTML fragment, whose style is scoped to it."""
    return render_template("notebook.html", **_compute_leaderboard_section(result))


def render_evaluation(
    evaluation: ModelEvaluation,
    model: Any,
    data: Dataset,
    *,
    model_name: str,
    include_samples: bool = True,
    format_option: Callable[[Option], str] = str,
) -> str:
    """Return the page of `evaluation`, which is that of `model` on `data`."""
    predictions = Predictions.from_evaluation(evaluation, data)
    has_probabilities = hasattr(model, "predict_proba")
    series = {model_name: evaluation.probabilities}
    effects = compute_main_effects(model, data, predictions.positive_index, EVALUATION_SHAP_SECONDS)
    ranked_columns = [effect.column for effect in effects.effects] if effects else []
    sections = _compute_prediction_sections(
        predictions, ranked_columns, include_samples=include_samples
    )
    if not has_probabilities:
        sections["thresholds"] = None
    return render_template(
        "evaluation.html",
        evaluation=evaluation,
        model_name=model_name,
        has_probabilities=has_probabilities,
        effects=effects,
        curves=figures.draw_curves(
            predictions, series, series if has_probabilities else {}, evaluation.scores["roc_auc"]
        ),
        drift_messages=_format_diagnostics(
            evaluation.drift_warnings, format_option, include_samples=include_samples
        ),
        messages=_format_diagnostics(
            data.diagnostics, format_option, include_samples=include_samples
        ),
        **sections,
    )


def _compute_leaderboard_section(result: Comparison) -> dict[str, Any]:
    return {
        "result": result,
        "verdict": result.verdict,
        "metrics": select_metrics(result),
        "leaderboard_rows": make_leaderboard_rows(result),
    }


def _compute_comparison_sections(result: Comparison) -> dict[str, Any]:
    predictions = Predictions.from_comparison(result)
    include_samples = result.include_samples
    shap_seconds = max(MIN_SHAP_SECONDS, SHAP_TIME_FRACTION * result.seconds)
    return {
        **_compute_leaderboard_section(result),
        **_compute_prediction_sections(
            predictions, result.useful_columns, include_samples=include_samples
        ),
        "effects": compute_main_effects(
            result.model, result.train, predictions.positive_index, shap_seconds
        ),
        "curves": _draw_comparison_curves(result, predictions),
        # The profile of a small class would reveal its samples.
        "terms": class_profiles.find_discriminative_terms(result.train) if include_samples else {},
        "mean_images": class_profiles.compute_mean_images(result.train) if include_samples else {},
        "projection": figures.draw_projection(result),
        "tuning_plots": make_tuning_plots(result),
        "messages": _format_diagnostics(
            result.diagnostics, result.format_option, include_samples=include_samples
        ),
    }


def _compute_prediction_sections(
    predictions: Predictions, ranked_columns: Iterable[str], *, include_samples: bool
) -> dict[str, Any]:
    sections = {
        "predictions": predictions,
        "confusion": compute_confusion(predictions),
        "mistakes": list_mistakes(predictions, ranked_columns) if include_samples else None,
        "outcome": None,
        "thresholds": None,
        "gains": None,
    }
    if predictions.positive_index is not None:
        outcome = decisions.compute_chosen_outcome(predictions)
        sections["outcome"] = outcome
        sections["thresholds"] = decisions.make_threshold_table(predictions)
        sections["gains"] = figures.draw_gains(predictions, outcome) if outcome.positives else None
    return sections


def _draw_comparison_curves(result: Comparison, predictions: Predictions) -> dict[str, str]:
    winner = result.winner
    names = [name for name in result.test_probabilities if name != "baseline"][:MAX_CURVES]
    ranking_series = {name: result.test_probabilities[name] for name in names}
    reliability_series = {f"{winner['model']}, {winner['calibration']}": predictions.probabilities}
    reliability_series.setdefault(f"{winner['model']}, raw", result.raw_probabilities)
    curves = figures.draw_curves(predictions, ranking_series, reliability_series, winner["roc_auc"])
    return curves | {"time": figures.draw_loss_against_time(result)}


def _format_diagnostics(
    diagnostics: Sequence[Diagnostic],
    format_option: Callable[[Option], str],
    *,
    include_samples: bool,
) -> list[str]:
    """Return the messages. Without `include_samples`, those that may quote cells are counted."""
    messages = [
        diagnostic.format_message(format_option)
        for diagnostic in diagnostics
        if include_samples
        or isinstance(diagnostic, LeakageWarning)
        or not isinstance(diagnostic, DataWarning)
    ]
    if n_omitted := len(diagnostics) - len(messages):
        messages.append(f"Warnings that may quote the data are omitted: {n_omitted:,}.")
    return messages
