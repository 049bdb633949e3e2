"""Test data, and slow NumPy references for what the SVMs compute."""

import numpy as np
from scipy.spatial.distance import cdist


def make_blobs(n_samples, n_features=5, n_classes=2, seed=0, noise=1.0):
    rng = np.random.default_rng(seed)
    y = rng.permutation(np.arange(n_samples) % n_classes)
    centers = rng.normal(size=(n_classes, n_features))
    return centers[y] + noise * rng.normal(size=(n_samples, n_features)), y


def as_column(*values):
    return np.array(values, float)[:, None]


def append_sparse_columns(X, seed=0):
    rng = np.random.default_rng(seed)
    shape = len(X), 80
    return np.hstack([X, rng.normal(size=shape) * (rng.random(shape) < 0.02)])


def compute_kernel(model, X, Y):
    X = np.asarray(X, float)
    Y = np.asarray(Y, float)
    if model.kernel == "rbf":
        return np.exp(-model.gamma_ * cdist(X, Y, "sqeuclidean"))
    if model.kernel == "linear":
        return X @ Y.T
    products = model.gamma_ * X @ Y.T + model.coef0
    return products**model.degree if model.kernel == "poly" else np.tanh(products)


def iter_dual_solutions(model, y):
    """Yield the sample indices, signs and β of each pair of classes, from scikit-learn's layout."""
    n_classes = len(model.classes_)
    dual_coef = np.zeros((n_classes - 1, len(y)))
    dual_coef[:, model.support_] = model.dual_coef_ * (-1 if n_classes == 2 else 1)
    for first, second in zip(*np.triu_indices(n_classes, 1), strict=True):
        indices = np.flatnonzero(np.isin(y, model.classes_[[first, second]]))
        is_first = y[indices] == model.classes_[first]
        beta = np.where(is_first, dual_coef[second - 1, indices], dual_coef[first, indices])
        yield indices, np.where(is_first, 1.0, -1.0), beta


def compute_max_violation(model, X, y, sample_weight=None):
    """Assert that each β is feasible, and return LIBSVM's stopping criterion."""
    costs = model.C * (np.ones(len(y)) if sample_weight is None else sample_weight)
    violations = []
    for indices, y_sign, beta in iter_dual_solutions(model, y):
        lower_bounds = np.minimum(y_sign * costs[indices], 0)
        upper_bounds = np.maximum(y_sign * costs[indices], 0)
        assert ((lower_bounds <= beta) & (beta <= upper_bounds)).all()
        assert abs(beta.sum()) <= 1e-9 * np.abs(beta).sum()
        is_support = beta != 0
        K = compute_kernel(model, X[indices], X[indices[is_support]])
        gradient = y_sign - K @ beta[is_support]
        violations.append(gradient[beta < upper_bounds].max() - gradient[beta > lower_bounds].min())
    return max(violations)


def compute_dual_objectives(model, K, y):
    return np.array(
        [
            y_sign @ beta - beta @ K[np.ix_(indices, indices)] @ beta / 2
            for indices, y_sign, beta in iter_dual_solutions(model, y)
        ]
    )


def compute_primal_objective(model, X, y, sample_weight=1.0):
    """Return LIBLINEAR's objective, summed over the binary classifiers."""
    y_sign = np.where(y[:, None] == model.classes_[-len(model.coef_) :], 1, -1)
    slacks = np.maximum(1 - y_sign * (X @ model.coef_.T + model.intercept_), 0)
    losses = (slacks if model.loss == "hinge" else slacks**2).sum(axis=1)
    w = np.append(model.coef_, model.intercept_ / model.intercept_scaling)
    penalty = np.abs(w).sum() if model.penalty == "l1" else w @ w / 2
    return penalty + model.C * (sample_weight * losses).sum()
