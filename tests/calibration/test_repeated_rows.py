import numpy as np
import onnxruntime
import pandas as pd
import pytest
from sklearn.dummy import DummyClassifier
from sklearn.metrics import log_loss

import hedgerow
from hedgerow.calibration import RepeatedRowClassifier
from hedgerow.calibration.repeated_rows import select_prior_weight
from hedgerow.features import TableEncoder
from hedgerow.io.dataset import as_dataset
from hedgerow.pipeline import PipelineClassifier


def select_for_uninformed_model(X, y):
    probabilities = np.tile(np.bincount(y) / len(y), (len(y), 1))
    indices = np.arange(len(y))
    return select_prior_weight(X, y, np.ones(len(y)), indices, probabilities)


def make_coarse_noise(n_samples=1000):
    rng = np.random.default_rng(0)
    return rng.integers(12, size=(n_samples, 3)).astype(float), rng.integers(2, size=n_samples)


def test_only_equal_rows_count():
    X = np.array([[1, np.nan], [1, np.nan], [1, 0], [-0.0, 1e30], [2, 3e30]])
    model = RepeatedRowClassifier(DummyClassifier(), TableEncoder("trees"))
    model.fit(X, [0, 1, 1, 0, 1], sample_weight=[1, 2, 3, 4, 5])
    queries = [[1, np.nan], [1, 0], [0, 1e30], [2.001, 3e30], [np.nan, 1], [1e300, -1e300]]
    assert model.get_class_counts(queries).tolist() == [[1, 2], [0, 3], [4, 0], *[[0, 0]] * 3]


def test_the_selected_weight_is_that_of_the_prior_that_made_the_labels():
    rng = np.random.default_rng(0)
    cells = rng.integers(1000, size=5000)
    y = (rng.random(5000) < rng.beta(1, 1, 1000)[cells]).astype(int)
    X = rng.normal(size=(1000, 3))[cells]
    assert select_for_uninformed_model(X, y) == 2


@pytest.mark.parametrize("n_resampled", [1000, 3000])
def test_resampled_rows_do_little_harm_to_new_rows_that_equal_them_by_chance(n_resampled):
    X, y = make_coarse_noise(20_000)
    resampled = np.random.default_rng(1).integers(1000, size=n_resampled)
    model = DummyClassifier()
    if prior_weight := select_for_uninformed_model(X[resampled], y[resampled]):
        model = RepeatedRowClassifier(model, TableEncoder("trees"), prior_weight)
    probabilities = model.fit(X[resampled], y[resampled]).predict_proba(X[1000:])
    assert log_loss(y[1000:], probabilities) < 1.02 * np.log(2)


@pytest.mark.filterwarnings("ignore::hedgerow.exceptions.DriftWarning")
def test_rows_of_one_group_or_id_are_not_counted():
    rng = np.random.default_rng(0)
    patients = np.repeat(np.arange(150), rng.integers(2, 9, 150))
    X = pd.DataFrame(rng.normal(size=(150, 2))[patients], columns=["a", "b"])
    y = rng.integers(2, size=150)[patients]

    def predict_training_rows(X, **options):
        return hedgerow.compare(X, y, models="logistic", **options).model.predict_proba(X)

    assert (predict_training_rows(X.assign(id=range(len(X)))).argmax(axis=1) == y).all()
    assert predict_training_rows(X, group=patients).max() < 0.75
    assert predict_training_rows(X.assign(id=patients), types={"id": "id"}).max() < 0.75


def test_chance_repeats_and_copies_made_for_training_are_not_used():
    X, y = make_coarse_noise()
    assert select_for_uninformed_model(X, y) is None
    assert select_for_uninformed_model(np.tile(X, (2, 1)), np.tile(y, 2)) is None
    y = (np.arange(1000) < 100).astype(int)
    oversampled = np.r_[np.arange(1000), np.random.default_rng(1).integers(100, size=800)]
    assert select_for_uninformed_model(X[oversampled], y[oversampled]) is None


@pytest.mark.filterwarnings("ignore::hedgerow.exceptions.DriftWarning")
def test_export_and_explanations_agree_with_the_probabilities():
    rng = np.random.default_rng(0)
    X = pd.DataFrame(rng.lognormal(size=(100, 2)).round(1), columns=["debt", "income"])
    X = X.mask(rng.random(X.shape) < 0.1).assign(plan=rng.choice(["a", "b"], 100))
    data = as_dataset(X[:60], rng.integers(2, size=60))
    inner = PipelineClassifier(
        [TableEncoder("trees", ratios=True)], hedgerow.DecisionTreeClassifier(max_depth=3)
    )
    repeats = RepeatedRowClassifier(inner, TableEncoder("trees"))
    model = PipelineClassifier([], repeats, schema=data.schema).fit(data.X, data.y)
    probabilities = model.predict_proba(X)
    session = onnxruntime.InferenceSession(hedgerow.to_onnx(model).SerializeToString())
    inputs = {name: X[[name]].to_numpy() for name in X}
    assert session.run(["probabilities"], inputs)[0] == pytest.approx(probabilities, abs=1e-6)
    assert model.predict_proba(X.dropna().iloc[0].to_dict()) == pytest.approx(
        probabilities[X.dropna().index[:1]]
    )
    assert "training rows that equal" in str(hedgerow.explain(model, X[:1]))
    shap_values = hedgerow.compute_shap_values(model, X[40:])
    totals = shap_values.values.sum(axis=1) + shap_values.base_values
    assert totals == pytest.approx(probabilities[40:, 1])
    assert np.ptp(shap_values.base_values) < 1e-9
