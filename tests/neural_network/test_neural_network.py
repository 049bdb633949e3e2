import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import sparse
from scipy.special import log_softmax
from sklearn.datasets import load_iris, make_circles, make_classification
from sklearn.metrics import log_loss
from sklearn.utils.estimator_checks import check_estimator

from hedgerow._utils.cancellation import cancel_when
from hedgerow._utils.training_data import TrainingData
from hedgerow.exceptions import CancelledError
from hedgerow.neural_network import NeuralNetClassifier
from hedgerow.neural_network.kernels import (
    TrainingParams,
    get_layer_view,
    make_layout,
    train_batches,
)
from hedgerow.neural_network.training import MemberTrainer, TrainingConfig

LAYOUTS = pytest.mark.parametrize("layout", [np.asarray, sparse.csr_array])


def compute_reference_outputs(X, layers):
    for layer in layers[:-1]:
        X = np.maximum(X @ layer[:-1] + layer[-1], 0)
    return X @ layers[-1][:-1] + layers[-1][-1]


@LAYOUTS
@pytest.mark.parametrize(("n_classes", "width"), [(2, 7), (3, 32), (40, 45)])
def test_backpropagation_matches_finite_differences(layout, n_classes, width):
    rng = np.random.default_rng(0)
    X = (rng.normal(size=(13, 5)) * (rng.random((13, 5)) < 0.7)).astype(np.float32)
    y = rng.integers(n_classes, size=13, dtype=np.int32)
    weights = rng.random(13)
    shapes = make_layout([5, width, width, n_classes if n_classes > 2 else 1], 13)
    config = TrainingConfig(shapes, TrainingParams(0.0, 0.0, 1.0), 1, 0.0, False)
    data = TrainingData(layout(X), np.arange(n_classes), y, weights)
    trainer = MemberTrainer(config, data, np.empty(0, int), seed=0)
    batches = np.arange(13)[None]
    train_batches(
        shapes, trainer.state, config.params, trainer.inputs, y, weights, batches, np.zeros(1), 0
    )
    layers = [get_layer_view(shapes, trainer.state.weights, k).astype(float) for k in range(3)]

    def compute_loss(layers):
        outputs = compute_reference_outputs(X, layers)
        logits = outputs if n_classes > 2 else outputs * [0, 1]
        return -np.mean(weights * log_softmax(logits, axis=1)[np.arange(13), y])

    for k in range(3):
        change = 1e-7 * rng.normal(size=layers[k].shape)
        expected = compute_loss([*layers[:k], layers[k] + change, *layers[k + 1 :]])
        gradient = get_layer_view(shapes, trainer.state.gradients, k)
        assert np.vdot(gradient, change) == pytest.approx(
            expected - compute_loss(layers), rel=1e-3, abs=0
        )


@LAYOUTS
def test_the_fitted_state_computes_what_it_documents(layout):
    X, y = load_iris(return_X_y=True)
    model = NeuralNetClassifier(20, n_steps=50, random_state=0).fit(layout(X), y)
    network = model.network_
    embedding = network.embedding
    scaled = (X[:, embedding.features] - embedding.centers) * embedding.scales
    inputs = embedding.amplitudes * scaled / np.sqrt(1 + scaled**2)
    members = [
        [np.vstack([W[m], b[m]]) for W, b in zip(network.weights, network.biases, strict=True)]
        for m in range(model.n_estimators)
    ]
    expected = np.mean([compute_reference_outputs(inputs, layers) for layers in members], axis=0)
    assert_allclose(model.decision_function(X), expected, atol=1e-4)
    assert_allclose(model.decision_function(sparse.csr_array(X)), expected, atol=1e-4)


def test_learns_a_curved_boundary_despite_scale_and_outliers():
    X, y = make_circles(600, noise=0.05, factor=0.5, random_state=0)
    X = X * [1e-8, 1e3] + [0, 1.7e9]
    X[:3] = 1e300
    model = NeuralNetClassifier(32, random_state=0).fit(X[:400], y[:400])
    assert model.score(X[400:], y[400:]) > 0.97


def test_early_stopping_prevents_fitting_noise():
    rng = np.random.default_rng(0)
    X = rng.normal(size=(1000, 20))
    y = rng.integers(2, size=1000)
    model = NeuralNetClassifier(32, n_steps=1000, random_state=0).fit(X[:500], y[:500])
    assert model.n_iter_ < 200
    assert log_loss(y[500:], model.predict_proba(X[500:])) < 0.73


def test_weights_set_the_probabilities():
    y = np.arange(400) % 2
    model = NeuralNetClassifier(8, n_steps=200, random_state=0).fit(np.ones((400, 1)), y, 1 + 3 * y)
    assert model.predict_proba([[1]])[0, 1] == pytest.approx(0.8, abs=0.03)


def test_threads_and_other_samples_do_not_change_a_prediction():
    X, y = make_classification(2500, random_state=0)
    serial, parallel = (
        NeuralNetClassifier(16, n_steps=50, random_state=0, n_jobs=n).fit(X, y) for n in (1, 2)
    )
    expected = serial.decision_function(X)
    assert_array_equal(parallel.decision_function(X), expected)
    assert_array_equal(parallel.decision_function(X[1500:1501]), expected[1500:1501])


def test_a_fit_can_be_cancelled():
    conditions = iter([False] * 8)
    with pytest.raises(CancelledError), cancel_when(lambda: next(conditions, True)):
        NeuralNetClassifier(n_steps=10**8, n_estimators=1).fit(*load_iris(return_X_y=True))


def test_passes_scikit_learns_checks():
    expected_failures = dict.fromkeys(
        (f"check_sample_weight_equivalence_on_{layout}_data" for layout in ("dense", "sparse")),
        "repeated samples fall in different batches",
    )
    model = NeuralNetClassifier(16, n_estimators=1, n_steps=100)
    check_estimator(model, expected_failed_checks=expected_failures, on_skip=None)
