"""Running existing scikit-learn programs on hedgerow's estimators, without editing them."""

from hedgerow.patching.patch import patch_sklearn, unpatch_sklearn

__all__ = ["patch_sklearn", "unpatch_sklearn"]
