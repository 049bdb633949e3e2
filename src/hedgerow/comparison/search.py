"""The local search of one model spec.

On each rung it tries the best hyperparameters so far, and then their neighbors in the search space,
one hyperparameter at a time, until no neighbor is left or its budget is spent.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np

from hedgerow.comparison.model_spec import ModelSpec, Params
from hedgerow.comparison.trials import Rung, Trial, TrialResult, run_trial
from hedgerow.distributed.task_queue import Job
from hedgerow.exceptions import CancelledError

MIN_GAIN_STANDARD_ERRORS = 0.5  # that a step must gain, as the initial values are usually good
RANDOM_PROPOSAL_COUNT = 20


class Search:
    """The state of one spec's search.

    Attributes
    ----------
    results : list of TrialResult
    best_by_rung : dict of Rung to TrialResult
    pruned_reason : str or None
        Why it can no longer win.
    failure : str or None
        The leaderboard's status if it has no usable result.
    """

    def __init__(self, spec: ModelSpec, n_classes: int) -> None:
        self.spec = spec
        self.n_classes = n_classes
        self.results: list[TrialResult] = []
        self.best_by_rung: dict[Rung, TrialResult] = {}
        self.pruned_reason: str | None = None
        self.failure = spec.unsupported_reason and f"unsuited: {spec.unsupported_reason}"
        self._tried_keys: set[tuple[Any, ...]] = set()

    @property
    def best(self) -> TrialResult | None:
        """The best result on the highest rung that was reached."""
        return next(reversed(self.best_by_rung.values()), None)

    @property
    def is_active(self) -> bool:
        """Whether it may still win."""
        return not (self.pruned_reason or self.failure)

    def make_first_trial(self, rung: Rung) -> Trial:
        """Return the trial of the best hyperparameters so far, adjusted to a larger `rung`."""
        best, name = self.best, self.spec.shifted_param
        params = (best.params if best else self.spec.initial_params).copy()
        if best and name and rung.n_train > best.rung.n_train:
            values = self.spec.search_space[name]
            params[name] = values[min(values.index(params[name]) + 1, len(values) - 1)]
        return self._make_trial(params, rung)

    def run_rung(self, rung: Rung, budget: float, *, explore: bool = False) -> Job[float]:
        """Search on `rung`, and return the cost. Only the first trial may exceed `budget`.

        With `explore`, random steps follow when every neighbor has been tried.
        """
        cost = 0.0
        while trial := self._suggest_trial(rung, budget - cost, explore):
            try:
                cost += yield from self._run_trial(trial)
            except CancelledError:
                break
            except Exception as error:
                if rung not in self.best_by_rung:
                    self.failure = format_failure(error)
                    break
                cost += trial.estimate_cost(self.n_classes)  # only these hyperparameters failed
        return cost

    def _run_trial(self, trial: Trial) -> Job[float]:
        rung = trial.rung
        self._tried_keys.update(self._make_key(trial.params, rung, v) for v in trial.path_values)
        results = yield from run_trial(trial, self.n_classes, self.best)
        self.results += results
        candidate = min(results, key=lambda result: result.score.sort_key)
        if rung not in self.best_by_rung or self._is_improvement(candidate):
            self.best_by_rung[rung] = candidate
        for result in self.results:
            if result is not self.best:
                result.model = None
        return trial._replace(params=candidate.params).estimate_cost(self.n_classes)

    def _is_improvement(self, result: TrialResult) -> bool:
        """Return whether `result` beats the best: by cross-entropy, beyond some of the noise."""
        best_score, score = self.best_by_rung[result.rung].score, result.score
        if self.spec.path or score.loss != score.cross_entropy:
            return score.sort_key < best_score.sort_key
        min_gain = MIN_GAIN_STANDARD_ERRORS * score.estimate_difference_error(best_score)
        return best_score.loss - score.loss > min_gain

    def _make_key(self, params: Params, rung: Rung, path_value: Any) -> tuple[Any, ...]:
        names = (name for name in self.spec.search_space if name != self.spec.path)
        return rung, path_value, *(params[name] for name in names)

    def _make_trial(self, params: Params, rung: Rung) -> Trial:
        """Return the trial of `params`, with their untried neighbors along the path."""
        values: Any = [None]
        if path := self.spec.path:
            values = sorted([params[path], *self._get_neighbors(params, path)])
        untried = (v for v in values if self._make_key(params, rung, v) not in self._tried_keys)
        return Trial(self.spec, params, rung, tuple(untried))

    def _suggest_trial(self, rung: Rung, max_cost: float, explore: bool) -> Trial | None:
        if rung not in self.best_by_rung:
            return self.make_first_trial(rung)
        for params in self._iterate_steps(self.best_by_rung[rung].params, explore):
            trial = self._make_trial(params, rung)
            is_new = params.get(self.spec.path or "") in trial.path_values
            if is_new and trial.estimate_cost(self.n_classes) <= max_cost:
                return trial
        return None

    def _iterate_steps(self, params: Params, explore: bool) -> Iterator[Params]:
        neighbors = {name: self._get_neighbors(params, name) for name in self.spec.search_space}
        for name, values in neighbors.items():
            yield from (params | {name: value} for value in values)
        rng = np.random.default_rng(len(self._tried_keys))
        choices = {name: [params[name], *values] for name, values in neighbors.items()}
        for _ in range(RANDOM_PROPOSAL_COUNT if explore else 0):
            yield params | {name: each[rng.integers(len(each))] for name, each in choices.items()}

    def _get_neighbors(self, params: Params, name: str) -> list[Any]:
        """Return the next and the previous number, or every other value if they aren't numbers."""
        values, value = self.spec.search_space[name], params[name]
        if isinstance(value, str):
            return [other for other in values if other != value]
        index = values.index(value)
        return [*values[index + 1 : index + 2], *values[max(0, index - 1) : index]]


def format_failure(error: BaseException) -> str:
    """Return the leaderboard's status for a model that raised `error`."""
    message = " ".join(str(error).split())[:200]
    if isinstance(error, ValueError) and message:
        return f"failed: {message}"
    return f"failed: {type(error).__name__}: {message}".rstrip(": ")
