"""A winner in parts, which can be fitted on any data and assembled into one pipeline."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from sklearn.base import clone

from hedgerow._typing import FloatArray, MatrixLike
from hedgerow._utils.blas import limit_blas_threads
from hedgerow._utils.threads import map_in_threads
from hedgerow.calibration import CalibratedClassifier, Calibrator, RepeatedRowClassifier
from hedgerow.comparison.encoding import get_normalized_weights
from hedgerow.comparison.fitting import configure_features, fit_estimator
from hedgerow.decision import DecisionRule
from hedgerow.ensemble.voting import LogitVotingClassifier
from hedgerow.features.table.encoder import TableEncoder
from hedgerow.io.dataset import Dataset
from hedgerow.neighbors import KNeighborsClassifier
from hedgerow.pipeline import PipelineClassifier, fit_steps
from hedgerow.svm import SVC


@dataclass(frozen=True)
class EnsembleMember:
    """One model of a `Recipe`.

    Attributes
    ----------
    steps : list of transformers
    estimator : classifier
    calibrator : fitted Calibrator, optional
    weight : float
        The factor of its logits.
    uses_raw_input : bool
        Whether it takes the data as it was read, and not an extractor's features.
    """

    steps: list[Any]
    estimator: Any
    calibrator: Calibrator | None = None
    weight: float = 1.0
    uses_raw_input: bool = False


@dataclass(frozen=True)
class Recipe:
    """Everything that a comparison chose. `fit` is how `compare` itself fits its final model.

    Attributes
    ----------
    members : list of EnsembleMember
    calibrator : fitted Calibrator, optional
        It applies to the members' combined logits.
    positive_label : int, bool or str, optional
    decision_rule : ThresholdRule or CostRule, optional
    monotonic : dict of str to {1, -1}
        The direction of each constrained column, toward the second class.
    costs : ndarray of shape (n_classes, n_classes), optional
    repeat_prior_weight : float, optional
        If set, the model is a `RepeatedRowClassifier` with this `prior_weight`.

    Examples
    --------
    >>> from hedgerow import KNeighborsClassifier
    >>> from hedgerow.io.dataset import as_dataset
    >>> data = as_dataset([[0], [1], [8], [9]], ["low", "low", "high", "high"])
    >>> Recipe([EnsembleMember([], KNeighborsClassifier(1))]).fit(data).predict([[7]]).tolist()
    ['high']
    """

    members: list[EnsembleMember]
    calibrator: Calibrator | None = None
    positive_label: Any = None
    decision_rule: DecisionRule | None = None
    monotonic: Mapping[str, int] = field(default_factory=dict)
    costs: FloatArray | None = None
    repeat_prior_weight: float | None = None

    def fit(
        self, data: Dataset, extractor: Any = None, features: MatrixLike = None
    ) -> PipelineClassifier:
        """Fit clones of the steps and estimators on `data`. Calibrators and rules stay as they are.

        Parameters
        ----------
        data : Dataset
        extractor : fitted transformer, optional
            For images and audio.
        features : array of shape (n_samples, n_features), optional
            The extractor's output for `data`, if it is at hand.
        """
        with limit_blas_threads():
            if features is None:
                features = data.X if extractor is None else extractor.transform(data.X)
            keys = [str([step.get_params() for step in member.steps]) for member in self.members]
            steps_by_key = {key: each.steps for key, each in zip(keys, self.members, strict=True)}
            outputs = map_in_threads(
                lambda s: fit_steps(s, features, data.y, data.groups), steps_by_key.values()
            )
            output_by_key = dict(zip(steps_by_key, outputs, strict=True))

            def fit_member(index: int) -> EnsembleMember:
                member = self.members[index]
                steps, X = output_by_key[keys[index]]
                estimator = configure_features(clone(member.estimator), steps, self.monotonic)
                X = data.X if member.uses_raw_input else X
                estimator = fit_estimator(estimator, X, data.y, get_normalized_weights(data))
                return replace(member, steps=steps, estimator=estimator)

            members = map_in_threads(fit_member, range(len(keys)))
        fitted = replace(self, members=members)
        files = fitted.list_stored_files(data)
        return fitted.build_pipeline(data, extractor, training_data=data.X, training_files=files)

    def list_stored_files(self, data: Dataset) -> list[str]:
        """Return `PipelineClassifier.training_files_`, for members fitted on all of `data`."""
        if data.file_paths is None:
            return []
        stored_indices: set[int] = set()
        for member in self.members:
            if isinstance(member.estimator, KNeighborsClassifier):
                stored_indices.update(range(len(data)))
            elif isinstance(member.estimator, SVC):
                stored_indices.update(member.estimator.support_.tolist())
        return [
            str(path) if index in stored_indices else ""
            for index, path in enumerate(data.file_paths if stored_indices else ())
        ]

    def build_pipeline(self, data: Dataset, extractor: Any, **state: Any) -> PipelineClassifier:
        """Return the pipeline of members that are fitted already, for input like that of `data`.

        Members with the same fitted steps share them, so that a sample is encoded once for all.
        """
        shared_steps = [] if extractor is None else [extractor]
        groups: dict[Any, list[EnsembleMember]] = {}
        for member in self.members:
            groups.setdefault((member.uses_raw_input, *map(id, member.steps)), []).append(member)
        branches = []  # the steps, classifier and weight of each group
        has_raw_member = any(member.uses_raw_input for member in self.members)
        for members in groups.values():
            needs_extractor = has_raw_member and not members[0].uses_raw_input
            steps = [*(shared_steps if needs_extractor else []), *members[0].steps]
            weights = [member.weight for member in members]
            models = [_add_calibrator(member.estimator, member.calibrator) for member in members]
            weight = weights[0] if len(members) == 1 else 1.0
            branches.append((steps, _combine_models(models, weights), weight))
        shared_steps = [] if has_raw_member else shared_steps
        if len(branches) == 1:
            steps, model, _ = branches[0]
            shared_steps += steps
        else:
            models = [PipelineClassifier.from_fitted(steps, model) for steps, model, _ in branches]
            model = _combine_models(models, [weight for *_, weight in branches])
        model = _add_calibrator(model, self.calibrator)
        if self.repeat_prior_weight:
            model = PipelineClassifier.from_fitted(shared_steps, model)
            repeats = RepeatedRowClassifier(
                clone(model), TableEncoder("trees"), self.repeat_prior_weight
            )
            model = repeats.count_rows(model, data.X, data.y, get_normalized_weights(data))
            shared_steps = []
        return PipelineClassifier.from_fitted(
            shared_steps,
            model,
            schema=data.schema,
            positive_label=self.positive_label,
            decision_rule=self.decision_rule,
            costs=self.costs,
            **state,
        )


def _combine_models(models: list[Any], weights: list[float]) -> Any:
    return models[0] if len(models) == 1 else LogitVotingClassifier.from_fitted(models, weights)


def _add_calibrator(model: Any, calibrator: Calibrator | None) -> Any:
    return model if calibrator is None else CalibratedClassifier.from_fitted(model, calibrator)
