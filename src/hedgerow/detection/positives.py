"""Examples of the object, from which any number of augmented windows can be sampled."""

from typing import Any

import numpy as np
from PIL import Image
from scipy.ndimage import gaussian_filter

from hedgerow._typing import FloatArray, IntArray
from hedgerow._utils.progress import ProgressTask
from hedgerow.detection.cascade import MAX_WINDOW_SIDE, MIN_WINDOW_SIDE, Size
from hedgerow.detection.inputs import to_grayscale, validate_boxes
from hedgerow.detection.warping import extract_patches, make_linear_maps

DEFAULT_WINDOW_AREA = 24 * 24
OVERSAMPLING = 1.25  # stored pixels per window pixel, so that interpolation blurs little
CONTEXT_SCALE = 1.3  # stored width per window width, so that a window can rotate and shift

# The augmentation at a jitter of 1. The first two are about the distance from an object to the
# nearest window of a scan.
MAX_SHIFT = 0.9  # pixels
MAX_LOG_SCALE = 0.08
MAX_LOG_STRETCH = 0.05
MAX_ROTATION_PIXELS = 3.0  # the displacement of a window's edge
MAX_LOG_GAMMA = 0.5
MAX_ILLUMINATION_GRADIENT = 0.4  # the fraction of light lost from one side to the other
MAX_NOISE = 0.1  # in standard deviations of the window
BLUR_SIGMA = 0.6  # pixels
MAX_EXTRA_CONTRAST = 2.5  # which clips highlights and shadows
HIGH_PASS_SIGMA = 2.0  # pixels; removing coarser detail leaves something like a line drawing
EFFECT_PROBABILITY = 0.14  # of each of blur, high-pass filtering, clipping and strong noise


def infer_window_size(images: list[Any], boxes: list[Any] | None) -> Size:
    """Return a window with the default area and the examples' median aspect ratio."""
    if boxes is None:
        sample = images[:: len(images) // 50 + 1]
        sizes = np.array([to_grayscale(image).shape[::-1] for image in sample])
    else:
        sizes = np.concatenate([validate_boxes(image_boxes)[:, 2:] for image_boxes in boxes])
    aspect = np.median(sizes[:, 0] / sizes[:, 1]) if len(sizes) else 1
    sides = np.rint(np.sqrt([DEFAULT_WINDOW_AREA * aspect, DEFAULT_WINDOW_AREA / aspect]))
    width, height = sides.clip(MIN_WINDOW_SIDE, MAX_WINDOW_SIDE).astype(int).tolist()
    return width, height


class PositiveSampler:
    """Stores each example with its surroundings, at one small size.

    A box keeps its center, its area is divided by ``zoom**2``, and it takes the aspect ratio of
    `window`. Without `boxes`, each image is one box.
    """

    def __init__(
        self,
        images: list[Any],
        boxes: list[Any] | None,
        window: Size,
        zoom: float,
        progress: ProgressTask,
    ) -> None:
        self.window = window
        self._size = np.ceil(np.array(window) * OVERSAMPLING * CONTEXT_SCALE).astype(int)
        examples = []
        for index, image in enumerate(images):
            gray = to_grayscale(image)
            image_size = gray.shape[::-1]
            for box in validate_boxes([0, 0, *image_size] if boxes is None else boxes[index]):
                center = box[:2] + box[2:] / 2
                is_outside = (center < 0) | (center > image_size) | (box[2:] > 2 * max(image_size))
                if is_outside.any():
                    name = "its image" if isinstance(image, np.ndarray) else image
                    raise ValueError(f"The box {box.tolist()} lies mostly outside {name}.")
                pixel_size = np.sqrt(box[2:].prod() / np.prod(window)) / zoom / OVERSAMPLING
                examples.append(self._resample_region(gray, center, self._size * pixel_size / 2))
            progress.advance()
        self.examples = np.array(examples, np.uint8).reshape(-1, *self._size[::-1])

    def _resample_region(self, gray: IntArray, center: FloatArray, radius: FloatArray) -> IntArray:
        """Resize the region within `radius` of `center`, replicating the edges of `gray`."""
        start = np.floor(center - radius).astype(int)
        stop = np.ceil(center + radius).astype(int)
        columns = np.arange(start[0], stop[0]).clip(0, gray.shape[1] - 1)
        rows = np.arange(start[1], stop[1]).clip(0, gray.shape[0] - 1)
        crop = Image.fromarray(gray[rows[:, None], columns])
        region = *(center - radius - start), *(center + radius - start)
        return np.asarray(crop.resize(tuple(self._size), Image.Resampling.BICUBIC, region))

    def sample_windows(
        self, indices: IntArray, count: int, jitter: float, mirror: bool, rng: np.random.Generator
    ) -> IntArray:
        """Return `count` augmented uint8 windows, cycling through the examples in `indices`."""

        def sample_offsets(limit: float, *shape: int) -> FloatArray:
            return rng.uniform(-limit * jitter, limit * jitter, (count, *shape))

        scales = OVERSAMPLING * np.exp(sample_offsets(MAX_LOG_SCALE))
        stretches = np.exp(sample_offsets(MAX_LOG_STRETCH))
        x_signs = rng.choice([1, -1 if mirror else 1], count)
        max_angle = 2 * MAX_ROTATION_PIXELS / max(self.window)
        angles = sample_offsets(max_angle) * rng.random(count) ** 0.5
        maps = make_linear_maps(angles, scales * stretches * x_signs, scales / stretches)
        centers = self._size / 2 + sample_offsets(MAX_SHIFT * OVERSAMPLING, 2)
        example_indices = np.resize(indices, count)
        windows = extract_patches(self.examples, example_indices, centers, maps, self.window)
        return _augment_intensities(windows, jitter, rng) if jitter else windows


def _augment_intensities(windows: IntArray, jitter: float, rng: np.random.Generator) -> IntArray:
    """Simulate lighting, lenses and printing. A window gets at most one of the strong effects."""
    n_windows, _, width = windows.shape

    def sample_uniform(low: float, high: float, count: int = n_windows) -> FloatArray:
        return rng.uniform(low, high, (count, 1, 1)).astype(np.float32)

    gammas = np.exp(sample_uniform(-MAX_LOG_GAMMA, MAX_LOG_GAMMA) * jitter)
    pixels = (windows / np.float32(255)) ** gammas
    slopes = sample_uniform(-MAX_ILLUMINATION_GRADIENT, MAX_ILLUMINATION_GRADIENT) * jitter / 2
    pixels *= 1 - abs(slopes) + slopes * np.linspace(-1, 1, width, dtype=np.float32)

    effects = rng.random(n_windows) / EFFECT_PROBABILITY // 1
    blurred, filtered, clipped, noisy = (np.flatnonzero(effects == effect) for effect in range(4))
    blur_sigma = BLUR_SIGMA * jitter
    pixels[blurred] = gaussian_filter(pixels[blurred], blur_sigma, mode="nearest", axes=(1, 2))

    low_pass = gaussian_filter(pixels[filtered], HIGH_PASS_SIGMA, mode="nearest", axes=(1, 2))
    strengths = sample_uniform(0.4, 0.8, len(filtered)) * min(jitter, 1.25)
    detail = (pixels[filtered] - low_pass) * (1 + 3 * strengths)
    pixels[filtered] = detail + low_pass + strengths * (0.9 - low_pass)

    means = pixels[clipped].mean(axis=(1, 2), keepdims=True)
    pivots = means * sample_uniform(0.7, 1.2, len(clipped))
    contrasts = 1 + sample_uniform(0, MAX_EXTRA_CONTRAST, len(clipped)) * jitter
    pixels[clipped] = (pixels[clipped] - pivots) * contrasts + 0.5

    noise_stds = sample_uniform(0, MAX_NOISE) * jitter * pixels.std(axis=(1, 2), keepdims=True)
    noise_stds[noisy] *= 3
    pixels += noise_stds * rng.standard_normal(pixels.shape, np.float32)
    return np.rint(pixels.clip(0, 1) * 255).astype(np.uint8)
