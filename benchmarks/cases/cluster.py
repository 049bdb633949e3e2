"""`compare` on local threads and on Dask workers, which share the same cores."""

from functools import partial

from distributed import Client, LocalCluster

from benchmarks import data
from benchmarks.harness import print_table
from benchmarks.schedule import estimate_speedup
from hedgerow import compare

WORKER_COUNT = 2
ESTIMATED_WORKER_COUNT = 8
REPETITION_COUNT = 3
ROW_COUNT = 20_000


def measure_workers():
    """Two threads against two one-thread workers, on 20,000 rows of covtype. Best of three."""
    split = data.truncate_split(data.load_table("covtype"), ROW_COUNT)
    run_comparison = partial(compare, split.X, split.y)
    cluster = LocalCluster(
        n_workers=WORKER_COUNT, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    )
    with cluster, Client(cluster) as client:
        backends = {"Threads": {"n_jobs": WORKER_COUNT}, "Workers": {"scheduler": client}}
        results = {name: [] for name in backends}
        for _ in range(REPETITION_COUNT):  # the first also loads the kernels
            for name, options in backends.items():
                results[name].append(run_comparison(**options))
    fastest = {name: min(runs, key=lambda result: result.seconds) for name, runs in results.items()}
    rows = [
        (name, f"{result.seconds:.1f}", f"{result.winner['cross_entropy']:.6f}")
        for name, result in fastest.items()
    ]
    print_table(("Backend", "Seconds", "Cross-entropy"), rows)
    speedup, _ = estimate_speedup(
        lambda count: run_comparison(n_jobs=count),
        ESTIMATED_WORKER_COUNT,
        shares_gil=False,
        shares_threads=False,
    )
    print(
        f"Estimate for {ESTIMATED_WORKER_COUNT} workers, by the method of the scaling tables and "
        f"without transfers: {speedup:.1f}x one thread.\n"
    )


STUDIES = [measure_workers]
