"""Classical classifiers at the speed of the hardware, and one command that says which to use.

Each name is imported on first use, so a program pays only for the families that it needs.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from hedgerow._utils.lazy_exports import make_lazy_exports

__version__ = "0.2.0"

_NAMES_BY_MODULE = {
    "calibration": ("CalibratedClassifier",),
    "comparison": ("compare",),
    "detection": ("ObjectDetector",),
    "ensemble": (
        "AdaBoostClassifier",
        "BaggingClassifier",
        "CascadeClassifier",
        "ExtraTreesClassifier",
        "GradientBoostingClassifier",
        "HistGradientBoostingClassifier",
        "LogitBoostClassifier",
        "ObliqueStump",
        "RandomForestClassifier",
    ),
    "export": ("to_onnx",),
    "features": (),
    "inspection": ("compute_shap_values", "explain"),
    "multiclass": ("OutputCodeClassifier",),
    "neighbors": (
        "KNeighborsClassifier",
        "MahalanobisClassifier",
        "NearestCentroid",
        "NearestLocalCentroid",
        "NearestNeighbors",
    ),
    "patching": ("patch_sklearn", "unpatch_sklearn"),
    "persistence": ("load", "save"),
    "plots": (),
    "svm": ("LinearSVC", "SVC"),
    "tree": ("DecisionTreeClassifier", "ExtraTreeClassifier"),
}

if TYPE_CHECKING:
    from hedgerow.calibration import *  # noqa: F403
    from hedgerow.comparison.api import compare as compare
    from hedgerow.detection import *  # noqa: F403
    from hedgerow.ensemble import *  # noqa: F403
    from hedgerow.export import *  # noqa: F403
    from hedgerow.inspection import *  # noqa: F403
    from hedgerow.multiclass import *  # noqa: F403
    from hedgerow.neighbors import *  # noqa: F403
    from hedgerow.patching import *  # noqa: F403
    from hedgerow.persistence import *  # noqa: F403
    from hedgerow.svm import *  # noqa: F403
    from hedgerow.tree import *  # noqa: F403
else:
    __getattr__, __dir__, __all__ = make_lazy_exports(__name__, _NAMES_BY_MODULE)


def load_ipython_extension(shell: object) -> None:
    """Patch scikit-learn, when a notebook runs ``%load_ext hedgerow``."""
    import_module("hedgerow.patching").patch_sklearn()


def unload_ipython_extension(shell: object) -> None:
    """Restore scikit-learn, when a notebook runs ``%unload_ext hedgerow``."""
    import_module("hedgerow.patching").unpatch_sklearn()
