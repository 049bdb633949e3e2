"""Successive halving: dividing a comparison's budget among models, hyperparameters and samples.

Every search starts on the lowest rung. Those that are promoted go on to the next one, which has
more training samples or more folds. Within a rung the searches are independent jobs.
"""

from math import log

import numpy as np

from hedgerow._utils.messages import format_count
from hedgerow.comparison.encoding import DatasetStats, EncodedDataset
from hedgerow.comparison.model_spec import ModelSpec
from hedgerow.comparison.promotion import Candidate, compute_priorities, promote_candidates
from hedgerow.comparison.runner import Runner
from hedgerow.comparison.search import Search
from hedgerow.comparison.splits import estimate_sample_information
from hedgerow.comparison.trials import Rung

BASE_BUDGET_SECONDS = 7.5  # of one core, for up to...
BASE_BUDGET_SAMPLES = 5000  # ...this many samples
LARGE_SECONDS_PER_SAMPLE = 7.5e-4  # for each further sample
TEXT_BUDGET_FACTOR = 0.6  # vectorizing, which no cost includes, takes the rest
RUNG_GROWTH = 4  # in training samples, from a rung to the next
MIN_RUNG_SAMPLES = 2500  # hyperparameters that were tuned on fewer don't carry over
MIN_VALIDATION_SAMPLES = 800  # that can tell good hyperparameters from bad
REFIT_COUNT = 1.6  # of a finalist: one on the training samples, and maybe one on all the data

# Fractions of the budget. The top rung gets whatever the others leave.
FIRST_RUNG_SEARCH_FRACTION = 0.15
MIDDLE_RUNGS_FRACTION = 0.22
MAX_FIRST_TRIAL_FRACTION = 0.1  # for each unit of prior weight, beyond a half
NEGLIGIBLE_FRACTION = 0.012
SEARCH_DEADLINE_FRACTION = 0.65  # of a time limit

type Plan = dict[Search, tuple[Rung, float]]  # each search's rung and budget


def compute_budget(stats: DatasetStats, runner: Runner | None = None) -> float:
    """Return the estimated seconds of one core to plan for: by any time limit, or else by size."""
    if runner and runner.time_limit:
        return SEARCH_DEADLINE_FRACTION * runner.time_limit * runner.thread_count
    width = stats.row_size * min(1, stats.n_samples / BASE_BUDGET_SAMPLES)
    breadth = max(1, stats.n_classes / 3) ** 0.25 * max(1, width / 100) ** 0.35
    breadth *= TEXT_BUDGET_FACTOR if stats.has_text else 1
    return breadth * max(BASE_BUDGET_SECONDS, LARGE_SECONDS_PER_SAMPLE * stats.n_samples)


def make_rungs(data: EncodedDataset) -> list[Rung]:
    """Return the rungs, lowest first. The top one is the whole cross-validation."""
    information = estimate_sample_information(data.target.class_indices)
    sizes = np.array([len(fold.validation) for fold in data.folds])
    ends = np.cumsum(sizes)

    def make_rung(n_train: int, n_validation: float) -> Rung:
        prefix_sizes = np.clip(int(n_validation) - (ends - sizes), 0, sizes)
        return Rung(n_train, tuple(prefix_sizes[prefix_sizes > 0].tolist()))

    n_train = max(len(fold.train) for fold in data.folds)
    rungs = [make_rung(n_train, ends[-1])]
    sufficient = min(ends[ends >= MIN_VALIDATION_SAMPLES / information], default=ends[-1])
    if 2 * sufficient <= ends[-1]:
        rungs.append(make_rung(n_train, sufficient))
    min_train = max(MIN_RUNG_SAMPLES, 30 * data.n_classes) / information
    while (n_train := n_train // RUNG_GROWTH) >= min_train:
        rungs.append(make_rung(n_train, min(sufficient, max(min_train, n_train // 2))))
    return rungs[::-1]


def run_searches(
    specs: list[ModelSpec], data: EncodedDataset, budget: float, runner: Runner, *, may_skip: bool
) -> list[Search]:
    """Tune every spec. With `may_skip`, one that is too slow gets fewer samples, or none."""
    searches = [Search(spec, data.n_classes) for spec in specs]
    user_searches = [s for s in searches if s.spec.is_user_estimator and s.is_active]
    tuned = [s for s in searches if not s.spec.is_user_estimator and s.is_active]
    rungs = make_rungs(data)
    top_rung = rungs[-1]
    deadline = SEARCH_DEADLINE_FRACTION * (0.6 if user_searches else 1)

    def run_plan(action: str, plan: Plan, deadline: float, *, explore: bool = False) -> float:
        # Long jobs go first so that the threads finish together, unless time may run out.
        order = sorted(plan, key=lambda search: plan[search][1], reverse=not runner.time_limit)
        jobs = [search.run_rung(*plan[search], explore=explore) for search in order]
        title = action.format(format_count(len({search.spec.name for search in plan}), "model"))
        return sum(runner.run_jobs(title, jobs, sum(cost for _, cost in plan.values()), deadline))

    plan = _plan_first_rung(tuned, rungs[0], budget, may_skip)
    remaining = budget - run_plan(f"Tuning {{}} on {rungs[0].n_train:,} rows", plan, deadline)
    for rung in rungs[1:] or [top_rung]:
        if not runner.stop_reason:
            action, rung_budget = "Cross-validating {}", remaining
            if rung != top_rung:
                action = f"Tuning {{}} on {rung.n_train:,} rows"
                rung_budget = MIDDLE_RUNGS_FRACTION * budget / (len(rungs) - 2)
            plan = _plan_rung(
                tuned, rung, rung_budget, NEGLIGIBLE_FRACTION * budget, top_rung, data
            )
            remaining -= run_plan(action, plan, deadline)
    # Estimates leave part of a time limit unused. Random steps spend it on more candidates.
    while (seconds := runner.get_remaining_seconds(deadline)) > 0.05 * (runner.time_limit or 0):
        plan = _plan_rung(tuned, top_rung, seconds * runner.thread_count, np.inf, top_rung, data)
        if not run_plan("Trying more settings of {}", plan, deadline, explore=True):
            break
    plan = dict.fromkeys(user_searches, (top_rung, 1.0))
    run_plan("Validating {} of yours", plan, SEARCH_DEADLINE_FRACTION)
    for search in searches:
        if not (search.best or search.failure):
            search.failure = f"stopped: {runner.stop_reason}"
    return searches


def _plan_first_rung(searches: list[Search], rung: Rung, budget: float, may_skip: bool) -> Plan:
    """Return each search's rung and budget. A slow one gets fewer samples, and is pruned."""
    total_weight = sum(search.spec.prior_weight for search in searches) or 1
    plan = {}
    for search in searches:
        weight = search.spec.prior_weight
        max_cost = MAX_FIRST_TRIAL_FRACTION * (0.5 + weight) * budget if may_skip else np.inf
        trial = search.make_first_trial(rung)
        n_train = rung.n_train
        while (cost := trial.estimate_cost(search.n_classes)) > max_cost:
            if n_train < max(rung.n_train // 10, min(rung.n_train, 2 * search.n_classes)):
                search.failure = "unsuited: too slow for this data's size"
                break
            search.pruned_reason = "too slow"
            n_validation = min(rung.validation_sizes[0], n_train // 2 + 1)
            trial = trial._replace(rung=Rung(n_train, (n_validation,)))
            n_train //= 2
        else:
            fraction = max(FIRST_RUNG_SEARCH_FRACTION * weight / total_weight, NEGLIGIBLE_FRACTION)
            plan[search] = trial.rung, cost + (fraction * budget if search.is_active else 0)
    return plan


def _plan_rung(
    searches: list[Search],
    rung: Rung,
    budget: float,
    negligible_cost: float,
    top_rung: Rung,
    data: EncodedDataset,
) -> Plan:
    """Prune the searches that aren't promoted to `rung`, and return the others' budgets."""
    searches = [search for search in searches if search.is_active and search.best]
    losses = np.array([_project_loss(search, top_rung) for search in searches]).reshape(-1, 2)
    priorities = compute_priorities(losses, [search.spec.name for search in searches])
    candidates, first_costs = [], []
    for search, priority in zip(searches, priorities, strict=True):
        trial = search.make_first_trial(rung)
        first_cost = 0 if rung in search.best_by_rung else trial.estimate_cost(data.n_classes)
        refit_cost = search.spec.estimate_cost(len(data.y), trial.params) if rung == top_rung else 0
        cost = first_cost + REFIT_COUNT * refit_cost
        candidates.append(Candidate(priority, cost, search.spec.prior_weight))
        first_costs.append(first_cost)
    plan = {}
    decisions = promote_candidates(candidates, budget, negligible_cost)
    for search, first_cost, decision in zip(searches, first_costs, decisions, strict=True):
        if not isinstance(decision, str):
            plan[search] = rung, first_cost + decision
        elif rung not in search.best_by_rung:
            search.pruned_reason = decision
    return plan


def _project_loss(search: Search, top_rung: Rung) -> tuple[float, float]:
    """Return the metric's loss, and the cross-entropy that its decline projects for `top_rung`."""
    *earlier, latest = search.best_by_rung.values()
    ratio = 1.0
    if earlier:  # the two rungs are compared on the validation samples that they share
        previous_losses = earlier[-1].score.sample_losses
        shared_losses = latest.score.sample_losses[: len(previous_losses)]
        ratio = float(shared_losses.mean() / previous_losses.mean())
    n_steps = log(top_rung.n_train / latest.rung.n_train, RUNG_GROWTH)
    return latest.score.loss, latest.score.cross_entropy * min(1.0, ratio) ** n_steps
