"""The stages of one comparison: split, search, evaluate, choose, and refit the winner."""

import time

import numpy as np

from hedgerow._utils.threads import use_executor
from hedgerow.comparison import finalists
from hedgerow.comparison.config import ComparisonConfig
from hedgerow.comparison.final_model import (
    fit_final_model,
    make_final_recipe,
    make_recipe,
    select_savable_model,
)
from hedgerow.comparison.halving import compute_budget, run_searches
from hedgerow.comparison.importance import compute_permutation_importances
from hedgerow.comparison.later_rows import check_later_rows
from hedgerow.comparison.leaderboard import make_leaderboard
from hedgerow.comparison.preparation import (
    Setup,
    describe_protocol,
    encode_data,
    make_test_data,
    split_data,
)
from hedgerow.comparison.ranking import check_minimums, rank_models
from hedgerow.comparison.result import Comparison, make_tuning_curves
from hedgerow.comparison.runner import Runner
from hedgerow.comparison.script import format_script
from hedgerow.comparison.trials import TrialContext
from hedgerow.io.dataset import Dataset

MAX_ENSEMBLE_SCALE = 4  # ensembles grow with the square root of a large budget, up to this factor


def run_comparison(
    data: Dataset, config: ComparisonConfig, runner: Runner, reading_code: str
) -> Comparison:
    """Run every stage. `reading_code` is the Python expression that gives `data`."""
    split = split_data(data, config, runner)
    encoded = encode_data(split, config, runner)
    context = TrialContext(encoded, config.objective, config.seed, config.monotonic)
    setup = Setup(split, config, context, make_test_data(split.test, config.seed, runner), runner)
    with use_executor(None):
        stats = encoded.compute_stats()
    budget = compute_budget(stats, runner)
    stats = stats._replace(
        ensemble_scale=int(np.clip(np.sqrt(budget / compute_budget(stats)), 1, MAX_ENSEMBLE_SCALE))
    )
    specs = config.make_specs(stats, encoded.is_weighted)
    with runner.handle_sigint():
        with runner.share_argument(context):
            searches = run_searches(
                specs, encoded, budget, runner, may_skip=not config.models.is_explicit
            )
            ranking = rank_models(searches, budget, stats.ensemble_scale, setup)
        winner = ranking.evaluations[0]
        check_minimums(winner, context, runner)
        recipe = make_recipe(winner, setup)
        final_recipe = make_final_recipe(recipe, winner, setup)
        model = fit_final_model(winner, final_recipe, setup)
        savable = select_savable_model(model, ranking.evaluations, setup)
        with use_executor(None):
            tested_model = recipe.build_pipeline(data, split.extractor)
            importances = runner.run_call(
                "Computing column importances",
                lambda: compute_permutation_importances(
                    tested_model, split.train, split.test, config.seed
                ),
            )
            later_rows = check_later_rows(data, recipe, winner, config.objective, runner)
    row_searches = {search.spec.name: search for search in finalists.select_row_searches(searches)}
    by_name = {evaluation.name: evaluation for evaluation in ranking.evaluations}
    failures = {
        s.spec.name: s.failure for s in searches if s.failure and s.spec.name not in by_name
    }
    return Comparison(
        leaderboard=make_leaderboard(
            ranking.evaluations,
            failures,
            config.objective,
            recipe.positive_label,
            setup.test.resamples.group_count,
        ),
        model=model,
        savable=savable,
        objective=config.objective,
        train=split.train,
        test=split.test,
        test_probabilities={name: each.test_probabilities for name, each in by_name.items()},
        raw_probabilities=winner.raw_test_probabilities,
        validation_indices=encoded.validation_indices,
        validation_probabilities={
            name: each.validation_probabilities for name, each in by_name.items()
        },
        decision_rules={name: each.preferred.decision_rule for name, each in by_name.items()},
        later_rows=later_rows,
        features=None if split.extractor is None else split.train_features,
        curves=[
            curve
            for name in by_name
            if name in row_searches
            for curve in make_tuning_curves(row_searches[name], config.objective.metric)
        ],
        blend=by_name["blend"].model_fractions if "blend" in by_name else {},
        useful_columns=importances or {},
        protocol=describe_protocol(split, encoded),
        diagnostics=runner.diagnostics,
        format_option=runner.format_option,
        code=format_script(
            final_recipe, split.extractor, reading_code, None if data.test else config.seed
        ),
        alternatives=ranking.alternatives,
        stopped=runner.stop_reason,
        seconds=time.monotonic() - runner.start_time,
    )
