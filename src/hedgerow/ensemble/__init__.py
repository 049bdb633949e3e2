"""Forests, bagging, boosting and cascades. Each is imported on first use."""

from typing import TYPE_CHECKING

from hedgerow._utils.lazy_exports import make_lazy_exports

_NAMES_BY_MODULE = {
    "adaboost.classifier": ("AdaBoostClassifier",),
    "adaboost.oblique": ("ObliqueStump",),
    "bagging": ("BaggingClassifier",),
    "cascade.classifier": ("CascadeClassifier",),
    "forest": ("ExtraTreesClassifier", "RandomForestClassifier"),
    "gradient_boosting.classic": ("GradientBoostingClassifier",),
    "gradient_boosting.hist_gradient_boosting": ("HistGradientBoostingClassifier",),
    "gradient_boosting.logitboost": ("LogitBoostClassifier",),
    "voting": ("LogitVotingClassifier", "WeightedVotingClassifier"),
}

if TYPE_CHECKING:
    from hedgerow.ensemble.adaboost.classifier import AdaBoostClassifier as AdaBoostClassifier
    from hedgerow.ensemble.adaboost.oblique import ObliqueStump as ObliqueStump
    from hedgerow.ensemble.bagging import BaggingClassifier as BaggingClassifier
    from hedgerow.ensemble.cascade.classifier import CascadeClassifier as CascadeClassifier
    from hedgerow.ensemble.forest import ExtraTreesClassifier as ExtraTreesClassifier
    from hedgerow.ensemble.forest import RandomForestClassifier as RandomForestClassifier
    from hedgerow.ensemble.gradient_boosting.classic import (
        GradientBoostingClassifier as GradientBoostingClassifier,
    )
    from hedgerow.ensemble.gradient_boosting.hist_gradient_boosting import (
        HistGradientBoostingClassifier as HistGradientBoostingClassifier,
    )
    from hedgerow.ensemble.gradient_boosting.logitboost import (
        LogitBoostClassifier as LogitBoostClassifier,
    )
    from hedgerow.ensemble.voting import WeightedVotingClassifier as WeightedVotingClassifier
else:
    __getattr__, __dir__, __all__ = make_lazy_exports(__name__, _NAMES_BY_MODULE)
