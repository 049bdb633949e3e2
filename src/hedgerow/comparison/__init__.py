"""Tuning, calibrating and ranking classifiers.

A `ModelSpec` describes a model and its search space. A `Trial` tries one set of hyperparameters on
the folds of a rung, and gives a `TrialResult`. The best results are refitted and tested, which
gives an `Evaluation` for each model, and all of them make up the `Comparison`. `workflow` has the
stages in order. Names are imported on first use, so that the command starts quickly.
"""

from hedgerow._utils.lazy_exports import make_lazy_exports

_NAMES = {
    "api": ("compare", "train"),
    "recipe": ("EnsembleMember", "Recipe"),
    "result": ("Comparison",),
    "runner": ("workers",),
    "splits": ("split_dataset",),
    "study": ("study_table",),
}
__getattr__, __dir__, __all__ = make_lazy_exports(__name__, _NAMES)
