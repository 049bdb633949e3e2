"""A bag of visual words over a spatial pyramid, for images that are not aligned.

A *descriptor* holds the gradient orientations in a patch of 4 by 4 cells, as in SIFT. The *visual
words* are the k-means centroids of the training descriptors, and each patch counts for its nearest
word. The *spatial pyramid* counts them over the whole image, and again in each region of a grid.
"""

from typing import Any, ClassVar, Self

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from sklearn.utils import check_random_state
from sklearn.utils.validation import check_is_fitted
from threadpoolctl import threadpool_limits

from hedgerow._typing import Array, FloatArray, IntArray
from hedgerow._utils.seeding import MAX_SEED
from hedgerow._utils.state_checks import check_state, check_state_array
from hedgerow._utils.threads import make_batches
from hedgerow.features import image_input
from hedgerow.features._image_kernels import (
    N_ORIENTATIONS,
    AxisPooling,
    compute_orientation_histograms,
    make_axis_pooling,
)
from hedgerow.features.base import Extractor, make_feature_names, make_integer_range
from hedgerow.io.formats.images import load_image_array

PATCH_CELLS = 4  # along each side
DESCRIPTOR_LENGTH = PATCH_CELLS**2 * N_ORIENTATIONS
CELL_SIZES = 4, 8  # in pixels, one for each scale; a patch starts at every cell
MIN_SIDE, MAX_SIDE = 64, 256  # bounds of `side_`
MIN_CELL_GRADIENT = 0.02  # weaker patches are scaled toward zero, so that noise is not amplified
PATCHES_PER_WORD = 100  # in the sample for k-means
KMEANS_ITERATIONS = 10  # more barely change the accuracy
COLOR_LEVELS = 4  # for each channel of the color histogram
COLOR_WEIGHT = 0.25  # of the color histogram, relative to that of the visual words
BATCH_SIZE = 8


class VisualWords(Extractor):
    """Count the local gradient patterns in each image, over a spatial pyramid.

    If the training images are in color, a color histogram is appended. The features are square
    roots of frequencies, so the Euclidean distance between rows is the Hellinger distance.

    Parameters
    ----------
    n_words : int, default=400
        The size of the vocabulary.
    levels : int, default=2
        The levels of the pyramid: the whole image, then 2 by 2 regions, then 4 by 4.
    random_state : int, RandomState or None, default=0
        Selects the patches from which the vocabulary is learned.
    n_jobs : int, optional
        The number of threads. None uses every core.
    verbose : bool, default=False
        Whether to show progress.

    Attributes
    ----------
    vocabulary_ : ndarray of shape (n_words, 128), dtype float32
        The visual words. There are fewer if the training images have fewer distinct patches.
    side_ : int
        Images are resized to about ``side_**2`` pixels, the median area of the training images.
    is_color_ : bool
    white_level_ : float
        The value of white in arrays whose dtype is not uint8.

    Examples
    --------
    >>> images = np.random.default_rng(0).integers(0, 256, (3, 60, 80), np.uint8)
    >>> VisualWords(n_words=20).fit_transform(images).shape
    (3, 100)
    """

    _serialized_attributes = ("vocabulary_", "side_", "is_color_", "white_level_")
    _parameter_constraints: ClassVar[dict[str, Any]] = {
        **Extractor._parameter_constraints,
        "n_words": [make_integer_range(1, 10_000)],
        "levels": [make_integer_range(1, 4)],
        "random_state": ["random_state"],
    }

    def __init__(
        self,
        n_words: int = 400,
        *,
        levels: int = 2,
        random_state: Any = 0,
        n_jobs: int | None = None,
        verbose: bool = False,
    ) -> None:
        self.n_words = n_words
        self.levels = levels
        self.random_state = random_state
        self.n_jobs = n_jobs
        self.verbose = verbose

    def fit(self, X: Any, y: Any = None) -> Self:
        """Learn the vocabulary from a sample of patches.

        Parameters
        ----------
        X : sequence of paths, Pillow images or arrays, of any sizes
        y : ignored
        """
        self._validate_params()
        images = image_input.sample_images(image_input.to_image_sequence(X))
        median_side = np.median([np.sqrt(image.shape[0] * image.shape[1]) for image in images])
        self.side_ = int(np.clip(median_side, MIN_SIDE, MAX_SIDE))
        self.is_color_ = image_input.has_color(images)
        self.white_level_ = image_input.infer_white_level(images)
        seed = check_random_state(self.random_state).randint(MAX_SEED)
        patches_per_image = -(-PATCHES_PER_WORD * self.n_words // len(images))

        def sample_patches(batch: slice) -> FloatArray:
            gray = self._normalize_image(images[batch.start]).mean(0)
            patches = np.vstack(
                [_extract_patches(gray, size).reshape(-1, DESCRIPTOR_LENGTH) for size in CELL_SIZES]
            )
            order = np.random.default_rng([seed, batch.start]).permutation(len(patches))
            return patches[order[:patches_per_image]]

        batches = make_batches(len(images), 1)
        patches = np.vstack(self._map_batches("Sampling patches", sample_patches, batches))
        self.vocabulary_ = _learn_vocabulary(_compute_descriptors(patches), self.n_words, seed)
        return self

    def transform(self, X: Any) -> FloatArray:
        """Extract features from images, in any form that `fit` accepts.

        Returns
        -------
        ndarray of shape (n_samples, n_features), dtype float32
        """
        check_is_fitted(self)
        X = image_input.to_image_sequence(X)

        def transform_batch(batch: slice) -> FloatArray:
            return np.array([self._compute_features(image) for image in X[batch]])

        batches = make_batches(len(X), BATCH_SIZE)
        return np.vstack(self._map_batches("Counting visual words", transform_batch, batches))

    def get_feature_names_out(self, input_features: Any = None) -> Array:
        """Return the feature names, as an object array of shape (n_features,)."""
        check_is_fitted(self)
        return make_feature_names("word", self._compute_features(np.zeros((1, 1))).size)

    def _normalize_image(self, image: Any) -> FloatArray:
        """Return the intensities at the training scale, of shape (n_channels, height, width)."""
        array = load_image_array(image)
        intensities = image_input.to_intensities(array, self.white_level_)
        size = np.array(intensities.shape[:2])
        size = np.rint(size * self.side_ / np.sqrt(size.prod())).clip(MIN_SIDE // 2, 4 * MAX_SIDE)
        channels = image_input.to_channels(intensities, self.is_color_)
        return image_input.resize_channels(channels, *size.astype(int))

    def _compute_features(self, image: Any) -> FloatArray:
        channels = self._normalize_image(image)
        gray = channels.mean(0)
        half_squared_norms = (self.vocabulary_**2).sum(1) / 2
        word_histograms = []
        for cell_size in CELL_SIZES:
            patches = _extract_patches(gray, cell_size)
            descriptors = _compute_descriptors(patches.reshape(-1, DESCRIPTOR_LENGTH))
            similarities = descriptors @ self.vocabulary_.T
            similarities -= half_squared_norms
            words = similarities.argmax(1).reshape(patches.shape[:2])
            word_histograms.append(_count_in_pyramid(words, len(self.vocabulary_), self.levels))
        histograms = [np.mean(word_histograms, axis=0)]
        if self.is_color_:
            quantized = (channels[:, ::2, ::2] * COLOR_LEVELS).clip(0, COLOR_LEVELS - 1).astype(int)
            colors = np.ravel_multi_index(tuple(quantized), (COLOR_LEVELS,) * 3)
            color_histogram = _count_in_pyramid(colors, COLOR_LEVELS**3, self.levels)
            histograms.append(COLOR_WEIGHT * color_histogram)
        return np.sqrt(np.concatenate(histograms), dtype=np.float32)

    def _validate_loaded_state(self) -> None:
        vocabulary = check_state_array(self, "vocabulary_", np.float32, (None, DESCRIPTOR_LENGTH))
        check_state(0 < len(vocabulary) <= self.n_words, "vocabulary_ must have 1 to n_words rows")
        side = getattr(self, "side_", None)
        check_state(isinstance(side, int) and MIN_SIDE <= side <= MAX_SIDE, "side_ is out of range")
        check_state(isinstance(getattr(self, "is_color_", None), bool), "is_color_ must be a bool")
        white_level = getattr(self, "white_level_", None)
        is_positive = isinstance(white_level, float) and 0 < white_level < np.inf
        check_state(is_positive, "white_level_ must be positive")


def _make_triangular_pooling(n_pixels: int, cell_size: int) -> AxisPooling:
    """Return weights that interpolate each pixel linearly between the two nearest cells."""
    margin = n_pixels % cell_size / 2
    positions = (np.arange(n_pixels)[:, None] + 0.5 - margin) / cell_size
    distances = np.abs(positions - np.arange(n_pixels // cell_size) - 0.5)
    return make_axis_pooling(np.maximum(1 - distances, 0) / cell_size)


def _extract_patches(gray: FloatArray, cell_size: int) -> FloatArray:
    """Return the cell histograms of each patch, of shape (n_rows, n_columns, 4, 4, 8)."""
    y_pooling, x_pooling = (_make_triangular_pooling(side, cell_size) for side in gray.shape)
    cells = compute_orientation_histograms(gray[None], y_pooling, x_pooling, "edge")[0]
    return sliding_window_view(cells, (PATCH_CELLS, PATCH_CELLS, N_ORIENTATIONS))[:, :, 0]


def _compute_descriptors(patches: FloatArray) -> FloatArray:
    """Return RootSIFT descriptors: the square root of each L1-normalized row of `patches`."""
    min_norm = np.float32(MIN_CELL_GRADIENT * PATCH_CELLS**2)
    normalized = patches / np.maximum(patches.sum(1, keepdims=True), min_norm)
    return np.sqrt(normalized, out=normalized)


def _learn_vocabulary(descriptors: FloatArray, n_words: int, seed: int) -> FloatArray:
    from sklearn.cluster import KMeans  # slow to import, and prediction does not need it

    fingerprints = descriptors @ np.sqrt(np.arange(DESCRIPTOR_LENGTH) + 1.0)
    _, distinct_indices = np.unique(fingerprints, return_index=True)
    centroids = descriptors[np.random.default_rng(seed).permutation(distinct_indices)[:n_words]]
    kmeans = KMeans(len(centroids), init=centroids, max_iter=KMEANS_ITERATIONS)
    with threadpool_limits(1, "openmp"):  # its sums would depend on the number of threads
        return kmeans.fit(descriptors).cluster_centers_


def _count_in_pyramid(words: IntArray, n_words: int, n_levels: int) -> FloatArray:
    """Return the histograms of the 2-D `words` in each region of each level. They sum to 1."""
    counts = []
    for level in range(n_levels):
        grid_size = 2**level
        rows, columns = ((2 * np.arange(n) + 1) * grid_size // (2 * n) for n in words.shape)
        bins = (rows[:, None] * grid_size + columns) * n_words + words
        counts.append(np.bincount(bins.ravel(), minlength=grid_size**2 * n_words))
    return np.concatenate(counts) / (n_levels * words.size)
