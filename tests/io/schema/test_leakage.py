import numpy as np
import pandas as pd
import pytest
from scipy import sparse
from sklearn.datasets import load_breast_cancer, load_digits, load_iris, load_wine

from hedgerow.cli.diagnostics import format_option
from hedgerow.exceptions import LeakageWarning
from hedgerow.io.dataset import as_dataset


def make_noise(class_count=2, row_count=600):
    rng = np.random.default_rng(0)
    frame = pd.DataFrame({"a": rng.normal(size=row_count), "b": rng.choice([*"pqr"], row_count)})
    return frame, rng.integers(0, class_count, row_count), rng.random(row_count)


@pytest.mark.parametrize("row_count", [40, 5000])
def test_single_columns(row_count):
    frame, y, noise = make_noise(row_count=row_count)
    frame = frame.assign(
        copy=np.where(y, "yes", "no"), score=y + noise / 2, refund=np.where(y, noise, np.nan)
    )
    assert as_dataset(frame, y).leakage_columns == ["copy", "score", "refund"]


def test_one_hot_target_is_flagged_with_a_complete_option():
    frame, y, _ = make_noise(3)
    data = as_dataset(frame.join(pd.get_dummies(y, prefix="is", prefix_sep=" ", dtype=int)), y)
    (warning,) = data.diagnostics
    assert isinstance(warning, LeakageWarning)
    expected = "--ignore 'is 0' --ignore 'is 1' --ignore 'is 2'"
    assert warning.format_message(format_option).endswith(expected)


@pytest.mark.parametrize("convert", [np.asarray, sparse.csr_array])
def test_binary_code_of_target_in_a_matrix(convert):
    _, y, noise = make_noise(4)
    X = convert(np.column_stack([y % 2, noise, y // 2]))
    assert as_dataset(X, y).leakage_columns == ["x0", "x2"]


def test_one_hot_target_as_words_without_the_first_class():
    frame, y, _ = make_noise(4)
    indicators = {f"is{code}": np.where(y == code, "Y", "N") for code in (1, 2, 3)}
    assert as_dataset(frame.assign(**indicators), y).leakage_columns == list(indicators)


@pytest.mark.parametrize("column_type", ["number", "date", "text"])
def test_value_present_in_only_one_class(column_type):
    frame, y, noise = make_noise(3)
    values = {
        "number": noise,
        "date": pd.Timestamp("2024-01-01") + pd.to_timedelta((noise * 300).astype(int), "D"),
        "text": [f"w{index} x{index} y{index} z{index}" for index in range(len(y))],
    }[column_type]
    frame["closed"] = pd.Series(values).where((y == 1) & (frame.a < 0.8))
    assert as_dataset(frame, y).leakage_columns == ["closed"]


def test_label_inside_text():
    frame, y, noise = make_noise(3)
    words = np.array(["Approved", "declined", "pending"])[y]
    texts = [
        f"Case {value:.6f} was {word}, as usual" for value, word in zip(noise, words, strict=True)
    ]
    assert as_dataset(frame.assign(remark=texts), y).leakage_columns == ["remark"]
    assert as_dataset(texts, y).leakage_columns == ["text"]
    assert as_dataset(texts, np.roll(y, 1)).leakage_columns == []


@pytest.mark.parametrize("load_data", [load_iris, load_wine, load_breast_cancer, load_digits])
def test_informative_columns_are_not_flagged(load_data):
    assert as_dataset(*load_data(return_X_y=True)).leakage_columns == []


def test_wide_noise_is_not_flagged():
    X = np.random.default_rng(0).integers(0, 2, (16, 20_000))
    assert as_dataset(X, np.arange(16) % 2).leakage_columns == []
