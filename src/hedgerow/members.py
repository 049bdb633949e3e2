"""The classifiers inside a composite model."""

from typing import Any, NamedTuple

from hedgerow.calibration import CalibratedClassifier, RepeatedRowClassifier
from hedgerow.ensemble.voting import WeightedVotingClassifier, get_member_factors
from hedgerow.pipeline import PipelineClassifier


class Member(NamedTuple):
    """A fitted classifier, the transformers that precede it, and its weight in the whole model."""

    classifier: Any
    steps: list[Any]
    weight: float


def split_pipeline(model: Any) -> tuple[list[Any], Any]:
    """Return the fitted transformers and the classifier inside any nesting of pipelines."""
    steps: list[Any] = []
    # Importing scikit-learn's `Pipeline` to test for it would slow the start of every command.
    while isinstance(model, PipelineClassifier) or hasattr(model, "named_steps"):
        if isinstance(model, PipelineClassifier):
            steps += model.steps_
            model = model.estimator_
        else:
            *transformers, model = (step for _, step in model.steps)
            steps += [step for step in transformers if hasattr(step, "transform")]
    return steps, model


def list_members(model: Any, *, unwrap: bool = True) -> list[Member]:
    """Return the classifiers inside any nesting of pipelines and weighted ensembles.

    With `unwrap`, calibration and the counts of repeated rows are looked through too.
    """
    steps, classifier = split_pipeline(model)
    if isinstance(classifier, WeightedVotingClassifier):
        children = list(zip(classifier.estimators_, get_member_factors(classifier), strict=True))
    elif unwrap and isinstance(classifier, CalibratedClassifier | RepeatedRowClassifier):
        children = [(classifier.estimator_, 1.0)]
    else:
        return [Member(classifier, steps, 1.0)]
    return [
        Member(member.classifier, steps + member.steps, factor * member.weight)
        for child, factor in children
        for member in list_members(child, unwrap=unwrap)
    ]
