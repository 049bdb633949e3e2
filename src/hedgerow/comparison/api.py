"""`compare` and `train`, as Python calls them."""

import math
import os
import sys
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from numbers import Integral, Real
from typing import Any

import numpy as np
from sklearn.model_selection import TimeSeriesSplit

from hedgerow._typing import PathLike
from hedgerow._utils.messages import format_list
from hedgerow._utils.progress import log_message
from hedgerow._utils.warning_capture import capture_warnings
from hedgerow.comparison.config import ComparisonConfig, parse_models, parse_monotonic
from hedgerow.comparison.encoding import Preprocessing, get_column_names
from hedgerow.comparison.objective import make_objective
from hedgerow.comparison.output import check_inputs_are_not_outputs
from hedgerow.comparison.result import Comparison
from hedgerow.comparison.runner import Runner, workers
from hedgerow.comparison.splits import get_class_indices
from hedgerow.comparison.training import train_model
from hedgerow.comparison.workflow import run_comparison
from hedgerow.exceptions import DataWarning, InputError, Option
from hedgerow.features.reduction import parse_reduction
from hedgerow.io.dataset import (
    Dataset,
    as_dataset,
    convert_with_schema,
    read_dataset,
    read_with_schema,
)
from hedgerow.metrics.scorers import parse_metric
from hedgerow.pipeline import PipelineClassifier

FILE_OPTIONS = ("sheet", "encoding")


def compare(
    X: Any,
    y: Any = None,
    *,
    target: str | None = None,
    test: Any = None,
    group: Any = None,
    sample_weight: Any = None,
    time: Any = None,
    time_as_feature: bool = False,
    cv: Any = None,
    types: Mapping[str, str] | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
    metric: str | Callable[..., float] = "cross_entropy",
    positive_label: Any = None,
    cost: Any = None,
    min_recall: float | None = None,
    min_precision: float | None = None,
    models: str | Iterable[Any] | Mapping[str, Any] | None = None,
    monotonic: Mapping[str, Any] | None = None,
    max_latency: float | None = None,
    exportable: bool = False,
    features: str | None = None,
    reduce: str | None = None,
    budget: float | None = None,
    seed: int = 0,
    n_jobs: int | None = None,
    scheduler: Any = None,
    opt_sel: bool = False,
    out: PathLike | None = None,
    include_samples: bool = True,
    verbose: bool | None = None,
    format_option: Callable[[Option], str] = str,
) -> Comparison:
    """Tune, calibrate and rank classifiers on labeled data, and return the best with a report.

    Parameters
    ----------
    X : data frame, array, sparse matrix, list of texts, path or Dataset
        An array of shape (n_samples, height, width) holds images.
    y : array-like of shape (n_samples,) or str, optional
        The labels, or the name of their column. By default they are the last column.
    target : str, optional
        The name of the column of labels, in place of `y`.
    test : (X, y), data frame or path, optional
        Samples to test on. By default a fifth of the data is held out.
    group : str or array-like of shape (n_samples,), optional
        A group stays on one side of every split.
    sample_weight : str or array-like of shape (n_samples,), optional
        Applies to fitting, calibration, selection and every metric.
    time : str or array-like of shape (n_samples,), optional
        Validation and test samples are then later than their training samples.
    time_as_feature : bool, default=False
        Whether the `time` column is also a feature.
    cv : int or splitter, optional
        How the training samples are split for validation.
    types : dict, optional
        The type of any column, by name, as for `read_dataset`.
    sheet, encoding : str, optional
        The worksheet and the text encoding of a path.
    metric : str or scorer, default="cross_entropy"
        What chooses the hyperparameters and the winner: a metric of the leaderboard, "cost", or a
        scikit-learn scorer or its name. For "f_score", "balanced_accuracy", "mcc" and scorers of
        predicted labels, the decision threshold is tuned too.
    positive_label : int, bool or str, optional
        Of two classes, the one that precision, recall and the like refer to. The default is 1,
        true or yes if the labels are such a pair, and otherwise the rarer class.
    cost : dict or array-like of shape (n_classes, n_classes), optional
        The costs that decisions minimize: ``{"fp": 1, "fn": 20}``, a dict by (true, predicted)
        label, or a matrix with a row for each true class. An error that a dict omits costs 1.
    min_recall, min_precision : float, optional
        What the decision threshold must reach, with a margin for the noise of validation.
    models : list or dict, optional
        Names of models, and any scikit-learn classifiers, which a dict may name. "all" stands for
        every built-in model, and is the default.
    monotonic : dict of str to {"increasing", "decreasing"}, optional
        How the positive class's probability must depend on a column.
    max_latency : float, optional
        The most seconds that the winner may take to predict one sample on this machine.
    exportable : bool, default=False
        Whether to use only what `to_onnx` can export.
    features : str, optional
        How images, audio or text become numbers, such as "pixels" or "tfidf".
    reduce : str, optional
        A dimensionality reduction, such as "pca:50".
    budget : float, optional
        The seconds that it may take once the data is read. By default the work depends only on the
        data, so that the result is reproducible.
    seed : int, default=0
    n_jobs : int, optional
        The number of threads. The default is every core.
    scheduler : str or dask.distributed.Client, optional
        A Dask cluster to do the work.
    opt_sel : bool, default=False
        Whether to test each model's next best hyperparameters too, for `study_table`.
    out : path, optional
        A directory for leaderboard.csv, model.hedgerow and report.html.
    include_samples : bool, default=True
        Whether the report may show samples of the data.
    verbose : bool, optional
        Whether to show progress. By default it is shown on a terminal or in a notebook.
    format_option : callable, default=str
        How diagnostics spell an `Option`. The command passes one that gives its flags.

    Returns
    -------
    Comparison
        With the `leaderboard`, the winning `model` and the `report`.

    Examples
    --------
    >>> from sklearn.datasets import load_iris
    >>> X, y = load_iris(return_X_y=True)
    >>> result = compare(X, y, models=["knn", "naive-bayes"])
    >>> sorted(result.summary["model"])
    ['baseline', 'blend', 'knn', 'naive-bayes']
    >>> result.model.predict(X[:2])
    array([0, 0])
    """
    selection, metric = parse_models(models), parse_metric(metric)
    _check_common_options(seed, reduce)
    _check_positive("budget", budget, math.inf, "a number of seconds above zero")
    _check_positive("max_latency", max_latency, math.inf, "a number of seconds above zero")
    _check_positive("min_recall", min_recall, 1, "a fraction above 0, up to 1")
    _check_positive("min_precision", min_precision, 1, "a fraction above 0, up to 1")
    if metric == "cost" and cost is None:
        raise InputError(Option("metric", "cost"), " needs ", Option("cost"), ".")
    if isinstance(cv, Integral) and int(cv) < 2:
        raise InputError(f"cv is {cv}, but cross-validation needs at least 2 folds.")
    if out is not None:
        check_inputs_are_not_outputs([X, test], out)
    if verbose is None:
        verbose = sys.stderr.isatty() or "ipykernel" in sys.modules
    options = _collect_options(
        y, target=target, group=group, types=types, sample_weight=sample_weight, time=time,
        time_as_feature=time_as_feature, sheet=sheet, encoding=encoding,
    )  # fmt: skip
    with workers(n_jobs, scheduler) as cluster, capture_warnings():
        data = _load_dataset(X, options)
        if exportable:
            data, options = _drop_unexportable_columns(X, data, options)
        data = _attach_test_data(data, test, options)
        if isinstance(cv, TimeSeriesSplit) and data.times is None:  # the test rows must be last too
            data = replace(data, times=np.arange(len(data), dtype=np.float64))
        objective = make_objective(
            data.schema.classes,
            np.bincount(get_class_indices(data)),
            metric,
            positive_label=positive_label,
            cost=cost,
            min_recall=min_recall,
            min_precision=min_precision,
        )
        config = ComparisonConfig(
            selection,
            objective,
            Preprocessing.for_dataset(data, features, reduce),
            int(seed),
            cv,
            parse_monotonic(monotonic or {}, data, objective.positive_index, reduce),
            max_latency,
            exportable,
            opt_sel,
        )
        if verbose:
            log_message("\n".join(data.describe()))
        runner = Runner(budget, verbose, cluster, format_option)
        for diagnostic in [*data.diagnostics, *(data.test.diagnostics if data.test else ())]:
            runner.add_diagnostic(diagnostic)
        result = run_comparison(data, config, runner, _format_reading_code(X, options))
    result.include_samples = include_samples
    if out is not None:
        result.save(out)
    return result


def train(
    X: Any,
    y: Any = None,
    *,
    model: str,
    settings: Mapping[str, Any] | None = None,
    calibration: str | None = None,
    positive_label: Any = None,
    monotonic: Mapping[str, Any] | None = None,
    features: str | None = None,
    reduce: str | None = None,
    seed: int = 0,
    n_jobs: int | None = None,
    scheduler: Any = None,
    verbose: bool = False,
    format_option: Callable[[Option], str] = str,
    **dataset_options: Any,
) -> PipelineClassifier:
    """Fit one model on all the samples, with the encoding that suits it and without tuning.

    Parameters
    ----------
    model : str
        A built-in model's name.
    settings : dict, optional
        Parameters of its estimator or of that estimator's base learner, as in the leaderboard.
    calibration : {"raw", "platt", "isotonic"}, optional
        By default a model with no probabilities of its own gets Platt's, and others stay raw.
    X, y, positive_label, monotonic, features, reduce, seed, n_jobs, scheduler
        As for `compare`, and so are `verbose` and `format_option`.
    **dataset_options
        Its `target`, `group`, `sample_weight`, `time`, `time_as_feature`, `types`, `sheet` and
        `encoding`.

    Examples
    --------
    >>> from sklearn.datasets import load_iris
    >>> X, y = load_iris(return_X_y=True)
    >>> train(X, y, model="knn", settings={"n_neighbors": 3}).predict(X[:2])
    array([0, 0])
    """
    selection = parse_models([model])
    if len(selection.names) != 1:
        raise InputError("Name one model to train. To try several, use compare.")
    _check_common_options(seed, reduce)
    with workers(n_jobs, scheduler):
        data = _load_dataset(X, _collect_options(y, **dataset_options))
        if verbose:
            messages = [each.format_message(format_option) for each in data.diagnostics]
            log_message("\n".join([*data.describe(), *messages]))
        class_counts = np.bincount(get_class_indices(data))
        objective = make_objective(
            data.schema.classes, class_counts, "cross_entropy", positive_label=positive_label
        )
        config = ComparisonConfig(
            selection,
            objective,
            Preprocessing.for_dataset(data, features, reduce),
            int(seed),
            monotonic=parse_monotonic(monotonic or {}, data, objective.positive_index, reduce),
        )
        return train_model(data, config, settings or {}, calibration, verbose)


def _check_common_options(seed: Any, reduce: str | None) -> None:
    if not (isinstance(seed, Integral) and 0 <= int(seed) < 2**32):
        raise InputError(f"The seed is {seed!r}. Give a whole number from 0 to {2**32 - 1}.")
    if reduce is not None:
        parse_reduction(reduce)


def _check_positive(name: str, value: Any, maximum: float, expected: str) -> None:
    if value is not None and not (
        isinstance(value, Real) and 0 < float(value) <= min(maximum, 1e300)
    ):
        raise InputError(Option(name, value), f" is out of range. Give {expected}.")


def _collect_options(y: Any, **options: Any) -> dict[str, Any]:
    """Return the arguments for reading the data that differ from their defaults."""
    if y is not None and options.get("target") is not None:
        raise InputError("Give the labels as either y or ", Option("target"), ", not both.")
    options["target" if isinstance(y, str) else "y"] = y
    return {
        name: value
        for name, value in options.items()
        if value is not None and not (isinstance(value, bool | Mapping) and not value)
    }


def _load_dataset(X: Any, options: dict[str, Any]) -> Dataset:
    if isinstance(X, Dataset):
        if options:
            raise InputError(f"X is a Dataset, which fixes {format_list(options)} already.")
        return X
    if not isinstance(X, str | os.PathLike):
        if file_options := [name for name in FILE_OPTIONS if name in options]:
            raise InputError(Option(file_options[0]), " applies only if X is a path.")
        return as_dataset(X, **options)
    if arrays := [name for name, v in options.items() if not isinstance(v, str | bool | Mapping)]:
        raise InputError(f"With a path as X, {arrays[0]} must be the name of a column.")
    return read_dataset(X, **options)


def _drop_unexportable_columns(
    X: Any, data: Dataset, options: dict[str, Any]
) -> tuple[Dataset, dict[str, Any]]:
    """Return the data without its text columns, and the options that read it so."""
    text_columns = get_column_names(data, "text")
    is_only_text = text_columns and len(text_columns) == data.X.shape[1]
    if data.input_type != "table" or is_only_text or (text_columns and isinstance(X, Dataset)):
        raise InputError(
            Option("exportable", True),
            " needs a table, as text, images and audio can't be exported.",
        )
    if text_columns:
        options = options | {
            "types": {**options.get("types", {}), **dict.fromkeys(text_columns, "ignored")}
        }
        data = _load_dataset(X, options)
        message = f"Left out {format_list(text_columns)}, as text columns can't be exported."
        data.diagnostics.append(DataWarning(message))
    return data, options


def _attach_test_data(data: Dataset, test: Any, options: dict[str, Any]) -> Dataset:
    if isinstance(test, str | os.PathLike):
        file_options = {"encoding": options["encoding"]} if "encoding" in options else {}
        test = read_with_schema(test, data.schema, **file_options)
    elif test is not None and not isinstance(test, Dataset):
        X, y = test if isinstance(test, tuple | list) and len(test) == 2 else (test, None)
        test = convert_with_schema(X, y, data.schema)
    if test is None:
        return data
    if data.sample_weight is not None and test.sample_weight is None:
        warning = DataWarning("The test rows have no weights, so the test scores are unweighted.")
        test = replace(test, diagnostics=[*test.diagnostics, warning])
    return replace(data, test=test)


def _format_reading_code(X: Any, options: dict[str, Any]) -> str:
    """Return the Python that gives the same `Dataset`. An array is a variable of its own name."""
    arguments = [
        f"{name}={value!r}" if isinstance(value, str | bool | Mapping) else f"{name}={name}"
        for name, value in options.items()
    ]
    if isinstance(X, str | os.PathLike):
        return f"read_dataset({', '.join([repr(os.fspath(X)), *arguments])})"
    return "X" if isinstance(X, Dataset) else f"as_dataset({', '.join(['X', *arguments])})"
