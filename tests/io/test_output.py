import io

import pandas as pd
import pytest

from hedgerow.io.output import write_csv


@pytest.mark.parametrize("name", ["a.csv", "a.csv.gz"])
def test_csv_round_trip(tmp_path, name):
    frame = pd.DataFrame({"a,b": ['say "hi"\nthen', "x;y", None], "n": [0.1, 1e-300, None]})
    write_csv(frame, tmp_path / name)
    pd.testing.assert_frame_equal(pd.read_csv(tmp_path / name), frame)


def test_formulas_are_escaped_and_missing_rows_survive():
    write_csv(pd.DataFrame({"@a": ["=1+1", "-1", None]}), stream := io.StringIO())
    assert stream.getvalue() == "'@a\n'=1+1\n-1\n\"\"\n"


def test_empty_frame_has_only_a_header():
    write_csv(pd.DataFrame({"a": [], "b": []}), stream := io.StringIO())
    assert stream.getvalue() == "a,b\n"
