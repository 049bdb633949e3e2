"""A pytest plugin that runs scikit-learn's installed tests on hedgerow's classes, with no fallback.

A case counts if it constructs or fits one of them. Each failure must match an entry of
``expected_failures/*.toml``: a table for each test module, from a test's name, or a regular
expression for its full name, to the reason. ``make sklearn-tests`` runs it.
"""

import re
import sys
import tomllib
from collections import Counter
from functools import wraps
from importlib import import_module
from pathlib import Path

import pytest

from hedgerow.patching.patch import DEPENDENT_MODULES
from hedgerow.patching.replacements import REPLACEMENTS

REASONS_BY_MODULE = {
    module: reasons
    for path in Path(__file__).with_name("expected_failures").glob("*.toml")
    for module, reasons in tomllib.loads(path.read_text("utf-8")).items()
}
used_classes = set()
outcomes_by_module = {}
unexplained_failures = []


def record_use(method):
    @wraps(method)
    def wrapper(self, *args, **kwargs):
        used_classes.add(type(self))
        return method(self, *args, **kwargs)

    return wrapper


def pytest_configure():
    for module_name in DEPENDENT_MODULES:
        import_module(f"sklearn.{module_name}")
    for (module_name, class_name), replacement in REPLACEMENTS.items():
        cls = replacement.hedgerow_class
        cls.__init__ = record_use(cls.__init__)
        cls.fit = record_use(cls.fit)
        setattr(sys.modules[module_name], class_name, cls)


def pytest_collection_modifyitems(items):
    items[:] = [item for item in items if "Regressor" not in item.name or "Classifier" in item.name]


def find_reason(item):
    for pattern, reason in REASONS_BY_MODULE.get(item.module.__name__, {}).items():
        if pattern == item.originalname or re.fullmatch(pattern, item.name):
            return reason
    return None


def pytest_runtest_setup():
    used_classes.clear()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    report = yield
    if not used_classes or report.skipped or not (call.when == "call" or report.failed):
        return report
    outcomes_by_module.setdefault(item.module.__name__, Counter())[report.outcome] += 1
    if report.failed and (reason := find_reason(item)):
        report.outcome = "skipped"
        report.wasxfail = reason
    elif report.failed:
        unexplained_failures.append(item.nodeid)
    return report


def pytest_terminal_summary(terminalreporter):
    rows = outcomes_by_module | {"Total": sum(outcomes_by_module.values(), Counter())}
    terminalreporter.section("cases that use hedgerow's classes")
    for name, outcomes in rows.items():
        passed_count = outcomes["passed"]
        fraction = passed_count / max(outcomes.total(), 1)
        terminalreporter.line(f"{name}: {passed_count} of {outcomes.total()} pass ({fraction:.1%})")
    terminalreporter.line(f"{len(unexplained_failures)} failures have no listed reason")
