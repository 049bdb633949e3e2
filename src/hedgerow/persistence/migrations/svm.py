"""Format 1 held the SVMs' attributes in scikit-learn's layout, and format 2 holds fitted states."""

import numpy as np
from scipy import sparse

from hedgerow._utils.state_checks import check_state
from hedgerow.persistence.record import ModelRecord


def _convert_linear_svc(record: ModelRecord) -> None:
    if state := record.state:
        fields = {"coef": state.pop("coef_"), "intercept": state.pop("intercept_")}
        state["linear_model_"] = ModelRecord("LinearModel", state=fields)


def _convert_svc(record: ModelRecord) -> None:
    state = record.state
    if not state:
        return
    params = record.params
    n_classes = len(state["classes_"])
    dual_coef = sparse.coo_array(state.pop("dual_coef_")).astype(np.float64)
    classifier_indices, support_positions = dual_coef.coords
    n_support_vectors = len(state["support_"])
    check_state(dual_coef.shape[1] == n_support_vectors, "dual_coef_ has the wrong shape")
    state["multi_class_"] = params["multi_class"] if n_classes > 2 else "ovr"
    if state["multi_class_"] == "ovo":
        # Each support vector had a row for each class other than its own.
        check_state(dual_coef.shape[0] == n_classes - 1, "dual_coef_ has the wrong shape")
        class_ends = np.cumsum(state["n_support_"])
        own_classes = np.searchsorted(class_ends, support_positions, side="right")
        first = np.minimum(own_classes, classifier_indices)
        second = np.maximum(own_classes, classifier_indices + 1)
        classifier_indices = first * (2 * n_classes - first - 3) // 2 + second - 1
    shape = n_support_vectors, len(state["intercept_"])
    state.pop("coef_", None)
    state["calibrator_"] = None
    state["kernel_expansion_"] = ModelRecord(
        "KernelExpansion",
        state={
            "kernel": params["kernel"],
            "gamma": state.pop("gamma_"),
            "degree": params["degree"],
            "coef0": float(params["coef0"]),
            "support_vectors": state.pop("support_vectors_"),
            "support_indices": state.pop("support_"),
            "dual_coef": sparse.csr_array(
                (dual_coef.data, (support_positions, classifier_indices)), shape
            ),
            "intercept": state.pop("intercept_"),
            "tol": float(params["tol"]),
        },
    )


CONVERTERS = {"LinearSVC": _convert_linear_svc, "SVC": _convert_svc}
