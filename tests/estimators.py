"""One instance of each classifier, and a data set that they can all fit."""

import pytest
from sklearn.base import clone
from sklearn.datasets import make_classification

import hedgerow as hr
from hedgerow.ensemble.voting import WeightedVotingClassifier
from hedgerow.pipeline import PipelineClassifier

X, y = make_classification(3000, 12, n_informative=8, n_classes=3, class_sep=2, random_state=0)
CLASSIFIERS = [
    hr.SVC(),
    hr.LinearSVC(random_state=0),
    hr.KNeighborsClassifier(2),
    hr.NearestCentroid(),
    hr.NearestLocalCentroid(),
    hr.MahalanobisClassifier(),
    hr.DecisionTreeClassifier(random_state=0),
    hr.RandomForestClassifier(8, random_state=0),
    hr.ExtraTreeClassifier(random_state=0),
    hr.ExtraTreesClassifier(8, random_state=0),
    hr.BaggingClassifier(n_estimators=4, random_state=0),
    hr.AdaBoostClassifier(n_estimators=10, random_state=0),
    hr.ObliqueStump(random_state=0),
    hr.LogitBoostClassifier(5),
    hr.GradientBoostingClassifier(n_estimators=5),
    hr.HistGradientBoostingClassifier(max_iter=5),
    hr.OutputCodeClassifier(hr.AdaBoostClassifier(n_estimators=5), random_state=0),
    hr.CalibratedClassifier(hr.NearestCentroid()),
    hr.CascadeClassifier(max_depth=3, random_state=0),
    WeightedVotingClassifier(
        [hr.DecisionTreeClassifier(random_state=0), hr.LogitBoostClassifier(3)]
    ),
    PipelineClassifier([], hr.DecisionTreeClassifier(random_state=0)),
]


def parametrize_classifiers(condition=lambda model: True):
    models = [model for model in CLASSIFIERS if condition(model)]
    return pytest.mark.parametrize("model", models, ids=lambda model: type(model).__name__)


def get_labels(model, labels=y):
    return labels == 1 if isinstance(model, hr.CascadeClassifier) else labels


def compute_scores(model, queries=X):
    method = "decision_function" if hasattr(model, "decision_function") else "predict_proba"
    return getattr(model, method)(queries)


def fit_and_score(model):
    return compute_scores(clone(model).fit(X, get_labels(model)))
