"""Virtual support vectors (DeCoste and Schölkopf, 2002): an SVM that tolerates small shifts."""

from typing import Any, ClassVar, Self

import numpy as np
from sklearn.base import clone
from sklearn.utils.validation import check_is_fitted

from hedgerow._typing import Array, FloatArray
from hedgerow._utils.class_scores import compute_margins
from hedgerow._utils.sklearn_private import HasMethods
from hedgerow._utils.state_checks import check_state
from hedgerow.base import Classifier
from hedgerow.features.image_input import to_image_sequence
from hedgerow.features.images import Gradients, Pixels
from hedgerow.svm import SVC

SHIFTS = ((-1, 0), (1, 0), (0, -1), (0, 1))  # (y, x), in pixels


class VirtualSVC(Classifier):
    """Fit an SVM to images, then refit it to its support vectors and their one-pixel shifts.

    Parameters
    ----------
    svc : SVC, optional
        By default, ``SVC(C=10)``. Both fits use the same kernel.
    steps : list of transformers, optional
        `Pixels`, `Deskewed` or `Gradients`, then any others. By default, ``[Gradients()]``.

    Attributes
    ----------
    steps_ : list of fitted transformers
    svc_ : SVC
        The second fit.
    classes_ : ndarray of shape (n_classes,)

    Examples
    --------
    >>> from sklearn.datasets import load_digits
    >>> digits = load_digits()
    >>> model = VirtualSVC().fit(digits.images[:300], digits.target[:300])
    >>> model.predict(digits.images[300:304])
    array([7, 3, 5, 1])
    """

    _serialized_attributes = ("steps_", "svc_")
    _parameter_constraints: ClassVar[dict[str, Any]] = {
        "svc": [None, HasMethods(["fit", "decision_function"])],
        "steps": [None, list],
    }

    def __init__(self, svc: Any = None, steps: list[Any] | None = None) -> None:
        self.svc = svc
        self.steps = steps

    def fit(self, X: Any, y: Any) -> Self:
        """Fit the steps and both SVMs.

        Parameters
        ----------
        X : images, in any form that `Pixels` accepts
        y : array-like of shape (n_samples,)
        """
        self._validate_params()
        self.steps_ = clone(self.steps) if self.steps else [Gradients()]
        if not isinstance(extractor := self.steps_[0], Pixels):
            raise ValueError(
                "Virtual support vectors need pixels, deskewed or gradients as the features, "
                f"not {type(extractor).__name__}."
            )
        features = images = to_image_sequence(X)
        for step in self.steps_:
            features = step.fit_transform(features, y)
        svc = SVC(C=10) if self.svc is None else clone(self.svc)
        support = svc.fit(features, y).support_

        support_images = [images[index] for index in support]
        shifted_features = [
            self._apply_later_steps(extractor.transform_shifted(support_images, *shift))
            for shift in SHIFTS
        ]
        labels = np.tile(np.ravel(y)[support], 1 + len(SHIFTS))
        svc.set_params(gamma=getattr(svc, "gamma_", svc.gamma))
        self.svc_ = svc.fit(np.vstack([features[support], *shifted_features]), labels)
        self.classes_ = self.svc_.classes_
        return self

    def predict(self, X: Any) -> Array:
        """Predict the class of each image, as an array of shape (n_samples,)."""
        features = self._extract_features(X)
        return self.svc_.predict(features)

    def decision_function(self, X: Any) -> FloatArray:
        """Compute the scores of each image, as `SVC.decision_function` does."""
        features = self._extract_features(X)
        return self.svc_.decision_function(features)

    def _compute_logits(self, X: Any) -> FloatArray:
        features = self._extract_features(X)
        return compute_margins(self.svc_, features)

    def _extract_features(self, X: Any) -> FloatArray:
        check_is_fitted(self)
        return self._apply_later_steps(self.steps_[0].transform(X))

    def _apply_later_steps(self, features: FloatArray) -> FloatArray:
        for step in self.steps_[1:]:
            features = step.transform(features)
        return features

    def _validate_loaded_state(self) -> None:
        steps = getattr(self, "steps_", None)
        check_state(isinstance(steps, list) and steps, "steps_ must be a nonempty list")
        are_transformers = all(hasattr(step, "transform") for step in self.steps_)
        check_state(are_transformers, "steps_ must be transformers")
        svc = getattr(self, "svc_", None)
        check_state(isinstance(svc, SVC), "svc_ must be an SVC")
        has_same_classes = np.array_equal(getattr(svc, "classes_", ()), self.classes_)
        check_state(has_same_classes, "svc_ must have the same classes_")
