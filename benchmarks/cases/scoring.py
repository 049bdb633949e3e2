"""Scoring one record with a saved model.

The time is that of `predict_proba`, from raw values to calibrated probabilities. The peer is a
scikit-learn pipeline of an ordinal encoder and histogram boosting, which needs a data frame.
"""

import tempfile
from functools import partial
from pathlib import Path

import pandas as pd
from sklearn.compose import make_column_selector, make_column_transformer
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OrdinalEncoder

import hedgerow
from benchmarks.data import DATA_DIRECTORY
from benchmarks.harness import format_duration, measure_seconds, print_table
from hedgerow.comparison import train

NAMES = "tabular/adult", "tables/online_shoppers"
N_TRAINING_ROWS = 3000


def fit_peer(X, y):
    encoder = OrdinalEncoder(handle_unknown="use_encoded_value", unknown_value=-1)
    categories = make_column_selector(dtype_exclude="number")
    transformer = make_column_transformer((encoder, categories), remainder="passthrough")
    return make_pipeline(transformer, HistGradientBoostingClassifier(random_state=0)).fit(X, y)


def reload_model(model):
    with tempfile.TemporaryDirectory() as directory:
        hedgerow.save(model, Path(directory, "model.hedgerow"))
        return hedgerow.load(Path(directory, "model.hedgerow"))


def measure_table(name):
    frame = pd.read_csv(DATA_DIRECTORY / f"{name}.csv.gz", nrows=N_TRAINING_ROWS)
    X = frame.iloc[:, :-1]
    y = frame.iloc[:, -1]
    inputs = X[:1].to_dict("records")[0], X.iloc[0], X[:1]
    peer_seconds = measure_seconds(partial(fit_peer(X, y).predict_proba, X[:1]))
    models = {
        "Gradient boosting": train(X, y, model="logitboost"),
        "Winner of `compare`": hedgerow.compare(X, y).model,
    }
    for title, model in models.items():
        predict_proba = reload_model(model).predict_proba
        seconds = [measure_seconds(partial(predict_proba, record)) for record in inputs]
        yield Path(name).name, title, *map(format_duration, [*seconds, peer_seconds])


def measure_record_latency():
    """One record through a loaded model, in each form of input."""
    header = "Table", "Model", "Dict", "Series", "Data frame", "scikit-learn's boosting"
    print_table(header, (row for name in NAMES for row in measure_table(name)))


STUDIES = [measure_record_latency]
