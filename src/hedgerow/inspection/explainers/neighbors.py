"""Explanations of the nearest-neighbor classifiers."""

from hedgerow.inspection.explainers.base import explain_sample, predict_label, rank_classes
from hedgerow.inspection.explanation import Explanation
from hedgerow.inspection.inputs import Sample
from hedgerow.neighbors import KNeighborsClassifier, NearestLocalCentroid


@explain_sample.register
def _explain_neighbors(model: KNeighborsClassifier, sample: Sample) -> Explanation:
    (distances,), (indices,) = model.kneighbors(sample.X)
    labels = model.classes_[model._y[indices]].tolist()
    prediction = predict_label(model, sample)
    table = [
        {
            "training row": index,
            "class": label,
            "distance": distance,
            **sample.get_file_field(index),
        }
        for index, label, distance in zip(indices.tolist(), labels, distances.tolist(), strict=True)
    ]
    summary = f"{labels.count(prediction)} of the {len(indices)} nearest rows are {prediction}."
    return Explanation(summary, prediction, table)


@explain_sample.register
def _explain_local_centroids(model: NearestLocalCentroid, sample: Sample) -> Explanation:
    table = rank_classes(model, "distance", model.local_distances(sample.X)[0, 0], ascending=True)
    prediction = predict_label(model, sample)
    summary = (
        f"Of each class's {model.n_neighbors} nearest rows, {prediction}'s have the nearest mean."
    )
    return Explanation(summary, prediction, table)
