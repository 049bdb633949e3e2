"""Explanations of the models that contain others."""

from functools import cache, reduce
from typing import Any

from sklearn.pipeline import Pipeline

from hedgerow._utils.class_scores import predict_raw_probabilities
from hedgerow.calibration import CalibratedClassifier, RepeatedRowClassifier
from hedgerow.ensemble.voting import WeightedVotingClassifier
from hedgerow.features.virtual_svc import VirtualSVC
from hedgerow.inspection.explainers.base import explain_sample, rank_classes
from hedgerow.inspection.explanation import Explanation
from hedgerow.inspection.inputs import Sample
from hedgerow.members import list_members, split_pipeline
from hedgerow.pipeline import PipelineClassifier


@explain_sample.register
def _explain_pipeline(model: PipelineClassifier | Pipeline, sample: Sample) -> Explanation:
    steps, classifier = split_pipeline(model)
    for step in steps:
        sample = sample.apply_step(step)
    return explain_sample(classifier, sample)


@explain_sample.register
def _explain_virtual_svc(model: VirtualSVC, sample: Sample) -> Explanation:
    features = Sample.from_matrix(model._extract_features(sample.X))
    explanation = explain_sample(
        model.svc_, features._replace(positive_index=sample.positive_index)
    )
    explanation.summary += " The rows are the first fit's support vectors, and their shifts."
    return explanation


@explain_sample.register
def _explain_calibrated(model: CalibratedClassifier, sample: Sample) -> Explanation:
    table = rank_classes(model, "probability", model.predict_proba(sample.X)[0])
    prediction = table[0]["class"]
    method = model.calibrator_.method.replace("platt", "Platt")
    summary = f"After {method} calibration, the most probable class is {prediction}."
    return Explanation(summary, prediction, table, [explain_sample(model.estimator_, sample)])


@explain_sample.register
def _explain_repeated_rows(model: RepeatedRowClassifier, sample: Sample) -> Explanation:
    explanation = explain_sample(model.estimator_, sample)
    counts = model.get_class_counts(sample.X)[0]
    if not counts.any():
        return explanation
    table = rank_classes(model, "probability", model.predict_proba(sample.X)[0])
    prediction = table[0]["class"]
    labels = [f"{count:g} {label}" for label, count in zip(model.classes_, counts, strict=True)]
    summary = (
        f"With the labels of the training rows that equal this one ({', '.join(labels)}), the "
        f"most probable class is {prediction}."
    )
    return Explanation(summary, prediction, table, [explanation])


@explain_sample.register
def _explain_weighted_vote(model: WeightedVotingClassifier, sample: Sample) -> Explanation:
    probabilities = model.predict_proba(sample.X)[0]
    class_index = probabilities.argmax()
    prediction = model.classes_.tolist()[class_index]
    members = sorted(list_members(model, unwrap=False), key=lambda member: -member.weight)
    apply_steps = cache(lambda steps: reduce(Sample.apply_step, steps, sample))  # often shared
    table = []
    parts = []
    for number, (member, steps, weight) in enumerate(members, 1):
        member_sample = apply_steps(tuple(steps))
        part = explain_sample(member, member_sample)
        part.summary = f"Member {number}. {part.summary}"
        parts.append(part)
        probability = predict_raw_probabilities(member, member_sample.X)[0, class_index]
        table.append(
            {
                "member": number,
                "model": _get_classifier_name(member),
                "weight": weight / sum(other.weight for other in members),
                "prediction": part.prediction,
                f"p {prediction}": float(probability),
            }
        )
    summary = (
        f"The weighted ensemble gives {prediction} a probability of {probabilities.max():.3f}."
    )
    return Explanation(summary, prediction, table, parts, max_printed=None)


def _get_classifier_name(model: Any) -> str:
    while isinstance(model, PipelineClassifier | CalibratedClassifier):
        model = model.estimator_
    return type(model).__name__
