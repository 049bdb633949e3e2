"""OpenCV's cascade files. Both formats are read, and the current one is written."""

import os
from collections.abc import Iterator
from itertools import count, islice
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, ParseError

import numpy as np
from defusedxml import ElementTree

from hedgerow._typing import IntArray, PathLike
from hedgerow._utils.files import write_atomically
from hedgerow._utils.state_checks import check_state
from hedgerow.detection.cascade import Cascade

MAX_FILE_BYTES = 64 << 20  # the largest of OpenCV's own cascades has 2.7 MB
HAAR_NODE_LENGTH = 4  # numbers: two children, a feature and a threshold
LBP_NODE_LENGTH = 11  # the same, with eight words of a subset instead of the threshold


class _Feature(NamedTuple):
    rectangles: list[list[float]]  # three of x, y, w, h, weight
    is_tilted: bool


class _Node(NamedTuple):
    children: list[float]
    leaves: list[float]
    feature: _Feature
    split: list[float]  # a threshold, or the eight words of a subset


class _Stage(NamedTuple):
    threshold: float
    trees: list[list[_Node]]


def read_xml(path: PathLike) -> Cascade:
    """Read and validate an untrusted cascade file."""
    try:
        is_small = os.path.getsize(path) <= MAX_FILE_BYTES
        check_state(is_small, f"it is over {MAX_FILE_BYTES >> 20} MB")
        storage = ElementTree.parse(path).getroot()
        check_state(storage.tag == "opencv_storage" and len(storage), "<opencv_storage> is missing")
        root = storage[0]
        if (size := root.find("size")) is not None:
            return _build_cascade(_parse_numbers(size, 2), list(_parse_legacy_stages(root)))
        window = [_parse_number(root, "width"), _parse_number(root, "height")]
        return _build_cascade(window, list(_parse_stages(root)))
    except (ParseError, LookupError, ValueError) as error:  # LookupError: an unknown encoding
        raise ValueError(f"{path} isn't a usable OpenCV cascade: {error}.") from error


def _get_child(parent: Element, tag: str) -> Element:
    child = parent.find(tag)
    if child is None:
        raise ValueError(f"<{tag}> is missing")
    return child


def _parse_numbers(element: Element, expected_count: int | None = None) -> list[float]:
    numbers = [float(token) for token in (element.text or "").split()]
    if expected_count not in (None, len(numbers)):
        raise ValueError(f"<{element.tag}> has {len(numbers)} numbers, not {expected_count}")
    return numbers


def _parse_number(parent: Element, tag: str) -> float:
    return _parse_numbers(_get_child(parent, tag), 1)[0]


def _get_item[Item](items: list[Item], index: float, description: str) -> Item:
    if not (index.is_integer() and 0 <= index < len(items)):
        raise ValueError(f"a node refers to {description} {index:g}, but there are {len(items)}")
    return items[int(index)]


def _parse_haar_feature(element: Element) -> _Feature:
    rectangles = [_parse_numbers(rectangle, 5) for rectangle in _get_child(element, "rects")]
    check_state(1 <= len(rectangles) <= 3, "a Haar feature must have one to three rectangles")
    is_tilted = element.find("tilted") is not None and _parse_number(element, "tilted") != 0
    return _Feature(rectangles + [[0.0] * 5] * (3 - len(rectangles)), is_tilted)


def _parse_lbp_feature(element: Element) -> _Feature:
    cell = _parse_numbers(_get_child(element, "rect"), 4)
    return _Feature([[*cell, 0], [0] * 5, [0] * 5], is_tilted=False)


def _parse_stages(root: Element) -> Iterator[_Stage]:
    feature_type = (_get_child(root, "featureType").text or "").strip()
    if feature_type == "HAAR":
        parse_feature, node_length = _parse_haar_feature, HAAR_NODE_LENGTH
    elif feature_type == "LBP":
        parse_feature, node_length = _parse_lbp_feature, LBP_NODE_LENGTH
    else:
        raise ValueError(f"its features are {feature_type[:20]!r}, not HAAR or LBP")
    features = [parse_feature(element) for element in _get_child(root, "features")]
    for stage in _get_child(root, "stages"):
        elements = _get_child(stage, "weakClassifiers")
        trees = [list(_parse_tree(element, features, node_length)) for element in elements]
        yield _Stage(_parse_number(stage, "stageThreshold"), trees)


def _parse_tree(element: Element, features: list[_Feature], node_length: int) -> Iterator[_Node]:
    """Yield the nodes of a tree. A child c is node c if it is positive, and otherwise leaf -c."""
    numbers = _parse_numbers(_get_child(element, "internalNodes"))
    check_state(len(numbers) % node_length == 0, "<internalNodes> ends inside a node")
    leaves = _parse_numbers(_get_child(element, "leafValues"), len(numbers) // node_length + 1)
    if len(numbers) == node_length:
        numbers[:2] = 0.0, -1.0  # OpenCV ignores a stump's children
    for start in range(0, len(numbers), node_length):
        left, right, feature_index, *split = numbers[start : start + node_length]
        yield _Node(
            [max(left, 0), max(right, 0)],
            [0 if child > 0 else _get_item(leaves, -child, "leaf") for child in (left, right)],
            _get_item(features, feature_index, "feature"),
            split,
        )


def _parse_legacy_stages(root: Element) -> Iterator[_Stage]:
    for stage in _get_child(root, "stages"):
        trees = [[_parse_legacy_node(node) for node in tree] for tree in _get_child(stage, "trees")]
        yield _Stage(_parse_number(stage, "stage_threshold"), trees)


def _parse_legacy_node(element: Element) -> _Node:
    children, leaves = [], []
    for side in "left", "right":
        is_leaf = element.find(f"{side}_val") is not None
        children.append(0 if is_leaf else _parse_number(element, f"{side}_node"))
        leaves.append(_parse_number(element, f"{side}_val") if is_leaf else 0)
    feature = _parse_haar_feature(_get_child(element, "feature"))
    return _Node(children, leaves, feature, [_parse_number(element, "threshold")])


def _to_int32(values: Any, description: str) -> IntArray:
    values = np.asarray(values, np.float64)
    is_int32 = (values == np.rint(values)) & (values >= -(2**31)) & (values < 2**31)
    check_state(is_int32.all(), f"{description} must be 32-bit integers")
    return values.astype(np.int32)


def _build_cascade(window: list[float], stages: list[_Stage]) -> Cascade:
    trees = [tree for stage in stages for tree in stage.trees]
    nodes = [node for tree in trees for node in tree]
    check_state(nodes, "it has no trees")
    rectangles = np.array([node.feature.rectangles for node in nodes])
    splits = np.array([node.split for node in nodes])
    is_lbp = splits.shape[1] > 1
    with np.errstate(over="ignore"):  # an overflow gives infinity, which `validate` rejects
        cascade = Cascade(
            window=_to_int32(window, "the window's sides"),
            stage_sizes=np.array([len(stage.trees) for stage in stages], np.int32),
            stage_thresholds=np.array([stage.threshold for stage in stages], np.float32),
            tree_sizes=np.array([len(tree) for tree in trees], np.int32),
            children=_to_int32([node.children for node in nodes], "children"),
            leaves=np.array([node.leaves for node in nodes], np.float32),
            rectangles=_to_int32(rectangles[..., :4], "a rectangle's position and size"),
            weights=rectangles[..., 4].astype(np.float32),
            tilted=np.array([node.feature.is_tilted for node in nodes]),
            thresholds=(np.zeros(len(nodes)) if is_lbp else splits[:, 0]).astype(np.float32),
            subsets=_to_int32(splits if is_lbp else np.zeros((0, 8)), "subsets"),
        )
    cascade.validate()
    return cascade


def write_xml(cascade: Cascade, path: PathLike) -> None:
    """Atomically write a cascade file that OpenCV can load."""
    with write_atomically(path) as temporary_path:
        temporary_path.write_text("\n".join(_format_lines(cascade)) + "\n", "ascii")


def _format_element(tag: str, *values: Any) -> str:
    """Return an XML element. A float32 prints as the shortest text that parses to it."""
    return f"<{tag}>{' '.join(map(str, values))}</{tag}>"


def _format_lines(cascade: Cascade) -> Iterator[str]:
    yield '<?xml version="1.0"?>\n<opencv_storage>\n<cascade type_id="opencv-cascade-classifier">'
    yield _format_element("stageType", "BOOST")
    yield _format_element("featureType", "LBP" if cascade.is_lbp else "HAAR")
    yield _format_element("height", cascade.window[1])
    yield _format_element("width", cascade.window[0])
    yield _format_element("stageParams", _format_element("maxWeakCount", cascade.stage_sizes.max()))
    n_categories = 256 if cascade.is_lbp else 0
    yield _format_element("featureParams", _format_element("maxCatCount", n_categories))
    yield _format_element("stageNum", len(cascade.stage_sizes))
    yield "<stages>"
    n_nodes = len(cascade.leaves)
    nodes_by_tree = iter(np.split(np.arange(n_nodes), np.cumsum(cascade.tree_sizes)))
    for n_trees, threshold in zip(cascade.stage_sizes, cascade.stage_thresholds, strict=True):
        count_element = _format_element("maxWeakCount", n_trees)
        yield f"<_>{count_element}{_format_element('stageThreshold', threshold)}<weakClassifiers>"
        yield from (_format_tree(cascade, nodes) for nodes in islice(nodes_by_tree, n_trees))
        yield "</weakClassifiers></_>"
    yield "</stages>\n<features>"
    yield from (_format_feature(cascade, node) for node in range(n_nodes))
    yield "</features>\n</cascade>\n</opencv_storage>"


def _format_tree(cascade: Cascade, nodes: IntArray) -> str:
    numbers = []
    leaf_references = count(0, -1)
    for node in nodes:
        children = [child or next(leaf_references) for child in cascade.children[node]]
        split = cascade.subsets[node] if cascade.is_lbp else cascade.thresholds[[node]]
        numbers += [*children, node, *split]
    leaves = cascade.leaves[nodes][cascade.children[nodes] == 0]
    content = _format_element("internalNodes", *numbers) + _format_element("leafValues", *leaves)
    return _format_element("_", content)


def _format_feature(cascade: Cascade, node: int) -> str:
    if cascade.is_lbp:
        return _format_element("_", _format_element("rect", *cascade.rectangles[node, 0]))
    rectangles = "".join(
        _format_element("_", *cascade.rectangles[node, index], cascade.weights[node, index])
        for index in range(3 if cascade.weights[node, 2] else 2)
    )
    tilted_element = _format_element("tilted", int(cascade.tilted[node]))
    return _format_element("_", _format_element("rects", rectangles) + tilted_element)
