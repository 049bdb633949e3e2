"""A decision tree as a diagram."""

from collections.abc import Sequence
from itertools import count
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_rgb

from hedgerow.plots import style

BOX_WIDTH = 1.25  # inches, at the default font size
BOX_HEIGHT = 1.0


def _compute_layout(nodes: Any, max_depth: int | None) -> dict[int, tuple[float, int]]:
    """Return the x and depth of each visible node: leaves in order, parents between children."""
    preorder = []
    stack = [(0, 0)]
    while stack:
        node, depth = stack.pop()
        is_leaf = nodes.children_left[node] < 0 or depth == max_depth
        children = [] if is_leaf else [nodes.children_left[node], nodes.children_right[node]]
        preorder.append((node, depth, children))
        stack += [(child, depth + 1) for child in reversed(children)]
    positions: dict[int, tuple[float, int]] = {}
    leaf_xs = count(0, -1)
    for node, depth, children in reversed(preorder):
        x = sum(positions[child][0] for child in children) / 2 if children else next(leaf_xs)
        positions[node] = x, depth
    return positions


def _format_split(nodes: Any, node: int, feature_names: Sequence[Any]) -> str:
    name = style.escape_text(feature_names[nodes.feature[node]], 20)
    threshold = nodes.threshold[node]
    categories = nodes.left_categories[node] if hasattr(nodes, "left_categories") else None
    if categories is not None:
        return f"{name} in\n{{{style.escape_text(', '.join(map(str, categories)), 20)}}}"
    if np.isinf(threshold):
        return f"{name}\nis known" if threshold > 0 else f"{name}\nis missing"
    return f"{name}\n≤ {threshold:.{4 if abs(threshold) < 1e3 else 11}g}"


def plot_tree(
    tree: Any,
    *,
    max_depth: int | None = 3,
    feature_names: Sequence[Any] | None = None,
    class_names: Sequence[Any] | None = None,
    ax: Axes | None = None,
) -> Axes:
    """Draw a fitted decision tree. A box has its class's color, more saturated if purer.

    Parameters
    ----------
    tree : DecisionTreeClassifier
    max_depth : int or None, default=3
        The deepest level drawn. A box that stands for a subtree has a dashed edge.
    feature_names, class_names : sequence, optional
        By default, those that the tree was fitted with.
    ax : matplotlib.axes.Axes, optional
        By default, those of a new figure of a suitable size.

    Examples
    --------
    >>> from hedgerow import DecisionTreeClassifier
    >>> tree = DecisionTreeClassifier().fit([[1], [2], [3]], ["low", "low", "high"])
    >>> ax = plot_tree(tree, feature_names=["size"])
    """
    if tree.n_outputs_ > 1:
        raise ValueError("This tree has several outputs. Use sklearn.tree.plot_tree.")
    if feature_names is None:
        default_names = [f"x[{index}]" for index in range(tree.n_features_in_)]
        feature_names = getattr(tree, "feature_names_in_", default_names)
    if class_names is None:
        class_names = tree.classes_
    if (len(feature_names), len(class_names)) != (tree.n_features_in_, len(tree.classes_)):
        raise ValueError(
            f"The tree has {tree.n_features_in_} features and {len(tree.classes_)} classes to name."
        )
    nodes = tree.tree_
    positions = _compute_layout(nodes, max_depth)
    n_leaves = (len(positions) + 1) // 2
    n_levels = 1 + max(depth for _, depth in positions.values())
    size = np.array([n_leaves * BOX_WIDTH, n_levels * BOX_HEIGHT])
    ax = style.ensure_axes(ax, min(1 + size[0], 60), min(0.4 + size[1], 40))
    font_scale = min(1, 1.15 * (np.array(ax.bbox.size) / ax.figure.dpi / size).min())
    text_style: dict[str, Any] = {
        "ha": "center",
        "va": "center",
        "fontsize": style.FONT_SIZE * font_scale,
    }
    for node, (x, depth) in positions.items():
        probabilities = nodes.value[node, 0] / nodes.value[node, 0].sum()
        majority = probabilities.argmax()
        left = nodes.children_left[node]
        if left in positions:
            label = _format_split(nodes, node, feature_names)
            for child, answer in (left, "yes"), (nodes.children_right[node], "no"):
                child_x = positions[child][0]
                ax.plot([x, child_x], [depth, depth + 1], color=style.MUTED_COLOR, linewidth=0.8)
                if node == 0:
                    edge_style: dict[str, Any] = {
                        "color": style.MUTED_COLOR,
                        "bbox": {"fc": "white", "lw": 0},
                    }
                    ax.text((x + child_x) / 2, 0.5, answer, **text_style | edge_style)
        else:
            class_name = style.escape_text(class_names[majority], 16)
            label = f"{class_name}\n{probabilities[majority]:.0%} of {nodes.n_node_samples[node]:,}"
        color = style.get_color(majority)
        saturation = 0.45 * probabilities[majority] ** 2
        box = {
            "boxstyle": "round,pad=0.4",
            "facecolor": [1 - saturation * (1 - channel) for channel in to_rgb(color)],
            "edgecolor": color,
            "linestyle": "--" if left >= 0 and left not in positions else "-",
        }
        ax.text(x, depth, label, color=style.TEXT_COLOR, bbox=box, **text_style)
    ax.set(xlim=(0.5 - n_leaves, 0.5), ylim=(n_levels - 0.5, -0.5))
    ax.set_axis_off()
    return ax
