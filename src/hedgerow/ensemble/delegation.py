"""What an ensemble leaves to its inner estimators: checking values, and which input it takes."""

from typing import Any

import numpy as np
from sklearn.utils import Tags, get_tags, indexable
from sklearn.utils.validation import check_array, validate_data

from hedgerow._typing import MatrixLike
from hedgerow._utils.sklearn_private import count_samples


def check_feature_names(model: Any, X: MatrixLike, *, reset: bool = False) -> MatrixLike:
    """Validate the names and number of the features, and leave the values to inner classifiers."""
    attributes = vars(model)
    is_unnamed = type(X) is np.ndarray and "feature_names_in_" not in attributes
    if is_unnamed and not reset and X.size and X.shape[1:] == (attributes.get("n_features_in_"),):
        return X  # scikit-learn's checks take longer than predicting one sample
    (X,) = indexable(X)
    if not count_samples(X) or (getattr(X, "ndim", 2) == 1 and X.dtype.kind in "biuf"):
        check_array(X)  # raises scikit-learn's error for this shape
    return validate_data(model, X, reset=reset, skip_check_array=True)


def inherit_input_tags(tags: Tags, estimator: Any) -> Tags:
    """Return `tags`, changed to accept sparse input and missing values if `estimator` does."""
    input_tags = get_tags(estimator).input_tags
    tags.input_tags.sparse = input_tags.sparse
    tags.input_tags.allow_nan = input_tags.allow_nan
    return tags
