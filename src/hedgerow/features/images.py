"""Features of small, aligned images, such as digits."""

from functools import lru_cache
from typing import Any, ClassVar, Self

import numpy as np
from sklearn.utils.validation import check_is_fitted

from hedgerow._typing import Array, FloatArray
from hedgerow._utils.sklearn_private import StrOptions
from hedgerow._utils.state_checks import check_state
from hedgerow._utils.threads import make_batches
from hedgerow.features._image_kernels import (
    AxisPooling,
    compute_orientation_histograms,
    make_axis_pooling,
)
from hedgerow.features.base import Extractor, make_feature_names, make_integer_range
from hedgerow.features.deskewing import IDENTITY_TRANSFORM, compute_deskew_transforms, warp_images
from hedgerow.features.image_format import ImageFormat, infer_image_format, normalize_images
from hedgerow.features.image_input import sample_images, to_image_sequence

BATCH_SIZE = 256  # images whose intermediate arrays fit in the cache
POOLING_SIGMA = 0.55  # in cells: more tolerates a displaced stroke, and less separates strokes


class Pixels(Extractor):
    """Resize images to one size, and output each pixel's intensity from 0 to 1.

    If the training images are line art (a foreground on a plain background), the output is the
    foreground intensity, whether the foreground is dark or light.

    Parameters
    ----------
    crop : "auto" or bool, default="auto"
        Whether to extract the foreground, then scale and center it. "auto" does so for line art,
        except for images that already have the size and background of a uniform training set, such
        as MNIST. Use False if size or position distinguishes the classes.
    n_jobs : int, optional
        The number of threads. None uses every core.
    verbose : bool, default=False
        Whether to show progress.

    Attributes
    ----------
    image_format_ : ImageFormat
        The format of the training images, with their `height` and `width`.

    Examples
    --------
    >>> from sklearn.datasets import load_digits
    >>> Pixels().fit_transform(load_digits().images).shape
    (1797, 64)
    """

    _serialized_attributes = ("image_format_",)
    _parameter_constraints: ClassVar[dict[str, Any]] = {
        **Extractor._parameter_constraints,
        "crop": ["boolean", StrOptions({"auto"})],
    }

    def __init__(
        self, *, crop: bool | str = "auto", n_jobs: int | None = None, verbose: bool = False
    ) -> None:
        self.crop = crop
        self.n_jobs = n_jobs
        self.verbose = verbose

    def fit(self, X: Any, y: Any = None) -> Self:
        """Infer the format of the images.

        Parameters
        ----------
        X : array-like or sequence
            An array of shape (n_samples, height, width) or (n_samples, height, width, 3), flattened
            square images, or a sequence of paths, Pillow images and arrays of any sizes.
        y : ignored
        """
        self._validate_params()
        crop = self.crop if self.crop == "auto" else bool(self.crop)
        self.image_format_ = infer_image_format(sample_images(to_image_sequence(X)), crop)
        return self

    def transform(self, X: Any) -> FloatArray:
        """Extract features from images, in any form that `fit` accepts.

        Returns
        -------
        ndarray of shape (n_samples, n_features), dtype float32
        """
        return self.transform_shifted(X, 0, 0)

    def transform_shifted(self, X: Any, y_shift: int, x_shift: int) -> FloatArray:
        """Like `transform`, but translate each image down and right, after any deskewing."""
        check_is_fitted(self)
        X = to_image_sequence(X)

        def transform_batch(batch: slice) -> FloatArray:
            images = normalize_images(X[batch], self.image_format_)
            transforms = self._compute_transforms(images)
            if transforms is None and (y_shift or x_shift):
                transforms = np.tile(IDENTITY_TRANSFORM, (len(images), 1))
            if transforms is not None:
                images = warp_images(images, transforms, y_shift, x_shift)
            return self._compute_features(images)

        batches = make_batches(len(X), BATCH_SIZE)
        return np.concatenate(self._map_batches("Extracting features", transform_batch, batches))

    def get_feature_names_out(self, input_features: Any = None) -> Array:
        """Return the feature names, as an object array of shape (n_features,)."""
        check_is_fitted(self)
        blank_image = normalize_images([np.zeros((1, 1))], self.image_format_)
        n_features = self._compute_features(blank_image).size
        return make_feature_names(type(self).__name__.lower(), n_features)

    def _compute_transforms(self, images: FloatArray) -> FloatArray | None:
        """Return the transforms for `warp_images`, or None to leave `images` unchanged."""
        return None

    def _compute_features(self, images: FloatArray) -> FloatArray:
        """Return a row for each of `images`, of shape (n_images, n_channels, height, width)."""
        return images.reshape(len(images), -1)

    def _validate_loaded_state(self) -> None:
        image_format = getattr(self, "image_format_", None)
        check_state(isinstance(image_format, ImageFormat), "image_format_ must be an ImageFormat")


class Deskewed(Pixels):
    """Center each image, remove its skew by a shear, and output its pixels.

    The input, parameters and attributes are those of `Pixels`.

    Examples
    --------
    >>> diagonal = np.eye(5)[None]
    >>> Deskewed().fit_transform(diagonal).reshape(5, 5).argmax(axis=1)
    array([2, 2, 2, 2, 2])
    """

    def _compute_transforms(self, images: FloatArray) -> FloatArray | None:
        return compute_deskew_transforms(images, rescale=False)


class Gradients(Pixels):
    """Output a histogram of eight gradient orientations for each cell of a grid.

    Line art is first deskewed and rescaled, unless `crop` is False. Color images also get each
    cell's mean color. The input, attributes and other parameters are those of `Pixels`.

    Parameters
    ----------
    grid : int, default=7
        The number of cells along each side.

    Examples
    --------
    >>> from sklearn.datasets import load_digits
    >>> Gradients(grid=4).fit_transform(load_digits().images).shape
    (1797, 128)
    """

    _parameter_constraints: ClassVar[dict[str, Any]] = {
        **Pixels._parameter_constraints,
        "grid": [make_integer_range(1, 32)],
    }

    def __init__(
        self,
        grid: int = 7,
        *,
        crop: bool | str = "auto",
        n_jobs: int | None = None,
        verbose: bool = False,
    ) -> None:
        super().__init__(crop=crop, n_jobs=n_jobs, verbose=verbose)
        self.grid = grid

    def _compute_transforms(self, images: FloatArray) -> FloatArray | None:
        if not self.image_format_.extent:
            return None
        return compute_deskew_transforms(images, rescale=True)

    def _compute_features(self, images: FloatArray) -> FloatArray:
        image_format = self.image_format_
        y_pooling = _make_gaussian_pooling(image_format.height, self.grid)
        x_pooling = _make_gaussian_pooling(image_format.width, self.grid)
        grays = images.mean(1) if image_format.is_color else images[:, 0]
        pad_mode = "constant" if image_format.is_line_art else "edge"
        histograms = compute_orientation_histograms(grays, y_pooling, x_pooling, pad_mode)
        features = np.sqrt(histograms, out=histograms).reshape(len(images), -1)
        features /= np.sqrt(np.einsum("ij,ij->i", features, features) + 1e-3)[:, None]
        if not image_format.is_color:
            return features
        mean_colors = y_pooling.weights.T @ images @ x_pooling.weights / self.grid
        return np.hstack([features, mean_colors.reshape(len(images), -1)])


@lru_cache(8)
def _make_gaussian_pooling(n_pixels: int, n_cells: int) -> AxisPooling:
    """Return a truncated Gaussian window for each cell, whose weights sum to 1."""
    positions = (np.arange(n_pixels)[:, None] + 0.5) * n_cells / n_pixels
    sigma = max(POOLING_SIGMA, 0.5 * n_cells / n_pixels)
    distances = (positions - np.arange(n_cells) - 0.5) / sigma
    weights = np.exp(-0.5 * distances**2) * (np.abs(distances) < 3)
    return make_axis_pooling(weights / weights.sum(0))
