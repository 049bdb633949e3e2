"""Model files that are well formed, checksums included, but have one invalid value."""

import io
import json
import math
import zipfile

import numpy as np

DELETED = object()
INVALID_VALUES = [None, -1, 0, 2**31 - 1, 10**30, 0.5, 1e308, "x", True, [], [[0]], np.zeros(3)]
TYPE_KEYS = {1: "is", 2: "type"}
DTYPE_KEYS = {1: "type", 2: "dtype"}


def read_document(path):
    """Return a file's JSON document, with its arrays inline."""
    with zipfile.ZipFile(path) as archive:
        text = archive.read("model.json")
        stream = io.BytesIO(archive.read("arrays.bin"))
    version = json.loads(text)["version"]

    def read_array(node):
        if node.get(TYPE_KEYS[version]) != "array":
            return node
        dtype = np.dtype(node[DTYPE_KEYS[version]])
        content = stream.read(math.prod(node["shape"]) * dtype.itemsize)
        return np.frombuffer(content, dtype).reshape(node["shape"])

    return json.loads(text, object_hook=read_array)


def write_document(document, path, compression=zipfile.ZIP_STORED):
    version = min(document["version"], max(TYPE_KEYS))
    contents = []

    def describe_array(array):
        contents.append(array.tobytes())
        return {
            TYPE_KEYS[version]: "array",
            DTYPE_KEYS[version]: array.dtype.str,
            "shape": array.shape,
        }

    with zipfile.ZipFile(path, "w", compression) as archive:
        archive.writestr("model.json", json.dumps(document, default=describe_array))
        archive.writestr("arrays.bin", b"".join(contents))
    return path


def _iter_invalid_arrays(array):
    yield from (array.ravel()[:0], array[None], array.T, array[::-1] if array.ndim else array)
    for axis in range(array.ndim):
        yield array.take(range(array.shape[axis] - 1), axis)
        yield array.take([], axis)
        yield np.concatenate([array, array], axis)
    if array.dtype.kind == "U" or not array.size:
        return
    with np.errstate(all="ignore"):
        yield from [array.astype(code) for code in ("u1", "i8", "f4", "f8") if code != array.dtype]
    yield np.zeros_like(array)
    if array.dtype.kind == "f":
        values = [np.nan, np.inf, -1, np.finfo(array.dtype).max]
    elif array.dtype.kind == "b":
        values = [True, False]
    else:
        limits = np.iinfo(array.dtype)
        past_end = min(int(array.max()) + 1, limits.max)
        values = [0, max(-1, limits.min), limits.min, limits.max, past_end]
    for value in values:
        for index in {0, array.size // 2, array.size - 1}:
            modified = array.copy()
            modified.flat[index] = value
            yield modified


def _iter_invalid_values(node, type_key):
    yield from (*INVALID_VALUES, DELETED)
    if isinstance(node, np.ndarray):
        yield from _iter_invalid_arrays(node)
    elif isinstance(node, list):
        yield from (node[:-1], node + node[:1], node[::-1])
    elif isinstance(node, dict) and node.get(type_key) == "model":
        yield node | {"state": {}}
        yield node | {"class": "sklearn.Normalizer", "parameters": {}, "state": {}}
    elif isinstance(node, bool):
        yield not node
    elif isinstance(node, int | float):
        yield from (node + 1, node - 1, {type_key: "float", "value": "nan"})


def _iter_modified_children(node, type_key):
    if isinstance(node, dict):
        keys = [key for key in node if key not in (type_key, "class")]
    else:
        keys = sorted({0, len(node) - 1}) if isinstance(node, list) and node else []
    for key in keys:
        child = node[key]
        for value in (
            *_iter_invalid_values(child, type_key),
            *_iter_modified_children(child, type_key),
        ):
            modified = node.copy()
            modified[key] = value
            if value is DELETED:
                del modified[key]
            yield modified


def iter_tampered_documents(document):
    """Yield copies of `document` with one value changed. In a list, only the ends are changed."""
    for model in _iter_modified_children(document["model"], TYPE_KEYS[document["version"]]):
        yield document | {"model": model}
