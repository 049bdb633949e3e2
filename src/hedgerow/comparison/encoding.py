"""The training samples in each encoding that a model asks for.

An encoding is computed on first use. Steps that ignore the labels are fitted once, on all training
samples. Supervised steps are fitted again in each fold, so that validation samples stay unseen.
"""

import threading
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
from scipy import sparse

from hedgerow._typing import BoolArray, IntArray, MatrixLike
from hedgerow._utils.sklearn_private import safe_indexing
from hedgerow.comparison.objective import Target
from hedgerow.comparison.splits import Fold, get_class_indices
from hedgerow.exceptions import InputError
from hedgerow.features import make_extractor
from hedgerow.features.reduction import Reducer
from hedgerow.features.table.encoder import TableEncoder
from hedgerow.features.table.text import make_text_extractor, sample_texts
from hedgerow.io.dataset import Dataset
from hedgerow.pipeline import apply_steps, fit_steps

SCALINGS = ("common", "standard", "ranks")
CATEGORY_SPLITS = ("subsets", "ordinal", "one-hot")
MAX_RESCALED_VALUES = 40_000_000  # above this, a copy for each scaling takes too much memory
VARIANCE_SAMPLE_SIZE = 2000
MAX_SMALL_WORK = 1_500_000  # samples times features times outputs
MAX_TARGET_ENCODED = 100  # categorical columns; more take longer to encode than to fit
MAX_RATIO_COLUMNS = 300  # the candidate pairs are quadratic in them


class Encoding(NamedTuple):
    """How a model needs its input. Every field but the first is also a hyperparameter."""

    family: str  # "trees", "distances", or "raw" for the data as it was read
    scaling: str = "auto"
    target_encoding: str | None = None
    ratios: bool = False
    categories: str = "subsets"  # how trees split them: one of CATEGORY_SPLITS
    ngrams: int = 1  # for texts, the longest run of words that is a term

    @property
    def keeps_monotonicity(self) -> bool:
        """Whether each number is one feature of its own name, which a tree can constrain."""
        return self.family == "trees" and self.categories != "one-hot" and not self.ratios


class Preprocessing(NamedTuple):
    """How the input becomes numbers.

    Images and audio first go through `extractor`, which is slow and so is applied only once.
    """

    input_type: str
    features: str | None
    reduce: str | None
    extractor: Any
    texts: Sequence[str] = ()  # a sample, if the input is text

    @classmethod
    def for_dataset(cls, data: Dataset, features: str | None, reduce: str | None) -> Preprocessing:
        """Check `features` against `data`, and choose the unfitted extractor, if any."""
        extractor = None
        if data.input_type not in ("table", "text"):
            extractor = make_extractor(data.input_type, features)
        elif features is not None:
            if data.input_type == "table" and not get_column_names(data, "text"):
                raise InputError(f"{data.name} has no images, audio or text to take features of.")
            make_extractor("text", features)  # refuses an unknown name
        texts = sample_texts(data.X) if data.input_type == "text" else ()
        return cls(data.input_type, features, reduce, extractor, texts)

    def make_steps(self, encoding: Encoding) -> list[Any]:
        """Return the unfitted steps from a table, texts or the extractor's output to `encoding`."""
        reducers = [Reducer(self.reduce)] if self.reduce else []
        if encoding.family == "raw":
            return []
        if self.input_type == "text":
            return [make_text_extractor(self.features, self.texts, encoding.ngrams), *reducers]
        if self.extractor is not None and not self.extractor.needs_scaling:
            return reducers
        encoder = TableEncoder(
            "distances" if reducers or encoding.categories == "one-hot" else encoding.family,
            scaling=encoding.scaling,
            features=self.features if self.extractor is None else None,
            max_ngram_length=encoding.ngrams,
            target_encoding=encoding.target_encoding,
            ratios=encoding.ratios,
        )
        return [encoder, *reducers]


def get_column_names(data: Dataset, column_type: str) -> list[str]:
    """Return the names of the columns of one type."""
    return [column.name for column in data.columns if column.column_type == column_type]


class DatasetStats(NamedTuple):
    """What hyperparameters and costs depend on. The defaults stand for an unknown table."""

    n_samples: int = 1000
    n_classes: int = 3
    n_features: int = 10  # for distances
    n_tree_features: int = 10
    row_size: float = 10  # the number of stored values in a row, for distances
    is_sparse: bool = False
    total_variance: float = 10.0
    scalings: tuple[str, ...] = ()  # the choices, if there are any, with the default first
    n_categories: int = 0  # of the columns
    n_ratios: int = 0  # of pairs of numbers, if the data `is_small`
    input_type: str = "table"
    has_text: bool = False  # as the input, or in a column
    ensemble_scale: int = 1  # multiplies the size of ensembles, when the budget is large

    @property
    def is_small(self) -> bool:
        """Whether there is time for slow boosting, and for several variants of a model."""
        return self.n_samples * self.n_tree_features * self.n_outputs <= MAX_SMALL_WORK

    @property
    def has_target_encoding(self) -> bool:
        """Whether there are categories, and few enough to encode with their pairs."""
        return 0 < self.n_categories <= MAX_TARGET_ENCODED

    @property
    def n_outputs(self) -> int:
        """The number of scores that a linear or boosted model fits."""
        return self.n_classes if self.n_classes > 2 else 1


class EncodedMatrix(NamedTuple):
    """Fitted steps, and their output. In a fold, its training rows precede its validation rows."""

    steps: list[Any]
    X: MatrixLike


class EncodedDataset:
    """What every task of a comparison shares. It has the test features, but no test label.

    `features` and `test_features` are the extractor's output, or else the data's own `X`.
    """

    def __init__(
        self,
        train: Dataset,
        preprocessing: Preprocessing,
        folds: list[Fold],
        features: MatrixLike,
        test_features: MatrixLike = None,
        raw_test_X: MatrixLike = None,
    ) -> None:
        self.preprocessing = preprocessing
        self.folds = folds
        self.y = train.y
        self.is_weighted = train.sample_weight is not None
        weights = get_normalized_weights(train)
        self.target = Target(
            get_class_indices(train), np.ones(len(train)) if weights is None else weights
        )
        self.validation_indices = np.concatenate([fold.validation for fold in folds])
        self.n_classes = len(train.schema.classes)
        self._groups = train.groups
        self._inputs = {False: (features, test_features), True: (train.X, raw_test_X)}
        self._n_categories = len(get_column_names(train, "category"))
        self._has_text = train.input_type == "text" or bool(get_column_names(train, "text"))
        self._cache: dict[Any, Any] = {}
        self._locks: dict[Any, threading.Lock] = defaultdict(threading.Lock)

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_cache": {}, "_locks": None}  # a worker encodes for itself

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _locks=defaultdict(threading.Lock))

    def _compute_once[Value](self, key: Any, compute_value: Callable[[], Value]) -> Value:
        with self._locks[key]:
            if key not in self._cache:
                self._cache[key] = compute_value()
        return self._cache[key]

    def get_validation_target(self, n_samples: int) -> Target:
        """Return the target of the first validation samples, fold after fold."""
        return self.target.take(self.validation_indices[:n_samples])

    def split_validation_samples(self, n_samples: int, n_parts: int) -> list[BoolArray]:
        """Return masks that divide the first validation samples at random, but no group."""
        indices = self.validation_indices[:n_samples]
        groups = indices if self._groups is None else self._groups[indices]
        unique_groups, group_indices = np.unique(groups, return_inverse=True)
        if len(unique_groups) < 2:
            group_indices = np.arange(n_samples)
        parts = np.random.default_rng(0).permutation(group_indices.max() + 1) % n_parts
        return [parts[group_indices] == part for part in np.unique(parts)]

    def get_matrix(self, encoding: Encoding, fold_index: int | None = None) -> EncodedMatrix:
        """Return the matrix of all training samples, or a fold's if the steps are supervised."""
        if encoding.scaling != "auto" and encoding.scaling == self._get_default_scaling():
            encoding = encoding._replace(scaling="auto")
        is_raw = encoding.family == "raw"
        steps = self.preprocessing.make_steps(encoding)
        X, _ = self._inputs[is_raw]
        key = is_raw, *(str(step.get_params()) for step in steps)
        matrix = self._compute_once(
            key, lambda: EncodedMatrix(*fit_steps(steps, X, self.y, self._groups))
        )
        if fold_index is None or not any(getattr(s, "is_supervised", False) for s in matrix.steps):
            return matrix

        def encode_fold() -> EncodedMatrix:
            train, validation = self.folds[fold_index]
            groups = None if self._groups is None else self._groups[train]
            fitted_steps, X_train = fit_steps(steps, safe_indexing(X, train), self.y[train], groups)
            parts = [X_train, apply_steps(fitted_steps, safe_indexing(X, validation))]
            stack = sparse.vstack if sparse.issparse(X_train) else np.vstack
            return EncodedMatrix(fitted_steps, stack(parts))

        return self._compute_once((key, fold_index), encode_fold)

    def get_fold_rows(
        self, encoding: Encoding, fold_index: int, n_train: int, n_validation: int
    ) -> list[tuple[MatrixLike, IntArray]]:
        """Return the rows and sample indices of a prefix of each of a fold's two sides."""
        train, validation = self.folds[fold_index]
        order = np.argsort(train[:n_train])
        sample_indices = row_indices = train[order], validation[:n_validation]
        matrix = self.get_matrix(encoding, fold_index)
        if matrix is not self.get_matrix(encoding):
            row_indices = order, len(train) + np.arange(len(sample_indices[1]))
        sides = zip(row_indices, sample_indices, strict=True)
        return [(safe_indexing(matrix.X, rows), samples) for rows, samples in sides]

    def get_test_rows(self, encoding: Encoding, fold_index: int | None) -> MatrixLike:
        """Return the test features, transformed by the steps of `get_matrix`."""
        steps = self.get_matrix(encoding, fold_index).steps
        _, X_test = self._inputs[encoding.family == "raw"]
        return self._compute_once(id(steps), lambda: apply_steps(steps, X_test))

    def _get_default_scaling(self) -> str | None:
        steps, X = self.get_matrix(Encoding("distances"))
        is_rescalable = steps and not sparse.issparse(X) and X.size <= MAX_RESCALED_VALUES
        return getattr(steps[-1], "scaling_", None) if is_rescalable else None

    def compute_stats(self) -> DatasetStats:
        """Measure the training samples in the two default encodings."""
        X = self.get_matrix(Encoding("distances")).X
        n_samples, n_features = X.shape
        sample = X[:: -(-n_samples // VARIANCE_SAMPLE_SIZE)].astype(np.float64)
        if is_sparse := sparse.issparse(X):
            variance = sample.power(2).mean(0).sum() - np.square(sample.mean(0)).sum()
        else:
            variance = np.nan_to_num(sample).var(0).sum()
        default = self._get_default_scaling()
        stats = DatasetStats(
            n_samples=n_samples,
            n_classes=self.n_classes,
            n_features=max(1, n_features),
            n_tree_features=max(1, self.get_matrix(Encoding("trees")).X.shape[1]),
            row_size=max(1, X.nnz / n_samples if is_sparse else n_features),
            is_sparse=is_sparse,
            total_variance=float(variance) or 1.0,
            scalings=tuple(dict.fromkeys([default, *SCALINGS])) if default else (),
            n_categories=0 if self.preprocessing.reduce else self._n_categories,
            input_type=self.preprocessing.input_type,
            has_text=self._has_text,
        )
        is_plain_table = stats.input_type == "table" and not (
            is_sparse or self.preprocessing.reduce
        )
        if is_plain_table and stats.is_small and stats.n_tree_features <= MAX_RATIO_COLUMNS:
            width = self.get_matrix(Encoding("trees", ratios=True)).X.shape[1]
            return stats._replace(n_ratios=max(0, width - stats.n_tree_features))
        return stats


def get_normalized_weights(data: Dataset) -> Any:
    """Return the sample weights with a mean of 1, so that their unit is no penalty, or None."""
    return None if data.sample_weight is None else data.sample_weight / data.sample_weight.mean()
