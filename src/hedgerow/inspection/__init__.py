"""Why a model made a prediction: the evidence for one sample, and SHAP values."""

from hedgerow.inspection.api import explain
from hedgerow.inspection.explanation import Explanation
from hedgerow.inspection.shap.api import ShapValues, compute_shap_values

__all__ = ["Explanation", "ShapValues", "compute_shap_values", "explain"]
