"""The kernel cache, tested in new processes that import a small package."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from numba import int64

from hedgerow._jit import cache
from hedgerow._jit.compiler import kernel

OUTER = """
from hedgerow._jit.compiler import kernel
from hedgerow._jit.span import span
from toy.inner import add_step

@kernel
def increment_first(values):
    return add_step(span(values, 0)[0])

@kernel
def read_past_end(values):
    return span(values, 0)[len(values)]
"""
INNER = """
from hedgerow._jit.compiler import kernel
from toy.constants import STEP

@kernel(internal=True)
def add_step(value):
    return value + STEP
"""
PROGRAM = """
import numpy as np
from toy.outer import increment_first, read_past_end
print(increment_first(np.ones(1)), increment_first(np.ones(1, np.int32)))
try:
    read_past_end(np.ones(2)[:1])
except IndexError:
    print("checked")
"""


@pytest.fixture
def run_program(tmp_path):
    (tmp_path / "toy").mkdir()
    for name, source in {"outer": OUTER, "inner": INNER, "constants": "STEP = 1"}.items():
        (tmp_path / "toy" / f"{name}.py").write_text(source)

    def run_process(**variables):
        variables = {
            "NUMBA_CACHE_DIR": str(tmp_path / "cache"),
            "NUMBA_BOUNDSCHECK": "0",
            **variables,
        }
        command = [sys.executable, "-B", "-c", PROGRAM]
        env = os.environ | variables
        process = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
        assert process.returncode == 0, process.stderr
        return process.stdout.split(), process.stderr.count("compiling")

    return run_process


def test_code_is_compiled_once_and_again_after_any_change(run_program, tmp_path):
    assert run_program() == (["2.0", "2"], 1)
    entries = set(tmp_path.glob("cache/*/*"))
    assert run_program() == (["2.0", "2"], 0)
    assert set(tmp_path.glob("cache/*/*")) == entries

    (tmp_path / "toy" / "constants.py").write_text("STEP = 5")  # two imports from the kernel
    assert run_program() == (["6.0", "6"], 1)
    assert run_program(NUMBA_BOUNDSCHECK="1") == (["6.0", "6", "checked"], 1)

    for entry in tmp_path.glob("cache/*/*"):
        entry.write_bytes(entry.read_bytes()[:100])
    assert run_program() == (["6.0", "6"], 1)


def test_an_entry_is_locked_only_while_it_is_missing(monkeypatch, tmp_path):
    monkeypatch.setattr(cache.config, "CACHE_DIR", str(tmp_path))
    add_one = kernel(lambda value: value + 1)
    entry = (int64,), add_one.targetctx.codegen()
    with ThreadPoolExecutor(1) as pool:
        with add_one._cache.lock_missing_entry(*entry):  # as another process would
            result = pool.submit(add_one, 1)
            with pytest.raises(TimeoutError):
                result.result(timeout=0.5)
        assert result.result() == 2
    with add_one._cache.lock_missing_entry(*entry):
        assert not list(tmp_path.glob("*/*.lock"))


def test_kernels_work_when_the_cache_cannot_be_written(run_program, tmp_path):
    (tmp_path / "cache").write_text("a file, so that not even root can make the directory")
    assert run_program() == (["2.0", "2"], 1)


def test_a_zeroed_block_in_a_cache_file_causes_a_recompilation(run_program, tmp_path):
    run_program()
    for entry in tmp_path.glob("cache/*/*"):
        content = bytearray(entry.read_bytes())
        content[200:700] = bytes(500)
        entry.write_bytes(content)
    assert run_program() == (["2.0", "2"], 1)


def test_kernels_work_without_a_home_directory(monkeypatch):
    def raise_no_home(_):
        raise RuntimeError("Could not determine home directory.")

    monkeypatch.setattr(cache, "user_cache_path", raise_no_home)
    monkeypatch.setattr(cache.config, "CACHE_DIR", "")
    assert kernel(lambda value: value + 1)(1) == 2
