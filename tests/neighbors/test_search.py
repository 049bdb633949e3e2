import tracemalloc

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import sparse
from scipy.spatial.distance import cdist

from hedgerow._utils.threads import limit_threads
from hedgerow.neighbors import dense, tree_index
from hedgerow.neighbors.kdtree import build_tree
from hedgerow.neighbors.manhattan import ManhattanIndex
from hedgerow.neighbors.search import NeighborSearch


def make_low_rank(rng, shape):
    return rng.normal(size=(shape[0], 6)) @ rng.normal(size=(6, shape[1]))


def make_outliers(rng, shape):
    return np.where(rng.random(shape) < 0.002, 1e20, rng.normal(size=shape))


GENERATORS = {
    "normal": lambda rng, shape: rng.normal(size=shape),
    "ties": lambda rng, shape: rng.integers(0, 3, shape).astype(float),
    "duplicates": lambda rng, shape: rng.normal(size=(9, shape[1]))[rng.integers(0, 9, shape[0])],
    "constant": lambda rng, shape: np.full(shape, 7.0),
    "offset": lambda rng, shape: 1.7e9 + rng.integers(0, 50, shape),
    "far clusters": lambda rng, s: rng.normal(size=s) + 1e7 * rng.integers(0, 3, (s[0], 1)),
    "near clusters": lambda rng, s: rng.normal(size=s) + 300 * rng.integers(0, 3, (s[0], 1)),
    "mixed units": lambda rng, s: rng.normal(size=s) * 10.0 ** rng.integers(-8, 8, s[1]),
    "low rank": lambda rng, shape: make_low_rank(rng, shape) + 0.01 * rng.normal(size=shape),
    "outliers": make_outliers,
}


@pytest.fixture(params=["scan", "filter", "index"])
def method(request, monkeypatch):
    monkeypatch.setattr(dense, "TREE_BUILD_COST", -np.inf if request.param == "index" else np.inf)
    monkeypatch.setattr(dense, "FILTER_SETUP_COST", -1e30 if request.param == "filter" else 1e30)
    monkeypatch.setattr(tree_index, "MIN_ROTATED_SAMPLES", 100)
    monkeypatch.setattr(dense, "_is_tree_ineffective", lambda *shape: False)


def assert_exact(result, distances, k):
    """The indices must be brute force's, except for distances that differ only by rounding."""
    expected = np.argsort(distances, axis=1, kind="stable")[:, :k]
    min_distances = np.take_along_axis(distances, expected, 1)
    assert_allclose(result[0], min_distances, rtol=1e-12)
    assert_allclose(np.take_along_axis(distances, result[1], 1), min_distances, rtol=1e-13)
    assert (np.diff(np.sort(result[1]), axis=1) > 0).all()
    return expected


@pytest.mark.parametrize("distribution", GENERATORS)
@pytest.mark.parametrize("n_features", [1, 3, 12, 45, 230])
def test_neighbors_are_those_of_a_float64_brute_force(method, distribution, n_features):
    rng = np.random.default_rng([n_features, len(distribution)])
    for dtype, n_samples, k in (np.float64, 700, 7), (np.float32, 333, 40), (np.float64, 5, 5):
        X, Q = np.split(
            GENERATORS[distribution](rng, (n_samples + 70, n_features)).astype(dtype), [n_samples]
        )
        result = NeighborSearch(X).find_nearest(Q, k)
        expected = assert_exact(result, cdist(Q, X), k)
        if distribution in ("ties", "duplicates", "constant"):
            assert_array_equal(result[1], expected)


@pytest.mark.parametrize("power", [0.5, 1, 1.5, 3, np.inf])
@pytest.mark.parametrize("distribution", ["normal", "ties", "far clusters"])
@pytest.mark.parametrize("n_features", [2, 27])
def test_every_minkowski_power_is_exact(method, power, distribution, n_features):
    X, Q = np.split(GENERATORS[distribution](np.random.default_rng(1), (500, n_features)), [450])
    assert_exact(
        NeighborSearch(X, "minkowski", p=power).find_nearest(Q, 6),
        cdist(Q, X, "minkowski", p=power),
        6,
    )


@pytest.mark.parametrize("factor", [2.0**-600, 2.0**600])
def test_the_scale_of_the_data_does_not_matter(method, factor):
    X, Q = np.split(np.random.default_rng(2).normal(size=(300, 4)), [250])
    distances, rows = NeighborSearch(X * factor).find_nearest(Q * factor, 3)
    assert_exact((distances / factor, rows), cdist(Q, X), 3)


def test_queries_far_outside_the_data_are_exact(method):
    rng = np.random.default_rng(3)
    X, Q = rng.normal(size=(400, 5)), rng.normal(size=(40, 5)) * 10.0 ** np.arange(40)[:, None]
    assert_exact(NeighborSearch(X).find_nearest(Q, 3), cdist(Q, X), 3)


@pytest.mark.parametrize("metric", ["euclidean", "cityblock", "chebyshev"])
@pytest.mark.parametrize("distribution", ["normal", "ties", "offset"])
@pytest.mark.parametrize("n_queries", [2, 50])
def test_sparse_rows_give_the_dense_result(metric, distribution, n_queries):
    rng = np.random.default_rng(4)
    rows = GENERATORS[distribution](rng, (200 + n_queries, 12)) * (
        rng.random((200 + n_queries, 12)) < 0.2
    )
    X, Q = np.split(rows, [200])
    for train, test in (sparse.csr_array(X), sparse.csr_array(Q)), (sparse.csr_array(X), Q):
        result = NeighborSearch(train, metric).find_nearest(test, 5)
        expected = assert_exact(result, cdist(Q, X, metric), 5)
        if distribution == "ties":
            assert_array_equal(result[1], expected)


def test_each_leaf_is_inside_its_box_and_on_its_side_of_the_split():
    points = np.random.default_rng(5).normal(size=(20_011, 3)).astype(np.float32)
    tree = build_tree(points, 3, 32)
    assert_array_equal(np.sort(tree.order), np.arange(len(points)))
    stack = [(1, 0, tree.n_leaves)]
    while stack:
        node, start, stop = stack.pop()
        node_points = points[tree.order[32 * start : 32 * stop]]
        assert_array_equal(tree.boxes[node], [node_points.min(0), node_points.max(0)])
        if stop - start > 1:
            middle = (start + stop) // 2
            left, right = np.split(node_points[:, tree.columns[node]], [32 * (middle - start)])
            assert left.max() <= tree.thresholds[node] == right.min()
            stack += [(2 * node, start, middle), (2 * node + 1, middle, stop)]


def test_one_thread_gives_the_same_result():
    X, Q = np.split(np.random.default_rng(6).normal(size=(22_000, 6)), [20_000])
    with limit_threads(1):
        serial = NeighborSearch(X).find_nearest(Q, 4)
    assert_array_equal(NeighborSearch(X).find_nearest(Q, 4), serial)


def test_memory_does_not_grow_with_queries_times_rows():
    X = np.random.default_rng(7).normal(size=(20_000, 4))
    NeighborSearch(X[:2000]).find_nearest(X[:2000], 3)
    tracemalloc.start()
    NeighborSearch(X).find_nearest(X, 3)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 20 * X.nbytes  # the matrix of distances would be 5,000 times


def test_a_few_hundred_queries_of_many_rows_need_little_memory():
    X = np.random.default_rng(8).normal(size=(200_000, 4))
    NeighborSearch(X[:2000]).find_nearest(X[:2000], 3)
    tracemalloc.start()
    NeighborSearch(X).find_nearest(X[:250], 3)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 10 * X.nbytes  # their products serial would be 31 times


@pytest.mark.parametrize("layout", [np.asarray, sparse.csr_array])
def test_one_outlier_leaves_the_others_exact(method, layout):
    X, Q = np.split(np.random.default_rng(8).normal(size=(90, 3)), [60])
    X[0] = 1e200
    assert_exact(NeighborSearch(layout(X)).find_nearest(layout(Q), 3), cdist(Q, X), 3)


@pytest.mark.parametrize("distribution", GENERATORS)
@pytest.mark.parametrize("n_features", [1, 12, 230])
def test_the_float32_manhattan_filter_is_exact(distribution, n_features):
    rng = np.random.default_rng([n_features, len(distribution)])
    for dtype, n_samples, k in (np.float64, 700, 7), (np.float32, 333, 40), (np.float64, 5, 5):
        samples = GENERATORS[distribution](rng, (n_samples + 70, n_features)).astype(dtype)
        X, Q = np.split(samples, [n_samples])
        search = NeighborSearch(X, "manhattan")
        search.backend.index = ManhattanIndex(X, search.backend.scale)
        result = search.find_nearest(Q, k)
        expected = assert_exact(result, cdist(Q, X, "cityblock"), k)
        if distribution in ("ties", "duplicates", "constant"):
            assert_array_equal(result[1], expected)


def assert_exact_within_radius(search, Q, distances, radii):
    found_distances, indices, indptr = search.find_within_radius(Q, radii)
    for query, radius in enumerate(radii):
        order = np.argsort(distances[query], kind="stable")
        expected = order[distances[query, order] <= radius]
        entries = slice(indptr[query], indptr[query + 1])
        assert_array_equal(indices[entries], expected)
        assert_allclose(found_distances[entries], distances[query, expected])


@pytest.mark.parametrize("metric", ["euclidean", "cityblock", "chebyshev", "sqeuclidean"])
@pytest.mark.parametrize("n_features", [2, 45])
def test_a_radius_query_includes_its_boundary(method, metric, n_features):
    rng = np.random.default_rng(9)
    X, Q = np.split(rng.integers(0, 9, (560, n_features)).astype(float), [500])
    distances = cdist(Q, X, metric)
    radii = np.sort(distances)[np.arange(60), rng.geometric(0.03, 60)]
    radii[:2] = 0, np.inf
    assert_exact_within_radius(NeighborSearch(X, metric), Q, distances, radii)


@pytest.mark.parametrize("layout", [np.asarray, sparse.csr_array])
def test_many_radius_queries_on_uneven_density(layout):
    X = np.random.default_rng(10).geometric(0.3, (900, 6)) - 1.0
    search = NeighborSearch(layout(X), "manhattan")
    assert_exact_within_radius(search, layout(X), cdist(X, X, "cityblock"), np.full(900, 6.0))
