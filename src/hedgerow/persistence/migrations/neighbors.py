"""Format 1 to 2: neighbors and output codes."""

from hedgerow.persistence.record import ModelRecord


def convert_mahalanobis(record: ModelRecord) -> None:
    """Move the means and covariances to a `GaussianModel`."""
    record.nest_state(
        "model_",
        "GaussianModel",
        means="means_",
        feature_scales="_units",
        axes="_axes",
        variances="_variances",
        ranks="_ranks",
        residual_variances="_floors",
    )


CONVERTERS = {
    "MahalanobisClassifier": convert_mahalanobis,
    "NearestLocalCentroid": lambda record: record.rename_state(_counts="_class_counts"),
    "OutputCodeClassifier": lambda record: record.rename_state(seen_="has_weight_"),
}
