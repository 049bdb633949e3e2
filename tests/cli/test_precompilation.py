"""The worker processes that compile kernels."""

import pytest

from hedgerow.cli import precompilation
from hedgerow.cli.precompilation_jobs import JOBS


@pytest.fixture
def marker_path(monkeypatch, tmp_path):
    path = tmp_path / "cache" / "marker"
    monkeypatch.setattr(precompilation, "_get_marker_path", lambda: path)
    monkeypatch.setattr(precompilation, "COMPARISON_JOBS", ("neural-net",))
    monkeypatch.setattr(precompilation, "get_thread_count", lambda n_jobs: n_jobs)
    return path


def test_every_job_is_run_by_some_worker():
    assert sorted(JOBS) == sorted(precompilation.COMPARISON_JOBS + precompilation.OTHER_JOBS)


def test_the_jobs_of_a_comparison_run_once(marker_path):
    with precompilation.precompile_comparison(2, wait=True):
        assert marker_path.exists()
    assert precompilation._start_workers(2) == []


def test_a_comparison_that_ends_first_stops_its_workers(marker_path):
    with pytest.raises(KeyboardInterrupt), precompilation.precompile_comparison(2, wait=False):
        raise KeyboardInterrupt
    assert not marker_path.exists()  # so the next comparison starts them again


def test_no_worker_starts_without_a_cache(marker_path):
    marker_path.parent.write_text("a file, so that not even root can make the directory")
    assert precompilation._start_workers(2) == []
