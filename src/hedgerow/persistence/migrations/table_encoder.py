"""Converters of `TableEncoder`, whose parts were estimators in format 1."""

import numpy as np

from hedgerow.persistence.record import ModelRecord


def _replace_record(record: ModelRecord, class_name: str, **state: object) -> None:
    record.class_name = class_name
    record.params = {}
    record.state = state


def _convert_encoder(record: ModelRecord) -> None:
    record.rename_state(kinds_="column_types_", parts_="encodings_")


def _convert_scaler(record: ModelRecord) -> None:
    state = record.state
    no_knots = np.zeros((len(state["centres_"]), 0))
    _replace_record(
        record,
        "NumberScaling",
        method=state["scaling_"],
        centers=state["centres_"],
        factors=state["factors_"],
        knots=state.get("knots_", no_knots),
        scores=state.get("scores_", no_knots),
    )


def _convert_numbers(record: ModelRecord) -> None:
    state = record.state
    _replace_record(
        record,
        "NumberEncoding",
        n_columns=state["n_features_in_"],
        scaling=state.get("scaler_"),
        indicator_columns=state["gaps_"],
    )


def _convert_sparse_numbers(record: ModelRecord) -> None:
    factors = record.state["factors_"] if record.params["encoding"] == "distances" else None
    n_columns = record.state["n_features_in_"]
    _replace_record(record, "SparseEncoding", n_columns=n_columns, factors=factors)


def _convert_dates(record: ModelRecord) -> None:
    components = tuple(map(tuple, record.state["measures_"]))
    _replace_record(
        record,
        "DateEncoding",
        components=components,
        valid_ranges=np.tile([-np.inf, np.inf], (len(components), 1)),
        time_zones=("",) * len(components),
        numbers=record.state["numbers_"],
    )


def _convert_categories(record: ModelRecord) -> None:
    _replace_record(
        record,
        "CategoryEncoding",
        one_hot=record.params["encoding"] == "distances",
        categories=tuple(map(tuple, record.state["levels_"])),
        has_rare_bucket=tuple(record.state["pooled_"]),
    )


def _convert_text(record: ModelRecord) -> None:
    extractors = tuple(record.state["texts_"])
    selected_terms = record.state.get("kept_")
    _replace_record(record, "TextEncoding", extractors=extractors, selected_terms=selected_terms)


CONVERTERS = {
    "CategoryColumns": _convert_categories,
    "DateColumns": _convert_dates,
    "NumberColumns": _convert_numbers,
    "NumberScaler": _convert_scaler,
    "SparseColumns": _convert_sparse_numbers,
    "TableEncoder": _convert_encoder,
    "TellingWords": _convert_text,
    "TextColumns": _convert_text,
}
