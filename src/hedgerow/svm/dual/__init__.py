"""The solver of `SVC`'s dual problems.

From the top down: `multiclass` builds the binary problems and schedules them, `decomposition`
reduces a large problem to working sets, `direct` allocates for a small problem or a working set,
and `smo` optimizes it. `problem` defines the notation and the optimality conditions.
"""
