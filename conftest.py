import os
import signal
from pathlib import Path

import pytest

from hedgerow._utils import threads

os.environ["MLFLOW_DISABLE_TELEMETRY"] = "true"  # an example in the manual imports it

pytest_plugins = ["tests.io.fixtures", "tests.detection.fixtures"]


@pytest.fixture(scope="session")
def data_directory():
    """The public data sets, which are kept beside the project and not in it."""
    directory = Path(__file__).resolve().parents[1] / "shared" / "data"
    if not directory.is_dir():
        pytest.skip("../shared/data is absent")
    return directory


@pytest.fixture
def five_cores(monkeypatch):
    """Divide work among five threads, however many cores the machine has."""
    process = threads._get_process_state()
    monkeypatch.setattr(process, "cpu_count", 5)
    monkeypatch.setattr(process, "default_budget", threads.ThreadBudget(5))


@pytest.fixture(scope="session", autouse=True)
def _ctrl_c_interrupts():
    """A run that a shell started in the background ignores Ctrl-C, and several tests send one."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
