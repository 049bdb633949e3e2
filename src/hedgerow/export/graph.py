"""An ONNX graph that is built by writing array expressions.

Arithmetic is in float64, so the only rounding that matters is the model's own, which the converters
repeat with `Tensor.round_to_float32`.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import DTypeLike
from onnx import helper, numpy_helper

from hedgerow._utils.validation import is_exact_in_float32

OPSETS = {"": 18, "ai.onnx.ml": 3}
IR_VERSION = 8
MIN_COMPACTED_SIZE = 100  # of a constant that is stored as float32; a smaller one saves nothing

_CONSTANT_DTYPE_BY_KIND = {"f": np.float64, "i": np.int64, "u": np.int64, "b": bool}


def _get_element_type(dtype: DTypeLike) -> int:
    return helper.np_dtype_to_tensor_dtype(np.dtype(dtype))


class Graph:
    """The nodes, constants, inputs and outputs so far."""

    def __init__(self) -> None:
        self.nodes: list[Any] = []
        self.inputs: list[Any] = []
        self.outputs: list[Any] = []
        self._constants: dict[Any, Any] = {}  # by content, so that equal arrays are stored once

    def add_input(self, name: str, dtype: DTypeLike, width: int, description: str = "") -> Tensor:
        """Declare an input of shape (n, `width`). The dtype `object` means strings."""
        self.inputs.append(
            helper.make_tensor_value_info(name, _get_element_type(dtype), ["n", width], description)
        )
        return Tensor(self, name)

    def add_output(self, name: str, tensor: Tensor, dtype: DTypeLike, shape: Sequence[int]) -> None:
        """Declare `tensor` as an output of shape (n, *`shape`)."""
        self.nodes.append(helper.make_node("Identity", [tensor.name], [name]))
        self.outputs.append(
            helper.make_tensor_value_info(name, _get_element_type(dtype), ["n", *shape])
        )

    def add_constant(self, value: Any) -> Tensor:
        """Return `value` as a tensor. Floats become float64, and integers int64."""
        if isinstance(value, Tensor):
            return value
        array = np.asarray(value)
        array = array.astype(_CONSTANT_DTYPE_BY_KIND.get(array.dtype.kind, object))
        content = tuple(array.flat) if array.dtype == object else array.tobytes()
        key = array.dtype, array.shape, content
        if key not in self._constants:
            is_large = array.dtype == np.float64 and array.size >= MIN_COMPACTED_SIZE
            stored = array.astype(np.float32) if is_large and is_exact_in_float32(array) else array
            name = f"hedgerow/constant{len(self._constants)}"
            self._constants[key] = numpy_helper.from_array(stored, name)
        constant = self._constants[key]
        tensor = Tensor(self, constant.name)
        is_compacted = constant.data_type == _get_element_type(np.float32)
        return tensor.cast_to(np.float64) if is_compacted else tensor

    def add_node(
        self, operator: str, *inputs: Any, n_outputs: int = 1, **attributes: Any
    ) -> list[Tensor]:
        """Apply an ONNX operator to tensors or constants, and return its outputs."""
        input_names = [self.add_constant(value).name for value in inputs]
        names = [f"hedgerow/{operator}{len(self.nodes)}_{index}" for index in range(n_outputs)]
        self.nodes.append(helper.make_node(operator, input_names, names, **attributes))
        return [Tensor(self, name) for name in names]

    def build_model(self, **model_fields: Any) -> Any:
        """Return the `onnx.ModelProto`."""
        used_names = {name for node in self.nodes for name in node.input}
        constants = [each for each in self._constants.values() if each.name in used_names]
        graph = helper.make_graph(self.nodes, "hedgerow", self.inputs, self.outputs, constants)
        opsets = [helper.make_opsetid(*item) for item in OPSETS.items()]
        return helper.make_model(graph, opset_imports=opsets, ir_version=IR_VERSION, **model_fields)


def _make_operator(name: str, *, is_reflected: bool = False) -> Any:
    def apply_to_operands(tensor: Tensor, other: Any) -> Tensor:
        return apply_operator(name, *((other, tensor) if is_reflected else (tensor, other)))

    return apply_to_operands


@dataclass(frozen=True, eq=False)
class Tensor:
    """A value in a graph. Operators broadcast as in NumPy, but need operands of one dtype."""

    graph: Graph
    name: str

    __array_ufunc__ = None  # so that NumPy defers to the reflected operators
    __add__ = __radd__ = _make_operator("Add")
    __mul__ = __rmul__ = _make_operator("Mul")
    __sub__ = _make_operator("Sub")
    __rsub__ = _make_operator("Sub", is_reflected=True)
    __truediv__ = _make_operator("Div")
    __rtruediv__ = _make_operator("Div", is_reflected=True)
    __mod__ = _make_operator("Mod")
    __matmul__ = _make_operator("MatMul")
    __or__ = _make_operator("Or")
    __and__ = _make_operator("And")
    __lt__ = _make_operator("Less")
    __le__ = _make_operator("LessOrEqual")
    __gt__ = _make_operator("Greater")
    __ge__ = _make_operator("GreaterOrEqual")

    def apply(self, operator: str, *inputs: Any, **attributes: Any) -> Tensor:
        """Apply an ONNX operator to this tensor and further `inputs`."""
        return apply_operator(operator, self, *inputs, **attributes)

    def cast_to(self, dtype: DTypeLike) -> Tensor:
        """Convert to `dtype`."""
        return self.apply("Cast", to=_get_element_type(dtype))

    def round_to_float32(self) -> Tensor:
        """Return the nearest float32 numbers, still as float64."""
        return self.cast_to(np.float32).cast_to(np.float64)

    def add_axis(self, axis: int) -> Tensor:
        """Insert an axis of length 1."""
        return self.apply("Unsqueeze", [axis])

    def take_columns(self, indices: Any) -> Tensor:
        """Return ``self[:, indices]``."""
        return self.apply("Gather", np.asarray(indices, np.int64), axis=1)

    def sum_axis(self, axis: int, *, keepdims: bool = False) -> Tensor:
        """Return the sums along `axis`."""
        return self.apply("ReduceSum", [axis], keepdims=int(keepdims))

    def normalize_rows(self) -> Tensor:
        """Divide each row by its sum."""
        return self / self.sum_axis(1, keepdims=True)


def apply_operator(operator: str, *inputs: Any, **attributes: Any) -> Tensor:
    """Apply an ONNX operator of one output. At least one of `inputs` must be a tensor."""
    graph = next(value.graph for value in inputs if isinstance(value, Tensor))
    return graph.add_node(operator, *inputs, **attributes)[0]


def select_where(condition: Tensor, if_true: Any, if_false: Any) -> Tensor:
    """Return ``numpy.where(condition, if_true, if_false)``."""
    return apply_operator("Where", condition, if_true, if_false)


def lookup_rows(table: Any, indices: Tensor) -> Tensor:
    """Return ``table[indices]``."""
    return apply_operator("Gather", table, indices)


def lookup_codes(keys: Tensor, code_by_key: dict[Any, int], default: int) -> Tensor:
    """Map strings or int64 `keys` to int64 codes."""
    key_type = "strings" if isinstance(next(iter(code_by_key)), str) else "int64s"
    table = {f"keys_{key_type}": list(code_by_key), "values_int64s": list(code_by_key.values())}
    return keys.apply("LabelEncoder", domain="ai.onnx.ml", default_int64=default, **table)


def concatenate_columns(tensors: Sequence[Tensor]) -> Tensor:
    """Join tensors along their second axis."""
    return apply_operator("Concat", *tensors, axis=1)


def interpolate_columns(X: Tensor, knots: Sequence[Any], values: Sequence[Any]) -> Tensor:
    """Return ``numpy.interp(X[:, j], knots[j], values[j])`` for each column j of finite numbers."""
    n_knots = max(map(len, knots))
    xs, ys = (
        np.array([np.pad(row, (0, n_knots - len(row)), "edge") for row in rows])
        for rows in (knots, values)
    )
    slopes = np.divide(
        np.diff(ys), np.diff(xs), out=np.zeros_like(np.diff(ys)), where=np.diff(xs) > 0
    )
    # Segment i starts at knot i - 1. The first and the last are flat.
    starts = np.r_[0, np.arange(n_knots)]
    column_offsets = np.arange(len(xs)) * (n_knots + 1)
    segments = (X.add_axis(2) >= xs).cast_to(np.int64).sum_axis(2) + column_offsets
    x_start, y_start, slope = (
        lookup_rows(table.ravel(), segments)
        for table in (xs[:, starts], ys[:, starts], np.pad(slopes, ((0, 0), (1, 1))))
    )
    return slope * (X - x_start) + y_start
