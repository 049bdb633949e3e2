"""Binning is correct, and invisible in a tree's predictions."""

import numpy as np
import pytest

from hedgerow import DecisionTreeClassifier, RandomForestClassifier
from hedgerow.tree.binning import BinnedDataset
from tests.tree.reference import make_noisy_data

RNG = np.random.default_rng(0)
N_SAMPLES = 4000
COLUMNS = {
    "normal": RNG.normal(size=N_SAMPLES),
    "unix seconds": 1.7e9 + RNG.permutation(N_SAMPLES),
    "seconds and zeros": np.append(0, 1.7e9 + RNG.permutation(N_SAMPLES - 1)),
    "tiny": 1e-300 * RNG.permutation(N_SAMPLES),
    "huge": 1e304 * (RNG.permutation(N_SAMPLES) - N_SAMPLES / 2),
    "every scale": np.geomspace(1e-35, 1e35, N_SAMPLES) * RNG.choice([-1, 1], N_SAMPLES),
    "adjacent float64": 1 + np.arange(N_SAMPLES) * 2.0**-52,
    "adjacent float32": (1 + np.arange(N_SAMPLES) * 2.0**-23).astype(np.float32),
    "one close pair": np.append(np.arange(N_SAMPLES - 1.0), 7 + 1e-12),
    "large integers": 2**40 + RNG.permutation(N_SAMPLES),
    "one missing": np.append(np.nan, RNG.normal(size=N_SAMPLES - 1)),
}


def test_bin_indices_and_bin_lists_match_a_search_of_the_edges():
    X, _ = make_noisy_data(0, 3001, 6, missing_fraction=0.1)
    X[:, 1] = X[:, 1].round()
    X[:, 2] = 7
    X[:, 3] = np.fmax(X[:, 3], 0)
    X[:, 4] = np.nan
    binned = BinnedDataset(X)
    rows = binned.bins_by_sample[: X.size].reshape(X.shape)
    assert (rows == binned.bins_by_feature[: X.size].reshape(-1, len(X)).T).all()
    for column, bin_indices, feature in zip(X.T, rows.T, binned.features, strict=True):
        values, bins = np.fmax(column, -np.inf), np.arange(feature["n_bins"])
        histogram_indices = feature["bin_offset"] + bins
        assert (bin_indices == np.searchsorted(binned.bin_max[histogram_indices], values)).all()
        expected_minima = [values[bin_indices == index].min() for index in bins]
        assert (binned.bin_min[histogram_indices] == expected_minima).all()
        assert feature["has_merged_values"] == (len(np.unique(values)) > 256)
        assert feature["most_frequent_bin"] == np.bincount(bin_indices).argmax()
        assert (np.isnan(column) == (feature["has_missing"] & (bin_indices == 0))).all()
    offsets, indices, _ = binned.bin_lists
    for row, bin_list in zip(rows, np.split(indices, offsets[1:-1]), strict=True):
        is_listed = row != binned.features["most_frequent_bin"]
        expected = (binned.features["bin_offset"] + row)[is_listed]
        assert (bin_list[: len(expected)] == expected).all()
        assert (bin_list[len(expected) :] >= len(binned.bin_min)).all()


@pytest.mark.parametrize("max_bins", [2, 10, 255])
def test_max_bins_gives_bins_of_equal_frequency(max_bins):
    binned = BinnedDataset(COLUMNS["normal"][:, None], max_bins=max_bins)
    counts = np.bincount(binned.bins_by_feature[:N_SAMPLES])
    assert 0.95 * max_bins <= len(counts) <= max_bins
    assert np.ptp(counts[:-1]) == 0


@pytest.mark.parametrize("name", COLUMNS)
def test_a_full_tree_fits_any_consistent_labels(name):
    X, y = COLUMNS[name][:, None], np.random.default_rng(1).integers(0, 3, N_SAMPLES)
    y[[7, -1]] = 0, 1
    assert DecisionTreeClassifier().fit(X, y).score(X, y) == 1
    forest = RandomForestClassifier(2, bootstrap=False).fit(X, y)
    assert forest.score(X, y) == 1
    assert (forest.predict(X[5:9]) == y[5:9]).all()


def test_fine_structure_inside_one_bin_is_found():
    X = np.random.default_rng(0).random((100_000, 1))
    y = (X[:, 0] * 1000).astype(int) % 2
    model = DecisionTreeClassifier().fit(X[:80_000], y[:80_000])
    assert model.score(X[:80_000], y[:80_000]) == 1
    assert model.score(X[80_000:], y[80_000:]) > 0.99


@pytest.mark.parametrize("n_samples", [60, 700, 5000])
def test_integer_weights_are_repeats_and_zero_is_removal(n_samples):
    X, y = make_noisy_data(2, n_samples)
    counts, X_test = np.random.default_rng(0).integers(0, 4, n_samples), make_noisy_data(3, 500)[0]
    order = np.random.default_rng(1).permutation(n_samples)
    weighted = DecisionTreeClassifier(random_state=0).fit(X[order], y[order], counts[order])
    repeated = DecisionTreeClassifier(random_state=0).fit(X.repeat(counts, 0), y.repeat(counts))
    assert (weighted.predict_proba(X_test) == repeated.predict_proba(X_test)).all()


def test_very_small_weights_still_count():
    X, y = make_noisy_data(4, 2000)
    sample_weight = 10.0 ** np.random.default_rng(0).uniform(-300, 0, 2000)
    assert DecisionTreeClassifier().fit(X, y, sample_weight).score(X, y) == 1
    assert DecisionTreeClassifier().fit(X, y, np.full(2000, 1e-320)).score(X, y) == 1


def test_a_wide_dataset_with_reduced_bins_is_still_fitted_exactly():
    X, y = make_noisy_data(5, 1500, 400, n_levels=200)
    assert BinnedDataset(X).features["has_merged_values"].any()
    assert DecisionTreeClassifier().fit(X, y).score(X, y) == 1
