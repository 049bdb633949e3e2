"""The predictor, against a traversal of `tree_` in Python."""

import numpy as np
import pytest
from scipy import sparse

from hedgerow import DecisionTreeClassifier, RandomForestClassifier
from hedgerow.tree.kernels.traversal import WIDE_NODE_DTYPE
from hedgerow.tree.predictor import TreePredictor
from hedgerow.tree.structure import LEAF, NO_SUBSETS, TreeEnsemble
from tests.tree.reference import make_noisy_data


def find_leaf(view, sample):
    node = 0
    while view.children_left[node] >= 0:
        value = sample[view.feature[node]]
        labels = view.left_categories[node]
        if np.isnan(value):
            goes_left = view.missing_go_to_left[node]
        else:
            goes_left = value <= view.threshold[node] if labels is None else value in labels
        node = view.children_left[node] if goes_left else view.children_right[node]
    return node


@pytest.mark.parametrize("max_depth", [1, 4, None])
@pytest.mark.parametrize("categorical_features", [None, [1, 3]])
@pytest.mark.parametrize("missing_fraction", [0, 0.15])
def test_batches_and_single_samples_match_the_reference(
    max_depth, categorical_features, missing_fraction
):
    X, y = make_noisy_data(0, 1500, n_levels=12, missing_fraction=missing_fraction)
    forest = RandomForestClassifier(
        5, max_depth=max_depth, categorical_features=categorical_features, random_state=0
    ).fit(X, y)
    X_test = np.where(np.random.default_rng(1).random((101, 5)) < 0.1, np.nan, X[:101])
    leaves = np.array([[find_leaf(tree.tree_, sample) for sample in X_test] for tree in forest])
    expected = [tree.tree_.value[nodes, 0] for tree, nodes in zip(forest, leaves, strict=True)]
    np.testing.assert_array_equal(forest.apply(X_test), leaves.T)
    probabilities = forest.predict_proba(X_test)
    np.testing.assert_allclose(probabilities, np.mean(expected, axis=0))
    one_by_one = np.concatenate([forest.predict_proba(sample[None]) for sample in X_test])
    np.testing.assert_array_equal(one_by_one, probabilities)


@pytest.mark.parametrize("n_repeats", [1, 20])
def test_values_beyond_float32_and_negative_zero_are_routed_correctly(n_repeats):
    model = DecisionTreeClassifier().fit([[-1], [1], [np.nan]], [0, 1, 2])
    predictions = model.predict([[-1e300], [1e300], [-0.0], [0.0], [np.nan]] * n_repeats)
    assert predictions.tolist() == [0, 1, 0, 0, 2] * n_repeats


def test_tree_too_large_for_narrow_nodes():
    n_splits = 2**15  # a chain, in which split i tests feature i and leaf i has the value i
    feature = np.append(np.c_[np.arange(n_splits), np.full(n_splits, LEAF)], LEAF)
    ones = np.ones(n_splits + 1, int)
    chain = TreeEnsemble(
        feature,
        threshold=np.zeros(n_splits),
        flags=np.zeros(n_splits, np.uint8),
        subsets=NO_SUBSETS,
        leaf_n_samples=ones,
        leaf_n_values=ones,
        output=np.zeros_like(ones),
        value=np.arange(n_splits + 1),
    )
    predictor = TreePredictor(chain, 1)
    depths = np.arange(12) * 2900
    X = (np.arange(n_splits) < depths[:, None]).astype(np.float32)
    assert predictor.layout.packed.nodes.dtype == WIDE_NODE_DTYPE
    for X_test in X, sparse.csr_array(X):
        np.testing.assert_array_equal(predictor.sum_leaf_values(X_test)[:, 0], depths)
