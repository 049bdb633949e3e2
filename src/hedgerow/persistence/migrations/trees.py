"""Converters for decision trees, forests, bagging, AdaBoost and cascades."""

from functools import partial
from typing import Any

from hedgerow.persistence.record import ModelRecord


def convert_feature_encoding(record: ModelRecord) -> None:
    """Replace `is_categorical_` and `categories_` by a `FeatureEncoding`."""
    state = record.state
    if "is_categorical_" in state:
        fields = {
            "is_categorical": state.pop("is_categorical_"),
            "categories": state.pop("categories_"),
            "feature_names": state.get("feature_names_in_"),
        }
        state["feature_encoding_"] = ModelRecord("FeatureEncoding", state=fields)


def convert_trees(nodes: dict[str, Any]) -> ModelRecord:
    """Return the `TreeEnsemble` for a value of `nodes_`."""
    record = ModelRecord("TreeEnsemble", state=nodes)
    record.rename_state(leaf_rows="leaf_n_samples", leaf_size="leaf_n_values")
    return record


def convert_tree_model(record: ModelRecord) -> None:
    """Convert the feature encoding, and replace `nodes_` by `trees_`."""
    convert_feature_encoding(record)
    if "nodes_" in record.state:
        record.state["trees_"] = convert_trees(record.state.pop("nodes_"))


def _convert_bagging(record: ModelRecord) -> None:
    convert_tree_model(record)
    record.rename_state(columns_="feature_indices_", members_="generic_estimators_")


def _convert_cascade(record: ModelRecord) -> None:
    convert_feature_encoding(record)
    if "nodes_" in record.state:
        record.state["stage_trees_"] = list(map(convert_trees, record.state.pop("nodes_")))


def _convert_adaboost(record: ModelRecord) -> None:
    convert_feature_encoding(record)
    record.rename_state(
        committee_="ensemble_",
        log_normalisers_="log_normalizers_",
        seen_="has_weight_",
        start_="prior_scores_",
    )


def _convert_boosted_ensemble(class_name: str, record: ModelRecord) -> None:
    record.class_name = class_name
    record.state.pop("n_features_in_", None)
    if "nodes_" in record.state:
        record.state["trees"] = convert_trees(record.state.pop("nodes_"))
    record.rename_state(trusts_="estimator_weights", shares_="leaf_probabilities")
    record.state = {name.removesuffix("_"): value for name, value in record.state.items()}


def _convert_oblique_stump(record: ModelRecord) -> None:
    record.rename_state(shares_="leaf_probabilities_")


CONVERTERS = {
    "DecisionTreeClassifier": convert_tree_model,
    "RandomForestClassifier": convert_tree_model,
    "LogitBoostClassifier": convert_tree_model,
    "BaggingClassifier": _convert_bagging,
    "CascadeClassifier": _convert_cascade,
    "AdaBoostClassifier": _convert_adaboost,
    "TreeCommittee": partial(_convert_boosted_ensemble, "BoostedTrees"),
    "LineCommittee": partial(_convert_boosted_ensemble, "BoostedObliqueStumps"),
    "BorrowedCommittee": partial(_convert_boosted_ensemble, "BoostedEstimators"),
    "ObliqueStump": _convert_oblique_stump,
}
