"""Explanations of the ensembles whose members vote."""

from collections import Counter

from hedgerow.ensemble import (
    AdaBoostClassifier,
    BaggingClassifier,
    CascadeClassifier,
    RandomForestClassifier,
)
from hedgerow.inspection.explainers.base import explain_sample, predict_label, rank_classes
from hedgerow.inspection.explainers.trees import describe_rule
from hedgerow.inspection.explanation import MAX_LEARNER_RECORDS, Explanation, Record
from hedgerow.inspection.inputs import Sample
from hedgerow.multiclass import OutputCodeClassifier
from hedgerow.tree.feature_encoding import encode_features


@explain_sample.register
def _explain_bootstrap_ensemble(
    model: RandomForestClassifier | BaggingClassifier, sample: Sample
) -> Explanation:
    members = model.estimators_
    if isinstance(model, BaggingClassifier):  # its members take codes, and only their own features
        X = encode_features(model, sample.X)
        pairs = zip(members, model.estimators_features_, strict=True)
        class_indices = [member.predict(X[:, features])[0] for member, features in pairs]
        votes = Counter(model.classes_[class_indices].tolist())
    else:
        votes = Counter(predict_label(member, sample) for member in members)
    table = [
        record | {"votes": votes[record["class"]]}
        for record in rank_classes(model, "mean probability", model.predict_proba(sample.X)[0])
    ]
    prediction = predict_label(model, sample)
    summary = f"{votes[prediction]} of {len(members)} members vote for {prediction}."
    return Explanation(summary, prediction, table)


@explain_sample.register
def _explain_adaboost(model: AdaBoostClassifier, sample: Sample) -> Explanation:
    trace = model.trace(sample.X)
    table: list[Record] = []
    for step, learner in zip(trace["learners"], model.estimators_, strict=True):
        record = {
            "round": len(table) + 1,
            "error": step["error"],
            "alpha": step["trust"],
            "vote": step["vote"],
        }
        if model.algorithm != "SAMME":  # its votes are real-valued
            record["strength"] = step["strength"]
        rule = describe_rule(learner, sample)
        if step["flipped"] and "polarity" in rule:
            rule["polarity"] *= -1
        table.append(record | rule)
    totals = [
        {"class": label, "weighted votes": score}
        for label, score in sorted(trace["scores"], key=lambda pair: -pair[1])
    ]
    condition = f", given a threshold of {trace['threshold']:.3g}" if trace["threshold"] else ""
    result = Explanation(f"The prediction is {trace['prediction']}{condition}.", table=totals)
    summary = f"AdaBoost weights the vote of each of {len(table)} learners by its alpha."
    return Explanation(summary, trace["prediction"], table, [result], MAX_LEARNER_RECORDS)


@explain_sample.register
def _explain_cascade(model: CascadeClassifier, sample: Sample) -> Explanation:
    stages = model.trace(sample.X)
    prediction = predict_label(model, sample)
    passed_count = sum(stage["passed"] for stage in stages)
    summary = (
        f"The row passes {passed_count} of {len(model.thresholds_)} stages, so it is {prediction}."
    )
    return Explanation(summary, prediction, stages, max_printed=None)


@explain_sample.register
def _explain_output_code(model: OutputCodeClassifier, sample: Sample) -> Explanation:
    trace = model.trace(sample.X)
    columns = [
        {
            "column": number,
            "margin": column["margin"],
            "bit": column["bit"],
            "so one of": column["plus" if column["bit"] else "minus"],
        }
        for number, column in enumerate(trace["columns"], 1)
    ]
    classes = [
        {"class": record["label"]}
        | {key: record[key] for key in ("distance", "probability", "codeword")}
        for record in sorted(trace["classes"], key=lambda record: -record["probability"])
    ]
    decoding = trace["decoding"].replace("hamming", "Hamming")
    result = Explanation(
        f"The codeword is {trace['codeword']}, and {decoding} decoding gives "
        f"{trace['prediction']}.",
        table=classes,
        max_printed=None,
    )
    summary = f"Each of {len(columns)} columns chooses a group of classes."
    return Explanation(summary, trace["prediction"], columns, [result], MAX_LEARNER_RECORDS)
