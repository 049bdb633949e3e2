"""Random cascades and images, and a naive scan that is the reference for the kernels."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy.ndimage import gaussian_filter

from hedgerow.detection.cascade import Cascade

CASCADE_TYPES = "stumps", "trees", "tilted", "fractional", "lbp"
TREE_CHILDREN = [[0, 0]], [[1, 0], [0, 0]], [[0, 1], [0, 0]], [[1, 2], [0, 0], [0, 0]]


def make_noise_image(height, width, seed=0):
    """Return smooth noise with a constant corner."""
    noise = gaussian_filter(np.random.default_rng(seed).normal(size=(height, width)), 1.5)
    image = (128 + 50 * noise / noise.std()).clip(0, 255).astype(np.uint8)
    image[: height // 3, : width // 3] = 90
    return image


def _sample_haar_feature(rng, width, height, is_tilted, is_fractional):
    while True:
        w, h = rng.integers(1, 5, 2)
        x, y = rng.integers(0, [width, height])
        shape = rng.integers(4)
        total_w, total_h = np.multiply([(2, 1), (1, 2), (3, 1), (2, 2)][shape], (w, h))
        left, bottom = (x - total_h, y + total_w + total_h) if is_tilted else (x, y + total_h)
        if left >= 0 and x + total_w <= width and bottom <= height:
            break
    column, row = [(rng.integers(2), 0), (0, rng.integers(2)), (1, 0), (1, 1)][shape]
    dx, dy = column * w, row * h
    if is_tilted:
        dx, dy = dx - dy, dx + dy
    third = [x, y, w, h] if shape == 3 else [0, 0, 0, 0]
    weights = np.array([-1, 3 if shape == 2 else 2, 2 if shape == 3 else 0])
    rectangles = [[x, y, total_w, total_h], [x + dx, y + dy, w, h], third]
    return rectangles, weights * (0.37 if is_fractional else 1)


def _sample_lbp_feature(rng, width, height):
    w, h = rng.integers(1, [width // 3 + 1, height // 3 + 1])
    x, y = rng.integers(0, [width - 3 * w + 1, height - 3 * h + 1])
    return [[x, y, w, h], [0] * 4, [0] * 4], np.zeros(3)


def make_random_cascade(cascade_type, window=(13, 11), sizes=(3, 5, 30, 50, 50), seed=0):
    """Return a cascade of one of `CASCADE_TYPES`, each stage of which passes about half."""
    rng = np.random.default_rng(seed)
    is_lbp = cascade_type == "lbp"
    has_trees = is_lbp or cascade_type == "trees"
    trees = [TREE_CHILDREN[rng.integers(4) * has_trees] for _ in range(sum(sizes))]
    children = np.concatenate(trees).astype(np.int32)
    n_nodes = len(children)
    tilted = (rng.random(n_nodes) < 0.5) & (cascade_type == "tilted")
    features = [
        _sample_lbp_feature(rng, *window)
        if is_lbp
        else _sample_haar_feature(rng, *window, is_tilted, cascade_type == "fractional")
        for is_tilted in tilted
    ]
    leaves = rng.uniform(0.1, 1, (n_nodes, 1)) * [-1, 1] * rng.choice([-1, 1], (n_nodes, 1))
    subsets = rng.integers(-(2**31), 2**31, (n_nodes if is_lbp else 0, 8))
    thresholds = np.zeros(n_nodes) if is_lbp else rng.normal(0, 1, n_nodes) / np.prod(window)
    cascade = Cascade(
        window=np.array(window, np.int32),
        stage_sizes=np.array(sizes, np.int32),
        stage_thresholds=np.zeros(len(sizes), np.float32),
        tree_sizes=np.array([len(tree) for tree in trees], np.int32),
        children=children,
        leaves=np.where(children, 0, leaves).astype(np.float32),
        rectangles=np.array([rectangles for rectangles, _ in features], np.int32),
        weights=np.array([weights for _, weights in features], np.float32),
        tilted=tilted,
        thresholds=thresholds.astype(np.float32),
        subsets=subsets.astype(np.int32),
    )
    width, height = window
    windows = make_noise_image(120 * height, 2 * width)[:, width:].reshape(-1, height, width)
    cascade.stage_thresholds[:] = np.quantile(compute_margins(cascade, windows)[1], 0.45, axis=0)
    cascade.validate()
    return cascade


def resize_image(image, width, height):
    def make_weights(old_length, new_length):
        indices = np.arange(new_length)
        positions = ((1 / (new_length / old_length)) * (indices + 0.5) - 0.5).clip(
            0, old_length - 1
        )
        pixels = positions.astype(int)
        next_weights = np.rint((positions - pixels) * 256)
        matrix = np.zeros((new_length, old_length + 1))
        matrix[indices, pixels] = 256 - next_weights
        matrix[indices, pixels + 1] = next_weights
        return matrix[:, :old_length]

    scaled = make_weights(image.shape[0], height) @ image @ make_weights(image.shape[1], width).T
    return (scaled.astype(np.int64) + 32768) >> 16


def _sum_rectangle(windows, rectangle, is_tilted=False):
    x, y, w, h = rectangle
    row, column = np.indices(windows.shape[-2:])
    if is_tilted:
        diagonal = row - y + (column - x + 1)
        antidiagonal = row - y - (column - x + 1)
        mask = (diagonal >= 0) & (diagonal < 2 * w) & (antidiagonal >= 0) & (antidiagonal < 2 * h)
    else:
        mask = (row >= y) & (row < y + h) & (column >= x) & (column < x + w)
    return windows[..., mask].sum(-1)


def _is_left(cascade, node, windows, normalizers):
    if cascade.is_lbp:
        x, y, w, h = cascade.rectangles[node, 0]
        grid = (0, 0), (1, 0), (2, 0), (2, 1), (2, 2), (1, 2), (0, 2), (0, 1), (1, 1)
        *cells, center = (_sum_rectangle(windows, (x + i * w, y + j * h, w, h)) for i, j in grid)
        code = sum((cell >= center) * (128 >> k) for k, cell in enumerate(cells))
        return (cascade.subsets[node][code >> 5] >> (code & 31)) & 1 == 1
    values = sum(
        weight * np.float32(_sum_rectangle(windows, rectangle, cascade.tilted[node]))
        for weight, rectangle in zip(cascade.weights[node], cascade.rectangles[node], strict=True)
    )
    return values * normalizers < cascade.thresholds[node]


def compute_margins(cascade, windows):
    """Return which windows have too little contrast, and each one's margin in every stage."""
    interior = windows[..., 1:-1, 1:-1].astype(np.int64)
    area = interior.shape[-1] * interior.shape[-2]
    scaled_variances = area * (interior**2).sum((-1, -2)) - interior.sum((-1, -2)) ** 2
    normalizers = np.float32(1 / np.sqrt(np.maximum(scaled_variances, 1)))

    def evaluate_node(root, node):
        left, right = (
            evaluate_node(root, root + child) if child else np.float64(leaf)
            for child, leaf in zip(cascade.children[node], cascade.leaves[node], strict=True)
        )
        return np.where(_is_left(cascade, node, windows, normalizers), left, right)

    stages = np.split(np.unique(cascade.compute_roots()), np.cumsum(cascade.stage_sizes)[:-1])
    sums = np.stack([sum(evaluate_node(root, root) for root in roots) for roots in stages], -1)
    is_low_contrast = (area * normalizers.astype(float) >= 0.1) & (not cascade.is_lbp)
    return is_low_contrast, sums - (cascade.stage_thresholds - np.float32(1e-5))


def scan_image(cascade, image, scale_factor):
    """Return the accepted windows as sorted (x, y, w, h, margin)."""
    w, h = cascade.window.tolist()
    height, width = image.shape
    n_stripes = -(-(width - w + 1) // 32)
    hits = []
    exact_scale = 1.0
    while round(w * exact_scale) <= width and round(h * exact_scale) <= height:
        scale = np.float32(exact_scale)
        exact_scale *= scale_factor
        level = resize_image(image, round(width / scale), round(height / scale))
        step = 1 if scale >= 2 else 2
        y_stop = n_stripes * step * max(-(-((len(level) - h + 1) // step) // n_stripes), 1)
        windows = sliding_window_view(level, (h, w))[:y_stop:step, ::step]
        is_low_contrast, margins = compute_margins(cascade, windows)
        for y in range(len(windows)):
            x = 0
            while x < windows.shape[1]:
                is_evaluated = not is_low_contrast[y, x]
                if is_evaluated and (margins[y, x] >= 0).all():
                    box = [round(value * scale) for value in (x * step, y * step, w, h)]
                    hits.append((*box, np.float32(margins[y, x, -1])))
                x += 2 if is_evaluated and margins[y, x, 0] < 0 else 1
    return sorted(hits)


def sort_boxes(boxes):
    return sorted(map(tuple, np.reshape(boxes, (-1, 4)).tolist()))


def are_cascades_equal(first, second):
    expected = second.to_arrays()
    return all(np.array_equal(array, expected[name]) for name, array in first.to_arrays().items())
