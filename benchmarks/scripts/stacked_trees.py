"""Stacked forests and boosting, with plot_tree and SHAP, on adult."""

import sys
import time

import pandas as pd
import shap
from sklearn.ensemble import (
    ExtraTreesClassifier,
    GradientBoostingClassifier,
    RandomForestClassifier,
    StackingClassifier,
)
from sklearn.metrics import roc_auc_score
from sklearn.tree import plot_tree

frame = pd.read_csv(f"{sys.argv[1]}/tabular/adult.csv.gz")
y = frame.pop("income")
X = pd.get_dummies(frame, dtype=float)
model = StackingClassifier(
    [
        ("forest", RandomForestClassifier(max_depth=12, random_state=0)),
        ("extra", ExtraTreesClassifier(max_depth=12, random_state=0)),
        ("boosting", GradientBoostingClassifier(random_state=0)),
    ],
    cv=3,
)

start_time = time.perf_counter()
model.fit(X[:20000], y[:20000])
seconds = time.perf_counter() - start_time
forest = model.named_estimators_["forest"]
plot_tree(forest.estimators_[0], max_depth=2, feature_names=list(X))
shap.TreeExplainer(forest)(X[:10])
print(seconds, roc_auc_score(y[-5000:], model.predict_proba(X[-5000:])[:, 1]))
