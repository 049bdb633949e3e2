import numpy as np
import pytest
from matplotlib import rcParams
from scipy.special import softmax
from sklearn import metrics
from sklearn.calibration import calibration_curve

from hedgerow.plots import style
from hedgerow.plots.curves import plot_precision_recall, plot_reliability, plot_roc


def make_predictions(n_classes, decimals=9):
    random = np.random.default_rng(0)
    y = random.integers(n_classes, size=3000)
    scores = np.eye(n_classes)[y] + random.normal(size=(len(y), n_classes))
    return y, softmax(scores, axis=1).round(decimals)


@pytest.mark.parametrize(("n_classes", "decimals"), [(2, 9), (2, 1), (5, 9)])
def test_areas_under_the_curves_are_scikit_learns(n_classes, decimals):
    y, scores = make_predictions(n_classes, decimals)
    actual, judged = np.eye(n_classes)[y][:, n_classes == 2 :], scores[:, n_classes == 2 :]
    false, true = plot_roc(y, scores).lines[0].get_data()
    assert metrics.auc(false, true) == pytest.approx(
        metrics.roc_auc_score(actual, judged), abs=2e-3
    )
    _, precision = plot_precision_recall(y, scores).lines[0].get_data()
    expected = metrics.average_precision_score(actual, judged)
    assert precision.mean() == pytest.approx(expected, abs=3e-3)


def test_reliability_is_scikit_learns():
    y, scores = make_predictions(2)
    claimed, happened = plot_reliability(y, scores[:, 1]).lines[0].get_data()
    expected = calibration_curve(y, scores[:, 1], n_bins=10, strategy="uniform")
    np.testing.assert_allclose([happened, claimed], expected)


def test_names_are_plain_text_and_global_state_is_untouched(tmp_path):
    before, (y, scores) = dict(rcParams), make_predictions(2)
    ax = plot_roc(y, {r"$\bad{$": scores, "_hidden": scores})
    ax.figure.savefig(tmp_path / "roc.png")
    assert [text.get_text() for text in ax.get_legend().texts] == [r"\$\bad{\$", "_hidden"]
    assert dict(rcParams) == before


def test_a_hundred_classes_look_different():
    assert len({(style.get_color(k), style.get_marker(k)) for k in range(100)}) == 100


@pytest.mark.parametrize(
    ("y", "scores", "message"),
    [
        ([0, 1, 2], [0.1, 0.2, 0.3], "3 classes"),
        ([0, 1], [0, np.nan], "finite"),
        ([1], [[1]], "two"),
    ],
)
def test_bad_scores_are_named(y, scores, message):
    with pytest.raises(ValueError, match=message):
        plot_roc(y, scores)
