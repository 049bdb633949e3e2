import numpy as np
import pandas as pd
import pytest
from scipy import sparse, stats
from sklearn.preprocessing import OneHotEncoder, StandardScaler

from hedgerow._utils.validation import as_dense
from hedgerow.features import TableEncoder, TfIdf
from hedgerow.io.dataset import as_dataset
from hedgerow.persistence import load, save
from tests.io.helpers import make_people

X = as_dataset(make_people(200)).X
TEXTS = pd.array(
    [f"{word} note number {n % 7}" for n, word in enumerate(["good", "bad"] * 100)],
    "large_string[pyarrow]",
)


def transform_to_frame(encoder, rows):
    return pd.DataFrame(as_dense(encoder.transform(rows)), columns=encoder.get_feature_names_out())


def test_distances_match_scikit_learn():
    actual = transform_to_frame(TableEncoder().fit(X), X)
    expected = StandardScaler().fit_transform(X[["age", "income"]])
    np.testing.assert_allclose(actual[["age", "income"]], expected, rtol=0.03, atol=0.01)
    np.testing.assert_array_equal(
        actual.filter(like="city"), OneHotEncoder().fit_transform(X[["city"]]).toarray()
    )


def test_trees_get_exact_numbers_dates_and_codes():
    encoder = TableEncoder("trees").fit(X)
    actual = transform_to_frame(encoder, X)
    assert actual.income.tolist() == X.income.tolist()
    assert actual["joined (day of week)"].tolist() == X.joined.dt.day_of_week.tolist()
    assert actual["joined (day of year)"].tolist() == X.joined.dt.day_of_year.tolist()
    assert actual["joined (day of month)"].tolist() == X.joined.dt.day.tolist()
    assert actual.city.tolist() == X.city.cat.codes.tolist()
    assert actual.columns[encoder.categorical_].tolist() == ["city"]
    assert X.columns[encoder.source_indices_].tolist() == [name.split()[0] for name in actual]


@pytest.mark.parametrize("encoding", ["trees", "distances"])
def test_only_the_fitted_rows_count(encoding):
    other = X.assign(city=X.city.cat.set_categories(["Aachen", *X.city.cat.categories[::-1]]))
    np.testing.assert_array_equal(
        TableEncoder(encoding).fit_transform(other), TableEncoder(encoding).fit_transform(X)
    )


def test_columns_are_matched_by_name():
    encoder = TableEncoder().fit(X)
    np.testing.assert_array_equal(
        encoder.transform(X.iloc[:, ::-1].assign(z=1)), encoder.transform(X)
    )
    with pytest.raises(ValueError, match="no column 'age'"):
        encoder.transform(X.drop(columns="age"))


def test_missing_values_and_rare_and_new_categories():
    categories = [*"abcdefghij" * 3, "x", "y", None, None]
    rows = pd.DataFrame({"c": pd.Categorical(categories), "n": [np.nan, np.inf, *range(32)]})
    new = pd.DataFrame({"c": pd.Categorical(["a", "x", "new", None]), "n": np.nan})
    np.testing.assert_array_equal(
        transform_to_frame(TableEncoder("trees").fit(rows), new).c, [0, 10, 10, np.nan]
    )
    actual = transform_to_frame(TableEncoder().fit(rows), new)
    assert actual.filter(like="c").idxmax(axis=1).tolist() == [
        "c=a",
        "c is rare",
        "c is rare",
        "c is missing",
    ]
    assert actual[["n", "n is missing"]].to_numpy().tolist() == [[0, 1]] * 4


@pytest.mark.parametrize("scaling", ["standard", "common", "ranks"])
@pytest.mark.parametrize(("offset", "unit"), [(1.7e9, 1), (0, 1e-12), (0, 1e100)])
def test_offsets_and_units_do_not_matter(scaling, offset, unit):
    rows = np.arange(40.0).reshape(20, 2)
    actual = TableEncoder(scaling=scaling).fit_transform(offset + unit * rows)
    np.testing.assert_allclose(actual, TableEncoder(scaling=scaling).fit_transform(rows), atol=1e-5)


def test_an_outlier_does_not_flatten_its_column():
    rows = np.r_[np.random.default_rng(0).normal(size=99), 1e300][:, None]
    actual = TableEncoder().fit_transform(rows)
    assert 0.8 < actual[:99].std() < 1.1
    assert actual[:99].max() < actual[99] < 400


def test_pixels_share_a_scale_and_mixed_units_do_not():
    pixels = np.random.default_rng(0).integers(0, 17, (300, 12))
    pixels[:, 0] = np.arange(300) == 0
    deviations = TableEncoder().fit_transform(pixels).std(0)
    np.testing.assert_allclose(
        deviations / deviations[1], pixels.std(0) / pixels[:, 1].std(), rtol=1e-4
    )
    mixed = np.random.default_rng(0).normal(size=(300, 12)) * 10.0 ** np.arange(12)
    np.testing.assert_allclose(TableEncoder().fit_transform(mixed).std(0), 1, rtol=0.05)


def test_ranks_are_normal_scores():
    values = np.random.default_rng(0).lognormal(0, 2, 1000)
    actual = TableEncoder(scaling="ranks").fit_transform(values[:, None])[:, 0]
    np.testing.assert_allclose(
        actual, stats.norm.ppf((stats.rankdata(values) - 0.5) / 1000), atol=0.1
    )


def test_text_stays_sparse_except_beside_other_columns_for_trees():
    text_only, mixed = pd.DataFrame({"note": TEXTS}), X.assign(note=TEXTS)
    for encoding in "trees", "distances":
        assert (
            TableEncoder(encoding).fit_transform(text_only) != TfIdf().fit_transform(TEXTS)
        ).nnz == 0
    assert sparse.issparse(TableEncoder().fit_transform(mixed))
    encoder = TableEncoder("trees").fit(mixed, np.arange(200) % 2)
    assert isinstance(encoder.transform(mixed), np.ndarray)
    assert (transform_to_frame(encoder, mixed)["note: bad"] > 0).tolist() == [False, True] * 100


def test_plain_strings_are_categories_unless_they_are_free_text():
    rows = pd.DataFrame(
        {"sex": ["M", "F"] * 100, "remark": [f"this is row {n}" for n in range(200)]}
    )
    assert TableEncoder().fit(rows).column_types_ == ["category", "text"]
    assert (
        TableEncoder().fit(as_dataset(rows, rows.sex, types={"sex": "text"}).X).column_types_
        == ["text"] * 2
    )


def test_categories_and_instants_match_in_any_storage_type():
    times = X["joined"].dt.tz_localize("America/Los_Angeles")
    numbers = X["age"].astype(int) % 3
    table = pd.DataFrame(
        {"t": times, "n": numbers.astype(str), "b": np.where(numbers, "yes", "no")}
    )
    other = pd.DataFrame({"t": times.dt.tz_convert("UTC"), "n": 1.0 * numbers, "b": numbers > 0})
    encoder = TableEncoder().fit(table)
    np.testing.assert_array_equal(encoder.transform(other), encoder.transform(table))


def test_date_components_match_pandas_in_any_century():
    seconds = np.random.default_rng(0).integers(-6 * 10**10, 25 * 10**10, 5000)
    leap_days = np.array(["1900-03-01", "2000-02-29", "2000-12-31", "2100-03-01"], "datetime64[s]")
    dates = pd.Series(np.concatenate([seconds.astype("datetime64[s]"), leap_days]))
    actual = TableEncoder("trees").fit_transform(dates.to_frame("d"))
    expected = [dates.dt.day_of_year, dates.dt.day, dates.dt.day_of_week, dates.dt.hour]
    np.testing.assert_array_equal(np.floor(actual[:, 1:]), np.transpose(expected))


@pytest.mark.parametrize("sentinel", ["9999-12-31", "2099-12-31", "1900-01-01"])
def test_a_sentinel_date_is_scaled_as_a_blank_and_keeps_its_order_for_trees(sentinel):
    is_sentinel = np.arange(200) % 7 == 0
    table = X[["joined"]].copy()
    blanks = table.mask(is_sentinel[:, None])
    table.loc[is_sentinel, "joined"] = pd.Timestamp(sentinel)
    encoder = TableEncoder()
    np.testing.assert_array_equal(
        encoder.fit_transform(table), TableEncoder().fit_transform(blanks)
    )
    later = transform_to_frame(encoder, pd.DataFrame({"joined": pd.to_datetime(["2040-01-01"])}))
    assert later["joined is missing"].tolist() == [0]
    days = TableEncoder("trees").fit_transform(table)[:, 0]
    assert (stats.rankdata(days) == stats.rankdata(table["joined"])).all()
    table.loc[1, "joined"] = None
    flags = transform_to_frame(encoder.fit(table), table).filter(like="far")
    assert flags.diff().ne(0).any(axis=1)[1:].tolist() == np.diff(is_sentinel).tolist()


def test_target_encoding_is_the_shrunk_class_frequency():
    y = (X["age"] > 40).to_numpy()
    actual = transform_to_frame(TableEncoder("trees", target_encoding="pairs").fit(X, y), X)
    groups = pd.Series(y).groupby(X["city"])
    expected = (groups.transform("sum") + 10 * y.mean()) / (groups.transform("size") + 10)
    np.testing.assert_allclose(actual["city (rate of True)"], expected, rtol=1e-6)
    encoder = TableEncoder("trees", target_encoding="pairs").fit(X, y)
    assert encoder.transform(X[:1].assign(city="Oslo"))[0, -1] == pytest.approx(y.mean())


@pytest.mark.parametrize("encoding", ["trees", "distances"])
def test_target_encoding_finds_an_interaction_and_leaks_no_label(encoding, tmp_path):
    a, b, noise = np.random.default_rng(0).integers(0, [[4], [4], [700]], (3, 2000))
    table = pd.DataFrame({"a": a, "b": b, "noise": noise}).astype("category")
    y = (a + b) % 2
    encoder = TableEncoder(encoding, target_encoding="pairs")
    features = pd.DataFrame(
        encoder.fit_transform(table, y), columns=encoder.get_feature_names_out()
    )
    assert np.corrcoef(features["a & b (rate of 1)"], y)[0, 1] > 0.99
    assert abs(np.corrcoef(features["noise (rate of 1)"], y)[0, 1]) < 0.1
    assert np.corrcoef(transform_to_frame(encoder, table)["noise (rate of 1)"], y)[0, 1] > 0.4
    assert encoder.describe_outputs()[-1].column_indices == (1, 2)
    save(encoder, tmp_path / "m")
    np.testing.assert_array_equal(load(tmp_path / "m").transform(table), encoder.transform(table))


def test_target_encoding_uses_no_label_of_a_rows_group():
    groups = np.repeat(np.arange(400), 5)
    table, y = pd.DataFrame({"patient": groups}, dtype="category"), groups % 2
    encoder = TableEncoder("trees", target_encoding="categories")
    assert np.corrcoef(encoder.fit_transform(table, y)[:, -1], y)[0, 1] > 0.9
    assert (encoder.fit_transform(table, y, groups)[:, -1] == 0.5).all()


TABLES = {
    "frame": X.assign(note=TEXTS, joined=X.joined.where(X.age > 30), empty=np.nan, same=3.0),
    "categories": X[["city"]],
    "dates": X[["joined"]],
    "one row": X[:1],
    "nullable": X[["age"]].astype("Int64").where(X.age > 30),
    "integers": np.random.default_rng(0).integers(0, 9, (20, 3), np.uint8),
    "sparse": sparse.random_array((40, 300), density=0.02, rng=0, format="coo") * 50,
    "nearly dense": sparse.random_array((40, 9), density=0.6, rng=0),
}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize(
    "options", [{"encoding": "trees"}, {}, {"scaling": "common"}, {"scaling": "ranks"}], ids=str
)
def test_every_table_is_encoded_alike_after_saving(tmp_path, table, options):
    encoder, rows = TableEncoder(**options), TABLES[table]
    expected = encoder.fit_transform(rows)
    assert sparse.issparse(expected) == (
        table == "sparse" or (table == "frame" and "encoding" not in options)
    )
    assert "encoding" in options or np.isfinite(as_dense(expected)).all()
    save(encoder, tmp_path / "m")
    encoder = load(tmp_path / "m")
    np.testing.assert_array_equal(as_dense(encoder.transform(rows)), as_dense(expected))
    sizes = map(
        len, (encoder.get_feature_names_out(), encoder.source_indices_, encoder.categorical_)
    )
    assert set(sizes) == {expected.shape[1]}


def test_conformance():
    from sklearn.utils.estimator_checks import check_estimator

    results = check_estimator(TableEncoder(), on_skip=None, on_fail=None)
    assert [(r["check_name"], r["exception"]) for r in results if r["status"] == "failed"] == []


def test_sequences_are_encoded_by_character_ngrams():
    rng = np.random.default_rng(0)
    sequences = ["".join(rng.choice(list("ACGT"), 30)) for _ in range(100)]
    encoder = TableEncoder().fit(pd.DataFrame({"dna": sequences}))
    motif_index = encoder.get_feature_names_out().tolist().index("tata")
    has_motif = encoder.transform(pd.DataFrame({"dna": sequences}))[:, motif_index].toarray() > 0
    assert has_motif.tolist() == ["TATA" in sequence for sequence in sequences]


def test_max_ngram_length_adds_word_pairs():
    reviews = pd.DataFrame({"review": [f"it is not good at all, {n}" for n in range(30)]})
    assert "not good" in TableEncoder(max_ngram_length=2).fit(reviews).get_feature_names_out()
