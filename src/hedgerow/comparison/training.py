"""Fitting one model with hyperparameters that the user chose."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from hedgerow._utils.progress import track_progress
from hedgerow._utils.threads import map_in_threads
from hedgerow.calibration import Calibrator
from hedgerow.comparison.config import ComparisonConfig
from hedgerow.comparison.encoding import CATEGORY_SPLITS, SCALINGS, DatasetStats, EncodedDataset
from hedgerow.comparison.evaluation import CALIBRATIONS
from hedgerow.comparison.model_spec import ModelSpec, Params
from hedgerow.comparison.recipe import EnsembleMember, Recipe
from hedgerow.comparison.splits import make_folds
from hedgerow.comparison.trials import Rung, Trial, TrialContext, fit_fold, make_calibrator
from hedgerow.exceptions import InputError, Option
from hedgerow.io.dataset import Dataset
from hedgerow.pipeline import PipelineClassifier


def train_model(
    data: Dataset,
    config: ComparisonConfig,
    settings: Mapping[str, Any],
    calibration: str | None,
    verbose: bool,
) -> PipelineClassifier:
    """Return the one model of `config`, fitted on all of `data`."""
    is_weighted = data.sample_weight is not None
    spec = config.make_specs(DatasetStats(input_type=data.input_type), is_weighted)[0]
    params = dict(settings)
    _check_settings(spec, params, calibration, config)
    encoding = spec.get_encoding(params)
    extractor = None if encoding.family == "raw" else config.preprocessing.extractor
    features = data.X
    if extractor is not None:
        features = extractor.set_params(verbose=verbose).fit_transform(data.X)
        extractor.set_params(verbose=False)
    estimator = spec.make_estimator(params, config.seed)
    calibration = calibration or ("raw" if hasattr(estimator, "predict_proba") else "platt")
    calibrator = None
    if calibration != "raw":
        with track_progress("Calibrating", show=verbose):
            encoded = EncodedDataset(
                data, config.preprocessing, make_folds(data, config.seed), features
            )
            context = TrialContext(encoded, config.objective, config.seed, config.monotonic)
            calibrator = _fit_calibrator(context, spec, params, calibration)
    steps = config.preprocessing.make_steps(encoding)
    classes = data.schema.classes.tolist()
    recipe = Recipe(
        [EnsembleMember(steps, estimator, calibrator)],
        positive_label=classes[config.objective.positive_index] if len(classes) == 2 else None,
        monotonic=config.monotonic,
    )
    with track_progress(f"Training {spec.name} on {len(data):,} rows", show=verbose):
        try:
            return recipe.fit(data, extractor, features)
        except TypeError as error:
            if "dense" not in str(error):
                raise
            raise InputError(
                f"{spec.name} needs dense columns, but text and sparse input stay sparse. Pass ",
                Option("reduce", "pca:100"),
                " or choose another model.",
            ) from error


def _check_settings(
    spec: ModelSpec, params: Params, calibration: str | None, config: ComparisonConfig
) -> None:
    if spec.unsupported_reason:
        raise InputError(f"{spec.name} can't be trained: {spec.unsupported_reason}.")
    spec.make_estimator(params, config.seed)._validate_params()
    if calibration not in (None, *CALIBRATIONS):
        raise InputError(f"calibration is {calibration!r}. Use {', '.join(CALIBRATIONS)}.")
    encoding = spec.get_encoding(params)
    if encoding.categories not in CATEGORY_SPLITS:
        raise InputError(
            f"categories is {encoding.categories!r}. Use {', '.join(CATEGORY_SPLITS)}."
        )
    if config.monotonic and not encoding.keeps_monotonicity:
        raise InputError(
            Option("monotonic"), " can't be combined with ratios or one-hot categories."
        )
    if "scaling" in params:
        if spec.encoding == "trees":
            raise InputError(f"{spec.name} has no setting 'scaling': trees ignore scale.")
        if params["scaling"] not in SCALINGS:
            raise InputError(f"scaling is {params['scaling']!r}. Use {', '.join(SCALINGS)}.")
        steps = config.preprocessing.make_steps(encoding)
        if not any(hasattr(step, "scaling") for step in steps):
            input_type = config.preprocessing.input_type
            raise InputError(f"scaling doesn't apply: the features of {input_type} share a scale.")


def _fit_calibrator(
    context: TrialContext, spec: ModelSpec, params: Params, method: str
) -> Calibrator:
    data = context.data
    rung = Rung(len(data.y), tuple(len(fold.validation) for fold in data.folds))
    trial = Trial(replace(spec, path=None, max_rounds=None), params, rung)
    folds = map_in_threads(lambda k: fit_fold(context, (trial, k))[0], range(len(data.folds)))
    scores = np.concatenate([fold.scores for fold in folds])
    return make_calibrator(method, folds[0].are_margins).fit(
        scores, *data.get_validation_target(len(scores))
    )
