"""A trained cascade as plain arrays, and the checks that make it safe to scan with.

A *window* is an image patch of the size that the cascade was trained on. It must pass every
*stage*. A stage sums the leaf values of its *trees*, and rejects the window if the sum is below its
threshold. Each *node* of a tree tests one feature, and a *stump* is a tree of one node.
"""

from dataclasses import dataclass, fields

import numpy as np

from hedgerow._typing import Array, BoolArray, FloatArray, IntArray
from hedgerow._utils.state_checks import check_state, check_state_array
from hedgerow.base import FittedState

type Size = tuple[int, int]  # width and height

MIN_WINDOW_SIDE = 3  # the variance is computed inside a one-pixel border
MAX_WINDOW_SIDE = 256  # so that a window's sum of squares fits in 32 bits
THRESHOLD_EPSILON = np.float32(1e-5)  # OpenCV subtracts this from every stage's threshold


@dataclass(frozen=True, eq=False)
class Cascade(FittedState):
    """The stages, trees and nodes of a cascade, each in order.

    Attributes
    ----------
    window : int32 of shape (2,)
        The width and the height.
    stage_sizes : int32 of shape (n_stages,)
        The number of trees in each stage.
    stage_thresholds : float32 of shape (n_stages,)
    tree_sizes : int32 of shape (n_trees,)
        The number of nodes in each tree.
    children : int32 of shape (n_nodes, 2)
        The left and right child: the index of a later node within the tree, or 0 for a leaf.
    leaves : float32 of shape (n_nodes, 2)
        The leaf values, which are 0 where the child is a node.
    rectangles : int32 of shape (n_nodes, 3, 4)
        Rows of x, y, w, h. An LBP feature uses only the first, which is its top-left cell.
    weights : float32 of shape (n_nodes, 3)
        The weight of each rectangle, which is 0 if it is unused.
    tilted : bool of shape (n_nodes,)
        Whether the rectangles are rotated by 45 degrees about (x, y).
    thresholds : float32 of shape (n_nodes,)
        A Haar feature whose value is below this goes left.
    subsets : int32 of shape (n_nodes, 8), or (0, 8) for Haar features
        A bit for each LBP code that goes left.
    """

    window: IntArray
    stage_sizes: IntArray
    stage_thresholds: FloatArray
    tree_sizes: IntArray
    children: IntArray
    leaves: FloatArray
    rectangles: IntArray
    weights: FloatArray
    tilted: BoolArray
    thresholds: FloatArray
    subsets: IntArray

    @property
    def is_lbp(self) -> bool:
        """Whether the features are local binary patterns, not Haar features."""
        return len(self.subsets) > 0

    def to_arrays(self) -> dict[str, Array]:
        """Return the fields by name."""
        return {field.name: getattr(self, field.name) for field in fields(self)}

    def compute_roots(self) -> IntArray:
        """Return the index of the root of each node's tree, of shape (n_nodes,)."""
        return np.repeat(np.cumsum(self.tree_sizes) - self.tree_sizes, self.tree_sizes)

    def compute_corners(self) -> tuple[IntArray, IntArray]:
        """Return the x and the y of the points of an integral image that each node reads.

        A Haar node has four for each of three rectangles, whose sum is the first and the last minus
        the middle two. An LBP node has a 4 by 4 grid, in row-major order.
        """
        x, y, width, height = np.moveaxis(self.rectangles.astype(np.int64), 2, 0)[..., None]
        if self.is_lbp:
            rows, columns = np.divmod(np.arange(16), 4)
            return (x + columns * width)[:, 0], (y + rows * height)[:, 0]
        dx = np.array([0, 1, 0, 1]) * width
        dy = np.array([0, 0, 1, 1]) * height
        is_tilted = self.tilted[:, None, None]
        corner_x = x + dx - np.where(is_tilted, dy, 0)
        corner_y = y + dy + np.where(is_tilted, dx, 0)
        return corner_x.reshape(-1, 12), corner_y.reshape(-1, 12)

    def concatenate_stages(self, other: Cascade) -> Cascade:
        """Return a cascade of these stages and then those of `other`, which has the same window."""
        arrays = {
            name: np.concatenate([array, getattr(other, name)])
            for name, array in self.to_arrays().items()
        }
        arrays["window"] = self.window
        return Cascade(**arrays)

    def validate(self) -> None:
        """Raise `ValueError` unless the cascade is safe to scan with."""
        width, height = check_state_array(self, "window", np.int32, (2,))
        check_window_size(width, height)
        stage_sizes = check_state_array(self, "stage_sizes", np.int32, (None,))
        check_state(len(stage_sizes) and stage_sizes.min() > 0, "it needs stages, each with a tree")
        check_state_array(self, "stage_thresholds", np.float32, stage_sizes.shape)
        tree_sizes = check_state_array(self, "tree_sizes", np.int32, (stage_sizes.sum(),))
        check_state(tree_sizes.min() > 0, "every tree needs a node")
        n_nodes = tree_sizes.sum()
        check_state_array(self, "children", np.int32, (n_nodes, 2))
        check_state_array(self, "leaves", np.float32, (n_nodes, 2))
        check_state_array(self, "rectangles", np.int32, (n_nodes, 3, 4))
        check_state_array(self, "weights", np.float32, (n_nodes, 3))
        check_state_array(self, "tilted", np.bool_, (n_nodes,))
        check_state_array(self, "thresholds", np.float32, (n_nodes,))
        subsets = check_state_array(self, "subsets", np.int32, (None, 8))
        check_state(len(subsets) in (0, n_nodes), "every LBP node needs a subset")
        check_state(not (self.is_lbp and self.tilted.any()), "an LBP feature can't be tilted")
        self._validate_trees()
        x, y = self.compute_corners()
        is_outside = ((x < 0) | (x > width) | (y < 0) | (y > height)).any(axis=1)
        is_outside |= (self.rectangles < 0).any(axis=(1, 2))
        check_state(
            not is_outside.any(),
            f"the feature of node {is_outside.argmax()} is outside the {width}x{height} window",
        )

    def _validate_trees(self) -> None:
        """Require that every node but a root has one parent, which precedes it in its tree."""
        roots = self.compute_roots()
        tree_size_by_node = np.repeat(self.tree_sizes, self.tree_sizes)
        parents, sides = np.nonzero(self.children)
        child_offsets = self.children[parents, sides]
        children = roots[parents] + child_offsets
        is_in_tree = (children > parents) & (child_offsets < tree_size_by_node[parents])
        non_roots = np.flatnonzero(np.arange(len(roots)) != roots)
        check_state(
            is_in_tree.all() and np.array_equal(np.sort(children), non_roots),
            "the nodes of a tree don't form a tree",
        )


def check_window_size(width: int, height: int) -> None:
    """Raise `ValueError` if a window is too small or too large to scan."""
    check_state(
        min(width, height) >= MIN_WINDOW_SIDE and max(width, height) <= MAX_WINDOW_SIDE,
        f"the window is {width}x{height}, "
        f"but each side must be from {MIN_WINDOW_SIDE} to {MAX_WINDOW_SIDE}",
    )
