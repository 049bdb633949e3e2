import pickle

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import sparse
from scipy.spatial.distance import cdist
from sklearn import neighbors
from sklearn.datasets import make_classification
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.utils.estimator_checks import check_estimator

from hedgerow import (
    KNeighborsClassifier,
    MahalanobisClassifier,
    NearestCentroid,
    NearestLocalCentroid,
    load,
    save,
)
from hedgerow.neighbors import NearestNeighbors

features, labels = make_classification(
    400, 8, n_informative=6, n_redundant=0, n_classes=3, random_state=0
)
X, Q, y = features[:300], features[300:], labels[:300]
MODELS = [
    KNeighborsClassifier(),
    NearestCentroid(),
    NearestLocalCentroid(),
    MahalanobisClassifier(),
    MahalanobisClassifier("shared"),
]


@pytest.mark.parametrize("model", MODELS, ids=repr)
class TestEveryClassifier:
    def test_passes_scikit_learns_checks(self, model):
        check_estimator(model, on_skip=None)

    def test_has_one_decision_rule(self, model):
        predicted = model.fit(X, y).predict(Q)
        assert_array_equal(model.predict_proba(Q).argmax(1), predicted)
        if hasattr(model, "decision_function"):
            assert_array_equal(model.decision_function(Q).argmax(1), predicted)

    @pytest.mark.parametrize(("offset", "unit"), [(1.7e9, 1), (0, 1e-9), (0, 1e30)])
    def test_offsets_and_units_change_nothing(self, model, offset, unit):
        expected = model.fit(X, y).predict(Q)
        assert_array_equal(model.fit(X * unit + offset, y).predict(Q * unit + offset), expected)

    def test_survives_a_file_and_a_pickle(self, model, tmp_path):
        expected = model.fit(X, y).predict_proba(Q)
        save(model, tmp_path / "model.hedgerow")
        for copy in load(tmp_path / "model.hedgerow"), pickle.loads(pickle.dumps(model)):
            assert_array_equal(copy.predict_proba(Q), expected)


@pytest.mark.parametrize(
    "params",
    [
        {},
        {"weights": "distance"},
        {"weights": lambda distances: np.exp(-distances)},
        {"p": 1},
        {"p": 3},
        {"metric_params": {"w": np.arange(8.0)}},
        {"metric": "chebyshev"},
        {"metric": "cosine"},
        {"metric": "sqeuclidean"},
        {"metric": "canberra"},
        {"metric": "seuclidean", "metric_params": {"V": X.var(0)}},
        {"metric": "mahalanobis", "metric_params": {"VI": np.linalg.inv(np.cov(X.T))}},
        {"metric": lambda a, b: abs(a[0] - b[0])},
    ],
)
def test_knn_matches_scikit_learn(params):
    model = KNeighborsClassifier(**params).fit(X, y)
    reference = neighbors.KNeighborsClassifier(algorithm="brute", **params).fit(X, y)
    assert_allclose(model.kneighbors(Q[:30]), reference.kneighbors(Q[:30]), rtol=1e-7)
    assert_allclose(model.predict_proba(Q[:30]), reference.predict_proba(Q[:30]), atol=1e-7)


@pytest.mark.parametrize("mode", ["connectivity", "distance"])
@pytest.mark.parametrize("queries", [None, Q], ids=["training rows", "queries"])
def test_the_graph_matches_scikit_learn(mode, queries):
    types = KNeighborsClassifier, neighbors.KNeighborsClassifier
    model, reference = (cls().fit(X, y).kneighbors_graph(queries, 3, mode) for cls in types)
    assert_allclose(model.toarray(), reference.toarray())


def test_mahalanobis_neighbors_default_to_the_training_covariance():
    units = 10.0 ** np.arange(-8, 8, 2)
    model = KNeighborsClassifier(metric="mahalanobis").fit(X * units, y)
    expected = np.sort(cdist(Q, X, "mahalanobis", VI=np.linalg.inv(np.cov(X.T))))[:, :5]
    assert_allclose(model.kneighbors(Q * units)[0], expected)


@pytest.mark.parametrize("layout", [np.asarray, sparse.csc_array, sparse.coo_matrix])
def test_a_zero_row_is_orthogonal_to_every_row(layout):
    model = KNeighborsClassifier(3, metric="cosine").fit(layout(np.diag([0, 2.0, 3])), [0, 1, 2])
    distances, indices = model.kneighbors(layout(np.diag([0, 0, 5.0])[1:]))
    assert_allclose(distances, [[1, 1, 1], [0, 1, 1]])
    assert_array_equal(indices, [[0, 1, 2], [2, 0, 1]])


def test_precomputed_distances_give_the_same_votes():
    expected = KNeighborsClassifier().fit(X, y).predict_proba(Q)
    model = KNeighborsClassifier(metric="precomputed").fit(cdist(X, X), y)
    assert_array_equal(model.predict_proba(cdist(Q, X)), expected)
    graph = neighbors.NearestNeighbors().fit(X).kneighbors_graph(Q, 6, "distance")
    assert_array_equal(model.predict_proba(graph), expected)


@pytest.mark.parametrize("names", [["a", "b"], ["b", "a"]])
def test_a_tied_vote_goes_to_the_nearer_sample(names):
    model = KNeighborsClassifier(2).fit([[0], [3]], names)
    assert (
        model.predict([[1]])[0] == names[0] == model.classes_[model.predict_proba([[1]]).argmax()]
    )
    assert_allclose(model.predict_proba([[1]]), 0.5)


def test_too_few_samples_are_refused_at_fit():
    with pytest.raises(ValueError, match=r"n_neighbors = 5.*n_samples = 3"):
        KNeighborsClassifier().fit(X[:3], y[:3])


@pytest.mark.parametrize("cls", [KNeighborsClassifier, NearestLocalCentroid])
def test_one_search_serves_every_k(cls):
    ks = [9, 1, 4]
    for k, probabilities in zip(ks, cls().fit(X, y).predict_proba_path(Q, ks), strict=True):
        assert_allclose(probabilities, cls(k).fit(X, y).predict_proba(Q))


@pytest.mark.parametrize("layout", [np.asarray, sparse.csr_array])
@pytest.mark.parametrize("k", [1, 7, 1000])
def test_local_centroids_match_a_plain_loop(layout, k):
    def compute_distance(query, samples):
        return np.linalg.norm(samples[np.argsort(cdist([query], samples)[0])[:k]].mean(0) - query)

    expected = [[compute_distance(query, X[y == label]) for label in range(3)] for query in Q]
    assert_allclose(
        NearestLocalCentroid(k).fit(layout(X), y).local_distances(layout(Q))[0], expected
    )


@pytest.mark.parametrize("layout", [np.asarray, sparse.csr_array])
@pytest.mark.parametrize(
    "params",
    [{}, {"metric": "manhattan"}, {"shrink_threshold": 1.5}, {"priors": [0.6, 0.3, 0.1]}],
    ids=str,
)
def test_centroids_match_scikit_learn(layout, params):
    train, test = np.maximum(X, -0.5) + 0.5, np.maximum(Q, -0.5) + 0.5
    model = NearestCentroid(**params).fit(layout(train), y)
    reference = neighbors.NearestCentroid(**params).fit(train, y)
    for name in "centroids_", "deviations_", "within_class_std_dev_", "class_prior_":
        assert_allclose(getattr(model, name), getattr(reference, name), atol=1e-12)
    assert_array_equal(model.predict(layout(test)), reference.predict(test))


@pytest.mark.parametrize("model", MODELS[1:], ids=repr)
def test_one_sample_a_class_is_enough(model):
    assert model.fit([[0], [10]], ["a", "b"]).predict([[0], [4], [6]]).tolist() == ["a", "a", "b"]
    assert np.isfinite(model.predict_proba([[0], [4], [6]])).all()


@pytest.mark.parametrize("likelihood", [False, True])
def test_mahalanobis_matches_its_definition(likelihood):
    def compute_logit(samples):
        covariance = np.cov(samples.T)
        squares = (
            cdist(Q, [samples.mean(0)], "mahalanobis", VI=np.linalg.inv(covariance))[:, 0] ** 2
        )
        return -(squares + likelihood * np.linalg.slogdet(covariance)[1]) / 2

    expected = np.column_stack([compute_logit(X[y == label]) for label in range(3)])
    scores = (
        MahalanobisClassifier(shrinkage=0, likelihood=likelihood).fit(X, y).decision_function(Q)
    )
    assert_allclose(scores - scores[:, :1], expected - expected[:, :1], atol=1e-6)


def test_a_shared_covariance_is_lda():
    lda = LinearDiscriminantAnalysis(priors=np.ones(3) / 3).fit(X, y)
    assert_array_equal(
        MahalanobisClassifier("shared", shrinkage=0).fit(X, y).predict(Q), lda.predict(Q)
    )


def test_shrinkage_handles_more_features_than_samples():
    rng = np.random.default_rng(0)
    X_wide, targets, queries = (
        rng.normal(size=(12, 40)),
        np.arange(12) % 2,
        rng.normal(size=(5, 40)),
    )
    means = np.array([X_wide[targets == label].mean(0) for label in (0, 1)])
    covariance = np.cov((X_wide - means[targets]).T, ddof=2)
    shrunk = 0.7 * covariance + 0.3 * np.diag(np.diag(covariance))
    squares = cdist(queries, means, "mahalanobis", VI=np.linalg.inv(shrunk)) ** 2
    model = MahalanobisClassifier("shared", shrinkage=0.3).fit(X_wide, targets)
    assert_allclose(model.decision_function(queries), (squares[:, 0] - squares[:, 1]) / 2)


@pytest.mark.parametrize("priors", ["uniform", [0.5, 0.3, 0.2]])
@pytest.mark.parametrize("noise", [0, 1])
def test_sparse_unix_times_give_the_dense_centroid_predictions(priors, noise):
    times = 1.7e9 + 0.1 + noise * np.random.default_rng(0).integers(0, 3, len(features))
    train, test = np.split(np.c_[np.maximum(features, 0), times], [300])
    expected = NearestCentroid(priors=priors).fit(train, y).predict_proba(test)
    model = NearestCentroid(priors=priors).fit(sparse.csr_array(train), y)
    assert_allclose(model.predict_proba(sparse.csr_array(test)), expected, atol=1e-5)


def test_several_outputs_match_scikit_learn_and_survive_a_file(tmp_path):
    Y = np.c_[y, X[:, 0] > 0, 7 * (X[:, 1] > 1)]
    reference = neighbors.KNeighborsClassifier(weights="distance").fit(X, Y)
    save(KNeighborsClassifier(weights="distance").fit(X, Y), tmp_path / "model.hedgerow")
    model = load(tmp_path / "model.hedgerow")
    assert_array_equal(model.predict(Q), reference.predict(Q))
    assert_allclose(np.hstack(model.predict_proba(Q)), np.hstack(reference.predict_proba(Q)))


@pytest.mark.parametrize("queries", [None, Q], ids=["training samples", "queries"])
@pytest.mark.parametrize(
    ("metric", "radius"), [("euclidean", 3), ("cosine", 0.3), ("canberra", 4), ("manhattan", 8)]
)
def test_radius_neighbors_match_scikit_learn(queries, metric, radius, tmp_path):
    save(NearestNeighbors(metric=metric, radius=radius).fit(X), tmp_path / "model.hedgerow")
    model = load(tmp_path / "model.hedgerow")
    reference = neighbors.NearestNeighbors(metric=metric, radius=radius).fit(X)
    results = (index.radius_neighbors(queries, sort_results=True) for index in (model, reference))
    for actual, expected in zip(*results, strict=True):
        assert list(map(len, actual)) == list(map(len, expected))
        assert_allclose(np.concatenate(actual), np.concatenate(expected))
    graph = model.radius_neighbors_graph(queries, mode="distance").toarray()
    assert_allclose(graph, reference.radius_neighbors_graph(queries, mode="distance").toarray())


def test_nearest_neighbors_passes_scikit_learns_checks():
    check_estimator(NearestNeighbors(), on_skip=None)
