from hedgerow.io.dataset import read_dataset
from hedgerow.io.schema.conversion import TableConverter
from hedgerow.io.sources import read_batches


def test_rows_that_may_not_be_data_are_yielded_and_reported(tmp_path):
    (path := tmp_path / "a.csv").write_text("brand,x,y\nBP,1,p\nShell,2,q\n")
    schema = read_dataset(path).schema
    path.write_text("brand,x\nBP,1\n,\nShell,2\nTotal,3\n")
    diagnostics = []
    (batch,) = read_batches(path, schema, TableConverter(schema.columns, path), (), diagnostics)
    assert len(batch.X) == 4
    assert str(diagnostics[0]) == "Scored 1 row in which every value is missing."
    assert "may end with a row of totals" in str(diagnostics[1])
