"""Degenerate input gives a consistent model or a clear error, and model files round-trip."""

from copy import replace

import numpy as np
import pandas as pd
import pytest
from scipy import sparse

import hedgerow
from hedgerow import AdaBoostClassifier, DecisionTreeClassifier, ObliqueStump, OutputCodeClassifier

MODELS = {
    "stumps": AdaBoostClassifier(n_estimators=6),
    "real stumps": AdaBoostClassifier(n_estimators=6, algorithm="real", sampling="heaviest"),
    "trees": AdaBoostClassifier(
        DecisionTreeClassifier(max_depth=3), n_estimators=6, sampling="draw"
    ),
    "oblique stumps": AdaBoostClassifier(ObliqueStump(), n_estimators=6, algorithm="gentle"),
    "balanced trees": AdaBoostClassifier(
        DecisionTreeClassifier(max_depth=2, class_weight="balanced"), n_estimators=3
    ),
    "code": OutputCodeClassifier(AdaBoostClassifier(n_estimators=3)),
    "pairs": OutputCodeClassifier(
        AdaBoostClassifier(n_estimators=3), code="ovo", decoding="hamming"
    ),
    "oblique stump": ObliqueStump(),
}
parametrize_models = pytest.mark.parametrize("model", MODELS.values(), ids=MODELS)
pytestmark = [
    pytest.mark.filterwarnings("error::RuntimeWarning"),
    pytest.mark.filterwarnings("ignore:No weak learner"),
]


@parametrize_models
def test_degenerate_data_and_weights_give_valid_probabilities(model):
    rng = np.random.default_rng(0)
    for _ in range(60):
        n_samples = rng.choice([1, 2, 5, 18, 300])
        n_features = rng.choice([1, 3])
        X = rng.normal(size=(n_samples, n_features)).round(rng.choice([-2, 0, 9]))
        X *= rng.choice([1e-300, 1, 1e150], n_features)
        y = rng.integers(rng.integers(1, 5), size=n_samples)
        weights = rng.choice([0, 1e-200, 1, 1, 1e9], n_samples)
        weights[0] = 1
        X = sparse.csr_array(X) if rng.random() < 0.2 else X
        probabilities = model.set_params(random_state=0).fit(X, y, weights).predict_proba(X)
        np.testing.assert_allclose(probabilities.sum(1), 1)
        predicted = model.predict(X)
        predicted_probabilities = probabilities[
            np.arange(n_samples), np.searchsorted(model.classes_, predicted)
        ]
        np.testing.assert_allclose(predicted_probabilities, probabilities.max(1), atol=1e-9)
        assert np.isin(predicted, y[weights > 0]).all()


@parametrize_models
@pytest.mark.parametrize(
    ("X", "y", "weights", "message"),
    [
        (np.empty((0, 2)), [], None, "0 sample"),
        (np.empty((2, 0)), [0, 1], None, "0 feature"),
        ([0.0, 1.0], [0, 1], None, "2D array|does not contain any"),
        ([[0], [np.inf]], [0, 1], None, "infinity"),
        ([[0], [1]], [0, 1, 1], None, "inconsistent numbers"),
        ([[0], [1]], [0.5, np.nan], None, "y contains NaN"),
        ([[0], [1]], [0, 1], [1, -1], "sample_weight"),
    ],
)
def test_unusable_input_is_rejected(model, X, y, weights, message):
    with pytest.raises(ValueError, match=message):
        model.fit(X, y, weights)


@parametrize_models
def test_saved_model_predicts_the_same(model, tmp_path):
    rng = np.random.default_rng(0)
    X = pd.DataFrame(rng.normal(size=(90, 2)), columns=["a", "b"])
    y = np.array(["low", "middle", "high"])[np.digitize(X.a + X.b, [-0.5, 0.5])]
    if "Oblique" not in repr(model):
        X = X.assign(a=X.a.where(X.b < 1), category=rng.choice(list("pqr"), 90))
    hedgerow.save(model.fit(X, y), tmp_path / "model.hedgerow")
    loaded = hedgerow.load(tmp_path / "model.hedgerow")
    np.testing.assert_array_equal(loaded.predict_proba(X), model.predict_proba(X))
    assert loaded.trace(X[:1]) == model.trace(X[:1])


def replace_ensemble_fields(model, **fields):
    model.ensemble_ = replace(model.ensemble_, **fields)


@pytest.mark.parametrize(
    "corrupt",
    [
        lambda model: model.ensemble_.trees.feature.put(0, 7),
        lambda model: replace_ensemble_fields(model, estimator_weights=np.ones(1)),
        lambda model: replace_ensemble_fields(model, algorithm="other"),
        lambda model: setattr(model, "has_weight_", np.array([True, False])),
        lambda model: setattr(model, "threshold_", "high"),
    ],
)
def test_corrupt_file_is_rejected(corrupt, tmp_path):
    model = AdaBoostClassifier(n_estimators=3).fit([[0], [1], [2], [3], [4]], [0, 1, 0, 1, 1])
    corrupt(model)
    hedgerow.save(model, tmp_path / "model.hedgerow")
    with pytest.raises(ValueError, match=r"in (BoostedTrees|AdaBoostClassifier),"):
        hedgerow.load(tmp_path / "model.hedgerow")
