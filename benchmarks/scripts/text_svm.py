"""TF-IDF with LinearSVC, on 20 Newsgroups."""

import sys
import time

import pandas as pd
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.model_selection import train_test_split
from sklearn.svm import LinearSVC

frame = pd.read_csv(f"{sys.argv[1]}/text/20newsgroups.csv.gz")
train, test = train_test_split(frame, random_state=0)
vectorizer = TfidfVectorizer(sublinear_tf=True)
X = vectorizer.fit_transform(train["text"])

start_time = time.perf_counter()
model = LinearSVC().fit(X, train["label"])
seconds = time.perf_counter() - start_time
print(seconds, model.score(vectorizer.transform(test["text"]), test["label"]))
