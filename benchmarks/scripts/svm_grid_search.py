"""A grid search over a ColumnTransformer and SVC(probability=True), on adult."""

import sys
import time

import pandas as pd
from sklearn.compose import make_column_selector, make_column_transformer
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler
from sklearn.svm import SVC

X = pd.read_csv(f"{sys.argv[1]}/tabular/adult.csv.gz")
y = X.pop("income")
encoder = make_column_transformer(
    (StandardScaler(), make_column_selector(dtype_include="number")),
    remainder=OneHotEncoder(handle_unknown="ignore"),
)
model = make_pipeline(encoder, SVC(probability=True, random_state=0))
search = GridSearchCV(model, {"svc__C": [1, 3]}, cv=3, scoring="neg_log_loss")

start_time = time.perf_counter()
search.fit(X[:6000], y[:6000])
seconds = time.perf_counter() - start_time
print(seconds, roc_auc_score(y[-5000:], search.predict_proba(X[-5000:])[:, 1]))
