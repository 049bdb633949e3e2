"""The loops of one step of `hedgerow.svm.linear.proximal_newton`. A slack is 1 - y·Xw."""

from hedgerow._jit.compiler import kernel
from hedgerow._typing import FloatArray, IntArray
from hedgerow.svm.linear.row_operations import add_row, multiply_row, shuffle_prefix

OVER_RELAXATION = 1.5  # steps beyond the optimum save epochs if columns are nearly dependent
MAX_HALVINGS = 40  # of a step, after which any improvement is below the rounding error


@kernel(fastmath=True)
def compute_objective_bounds(
    costs: FloatArray,
    slacks: FloatArray,
    descent: FloatArray,
    w: FloatArray,
    violations: FloatArray,
) -> tuple[float, float]:
    """Return the objective and a lower bound on its minimum, and fill each weight's violation.

    `descent` is the negative gradient of the loss. The bound is the dual objective at the current
    dual variables, scaled down to be feasible.
    """
    loss = dual_sum = 0.0
    for i in range(len(costs)):
        slack = max(slacks[i], 0.0)
        loss += costs[i] * slack * slack
        dual_sum += 2 * costs[i] * slack
    penalty = 0.0
    max_slope = 1.0
    for j in range(len(w)):
        slope = descent[j] if w[j] > 0 else -descent[j]
        violations[j] = abs(slope - 1) if w[j] != 0 else max(abs(slope) - 1, 0.0)
        penalty += abs(w[j])
        max_slope = max(max_slope, abs(slope))
    return penalty + loss, (dual_sum - loss / max_slope) / max_slope


@kernel
def gather_scaled_columns(
    csc_arrays: tuple[FloatArray, IntArray, IntArray],
    columns: IntArray,
    row_scales: FloatArray,
    out: tuple[FloatArray, IntArray, IntArray],
    squared_norms: FloatArray,
) -> None:
    """Copy `columns` of a CSC matrix to `out`, times `row_scales`, and fill their squared norms.

    Zeros are omitted. Requires capacity in `out` for all values of those columns.
    """
    data, indices, indptr = csc_arrays
    out_data, out_indices, out_indptr = out
    nnz = out_indptr[0] = 0
    for j in range(len(columns)):
        squared_norms[j] = 0.0
        for k in range(indptr[columns[j]], indptr[columns[j] + 1]):
            value = data[k] * row_scales[indices[k]]
            out_data[nnz] = value
            out_indices[nnz] = indices[k]
            squared_norms[j] += value * value
            nnz += value != 0
        out_indptr[j + 1] = nnz


@kernel
def run_coordinate_descent(
    data: FloatArray, indices: IntArray | None, indptr: IntArray, order: IntArray, max_visits: int,
    tol: float, diagonal: FloatArray, descent: FloatArray, w: FloatArray, product: FloatArray,
) -> bool:  # fmt: skip
    """Minimize ‖w‖₁ - descent·δ + ½ δ·Hδ one weight at a time, where δ is the change in `w`.

    Returns whether a full epoch's total violation fell to `tol` within `max_visits`. Zero weights
    are skipped until the others converge. A dense matrix is H itself, and `product` is Hδ. A sparse
    one is A, with H = AAᵀ, and `product` is Aᵀδ. Requires that `order` is a permutation of the
    weights' indices, and that `diagonal` is H's and is positive.
    """
    n_active = len(order)
    remaining_visits = max_visits
    while remaining_visits > 0:
        shuffle_prefix(order, n_active, remaining_visits)
        total_violation = 0.0
        n_nonzero = 0
        for k in range(n_active):
            j = order[k]
            hessian_term = (
                product[j] if indices is None else multiply_row(data, indices, indptr, j, product)
            )
            unpenalized = w[j] * diagonal[j] + descent[j] - hessian_term
            new_w = (max(unpenalized - 1, 0.0) + min(unpenalized + 1, 0.0)) / diagonal[j]
            if new_w != w[j]:
                total_violation += abs(new_w - w[j]) * diagonal[j]
                relaxed_w = w[j] + OVER_RELAXATION * (new_w - w[j])
                if relaxed_w * new_w > 0 and w[j] * new_w > 0:
                    new_w = relaxed_w
                add_row(data, indices, indptr, j, new_w - w[j], product)
                w[j] = new_w
            order[k], order[n_nonzero] = order[n_nonzero], j
            n_nonzero += new_w != 0
        if total_violation <= tol and n_active == len(order):
            return True
        remaining_visits -= n_active
        n_active = n_nonzero if n_nonzero and total_violation > tol else len(order)
    return False


@kernel(fastmath=True)
def find_step_length(
    costs: FloatArray,
    slacks: FloatArray,
    margin_changes: FloatArray,
    w: FloatArray,
    direction: FloatArray,
) -> float:
    """Return the first of 1, ½, ¼... at which `direction` decreases the objective, or else 0.

    A full step would subtract `margin_changes` from `slacks`.
    """
    step = 1.0
    for _ in range(MAX_HALVINGS):
        decrease = 0.0
        for j in range(len(w)):
            decrease += abs(w[j]) - abs(w[j] + step * direction[j])
        for i in range(len(costs)):
            old_slack = max(slacks[i], 0.0)
            new_slack = max(slacks[i] - step * margin_changes[i], 0.0)
            decrease += costs[i] * (old_slack - new_slack) * (old_slack + new_slack)
        if decrease > 0:
            return step
        step /= 2
    return 0.0
