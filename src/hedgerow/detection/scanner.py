"""Finding every window of an image, at every scale, that a cascade accepts.

The scales, steps and rounding are exactly those of OpenCV's ``detectMultiScale``, so the same
windows are found.
"""

import math
from collections.abc import Iterator
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np

from hedgerow._typing import FloatArray, IntArray
from hedgerow._utils.threads import WorkspacePool, get_thread_count, map_in_threads
from hedgerow.detection._scan_kernel import TILE_HEIGHT, scan_bands
from hedgerow.detection.cascade import Cascade, Size
from hedgerow.detection.scan_layout import allocate_workspace, compile_cascade

MIN_TASK_WINDOWS = 15_000  # fewer take less time than dispatching them to a thread
MAX_TASK_WINDOWS = 500_000  # between cancellation checks
TASKS_PER_THREAD = 6  # more balance the load, and fewer cost less to dispatch
INITIAL_HIT_CAPACITY = 4096  # a task that finds more is rerun with a larger buffer
STRIPE_COLUMNS = 32  # OpenCV splits every level into one stripe per this many columns of the first


class _Band(NamedTuple):
    """A row of tiles in one level, in the field order that `scan_bands` reads."""

    level: int
    level_width: int
    level_height: int
    step: int
    top: int
    n_window_columns: int
    n_window_rows: int


class Pyramid(NamedTuple):
    """The levels at which images of one size are scanned."""

    scales: FloatArray  # (n_levels,), float32
    sizes: IntArray  # (n_levels, 2): width and height
    tasks: list[IntArray]  # each is consecutive bands
    n_windows: int


@lru_cache(maxsize=64)
def plan_pyramid(
    image_size: Size,
    window: Size,
    scale_factor: float,
    min_size: Size,
    max_size: Size,
    n_threads: int,
) -> Pyramid:
    """Select the levels whose windows cover from `min_size` to `max_size` pixels of the image."""
    max_level = int(math.log(max(image_size), scale_factor))
    exact_scales = np.cumprod(np.append(1, np.full(max_level, scale_factor)))
    fits_image = (np.rint(np.outer(exact_scales, window)) <= image_size).all(axis=1)
    scales = exact_scales[fits_image].astype(np.float32)
    object_sizes = np.rint(np.outer(scales, np.array(window, np.float32)))
    scales = scales[((object_sizes >= min_size) & (object_sizes <= max_size)).all(axis=1)]
    sizes = np.rint(np.array(image_size, np.float32) / scales[:, None]).astype(np.int64)

    bands = list(_split_levels(scales, sizes.tolist(), window))
    window_counts = np.array([band.n_window_columns * band.n_window_rows for band in bands], int)
    n_windows = int(window_counts.sum())
    task_size = n_windows // (n_threads * TASKS_PER_THREAD)
    task_size = min(max(task_size, MIN_TASK_WINDOWS), MAX_TASK_WINDOWS)
    task_indices = (np.cumsum(window_counts) - window_counts) // task_size
    table = np.array(bands, np.int64).reshape(-1, len(_Band._fields))
    tasks: list[IntArray] = np.split(table, np.flatnonzero(np.diff(task_indices)) + 1)
    return Pyramid(scales, sizes, tasks, n_windows)


def _split_levels(scales: FloatArray, sizes: list[Size], window: Size) -> Iterator[_Band]:
    for level, (width, height) in enumerate(sizes):
        x_stop = width + 1 - window[0]
        y_stop = height + 1 - window[1]
        if min(x_stop, y_stop) <= 0:
            continue
        step = 2 if scales[level] < 2 else 1
        # OpenCV's stripes can end before a level's last row of windows.
        n_stripes = math.ceil((sizes[0][0] + 1 - window[0]) / STRIPE_COLUMNS)
        rows_per_stripe = max(math.ceil(y_stop // step / n_stripes), 1)
        y_stop = min(y_stop, rows_per_stripe * n_stripes * step)

        n_columns = math.ceil(x_stop / step)
        n_rows = math.ceil(y_stop / step)
        rows_per_band = math.ceil(n_rows / math.ceil(n_rows * step / TILE_HEIGHT))
        for row in range(0, n_rows, rows_per_band):
            band_rows = min(rows_per_band, n_rows - row)
            yield _Band(level, width, height, step, row * step, n_columns, band_rows)


class Scanner:
    """A compiled cascade, which any number of threads may use at once."""

    def __init__(self, cascade: Cascade) -> None:
        self._cascade = compile_cascade(cascade)
        self._workspaces = WorkspacePool(partial(allocate_workspace, self._cascade))
        self.window = self._cascade.width, self._cascade.height

    def scan_pyramid(
        self, image: IntArray, pyramid: Pyramid, n_jobs: int | None = None
    ) -> FloatArray:
        """Return a row of level, x, y and last stage's margin for each accepted window.

        Requires a C-contiguous uint8 `image`, and a `pyramid` for its size and this window.
        """
        return np.concatenate(map_in_threads(partial(self._run_task, image), pyramid.tasks, n_jobs))

    def find_windows(
        self,
        image: IntArray,
        scale_factor: float,
        min_size: Size,
        max_size: Size,
        n_jobs: int | None,
    ) -> tuple[IntArray, FloatArray]:
        """Return the accepted windows as x, y, w, h in pixels of `image`, and their margins."""
        size = image.shape[1], image.shape[0]
        n_threads = get_thread_count(n_jobs)
        pyramid = plan_pyramid(size, self.window, scale_factor, min_size, max_size, n_threads)
        hits = self.scan_pyramid(image, pyramid, n_jobs)
        boxes = np.empty((len(hits), 4), np.float32)
        boxes[:, :2] = hits[:, 1:3]
        boxes[:, 2:] = self.window
        boxes *= pyramid.scales[hits[:, :1].astype(np.intp)]
        return np.rint(boxes).astype(np.int64), hits[:, 3]

    def _run_task(self, image: IntArray, bands: IntArray) -> FloatArray:
        image_row = np.zeros(image.shape[1] + 1, np.uint16)
        n_hits = INITIAL_HIT_CAPACITY
        with self._workspaces.acquire() as workspace:
            while True:
                hits = np.empty((n_hits, 4))
                n_hits = scan_bands(image, bands, self._cascade, workspace, image_row, hits)
                if n_hits <= len(hits):
                    return hits[:n_hits]
