import pytest

from hedgerow.comparison import halving


@pytest.fixture(autouse=True)
def small_budget(monkeypatch):
    monkeypatch.setattr(halving, "BASE_BUDGET_SECONDS", 0.5)
    monkeypatch.setattr(halving, "LARGE_SECONDS_PER_SAMPLE", 1e-4)
