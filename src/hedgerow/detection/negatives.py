"""Hard negative mining: finding the background windows that the stages so far accept.

Hard negatives become rare as the cascade improves, so the backgrounds are augmented. They are
packed into one *atlas* image. A *view* is a square of the atlas with a random position, scale,
rotation, reflection and tone curve, and is scanned like any image.
"""

import math
from functools import partial
from hashlib import blake2b
from typing import Any

import numpy as np
from PIL import Image

from hedgerow._typing import IntArray
from hedgerow._utils.progress import ProgressTask
from hedgerow._utils.threads import map_in_threads
from hedgerow.detection.cascade import Cascade
from hedgerow.detection.inputs import to_grayscale
from hedgerow.detection.scanner import Scanner, plan_pyramid
from hedgerow.detection.warping import extract_patches, make_linear_maps

MAX_ATLAS_PIXELS = 1 << 28  # backgrounds are downscaled to fit
MAX_WINDOWS_PER_PIXEL = 200  # after this many are scanned, new views only repeat earlier ones
MAX_VIEW_SIDE = 512
VIEWS_PER_BATCH = 16
MIN_VIEWS = 128  # from which a stage's negatives come, so that they are diverse
SCALE_FACTOR = 1.2  # coarser than in detection, because neighboring hits are nearly identical
MIN_ZOOM, MAX_ZOOM = 0.7, 1.5  # atlas pixels per view pixel
MIN_STRETCH = 0.85
# The probability of an arbitrary rotation, and that of an inversion. Most views have neither, like
# the images that will be searched.
DISTORTION_PROBABILITY = 0.4


def build_atlas(images: list[Any], progress: ProgressTask) -> IntArray:
    """Pack `images` into the rows of one roughly square uint8 image, tallest first."""
    grays = []
    for image in images:
        gray = to_grayscale(image)
        if (factor := math.ceil(math.sqrt(gray.size * len(images) / MAX_ATLAS_PIXELS))) > 1:
            gray = np.asarray(Image.fromarray(gray).reduce(factor))
        grays.append(gray)
        progress.advance()
    grays.sort(key=len, reverse=True)

    width = math.isqrt(sum(gray.size for gray in grays))
    strips = []
    x = width
    for remainder in grays:
        while remainder.size:  # the columns that do not fit continue in the next strip
            if x == width:
                strips.append(np.zeros((len(remainder), width), np.uint8))
                x = 0
            columns, remainder = np.hsplit(remainder, [width - x])
            strips[-1][: len(columns), x : x + columns.shape[1]] = columns
            x += columns.shape[1]
    return np.concatenate(strips)


class NegativeMiner:
    """A source of hard negatives from `atlas`, which never returns the same window twice."""

    def __init__(self, atlas: IntArray) -> None:
        self.atlas = atlas
        self.scanned_count = 0
        self.window_digests: set[int] = set()

    def mine_windows(
        self,
        cascade: Cascade,
        count: int,
        expected_rate: float,
        rng: np.random.Generator,
        progress: ProgressTask,
    ) -> tuple[IntArray, float]:
        """Return `count` new windows that pass `cascade`, and the fraction of windows that passed.

        There are fewer if the atlas is exhausted. `expected_rate` is an estimate of that fraction.
        """
        scanner = Scanner(cascade)
        window_side = max(scanner.window)
        max_per_view = count // MIN_VIEWS + 1
        sufficient_side = window_side + 2 * math.sqrt(max_per_view / expected_rate)
        view_side = int(min(sufficient_side, MAX_VIEW_SIDE, min(self.atlas.shape) / MIN_ZOOM))
        scan_view = partial(self._scan_view, scanner, max(view_side, 2 * window_side), max_per_view)

        negatives: list[IntArray] = []
        total_hits = total_scanned = 0
        while len(negatives) < count and not (total_scanned and self._is_exhausted()):
            for windows, n_hits, n_scanned in map_in_threads(scan_view, rng.spawn(VIEWS_PER_BATCH)):
                negatives += filter(self._register_window, windows)
                total_hits += n_hits
                total_scanned += n_scanned
                self.scanned_count += n_scanned
            progress.advance(0, f"mining: {min(len(negatives), count):,} of {count:,} negatives")
        windows = np.array(negatives[:count], np.uint8).reshape(-1, *scanner.window[::-1])
        return windows, total_hits / total_scanned

    def _is_exhausted(self) -> bool:
        return self.scanned_count >= MAX_WINDOWS_PER_PIXEL * self.atlas.size

    def _register_window(self, window: IntArray) -> bool:
        """Record the digest of `window`, and return whether it is new."""
        digest = int.from_bytes(blake2b(window.tobytes(), digest_size=7).digest())
        is_new = digest not in self.window_digests
        self.window_digests.add(digest)
        return is_new

    def _scan_view(
        self, scanner: Scanner, side: int, max_count: int, rng: np.random.Generator
    ) -> tuple[IntArray, int, int]:
        """Return up to `max_count` hits in a random view, and the counts of hits and of windows."""
        view = _distort_tones(self._sample_view(side, rng), rng)
        size = side, side
        pyramid = plan_pyramid(size, scanner.window, SCALE_FACTOR, (0, 0), size, 1)
        hits = scanner.scan_pyramid(view, pyramid, n_jobs=1)
        selected = hits[rng.choice(len(hits), min(max_count, len(hits)), replace=False)]
        zooms = side / pyramid.sizes[selected[:, 0].astype(np.intp)]
        centers = (selected[:, 1:3] + np.array(scanner.window) / 2) * zooms
        maps = make_linear_maps(np.zeros(len(selected)), *zooms.T)
        image_indices = np.zeros(len(selected), np.int64)
        windows = extract_patches(view[None], image_indices, centers, maps, scanner.window)
        return windows, len(hits), pyramid.n_windows

    def _sample_view(self, side: int, rng: np.random.Generator) -> IntArray:
        atlas_size = np.array(self.atlas.shape[::-1])
        # A small view may zoom out further.
        max_zoom = max(min(MAX_ZOOM * MAX_VIEW_SIDE, atlas_size.min()) / side, MIN_ZOOM)
        log_bounds = np.log([MIN_ZOOM, MIN_STRETCH]), np.log([max_zoom, 1 / MIN_STRETCH])
        zoom, stretch = np.exp(rng.uniform(*log_bounds))
        quarter_turns = rng.uniform(-2, 2) * (1 if rng.random() < DISTORTION_PROBABILITY else 0.04)
        x_scale = zoom * stretch * rng.choice([1, -1])
        maps = make_linear_maps(quarter_turns * np.pi / 2, x_scale, zoom / stretch)
        margin = np.minimum(zoom * side, atlas_size) / 2
        centers = rng.uniform(margin, atlas_size - margin)[None]
        image_indices = np.zeros(1, np.int64)
        return extract_patches(self.atlas[None], image_indices, centers, maps, (side, side))[0]


def _distort_tones(view: IntArray, rng: np.random.Generator) -> IntArray:
    """Apply a random gamma and contrast to `view`, and sometimes invert it."""
    curve = np.linspace(0, 1, 256) ** np.exp(rng.uniform(-0.5, 0.5))
    pivot = curve[int(view[::8, ::8].mean())]
    curve = (pivot + (curve - pivot) * np.exp(rng.uniform(0, 1) ** 2)).clip(0, 1)
    if rng.random() < DISTORTION_PROBABILITY:
        curve = 1 - curve
    lookup_table = np.rint(255 * curve).astype(np.uint8)
    pixels = view.tobytes().translate(lookup_table.data)  # faster than `take`
    return np.frombuffer(pixels, np.uint8).reshape(view.shape)
