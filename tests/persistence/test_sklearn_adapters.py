"""scikit-learn's steps give the same output after a round trip through a model file."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_array_equal
from sklearn.base import clone
from sklearn.compose import ColumnTransformer, make_column_selector, make_column_transformer
from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer
from sklearn.impute import SimpleImputer
from sklearn.model_selection import FixedThresholdClassifier, TunedThresholdClassifierCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, OrdinalEncoder, StandardScaler

from hedgerow import NearestCentroid, load, save
from hedgerow._utils.validation import as_dense


def make_frame(seed, colors):
    rng = np.random.default_rng(seed)
    return pd.DataFrame(
        {
            "age": np.where(rng.random(80) < 0.2, np.nan, rng.normal(40, 9, 80)),
            "height": rng.normal(170, 9, 80),
            "color": rng.choice(np.array(colors, object), 80, p=[0.5, 0.3, 0.1, 0.05, 0.05]),
            "floor": rng.integers(3, size=80),
            "review": [" ".join(rng.choice(["very", "not", "good", "Bad"], 3)) for _ in range(80)],
        }
    )


TRAIN = make_frame(0, ["red", "green", np.nan, "blue", "pink"])
TEST = make_frame(1, ["red", "blue", np.nan, "green", "unseen"])
Y = np.where(TRAIN["height"] > 175, "tall", "short")
NUMBERS = ["age", "height"]
CATEGORIES = ["color", "floor"]
TRANSFORMERS = [
    (SimpleImputer(), NUMBERS),
    (SimpleImputer(strategy="median", add_indicator=True), NUMBERS),
    (SimpleImputer(strategy="most_frequent", add_indicator=True), CATEGORIES),
    (SimpleImputer(strategy="constant", fill_value="none"), ["color"]),
    (SimpleImputer(missing_values=0, add_indicator=True), ["floor", "height"]),
    (OneHotEncoder(handle_unknown="ignore"), CATEGORIES),
    (OneHotEncoder(handle_unknown="infrequent_if_exist", min_frequency=7), CATEGORIES),
    (OneHotEncoder(drop="first", max_categories=2, dtype=np.float32), ["floor"]),
    (OrdinalEncoder(handle_unknown="use_encoded_value", unknown_value=-1), CATEGORIES),
    (
        OrdinalEncoder(handle_unknown="use_encoded_value", unknown_value=9, max_categories=3),
        CATEGORIES,
    ),
    (CountVectorizer(stop_words=["very"]), "review"),
    (TfidfVectorizer(ngram_range=(1, 2), min_df=9, sublinear_tf=True), "review"),
    (TfidfVectorizer(use_idf=False, analyzer="char_wb", lowercase=False), "review"),
    (
        make_column_transformer((StandardScaler(), slice(0, 2)), remainder="passthrough"),
        [*NUMBERS, "floor"],
    ),
    (
        ColumnTransformer(
            [
                ("numbers", SimpleImputer(), make_column_selector(dtype_include=float)),
                ("color", OneHotEncoder(handle_unknown="ignore"), ["color"]),
                ("floor", "passthrough", ["floor"]),
                ("unused", StandardScaler(), []),
                ("review", TfidfVectorizer(), "review"),
            ],
            sparse_threshold=1,
        ),
        list(TRAIN),
    ),
    (
        make_pipeline(
            SimpleImputer(), make_column_transformer((StandardScaler(), ["age"]))
        ).set_output(transform="pandas"),
        NUMBERS,
    ),
]


def copy_through_file(model, directory):
    save(model, directory / "model.hedgerow")
    return load(directory / "model.hedgerow")


@pytest.mark.parametrize(
    ("transformer", "columns"), TRANSFORMERS, ids=lambda value: type(value).__name__
)
def test_a_loaded_transformer_gives_the_same_output(transformer, columns, tmp_path):
    fitted = clone(transformer).fit(TRAIN[columns])
    loaded = copy_through_file(fitted, tmp_path)
    actual, expected = (model.transform(TEST[columns]) for model in (loaded, fitted))
    assert type(actual) is type(expected)
    assert_array_equal(as_dense(actual), as_dense(expected), strict=True)
    assert_array_equal(loaded.get_feature_names_out(), fitted.get_feature_names_out())


def test_a_column_transformer_fitted_on_an_array(tmp_path):
    X = TRAIN[[*NUMBERS, "floor"]].to_numpy()
    fitted = make_column_transformer((SimpleImputer(), [0]), remainder=OneHotEncoder()).fit(X)
    loaded = copy_through_file(fitted, tmp_path)
    assert_array_equal(as_dense(loaded.transform(X)), as_dense(fitted.transform(X)))


@pytest.mark.parametrize(
    "model",
    [
        FixedThresholdClassifier(NearestCentroid(), threshold=0.9, pos_label="short"),
        TunedThresholdClassifierCV(NearestCentroid(), cv=2, store_cv_results=True),
    ],
    ids=["fixed", "tuned"],
)
def test_a_loaded_threshold_classifier_keeps_its_threshold(model, tmp_path):
    fitted = clone(model).fit(TRAIN[["height"]], Y)
    X = pd.DataFrame({"height": np.linspace(160, 190, 300)})
    assert (fitted.predict(X) != fitted.estimator_.predict(X)).any()
    assert_array_equal(copy_through_file(fitted, tmp_path).predict(X), fitted.predict(X))


def test_a_vectorizer_that_would_read_files_is_refused(tmp_path):
    fitted = CountVectorizer().fit(["some words"]).set_params(input="filename")
    with pytest.raises(ValueError, match="no file is read"):
        copy_through_file(fitted, tmp_path)
