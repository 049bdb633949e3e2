"""What a time budget buys `compare`, on the tables of the previous section."""

import statistics

from sklearn.metrics import log_loss

from benchmarks.cases.comparison import load_kernels, read_references, split_reference_table
from benchmarks.harness import print_table
from hedgerow import compare

BUDGET_SECONDS = 45
THREAD_COUNT = 2


def measure_budget():
    """Test log loss by default and with `--budget 45`, on two threads."""
    load_kernels()
    rows, ratios = [], []
    for name in read_references()["name"]:
        split = split_reference_table(name)
        results = [
            compare(split.X, split.y, budget=budget, n_jobs=THREAD_COUNT)
            for budget in (None, BUDGET_SECONDS)
        ]
        losses = [log_loss(split.y_test, r.model.predict_proba(split.X_test)) for r in results]
        ratios.append(losses[1] / losses[0])
        seconds = [f"{result.seconds:.1f}" for result in results]
        rows.append((name, *(f"{loss:.4f}" for loss in losses), f"{ratios[-1]:.3f}", *seconds))
    header = "Table", "Default", "With the budget", "Ratio", "Default seconds", "Seconds used"
    print_table(header, rows)
    print(
        f"The budget gives a lower loss on {sum(ratio < 1 for ratio in ratios)} of {len(ratios)} "
        f"tables. The geometric mean of the ratios is {statistics.geometric_mean(ratios):.3f}.\n"
    )


STUDIES = [measure_budget]
