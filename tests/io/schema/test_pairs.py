import numpy as np
import pandas as pd
import pytest

from hedgerow.exceptions import DataWarning, InputError
from hedgerow.io.dataset import as_dataset, read_with_schema
from tests.io.helpers import fit_table_pipeline

NUMBERS = np.random.default_rng(0).integers([90, 50], [180, 110], (80, 2))
FRAME = pd.DataFrame({"bp": [f"{high}/{low}" for high, low in NUMBERS], "age": NUMBERS[::-1, 1]})
LABELS = NUMBERS[:, 1] > 80


def test_both_numbers_are_features():
    data = as_dataset(FRAME, LABELS)
    assert data.X.columns.tolist() == ["bp (first)", "bp (second)", "age"]
    np.testing.assert_array_equal(data.X.iloc[:, :2], NUMBERS)
    assert "types={'bp': 'ignored'}" in data.notes[-1]


def test_every_input_form_gives_the_same_probabilities(tmp_path):
    data = as_dataset(FRAME, LABELS)
    model = fit_table_pipeline(data)
    FRAME.assign(y=LABELS).to_csv(tmp_path / "test.csv", index=False)
    from_file = read_with_schema(tmp_path / "test.csv", data.schema).X
    for X in FRAME, FRAME.to_numpy(), FRAME.rename(columns=str.upper).to_dict("records"), from_file:
        np.testing.assert_allclose(model.predict_proba(X), model.predict_proba(data.X), atol=1e-6)


def test_each_part_can_have_a_type():
    data = as_dataset(FRAME, LABELS, types={"bp (first)": "category", "bp (second)": "ignored"})
    column_types = [column.column_type for column in data.columns]
    assert column_types == ["pair", "category", "ignored", "number"]
    assert data.X["bp (first)"].tolist() == NUMBERS[:, 0].astype(str).tolist()


@pytest.mark.parametrize("row_count", [2, 400])  # short frames are parsed as records
def test_input_needs_only_the_parts_that_are_features(row_count):
    indices = np.arange(row_count) % len(FRAME)
    types = {"bp (first)": "ignored"}
    data = as_dataset(FRAME, LABELS, types=types)
    model = fit_table_pipeline(data)
    expected = model.predict_proba(FRAME.iloc[indices])
    np.testing.assert_allclose(model.predict_proba(data.X.iloc[indices]), expected, atol=1e-6)
    model = fit_table_pipeline(as_dataset(FRAME, LABELS, types=types | {"bp (second)": "ignored"}))
    assert len(model.predict(FRAME[["age"]].iloc[indices])) == row_count


def test_errors_name_the_pair():
    model = fit_table_pipeline(as_dataset(FRAME, LABELS))
    with pytest.raises(InputError, match="no column 'bp'"):
        model.predict(FRAME[["age"]])
    with pytest.warns(DataWarning, match="'refused' isn't a number"):
        model.predict([{"bp": bp, "age": 60} for bp in ("120/80", "refused")])
