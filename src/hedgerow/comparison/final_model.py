"""The model that a comparison returns: the winner, refitted on all of the data."""

from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd
from scipy import sparse

from hedgerow._utils.warning_capture import capture_warnings
from hedgerow.calibration.repeated_rows import select_prior_weight
from hedgerow.comparison.encoding import get_column_names
from hedgerow.comparison.evaluation import Evaluation
from hedgerow.comparison.preparation import Setup
from hedgerow.comparison.recipe import Recipe
from hedgerow.exceptions import ComparisonWarning
from hedgerow.features.table.encoder import TableEncoder
from hedgerow.io.dataset import Dataset
from hedgerow.persistence.serialization import ModelSerializer
from hedgerow.pipeline import PipelineClassifier


def make_recipe(evaluation: Evaluation, setup: Setup) -> Recipe:
    """Return the recipe of the fitted members that `evaluation` tested."""
    config = setup.config
    classes = setup.split.data.schema.classes.tolist()
    return Recipe(
        evaluation.members,
        evaluation.preferred.calibrator if len(evaluation.members) > 1 else None,
        classes[config.objective.positive_index] if len(classes) == 2 else None,
        evaluation.preferred.decision_rule,
        config.monotonic,
        costs=config.objective.costs,
    )


def _has_repeats(data: Dataset) -> bool:
    """Return whether `data` has duplicate rows that are separate observations.

    Those of a given group, or with one id, describe one entity. A new entity's row equals theirs
    only by chance.
    """
    if data.groups is None or data.has_given_groups:
        return False
    if data.ids is None:
        return True
    groups = pd.Index(data.groups)
    same_id_count = pd.MultiIndex.from_arrays([groups, *data.ids.to_numpy().T]).duplicated().sum()
    return bool(2 * same_id_count < groups.duplicated().sum())


def make_final_recipe(recipe: Recipe, evaluation: Evaluation, setup: Setup) -> Recipe:
    """Return `recipe`, extended to use the labels of equal training rows if they are informative.

    Validation and testing keep duplicate rows together, so they describe only rows that are new.
    """
    config, data = setup.config, setup.context.data
    train = setup.split.train
    is_plain_table = train.input_type == "table" and not get_column_names(train, "text")
    is_constrained = config.monotonic or config.max_latency or train.times is not None
    if is_constrained or not is_plain_table or sparse.issparse(train.X) or not _has_repeats(train):
        return recipe
    probabilities = evaluation.validation_probabilities
    prior_weight = select_prior_weight(
        TableEncoder("trees").fit_transform(train.X),
        *data.target,
        data.validation_indices[: len(probabilities)],
        probabilities,
    )
    if prior_weight:
        setup.runner.add_diagnostic(
            ComparisonWarning(
                "Equal rows tend to have equal labels, so for a row that repeats training rows, "
                f"the saved {evaluation.name} also uses their labels. The scores are without that."
            )
        )
    return replace(recipe, repeat_prior_weight=prior_weight)


def fit_final_model(evaluation: Evaluation, recipe: Recipe, setup: Setup) -> PipelineClassifier:
    """Return the model fitted on all of the data, including any test samples that were held out."""
    split, runner = setup.split, setup.runner
    data = split.data
    model = None
    if evaluation.n_train < len(data):
        features = None if split.extractor is None else split.train_features
        if split.extractor is not None and not data.test:
            source_indices = np.r_[split.train.source_indices, split.test.source_indices]
            if np.array_equal(np.sort(source_indices), data.source_indices):
                features = np.concatenate([features, split.test_features])[
                    np.argsort(source_indices)
                ]
            else:
                features = None
        with capture_warnings() as caught:
            title = f"Training {evaluation.name} on all {len(data):,} rows"
            model = runner.run_call(title, lambda: recipe.fit(data, split.extractor, features))
        if model is None:
            runner.add_diagnostic(
                ComparisonWarning(
                    f"The comparison was {runner.stop_reason}, so the model is trained on "
                    f"{evaluation.n_train:,} of the {len(data):,} rows."
                )
            )
    if model is None:
        files = recipe.list_stored_files(data) if evaluation.n_train == len(data) else ()
        model = recipe.build_pipeline(
            data, split.extractor, training_data=data.X, training_files=files
        )
        caught = evaluation.warnings
    for message in sorted({f"{type(warning).__name__}: {warning}" for warning in caught}):
        runner.add_diagnostic(ComparisonWarning(f"Training {evaluation.name} gave a {message}"))
    test_metrics = evaluation.preferred.test_metrics.items()
    model.training_scores_ = {name: float(v[0]) for name, v in test_metrics if np.isfinite(v[0])}
    return model


def select_savable_model(
    model: PipelineClassifier, evaluations: list[Evaluation], setup: Setup
) -> PipelineClassifier | None:
    """Return the winner's `model` if a model file can hold it, or else the best that one can."""
    winner, runner = evaluations[0], setup.runner
    for evaluation in evaluations[:-1]:  # without the baseline
        if all(_is_serializable(member.estimator) for member in evaluation.members):
            if evaluation is winner:
                return model
            message = f"A model file can't hold {winner.name}, so it has {evaluation.name} instead."
            runner.add_diagnostic(ComparisonWarning(message))
            recipe = make_final_recipe(make_recipe(evaluation, setup), evaluation, setup)
            return fit_final_model(evaluation, recipe, setup)
    message = "A model file can't hold any of these models. Pickle the winner."
    runner.add_diagnostic(ComparisonWarning(message))
    return None


def _is_serializable(estimator: Any) -> bool:
    try:
        ModelSerializer().serialize_model(estimator)
    except ValueError:
        return False
    return True
