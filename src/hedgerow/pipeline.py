"""The saved pipeline: schema, encoding steps, classifier and decision rule, applied in turn."""

import os
import warnings
from collections.abc import Mapping, Sequence
from functools import cached_property
from numbers import Real
from typing import Any, ClassVar, Self

import numpy as np
import pandas as pd
from scipy.special import log_softmax
from sklearn.base import clone
from sklearn.utils import Tags, get_tags
from sklearn.utils.metaestimators import available_if
from sklearn.utils.validation import check_is_fitted

from hedgerow._typing import Array, FloatArray, MatrixLike
from hedgerow._utils.class_scores import get_class_scores, has_margins, predict_raw_probabilities
from hedgerow._utils.messages import format_list
from hedgerow._utils.sklearn_private import HasMethods
from hedgerow._utils.state_checks import check_state, check_state_array, check_step_widths
from hedgerow.base import Classifier
from hedgerow.calibration import CalibratedClassifier, RepeatedRowClassifier
from hedgerow.decision import CostRule, DecisionRule, ThresholdRule, predict_class_indices
from hedgerow.ensemble.voting import WeightedVotingClassifier
from hedgerow.exceptions import InputError
from hedgerow.features.table.encoder import TableEncoder
from hedgerow.io.schema.drift import ColumnSummary, DriftMonitor, summarize_columns
from hedgerow.io.schema.records import ParsedRecords, as_records
from hedgerow.io.schema.schema import Schema

MIN_DRIFT_ROWS = 10  # fewer aren't tested for drift, which would take most of their time
_PACKAGE_DIRECTORY = os.path.dirname(__file__)


def fit_steps(
    steps: Sequence[Any], X: MatrixLike, y: Any, groups: Array | None = None
) -> tuple[list[Any], MatrixLike]:
    """Fit a clone of each transformer in turn. Return the clones and the last one's output."""
    fitted_steps = clone(list(steps))
    for step in fitted_steps:
        params = {"groups": groups} if isinstance(step, TableEncoder) else {}
        X = step.fit_transform(X, y, **params)
    return fitted_steps, X


def apply_steps(steps: Sequence[Any], X: MatrixLike) -> MatrixLike:
    """Return `X` transformed by each of the fitted `steps` in turn."""
    for step in steps:
        X = step.transform(X)
    return X


def _can_encode_records(model: Any, schema: Schema) -> bool:
    """Return whether all of a model's input goes to a `TableEncoder` of the schema's features."""
    if isinstance(model, PipelineClassifier):
        return _can_encode_records(model._get_first_step(), schema)
    if isinstance(model, TableEncoder):
        columns = zip(
            getattr(model, "feature_names_in_", ()), model.column_types_ or (), strict=False
        )
        return list(columns) == [(column.name, column.column_type) for column in schema.features]
    if isinstance(model, WeightedVotingClassifier):
        return all(_can_encode_records(member, schema) for member in model.estimators_)
    is_wrapper = isinstance(model, CalibratedClassifier | RepeatedRowClassifier)
    return is_wrapper and _can_encode_records(model.estimator_, schema)


class PipelineClassifier(Classifier):
    """Transformers followed by a classifier. It is what `compare` returns and what `train` saves.

    Parameters
    ----------
    steps : list of transformers
    estimator : classifier
    schema : Schema, optional
        How raw input is parsed and matched to the training columns. Without one, nothing is
        parsed, and records go through a data frame, which is slower. Of nested pipelines only the
        outermost has one.
    positive_label : int, bool or str, optional
        Of two classes, the one that metrics and attributions refer to.
    decision_rule : ThresholdRule or CostRule, optional
        How `predict` chooses a class. By default it is the most probable one.
    costs : ndarray of shape (n_classes, n_classes), dtype float64, optional
        The costs that `decision_rule` was chosen for, as in `CostRule`. Only evaluation uses them.

    Attributes
    ----------
    steps_ : list of fitted transformers
    estimator_ : fitted classifier
    classes_ : ndarray of shape (n_classes,)
    training_scores_ : dict of str to float
        The metrics on held-out rows at training time. Empty if there were none.
    column_summaries_ : tuple of ColumnSummary
        The histograms of the training columns, against which input is tested for drift.
    training_files_ : tuple of str
        The path of each training sample that a kNN or an SVM stores, and "" for the others. It is
        empty if there are none, or if the samples weren't files.

    Examples
    --------
    >>> from sklearn.datasets import load_iris
    >>> from sklearn.linear_model import LogisticRegression
    >>> from sklearn.preprocessing import StandardScaler
    >>> X, y = load_iris(return_X_y=True)
    >>> PipelineClassifier([StandardScaler()], LogisticRegression()).fit(X, y).predict(X[:2])
    array([0, 0])
    """

    _parameter_constraints: ClassVar = {
        "steps": [list],
        "estimator": [HasMethods(["fit"])],
        "schema": [Schema, None],
        "positive_label": ["boolean", Real, str, None],
        "decision_rule": [ThresholdRule, CostRule, None],
        "costs": [np.ndarray, None],
    }
    _serialized_attributes = (
        "steps_",
        "estimator_",
        "training_scores_",
        "column_summaries_",
        "training_files_",
    )

    steps_: list[Any]
    estimator_: Any
    training_scores_: dict[str, float]
    column_summaries_: tuple[ColumnSummary, ...]
    training_files_: tuple[str, ...]

    def __init__(
        self,
        steps: list[Any],
        estimator: Any,
        *,
        schema: Schema | None = None,
        positive_label: Any = None,
        decision_rule: DecisionRule | None = None,
        costs: FloatArray | None = None,
    ) -> None:
        self.steps = steps
        self.estimator = estimator
        self.schema = schema
        self.positive_label = positive_label
        self.decision_rule = decision_rule
        self.costs = costs

    @classmethod
    def from_fitted(
        cls,
        steps: Sequence[Any],
        estimator: Any,
        *,
        training_scores: Mapping[str, float] | None = None,
        training_data: MatrixLike = None,
        training_files: Sequence[str] = (),
        **params: Any,
    ) -> Self:
        """Return a fitted pipeline of parts that are fitted already.

        Parameters
        ----------
        steps : sequence of fitted transformers
        estimator : fitted classifier
        training_scores : mapping of str to float, optional
            The metrics on held-out rows.
        training_data : data frame or ndarray of shape (n_samples, n_features), optional
            The converted training rows, as in `Dataset.X`. They are summarized, and not kept.
        training_files : sequence of str, optional
            As in `training_files_`.
        **params
            `schema`, `positive_label`, `decision_rule` and `costs`.
        """
        model = cls(clone(list(steps)), clone(estimator), **params)
        model._validate_params()
        model._set_fitted_state(list(steps), estimator, training_scores or {}, training_data)
        model.training_files_ = tuple(training_files)
        return model

    def fit(self, X: MatrixLike, y: Any, sample_weight: Any = None) -> Self:
        """Fit each step on the output of the previous one, and then the classifier.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features), or any input of the first step
        y : array-like of shape (n_samples,)
        sample_weight : array-like of shape (n_samples,), optional
            Passed to the classifier, and not to the steps.
        """
        self._validate_params()
        if self.schema is not None:
            X = self.schema.convert(X)
        steps, X_encoded = fit_steps(self.steps, X, y)
        fit_params = {} if sample_weight is None else {"sample_weight": sample_weight}
        estimator = clone(self.estimator).fit(X_encoded, y, **fit_params)
        self._set_fitted_state(steps, estimator, {}, None if self.schema is None else X)
        return self

    def _set_fitted_state(
        self, steps: list[Any], estimator: Any, scores: Mapping[str, float], X: MatrixLike
    ) -> None:
        self._check_decision_params(estimator.classes_)
        self.__dict__.pop("_accepts_records", None)
        self.steps_ = steps
        self.estimator_ = estimator
        self.training_scores_ = {name: float(score) for name, score in scores.items()}
        self.column_summaries_ = summarize_columns(X)
        self.training_files_ = ()
        self.classes_ = estimator.classes_

    def encode(self, X: MatrixLike, *, types: Mapping[str, str] | None = None) -> MatrixLike:
        """Return raw input as the classifier receives it. `types` is as for `predict_proba`."""
        self._check_fitted()
        if self.schema is None:
            if types:
                raise InputError("types needs a pipeline with a schema, and this has none.")
            return apply_steps(self.steps_, self._convert_records(X))
        X, diagnostics = self.schema.convert_input(X, types)
        if self.column_summaries_ and X.shape[0] >= MIN_DRIFT_ROWS:
            monitor = DriftMonitor(self.column_summaries_)
            monitor.update(X)
            diagnostics = [*diagnostics, *monitor.get_warnings()]
        if type(X) is ParsedRecords and not self._accepts_records:
            X = X.to_frame()
        for diagnostic in diagnostics:
            warnings.warn(diagnostic, skip_file_prefixes=(_PACKAGE_DIRECTORY,))
        return apply_steps(self.steps_, X)

    def _convert_records(self, X: MatrixLike) -> MatrixLike:
        """Return records as a frame of `feature_names_in_`, and any other input unchanged."""
        if (records := as_records(X)) is None or not hasattr(self, "feature_names_in_"):
            return X
        names = self.feature_names_in_.tolist()
        for index, record in enumerate(records):
            if missing_names := [name for name in names if name not in record]:
                raise InputError(f"Record {index} of X has no key {format_list(missing_names)}.")
        return pd.DataFrame(list(records), columns=names).replace({None: np.nan}).infer_objects()

    @cached_property
    def _accepts_records(self) -> bool:
        return self.schema is not None and _can_encode_records(self, self.schema)

    def predict_proba(self, X: MatrixLike, *, types: Mapping[str, str] | None = None) -> FloatArray:
        """Predict the class probabilities, which `decision_rule` doesn't change.

        Parameters
        ----------
        X : data frame, array, dict, list of dicts or Series
            Raw input. Named columns are matched by name.
        types : dict, optional
            The format of columns that `X` writes otherwise than the training data did, by name:
            "decimal-point", "decimal-comma", "day-first" or "month-first".

        Returns
        -------
        ndarray of shape (n_samples, n_classes), dtype float64

        Warns
        -----
        DataWarning
            If cells can't be parsed, or hold new categories.
        DriftWarning
            If a column's distribution differs clearly from that of the training data.
        """
        X_encoded = self.encode(X, types=types)
        return predict_raw_probabilities(self.estimator_, X_encoded)

    def predict_proba_converted(self, X: MatrixLike) -> FloatArray:
        """Do as `predict_proba`, without warnings, for rows that the schema has converted."""
        self._check_fitted()
        return predict_raw_probabilities(self.estimator_, apply_steps(self.steps_, X))

    def predict(self, X: MatrixLike, *, types: Mapping[str, str] | None = None) -> Array:
        """Predict the class that `decision_rule` chooses, or else the most probable class.

        Parameters
        ----------
        X : data frame, array, dict, list of dicts or Series
        types : dict, optional
            As for `predict_proba`.

        Returns
        -------
        ndarray of shape (n_samples,), with the dtype of `classes_`
        """
        probabilities = self.predict_proba(X, types=types)
        return self.classes_[predict_class_indices(probabilities, self.decision_rule)]

    def _has_margins(self) -> bool:
        return has_margins(getattr(self, "estimator_", self.estimator))

    @available_if(_has_margins)
    def _compute_logits(self, X: MatrixLike) -> FloatArray:
        X_encoded = self.encode(X)
        return get_class_scores(self.estimator_, X_encoded)

    @available_if(_has_margins)
    def decision_function(self, X: MatrixLike) -> FloatArray:
        """Compute the margins whose softmax is `predict_proba`.

        Parameters
        ----------
        X : data frame, array, dict, list of dicts or Series

        Returns
        -------
        ndarray of shape (n_samples, n_classes), dtype float64
            For two classes the shape is (n_samples,): the log-odds of ``classes_[1]``.
        """
        logits = self._compute_logits(X)
        if logits.shape[1] == 2:
            return logits[:, 1] - logits[:, 0]
        return log_softmax(logits, axis=1) if hasattr(self.estimator_, "predict_proba") else logits

    @property
    def n_features_in_(self) -> int:  # type: ignore[override]
        """The number of features that the first step expects."""
        return self._get_first_step().n_features_in_

    @property
    def feature_names_in_(self) -> Array:
        """The names of those features, if they had any."""
        return self._get_first_step().feature_names_in_

    def _get_first_step(self) -> Any:
        if self.__sklearn_is_fitted__():
            return self.steps_[0] if self.steps_ else self.estimator_
        return self.steps[0] if self.steps else self.estimator

    def _check_fitted(self) -> None:
        if not self.__sklearn_is_fitted__():  # scikit-learn's check alone takes longer than a row
            check_is_fitted(self)

    def _check_decision_params(self, classes: Array) -> None:
        labels = classes.tolist()
        check_state(
            self.positive_label is None or self.positive_label in labels,
            f"positive_label is {self.positive_label!r}, but the classes are {labels[:20]}",
        )
        if self.costs is not None:
            check_state_array(self, "costs", np.float64, (len(labels), len(labels)))
        if (rule := self.decision_rule) is not None:
            rule.validate()
            check_state(
                rule.n_classes == len(labels),
                f"decision_rule is for {rule.n_classes} classes, but there are {len(labels)}",
            )

    def _validate_loaded_state(self) -> None:
        check_state(
            all(name in vars(self) for name in ("classes_", *self._serialized_attributes)),
            "a fitted attribute is missing",
        )
        check_state(
            isinstance(self.steps_, list)
            and all(hasattr(step, "transform") for step in self.steps_),
            "steps_ must be a list of transformers",
        )
        check_state(
            isinstance(self.estimator_, Classifier)
            and np.array_equal(getattr(self.estimator_, "classes_", ()), self.classes_),
            "estimator_ must be a classifier with the same classes_",
        )
        check_step_widths([*self.steps_, self.estimator_])
        check_state(
            isinstance(self.training_scores_, dict)
            and all(isinstance(name, str) for name in self.training_scores_)
            and all(isinstance(score, float) for score in self.training_scores_.values()),
            "training_scores_ must map names to floats",
        )
        check_state(
            isinstance(self.column_summaries_, tuple)
            and all(isinstance(summary, ColumnSummary) for summary in self.column_summaries_),
            "column_summaries_ must be a tuple of ColumnSummary",
        )
        check_state(
            isinstance(self.training_files_, tuple)
            and all(isinstance(path, str) for path in self.training_files_),
            "training_files_ must be a tuple of strings",
        )
        self._check_decision_params(self.classes_)

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        input_tags = get_tags(self._get_first_step()).input_tags
        tags.input_tags.sparse = input_tags.sparse
        # A step that accepts missing values may pass them on.
        estimator_allows_nan = get_tags(self.estimator).input_tags.allow_nan
        tags.input_tags.allow_nan = input_tags.allow_nan and estimator_allows_nan
        return tags
