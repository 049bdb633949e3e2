"""Conversion between a model and a tree of JSON values.

Numbers, strings, None and lists represent themselves. Any other value is a JSON object whose "type"
names its type. The bytes of the arrays form one stream, in the order in which the tree lists them.
"""

import dataclasses
import math
import sys
from typing import IO, Any

import numpy as np
from scipy import sparse

from hedgerow._typing import Array
from hedgerow._utils.state_checks import check_state
from hedgerow.base import FittedState, Model
from hedgerow.persistence.migrations import migrate_record
from hedgerow.persistence.record import COMMON_ATTRIBUTES, OUTPUT_CONTAINER_KEY, ModelRecord
from hedgerow.persistence.registry import find_class
from hedgerow.persistence.sklearn_adapters import ADAPTERS

NUMERIC_DTYPE_CODES = {np.dtype(code).newbyteorder("<").str for code in "?bBhHiIqQefd"}
MAX_AXIS_LENGTH = 2**31 - 1
MAX_DIMENSIONS = 8
READ_CHUNK_BYTES = 1 << 20  # small enough to stay in the cache while its checksum is computed

Scalar = bool | int | float | str | None


def is_string_list(values: list[Any]) -> bool:
    """Return whether `values` are all strings, as a long vocabulary is, and need no conversion."""
    return set(map(type, values)) == {str}


def _make_record(model: Any) -> ModelRecord:
    cls: Any = getattr(type(model), "hedgerow_class", type(model))  # see `hedgerow.patching`
    is_own_class = isinstance(model, Model | FittedState)
    class_name = cls.__name__ if is_own_class else f"sklearn.{cls.__name__}"
    if cls is not find_class(class_name):
        raise ValueError(
            f"A model file can't hold {cls.__module__.partition('.')[0]}'s {cls.__name__}. "
            "Use hedgerow's own estimators, or pickle this one."
        )
    if dataclasses.is_dataclass(model):
        names = [field.name for field in dataclasses.fields(model) if field.init]
        return ModelRecord(class_name, state={name: getattr(model, name) for name in names})
    if is_own_class:
        params = model.get_params(deep=False)
        # A property is derived from other state, unless the class lists it as serialized.
        names = [name for name in COMMON_ATTRIBUTES if name in vars(model)]
        names += [name for name in model._serialized_attributes if hasattr(model, name)]
        state = {name: getattr(model, name) for name in names}
    else:
        adapter = ADAPTERS[type(model).__name__]
        params = adapter.get_params(model)
        state = adapter.get_state(model)
    # scikit-learn has no public getter for what `set_output` chose.
    if state and (container := getattr(model, "_sklearn_output_config", {}).get("transform")):
        state[OUTPUT_CONTAINER_KEY] = container
    return ModelRecord(class_name, params, state)


class ModelSerializer:
    """Converts a model to JSON values, and collects the bytes of its `arrays`."""

    def __init__(self) -> None:
        self.arrays: list[Array] = []

    def serialize_model(self, model: Any) -> dict[str, Any]:
        """Return the JSON object of an estimator or a `FittedState`."""
        record = _make_record(model)

        def serialize_items(items: dict[str, Any]) -> dict[str, Any]:
            return {
                name: self._serialize_value(value, f"{type(model).__name__}'s {name}")
                for name, value in items.items()
            }

        return {
            "type": "model",
            "class": record.class_name,
            "parameters": serialize_items(record.params),
            "state": serialize_items(record.state),
        }

    def _serialize_value(self, value: Any, location: str) -> Any:
        """Return the JSON value of a parameter or attribute, which errors call `location`."""
        if isinstance(value, np.generic):
            value = value.item()
        if isinstance(value, float) and not math.isfinite(value):
            return {"type": "float", "value": str(value)}
        if isinstance(value, Scalar):
            return value
        if isinstance(value, list):
            if is_string_list(value):
                return value
            return [self._serialize_value(item, location) for item in value]
        if isinstance(value, tuple | range):
            return {"type": "tuple", "items": self._serialize_value(list(value), location)}
        if isinstance(value, slice):
            bounds = [value.start, value.stop, value.step]
            return {"type": "slice", "items": self._serialize_value(bounds, location)}
        if isinstance(value, type) and issubclass(value, np.number | int | float):
            return {"type": "dtype", "dtype": np.dtype(value).newbyteorder("<").str}
        if isinstance(value, dict):
            pairs = [list(item) for item in value.items()]
            return {"type": "dict", "items": self._serialize_value(pairs, location)}
        if sparse.issparse(value):
            matrix = sparse.csr_array(value)
            parts = self._serialize_value([matrix.data, matrix.indices, matrix.indptr], location)
            return {"type": "csr", "shape": list(map(int, matrix.shape)), "parts": parts}
        if not isinstance(value, type):
            if isinstance(value, FittedState) or hasattr(value, "get_params"):
                return self.serialize_model(value)
            if hasattr(value, "__array__"):
                return self._serialize_array(np.asarray(value), location)
        raise ValueError(f"A model file can't hold {location}, which is a {type(value).__name__}.")

    def _serialize_array(self, array: Array, location: str) -> dict[str, Any]:
        if array.dtype == object and array.ndim == 1:
            return {"type": "objects", "items": self._serialize_value(array.tolist(), location)}
        dtype = array.dtype.newbyteorder("<")
        if dtype.str not in NUMERIC_DTYPE_CODES and dtype.kind != "U":
            raise ValueError(f"A model file can't hold {location}, which is an array of {dtype}.")
        self.arrays.append(np.ascontiguousarray(array, dtype).reshape(-1).view(np.uint8))
        return {"type": "array", "dtype": dtype.str, "shape": list(array.shape)}


class ModelDeserializer:
    """Converts untrusted JSON values, and a `stream` of `size` array bytes, to current records."""

    def __init__(self, stream: IO[bytes], size: int, version: int) -> None:
        self.stream = stream
        self.remaining_bytes = size
        self.version = version

    def deserialize_value(self, node: Any) -> Any:
        """Return the value of `node`, with a `ModelRecord` for each model."""
        if self.version == 1 and isinstance(node, dict):
            node = node | {"type": node.get("is"), "dtype": node.get("type")}
        match node:
            case list() if is_string_list(node):
                return node
            case list():
                return [self.deserialize_value(item) for item in node]
            case {"type": "float", "value": "nan" | "inf" | "-inf" as text}:
                return float(text)
            case {"type": "tuple", "items": list(items)}:
                return tuple(self.deserialize_value(items))
            case {"type": "slice", "items": [_, _, _] as items}:
                return slice(*self.deserialize_value(items))
            case {"type": "dtype", "dtype": str(code)} if code in NUMERIC_DTYPE_CODES:
                return np.dtype(code).type
            case {"type": "dict", "items": list(items)}:
                return dict(self.deserialize_value(items))
            case {"type": "objects", "items": list(items)}:
                return np.fromiter(self.deserialize_value(items), object, len(items))
            case {"type": "array", "dtype": str(dtype), "shape": list(shape)}:
                return self._read_array(dtype, _validate_shape(shape))
            case {"type": "csr", "shape": [_, _] as shape, "parts": [_, _, _] as parts}:
                return _make_csr(_validate_shape(shape), *self.deserialize_value(parts))
            case {"type": "model", "class": str(name), "parameters": params, "state": state}:
                record = ModelRecord(name, self._read_items(params), self._read_items(state))
                if self.version == 1:
                    migrate_record(record)
                return record
        check_state(isinstance(node, Scalar), "it holds a value of an unknown type")
        return node

    def _read_items(self, items: dict[str, Any]) -> dict[str, Any]:
        return {name: self.deserialize_value(node) for name, node in items.items()}

    def _read_array(self, dtype_code: str, shape: tuple[int, ...]) -> Array:
        length = dtype_code[2:]
        is_string = dtype_code.startswith("<U") and length.isdecimal() and int(length) > 0
        is_allowed = is_string or dtype_code in NUMERIC_DTYPE_CODES
        check_state(is_allowed, f"an array can't have dtype {dtype_code!r}")
        dtype = np.dtype(dtype_code)
        self.remaining_bytes -= math.prod(shape) * dtype.itemsize
        check_state(self.remaining_bytes >= 0, "it describes more arrays than it holds")
        array = np.empty(shape, dtype)
        buffer = array.reshape(-1).view(np.uint8)
        for start in range(0, len(buffer), READ_CHUNK_BYTES):
            chunk = buffer[start : start + READ_CHUNK_BYTES]
            chunk.data[:] = self.stream.read(len(chunk))
        if dtype.kind == "b":
            check_state(buffer.max(initial=0) <= 1, "a boolean array is damaged")
        if is_string:
            check_state(buffer.view("<u4").max(initial=0) <= sys.maxunicode, "a string is damaged")
        return array.astype(dtype.newbyteorder("="), copy=False)


def _validate_shape(lengths: list[Any]) -> tuple[int, ...]:
    is_valid = all(type(length) is int and 0 <= length <= MAX_AXIS_LENGTH for length in lengths)
    check_state(is_valid and len(lengths) <= MAX_DIMENSIONS, "an array's shape is damaged")
    return tuple(lengths)


def _make_csr(shape: tuple[int, ...], data: Array, indices: Array, indptr: Array) -> Any:
    check_state(indices.dtype.kind == indptr.dtype.kind == "i", "sparse indices must be integers")
    is_sorted = (np.diff(indptr) >= 0).all()
    check_state(is_sorted and indptr[-1] == len(data), "a sparse matrix's indptr is damaged")
    matrix = sparse.csr_array((data, indices, indptr), shape)
    matrix.check_format()
    matrix.sum_duplicates()
    return matrix
