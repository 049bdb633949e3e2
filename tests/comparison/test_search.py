"""Searches, with a scripted backend in place of real fits."""

import numpy as np
import pytest

from hedgerow.comparison.model_spec import ModelSpec
from hedgerow.comparison.objective import ValidationScore
from hedgerow.comparison.search import Search
from hedgerow.comparison.trials import FoldResult, Rung, fit_fold

ONE_FOLD, TWO_FOLDS = Rung(100, (10,)), Rung(100, (10, 10))
SPACE = {"depth": range(10), "width": range(10)}


def make_search():
    spec = ModelSpec("bowl", None, lambda n, params: 1.0, {"depth": 5, "width": 5}, SPACE)
    return Search(spec, n_classes=2)


def run_search(search, rung, budget, failing_depth=None):
    """Minimize a bowl whose bottom is at depth 2 and width 7. Return the cost and the fits."""
    fits = []

    def run_task(task):
        if task.function is not fit_fold:
            losses = np.concatenate([fold.scores for fold in task.argument[0]])
            return None, ValidationScore(losses.mean(), losses.mean(), losses)
        trial, fold_index = task.argument
        depth, width = trial.params.values()
        fits.append((depth, width, fold_index))
        if depth == failing_depth:
            return RuntimeError("broken")
        return [FoldResult(np.full(10, (depth - 2.0) ** 2 + (width - 7) ** 2), False, None, None)]

    job, results = search.run_rung(rung, budget), None
    try:
        while True:
            results = [run_task(task) for task in job.send(results)]
    except StopIteration as stop:
        return stop.value, fits


def test_a_search_finds_the_optimum_and_repeats_no_fit():
    search = make_search()
    _, fits = run_search(search, ONE_FOLD, budget=100)
    assert search.best.params == {"depth": 2, "width": 7}
    assert len(fits) == len(set(fits))


def test_only_the_first_trial_may_exceed_the_budget():
    assert len(run_search(make_search(), ONE_FOLD, budget=0)[1]) == 1
    cost, fits = run_search(make_search(), ONE_FOLD, budget=3.5)
    assert (cost, len(fits)) == (pytest.approx(3, abs=0.1), 3)


def test_a_rung_with_more_folds_reuses_the_earlier_ones():
    search = make_search()
    run_search(search, ONE_FOLD, budget=0)
    assert run_search(search, TWO_FOLDS, budget=0)[1] == [(5, 5, 1)]
    assert len(search.best.scores) == 20


def test_only_an_error_in_the_first_trial_fails_the_search():
    search = make_search()
    run_search(search, ONE_FOLD, budget=100, failing_depth=3)
    assert (search.failure, search.best.params["depth"]) == (None, 4)
    search = make_search()
    run_search(search, ONE_FOLD, budget=100, failing_depth=5)
    assert search.failure == "failed: RuntimeError: broken"
