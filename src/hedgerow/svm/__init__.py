"""Support vector machines.

`SVC` fits a `KernelExpansion`: `gram` computes kernel values, and `dual` solves the dual problems.
`LinearSVC` fits a `LinearModel` with the solvers in `linear`.
"""

from hedgerow.svm.linear_svc import LinearSVC
from hedgerow.svm.svc import SVC

__all__ = ["SVC", "LinearSVC"]
