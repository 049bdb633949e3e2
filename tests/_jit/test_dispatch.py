import numpy as np

from hedgerow._jit.compiler import kernel
from hedgerow._jit.dispatch import MonomorphicKernel


@kernel
def sum_scaled_values(values, factor):
    total = 0.0
    for value in values:
        total += factor * value
    return total


def test_every_call_reads_its_own_arguments():
    monomorphic = MonomorphicKernel(sum_scaled_values)
    assert [monomorphic.call(np.ones(size), 2.0) for size in (3, 0, 5)] == [6, 0, 10]
