"""SHAP values, against a brute force over all subsets of features and against the shap package."""

import math
from itertools import combinations

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from scipy import sparse
from sklearn.base import clone
from sklearn.datasets import make_classification
from sklearn.decomposition import PCA
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import hedgerow as hr
from hedgerow._utils.class_scores import get_class_scores
from hedgerow.ensemble.voting import LogitVotingClassifier, WeightedVotingClassifier
from hedgerow.features import TableEncoder
from hedgerow.io.dataset import as_dataset
from hedgerow.pipeline import PipelineClassifier
from hedgerow.tree.additive import get_additive_trees
from hedgerow.tree.view import TreeTopology

X, Y = make_classification(300, 5, n_informative=4, n_redundant=0, n_classes=3, random_state=0)
X = X.astype(np.float32)
TREE_MODELS = [
    hr.DecisionTreeClassifier(random_state=0),
    hr.RandomForestClassifier(3, random_state=0),
    hr.BaggingClassifier(n_estimators=3, max_features=3, random_state=0),
    hr.AdaBoostClassifier(hr.DecisionTreeClassifier(max_depth=3), n_estimators=4, random_state=0),
    hr.LogitBoostClassifier(3, min_samples_leaf=5),
]
each_class_count = pytest.mark.parametrize("n_classes", [2, 3])


def get_name(model):
    return type(model).__name__


def compute_shapley_values(compute_payoff, n_players):
    """Apply Shapley's definition to a function of a set of players."""
    subsets = [
        frozenset(c) for k in range(n_players + 1) for c in combinations(range(n_players), k)
    ]
    payoffs = {subset: compute_payoff(subset) for subset in subsets}
    return (
        np.array(
            [
                sum(
                    (payoffs[subset | {player}] - payoffs[subset])
                    / math.comb(n_players - 1, len(subset))
                    for subset in subsets
                    if player not in subset
                )
                for player in range(n_players)
            ]
        )
        / n_players
    )


def compute_expected_scores(model, x, known_features):
    """Follow `x` at splits on the known features, and average both children elsewhere."""
    additive = get_additive_trees(model)
    nodes = TreeTopology(additive.trees)
    weights = nodes.sum_subtrees(additive.leaf_weights)

    def visit_node(node):
        left, right = nodes.children_left[node], nodes.children_right[node]
        if left < 0:
            return additive.leaf_values[np.searchsorted(nodes.leaves, node)]
        if nodes.feature[node] not in known_features:
            return (
                weights[left] * visit_node(left) + weights[right] * visit_node(right)
            ) / weights[node]
        value = x[nodes.feature[node]]
        goes_left = (
            nodes.missing_go_to_left[node] if np.isnan(value) else value <= nodes.threshold[node]
        )
        return visit_node(left if goes_left else right)

    return sum(map(visit_node, np.flatnonzero(nodes.parent < 0)))


def to_output(scores, output):
    if scores.shape[-1] != 2:
        return scores
    return scores[..., 1] - scores[..., 0] if output == "margin" else scores[..., 1]


@each_class_count
@pytest.mark.parametrize("model", TREE_MODELS, ids=get_name)
def test_tree_values_match_a_brute_force(model, n_classes):
    X_missing = np.where(np.random.default_rng(0).random(X.shape) < 0.1, np.nan, X)
    model = clone(model).fit(X_missing, Y % n_classes)
    result = hr.compute_shap_values(model, X_missing[:20])
    for index in 0, 1, 19:
        expected = compute_shapley_values(
            lambda known, x=X_missing[index]: compute_expected_scores(model, x, known), 5
        )
        expected = to_output(expected, result.output)
        actual = result.values[index]
        if expected.ndim == 2:  # margins are defined up to a constant for each sample
            expected, actual = (values - values[:, :1] for values in (expected, actual))
        assert_allclose(actual, expected, atol=1e-9)
    assert_allclose(np.ptp(result.base_values, axis=0), 0, atol=1e-5)


@each_class_count
@pytest.mark.parametrize("model", TREE_MODELS[:2], ids=get_name)
def test_tree_values_match_the_shap_package(model, n_classes):
    shap = pytest.importorskip("shap")
    model = clone(model).fit(X, Y % n_classes)
    expected = shap.TreeExplainer(model)(X[:40])
    actual = hr.compute_shap_values(model, X[:40]).to_explanation()
    assert_allclose(actual.values, to_output(expected.values, "probability"), atol=1e-9)
    assert_allclose(actual.base_values, to_output(expected.base_values, "probability"), atol=1e-9)


def test_a_subset_split_credits_its_categorical_column():
    frame = pd.DataFrame({"noise": X[:, 0], "color": pd.Categorical(np.resize(list("abcde"), 300))})
    labels = frame["color"].isin(["b", "e"])
    result = hr.compute_shap_values(hr.DecisionTreeClassifier().fit(frame, labels), frame)
    assert_allclose(result.values, np.c_[np.zeros(300), labels - 0.4], atol=1e-9)


@pytest.mark.parametrize("container", [np.asarray, sparse.csr_array])
def test_linear_values_are_coefficients_times_deviations(container):
    model = hr.LinearSVC().fit(X, Y == 0)
    result = hr.compute_shap_values(model, container(X[:5]), background=container(X))
    assert_allclose(result.values, (X[:5] - X.mean(axis=0)) * model.coef_, atol=1e-5)


def test_sampled_values_approach_the_exact_ones():
    model = make_pipeline(PCA(4), hr.SVC()).fit(X, Y == 0)
    background = X[100:120]

    def compute_payoff(known):
        return model.decision_function(
            np.where(np.isin(range(5), list(known)), X[0], background)
        ).mean()

    result = hr.compute_shap_values(model, X[:3], background)
    assert_allclose(result.values[0], compute_shapley_values(compute_payoff, 5), atol=0.03)
    assert_allclose(
        result.values[2], hr.compute_shap_values(model, X[2:3], background).values[0], atol=1e-5
    )


@pytest.fixture(scope="module")
def loans():
    rng = np.random.default_rng(0)
    frame = pd.DataFrame(
        {
            "debt": np.where(rng.random(400) < 0.05, np.nan, rng.normal(size=400)),
            "job": rng.choice(["clerk", "cook", "pilot"], 400),
            "opened": pd.Timestamp("2020-01-01") + pd.to_timedelta(rng.integers(0, 900, 400), "D"),
        }
    )
    return frame, frame["debt"].fillna(0) + (frame["job"] == "cook") + rng.normal(0, 0.3, 400)


@each_class_count
@pytest.mark.parametrize("method", ["platt", "isotonic"])
def test_values_pass_through_encoding_calibration_and_ensembles(loans, n_classes, method):
    frame, risk = loans
    labels = np.array(["repaid", "default", "fraud"])[
        np.digitize(risk, [0.5, 1.5][: n_classes - 1])
    ]
    members = [
        PipelineClassifier(
            [TableEncoder("trees", target_encoding="pairs")], hr.LogitBoostClassifier(10)
        ),
        PipelineClassifier([TableEncoder("trees")], hr.RandomForestClassifier(5, random_state=0)),
        PipelineClassifier([TableEncoder(), StandardScaler()], hr.LinearSVC()),
        PipelineClassifier([TableEncoder()], hr.SVC()),
    ]
    members = [hr.CalibratedClassifier(member, method=method, cv=2) for member in members]
    positive_label = "default" if n_classes == 2 else None
    schema = as_dataset(frame, labels).schema
    model = PipelineClassifier(
        [], WeightedVotingClassifier(members), schema=schema, positive_label=positive_label
    ).fit(frame, labels)
    result = hr.compute_shap_values(model, frame[:30])
    probabilities = model.predict_proba(frame[:30])
    expected = probabilities[:, 0] if n_classes == 2 else probabilities
    assert result.feature_names == list(frame)
    assert_allclose(result.base_values + result.values.sum(axis=1), expected, atol=1e-9)
    assert_allclose(np.ptp(result.base_values, axis=0), 0, atol=1e-4)
    record = frame.iloc[7].to_dict()
    assert_allclose(hr.compute_shap_values(model, record).values[0], result.values[7], atol=1e-4)
    if n_classes == 2:  # the positive class is the first, and debt raises its probability
        assert frame["debt"][:30].corr(pd.Series(result.values[:, 0])) > 0.8
        assert result.list_reasons(1, None)[7][0].startswith(("debt = ", "job = "))


@each_class_count
def test_a_logit_ensembles_values_add_up_from_one_base(n_classes):
    members = [hr.LogitBoostClassifier(5), hr.RandomForestClassifier(3), hr.LinearSVC()]
    model = LogitVotingClassifier(members, [0.5, 0.2, 0.4]).fit(X, Y % n_classes)
    result = hr.compute_shap_values(model, X[:20])
    logits = get_class_scores(model, X[:20])
    expected = logits[:, 1] - logits[:, 0] if n_classes == 2 else logits
    assert_allclose(result.base_values + result.values.sum(axis=1), expected, atol=1e-9)
    assert_allclose(np.ptp(result.base_values, axis=0), 0, atol=1e-4)


def test_a_calibrated_model_keeps_the_signs_of_its_margins():
    model = hr.CalibratedClassifier(hr.LogitBoostClassifier(10)).fit(X, Y == 0)
    margins, probabilities = (hr.compute_shap_values(m, X[:20]) for m in (model.estimator_, model))
    assert (margins.output, probabilities.output) == ("margin", "probability")
    assert (margins.values * probabilities.values >= 0).all()
    assert_allclose(
        margins.base_values + margins.values.sum(axis=1),
        np.diff(get_class_scores(model.estimator_, X[:20]))[:, 0],
    )


def test_one_row_without_a_background_is_refused():
    with pytest.raises(ValueError, match="typical rows"):
        hr.compute_shap_values(hr.SVC().fit(X, Y), X[:1])


def test_an_explanation_has_numeric_data_and_displays_the_cells():
    dates = pd.to_datetime(["2000-01-01", "2020-07-02", None] * 4)
    frame = pd.DataFrame({"kg": [1.5, 2, None] * 4, "coat": ["b", "a", None] * 4, "born": dates})
    model = PipelineClassifier([TableEncoder("trees")], hr.DecisionTreeClassifier())
    explanation = hr.compute_shap_values(model.fit(frame, [0, 1, 1] * 4), frame).to_explanation()
    expected = [[1.5, 1, 2000], [2, 0, 2020.5], [np.nan, 2, np.nan]]
    assert_allclose(explanation.data[:3], expected, atol=0.01)
    assert explanation.display_data[1].tolist() == [2, "a", "2020-07-02"]
