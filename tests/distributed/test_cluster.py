"""A real scheduler and two worker processes, on loopback."""

import os
import socket
import subprocess
import sys
import threading
import time
from contextlib import ExitStack

import numpy as np
import pandas as pd
import pytest
from sklearn.datasets import load_digits

import hedgerow
from hedgerow._utils.cancellation import raise_if_cancelled
from hedgerow._utils.threads import get_thread_count, use_executor
from hedgerow.comparison import compare, halving
from hedgerow.distributed.task_queue import Task, make_batch_job, run_jobs
from hedgerow.exceptions import CancelledError
from tests.cancellation import cancel_after
from tests.comparison.helpers import drop_timings, make_customers, run_command

distributed = pytest.importorskip("distributed")
cluster = pytest.importorskip("hedgerow.distributed.cluster")

MODELS = ["svm", "knn", "logitboost"]


class LocalProcesses:
    """The processes that `dask scheduler` and `dask worker` start."""

    def __init__(self, stack, directory):
        self.stack, self.directory, self.workers = stack, directory, []
        quiet = "--host", "127.0.0.1", "--dashboard-address", "127.0.0.1:0", "--no-dashboard"
        self.options, file = quiet, directory / "scheduler.json"
        self.start_process("scheduler", "--port", "0", "--scheduler-file", file)
        client = distributed.Client(scheduler_file=str(file), set_as_default=False, timeout=120)
        self.client = stack.enter_context(client)
        self.address = client.scheduler.address

    def start_process(self, *arguments):
        process = subprocess.Popen(
            [sys.executable, "-m", "dask", *map(str, arguments), *self.options],
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            cwd=self.directory,
            stderr=subprocess.DEVNULL,
        )
        self.stack.callback(process.wait)
        self.stack.callback(process.kill)
        return process

    def ensure_workers(self, count):
        self.workers = [worker for worker in self.workers if worker.poll() is None]
        while len(self.workers) < count:
            self.workers.append(
                self.start_process("worker", self.address, "--nthreads", 1, "--no-nanny")
            )
        self.client.wait_for_workers(count, timeout=120)


@pytest.fixture(scope="module")
def processes(tmp_path_factory):
    with ExitStack() as stack, pytest.MonkeyPatch.context() as patch:
        patch.setattr(halving, "BASE_BUDGET_SECONDS", 1.0)
        processes = LocalProcesses(stack, tmp_path_factory.mktemp("cluster"))
        processes.ensure_workers(2)
        yield processes


@pytest.fixture(scope="module")
def local(processes):
    return compare(make_customers(), models=MODELS)


def assert_same(result, expected):
    boards = (drop_timings(each.leaderboard) for each in (result, expected))
    pd.testing.assert_frame_equal(*boards, check_exact=True)
    rows = make_customers(seed=1)
    assert np.array_equal(result.model.predict_proba(rows), expected.model.predict_proba(rows))


def get_location(shared, task):
    time.sleep(0.02)
    return os.getpid(), id(shared), get_thread_count()


def sleep_cancellably(shared, task):
    for _ in range(3000):
        raise_if_cancelled()
        time.sleep(0.01)


def test_a_comparison_gives_the_local_leaderboard_and_model(processes, local):
    assert_same(compare(make_customers(), models=MODELS, scheduler=processes.client), local)
    names = processes.client.run(lambda dask_worker: list(dask_worker.plugins))
    assert "hedgerow" not in str(names)


def test_data_reaches_each_worker_once_and_tasks_keep_to_one_thread(processes):
    data = np.arange(1000)
    with cluster.connect(processes.address) as workers, workers.open_backend(data) as backend:
        jobs = [make_batch_job([Task(get_location, None)] * 8) for _ in range(3)]
        seen = {location for results in run_jobs(jobs, backend) for location in results}
    assert sorted(pid for pid, _, _ in seen) == sorted(worker.pid for worker in processes.workers)
    assert {threads for _, _, threads in seen} == {1}


@pytest.mark.parametrize(
    "model",
    [
        hedgerow.RandomForestClassifier(20, random_state=0),
        hedgerow.BaggingClassifier(random_state=0),
        hedgerow.SVC(),
        hedgerow.OutputCodeClassifier(hedgerow.AdaBoostClassifier(n_estimators=5), code_size=1),
    ],
    ids=lambda model: type(model).__name__,
)
def test_one_fit_is_spread_and_is_the_same(processes, model):
    X, y = load_digits(return_X_y=True)
    method = "predict_proba" if hasattr(model, "predict_proba") else "decision_function"
    expected = getattr(model.fit(X, y), method)(X[:100])
    with (
        cluster.connect(processes.client) as workers,
        distributed.get_task_stream(processes.client) as stream,
        use_executor(workers),
    ):
        model.fit(X, y)
    assert len(stream.data) > 1
    assert np.array_equal(getattr(model, method)(X[:100]), expected)


def test_the_commands_train_and_score_a_partitioned_data_set(processes, tmp_path):
    table, (data, parts, model) = make_customers(), (tmp_path / n for n in ("t.csv", "parts", "m"))
    table.to_csv(data, index=False)
    parts.mkdir()
    for number in range(3):
        table[100 * number : 100 * number + 100].to_parquet(parts / f"{number}.parquet")
    remote = "--scheduler", processes.address
    assert run_command("train", data, "--model", "forest", "--out", model, *remote).exit_code == 0
    printed = run_command("predict", model, parts, *remote).stdout
    assert len(printed.splitlines()) == 301
    assert printed == run_command("predict", model, data).stdout


def test_a_deadline_frees_the_workers(processes):
    with cluster.connect(processes.client) as workers:
        with pytest.raises(CancelledError), cancel_after(1):
            workers(sleep_cancellably, None, list(range(40)))
        with cancel_after(20):  # each task would take 30 seconds
            assert len(workers(get_location, None, [0, 1])) == 2


def test_another_version_and_an_absent_scheduler_are_refused(processes, monkeypatch):
    monkeypatch.setattr(cluster, "__version__", "9.9")
    with pytest.raises(ValueError, match=r"worker at .* but it needs version 9\.9"):
        compare(make_customers(), scheduler=processes.client)
    monkeypatch.setattr(cluster, "CONNECT_TIMEOUT_SECONDS", 0.5)
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        outcome = run_command(
            "compare", "--scheduler", f"tcp://127.0.0.1:{unused.getsockname()[1]}"
        )
    assert outcome.exit_code == 1
    assert "No Dask scheduler answers" in outcome.stderr


def test_workers_that_are_paused_for_memory_give_an_error(processes, monkeypatch):
    def set_status(name, dask_worker):
        dask_worker.memory_manager.memory_pause_fraction = False  # or it would resume at once
        dask_worker.status = distributed.Status[name]

    monkeypatch.setattr(cluster, "PAUSED_TIMEOUT_SECONDS", 0.5)
    monkeypatch.setattr(cluster, "HEALTH_CHECK_INTERVAL_SECONDS", 0.1)
    try:
        with cluster.connect(processes.client) as workers:
            processes.client.run(set_status, "paused")
            with pytest.raises(ValueError, match="near its memory limit"):
                workers(get_location, None, [0, 1])
        monkeypatch.setattr(cluster, "CONNECT_TIMEOUT_SECONDS", 0.5)
        with pytest.raises(ValueError, match="near its memory limit"):
            compare(make_customers(), models="tree", scheduler=processes.client)
    finally:
        processes.client.run(set_status, "running")


def test_a_worker_that_is_killed_costs_only_its_tasks(processes, local):
    def kill_when_busy():
        while not any(processes.client.processing().values()):
            time.sleep(0.01)
        processes.workers[0].kill()

    threading.Thread(target=kill_when_busy, daemon=True).start()
    result = compare(make_customers(), models=MODELS, scheduler=processes.address)
    assert len(processes.client.nthreads()) == 1
    assert_same(result, local)
