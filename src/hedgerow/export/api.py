"""`to_onnx`."""

from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from sklearn.utils.validation import check_is_fitted

from hedgerow._typing import MatrixLike
from hedgerow.exceptions import InputError

if TYPE_CHECKING:
    import onnx


def to_onnx(model: Any, X: MatrixLike = None) -> "onnx.ModelProto":
    """Convert a fitted classifier of tables to ONNX, and check the result in ONNX Runtime.

    A pipeline of named columns takes one tensor of shape (n, 1) for each: numbers as float64 with
    NaN for missing, categories as strings with "" for missing, and dates as float64 seconds since
    1970, in UTC if the column had a time zone. Any other model takes the float64 matrix ``X``. The
    outputs are ``label``, of shape (n,), and ``probabilities``, of shape (n, n_classes). The input
    of a column with either name has an underscore appended.

    Parameters
    ----------
    model : classifier
        One of hedgerow's, alone or in a pipeline, such as one from `compare` or `load`.
    X : array-like or data frame, optional
        Rows to check the export on. By default they are synthetic.

    Raises
    ------
    ValueError
        If a step can't be exported, or a probability differs from the model's by more than 1e-4.

    Examples
    --------
    >>> from hedgerow import DecisionTreeClassifier
    >>> exported = to_onnx(DecisionTreeClassifier().fit([[0], [1]], ["low", "high"]))
    >>> [output.name for output in exported.graph.output]
    ['label', 'probabilities']
    """
    if not (find_spec("onnx") and find_spec("onnxruntime")):
        raise InputError("Exporting needs the packages onnx and onnxruntime, of the extra `onnx`.")
    from hedgerow.export.model import convert_model, get_column_types
    from hedgerow.export.verification import make_probe_rows, verify_export
    from hedgerow.inspection.inputs import convert_input

    check_is_fitted(model)
    column_types = get_column_types(model)
    onnx_model = convert_model(model, column_types)
    rows = make_probe_rows(model, column_types) if X is None else convert_input(model, X)
    verify_export(model, onnx_model, rows, column_types)
    return onnx_model
