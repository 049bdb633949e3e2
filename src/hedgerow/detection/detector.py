"""The Viola-Jones object detector."""

from collections.abc import Iterable
from functools import cached_property
from importlib.resources import as_file, files
from numbers import Integral, Real
from typing import Any, ClassVar, Literal, Self, overload

import numpy as np
from numpy.typing import ArrayLike
from sklearn.exceptions import NotFittedError
from sklearn.utils import check_random_state

from hedgerow._typing import FloatArray, IntArray, PathLike
from hedgerow._utils.progress import track_progress
from hedgerow._utils.seeding import MAX_SEED
from hedgerow._utils.sklearn_private import Interval
from hedgerow._utils.state_checks import check_state
from hedgerow._utils.threads import limit_threads
from hedgerow.base import Model
from hedgerow.detection.cascade import Cascade, Size, check_window_size
from hedgerow.detection.grouping import group_windows
from hedgerow.detection.inputs import ImageCollection, ImageLike, list_images, to_grayscale
from hedgerow.detection.negatives import build_atlas
from hedgerow.detection.opencv_xml import read_xml, write_xml
from hedgerow.detection.positives import PositiveSampler, infer_window_size
from hedgerow.detection.scanner import Scanner
from hedgerow.detection.training import SamplingParams, WindowSampler
from hedgerow.ensemble.cascade.stages import (
    CASCADE_PARAM_CONSTRAINTS,
    CascadeParams,
    build_stages,
    to_stage_table,
)
from hedgerow.exceptions import InputError, Option

# These four determine the default of `n_samples`.
SAMPLES_PER_EXAMPLE = 20  # more augmented copies add little
MIN_DEFAULT_SAMPLES = 1000
MAX_DEFAULT_SAMPLES = 5000
MAX_DEFAULT_PIXELS = 40_000_000  # in each class's windows; a pixel takes about 30 bytes

MIN_SCALE_FACTOR = 1.001


class ObjectDetector(Model):
    """Detect objects in images with a cascade of boosted Haar features.

    Train a detector with `fit`, read an OpenCV cascade with `from_xml`, or use `faces`.

    Parameters
    ----------
    window : (width, height), optional
        The size at which objects are learned, which is the smallest that can be detected. By
        default it has the examples' aspect ratio and the area of 24 by 24.
    stage_recall : float, default=0.99
        The fraction of validation positives that each stage must pass.
    stage_false_rate : float, default=0.5
        A stage grows until it passes at most this fraction of validation negatives.
    recall : float, default=0.7
        The fraction of positive windows that must pass every stage. Many windows cover each object.
    false_rate : float, default=5e-6
        Training ends once at most this fraction of background windows pass every stage.
    max_stages : int, default=30
        The maximum number of stages.
    max_learners : int, default=400
        The maximum number of stumps in a stage.
    n_samples : int, optional
        The number of windows of each class to which a stage is fitted. By default 1,000 to 5,000,
        depending on the number of examples.
    zoom : float, default=1.0
        Above 1, a window covers only the center of an example.
    jitter : float, default=1.0
        The strength of the augmentation: shifts, scaling, rotation, lighting and blur. 0 is none.
    mirror : bool, default=False
        Whether an object's mirror image is also a positive.
    random_state : int, RandomState or None, default=0
        Seeds the augmentation, the mining of negatives and the search for features.
    n_jobs : int, optional
        The number of threads, for training and detection. None uses every core.
    verbose : bool, default=False
        Whether to report each stage on standard error.

    Attributes
    ----------
    cascade_ : Cascade
    window_ : (width, height)
    stages_ : dict of arrays
        After `fit`, a table of each stage's number of learners and measured rates.
    stop_reason_ : str
        After `fit`, which target was met or which samples were exhausted.

    Examples
    --------
    >>> from matplotlib.cbook import get_sample_data
    >>> from hedgerow import ObjectDetector
    >>> portrait = get_sample_data("grace_hopper.jpg", asfileobj=False)
    >>> ObjectDetector.faces().detect(portrait, min_size=(100, 100)).shape
    (1, 4)
    """

    _serialized_attributes = ("cascade_", "stages_", "stop_reason_")
    _parameter_constraints: ClassVar[dict[str, list[Any]]] = {
        **CASCADE_PARAM_CONSTRAINTS,
        "window": ["array-like", None],
        "n_samples": [Interval(Integral, 100, None, closed="left"), None],
        "zoom": [Interval(Real, 0.25, 4, closed="both")],
        "jitter": [Interval(Real, 0, 2, closed="both")],
        "mirror": ["boolean"],
        "random_state": ["random_state"],
        "n_jobs": [Integral, None],
        "verbose": ["verbose"],
    }

    def __init__(
        self,
        window: Size | None = None,
        *,
        stage_recall: float = 0.99,
        stage_false_rate: float = 0.5,
        recall: float = 0.7,
        false_rate: float = 5e-6,
        max_stages: int = 30,
        max_learners: int = 400,
        n_samples: int | None = None,
        zoom: float = 1.0,
        jitter: float = 1.0,
        mirror: bool = False,
        random_state: Any = 0,
        n_jobs: int | None = None,
        verbose: bool | int = False,
    ) -> None:
        self.window = window
        self.stage_recall = stage_recall
        self.stage_false_rate = stage_false_rate
        self.recall = recall
        self.false_rate = false_rate
        self.max_stages = max_stages
        self.max_learners = max_learners
        self.n_samples = n_samples
        self.zoom = zoom
        self.jitter = jitter
        self.mirror = mirror
        self.random_state = random_state
        self.n_jobs = n_jobs
        self.verbose = verbose

    @classmethod
    def from_xml(cls, path: PathLike) -> Self:
        """Read an OpenCV cascade: Haar or LBP, stumps or trees, in either file format."""
        return cls()._set_cascade(read_xml(path))

    @classmethod
    def faces(cls) -> Self:
        """Return the bundled detector of upright, frontal faces."""
        with as_file(files(__package__) / "faces.xml") as path:
            return cls.from_xml(path)

    def to_xml(self, path: PathLike) -> None:
        """Write a file that `from_xml` and OpenCV's ``CascadeClassifier`` read."""
        write_xml(self._get_cascade(), path)

    def fit(
        self,
        positives: ImageCollection,
        backgrounds: ImageCollection,
        boxes: Iterable[ArrayLike] | None = None,
        *,
        checkpoint: PathLike | None = None,
    ) -> Self:
        """Train a cascade.

        Parameters
        ----------
        positives : directory, or list of directories, files or images
            Crops of the object or, with `boxes`, images that contain it.
        backgrounds : directory, or list of directories, files or images
            Images of any size that do not contain the object.
        boxes : list of arrays of shape (n_objects, 4), optional
            For each of `positives`, the x, y, width and height of each object in it.
        checkpoint : path, optional
            A file that is written after each stage. The same call resumes from it, even with a
            higher `max_stages` or a lower `false_rate`.
        """
        self._validate_params()
        params = CascadeParams.from_estimator(self)
        with limit_threads(self.n_jobs):
            box_lists = None if boxes is None else list(boxes)
            sampler = self._make_sampler(positives, backgrounds, box_lists)
            if checkpoint is not None:
                # The stopping criteria do not affect the stages before the stop.
                stage_params = params._replace(false_rate=0, max_stages=0)
                sampler.use_checkpoint(checkpoint, stage_params, self.verbose)
            stop_reason = build_stages(sampler, params, verbose=self.verbose)
        if not len(sampler.records):
            raise ValueError(stop_reason)
        self.stages_ = to_stage_table(sampler.records)
        self.stop_reason_ = stop_reason
        return self._set_cascade(sampler.cascade)

    def _make_sampler(
        self, positives: ImageCollection, backgrounds: ImageCollection, boxes: list[Any] | None
    ) -> WindowSampler:
        """Read and validate every training image."""
        positive_images = list_images(positives)
        background_images = list_images(backgrounds)
        if not (positive_images and background_images):
            raise ValueError("Training needs both positives and backgrounds.")
        if boxes is not None and len(boxes) != len(positive_images):
            raise ValueError(
                f"There are {len(positive_images)} positives, but boxes for {len(boxes)}."
            )
        if self.window is None:
            window = infer_window_size(positive_images, boxes)
        else:
            window = _validate_size("window", self.window)
        check_window_size(*window)

        n_images = len(positive_images) + len(background_images)
        with track_progress("Reading images", n_images, show=self.verbose) as progress:
            positive_sampler = PositiveSampler(positive_images, boxes, window, self.zoom, progress)
            atlas = build_atlas(background_images, progress)
        if min(atlas.shape) < min(window):
            raise ValueError("The backgrounds are smaller than the {}x{} window.".format(*window))
        if (n_examples := len(positive_sampler.examples)) < 2:
            raise ValueError(f"Training needs two examples or more, and there are {n_examples}.")

        n_samples = int(self.n_samples or _get_default_sample_count(n_examples, window))
        seed = int(check_random_state(self.random_state).randint(MAX_SEED))
        params = SamplingParams(n_samples, float(self.jitter), bool(self.mirror), seed)
        return WindowSampler(positive_sampler, atlas, params)

    @overload
    def detect(
        self,
        image: ImageLike,
        scale_factor: float = ...,
        min_neighbors: int = ...,
        *,
        min_size: Size | int | None = ...,
        max_size: Size | int | None = ...,
        return_scores: Literal[False] = ...,
    ) -> IntArray: ...
    @overload
    def detect(
        self,
        image: ImageLike,
        scale_factor: float = ...,
        min_neighbors: int = ...,
        *,
        min_size: Size | int | None = ...,
        max_size: Size | int | None = ...,
        return_scores: Literal[True],
    ) -> tuple[IntArray, FloatArray]: ...
    def detect(
        self,
        image: ImageLike,
        scale_factor: float = 1.1,
        min_neighbors: int = 3,
        *,
        min_size: Size | int | None = None,
        max_size: Size | int | None = None,
        return_scores: bool = False,
    ) -> IntArray | tuple[IntArray, FloatArray]:
        """Find the objects in an image.

        Parameters
        ----------
        image : path, Pillow image or array
            An array is grayscale, RGB or RGBA, from 0 to 255 or in floats from 0 to 1.
        scale_factor : float, default=1.1
            The ratio between successive object sizes.
        min_neighbors : int, default=3
            A box needs more than this many overlapping windows. With 0, every window is a box.
        min_size, max_size : int or (width, height), optional
            The range of object sizes to search for.
        return_scores : bool, default=False

        Returns
        -------
        boxes : ndarray of shape (n_objects, 4), dtype int64
            Each object's x, y, width and height, in descending order of score.
        scores : ndarray of shape (n_objects,), dtype float64
            With `return_scores`: the number of windows in each box, plus a fraction that grows with
            the largest of their margins in the last stage.
        """
        scanner = self._scanner
        if not (isinstance(scale_factor, Real) and MIN_SCALE_FACTOR <= scale_factor < np.inf):
            raise InputError(
                Option("scale_factor", scale_factor), f" must be at least {MIN_SCALE_FACTOR}."
            )
        if not (isinstance(min_neighbors, Integral) and min_neighbors >= 0):
            raise InputError(
                Option("min_neighbors", min_neighbors), " must be a nonnegative integer."
            )
        gray = to_grayscale(image)
        smallest = (0, 0) if min_size is None else _validate_size("min_size", min_size)
        largest = (2**31, 2**31) if max_size is None else _validate_size("max_size", max_size)
        if smallest[0] > largest[0] or smallest[1] > largest[1]:
            raise InputError(
                Option("min_size", "{}x{}".format(*smallest)),
                " exceeds ",
                Option("max_size", "{}x{}".format(*largest)),
                ".",
            )
        windows, margins = scanner.find_windows(
            gray, float(scale_factor), smallest, largest, self.n_jobs
        )
        boxes, scores = group_windows(windows, margins, min_neighbors)
        boxes[:, 2:] = np.minimum(boxes[:, 2:], gray.shape[::-1] - boxes[:, :2])
        return (boxes, scores) if return_scores else boxes

    @property
    def window_(self) -> Size:
        """The width and height of the smallest object that can be detected."""
        return self._scanner.window

    @cached_property
    def _scanner(self) -> Scanner:
        return Scanner(self._get_cascade())

    def _get_cascade(self) -> Cascade:
        if "cascade_" not in vars(self):
            raise NotFittedError("This detector has no cascade. Call fit, from_xml or faces.")
        return self.cascade_

    def _set_cascade(self, cascade: Cascade) -> Self:
        self.cascade_: Cascade = cascade
        self.__dict__.pop("_scanner", None)
        return self

    def _validate_loaded_state(self) -> None:
        check_state(isinstance(vars(self).get("cascade_"), Cascade), "cascade_ must be a Cascade")

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in super().__getstate__().items() if name != "_scanner"}


def _get_default_sample_count(n_examples: int, window: Size) -> int:
    n_samples = min(max(n_examples * SAMPLES_PER_EXAMPLE, MIN_DEFAULT_SAMPLES), MAX_DEFAULT_SAMPLES)
    return min(n_samples, MAX_DEFAULT_PIXELS // (window[0] * window[1]))


def _validate_size(name: str, value: Any) -> Size:
    """Return a width and a height, given as a pair or as one number for both."""
    sides = np.asarray(value)
    if sides.dtype.kind not in "iu" or sides.shape not in ((), (2,)) or (sides < 0).any():
        raise ValueError(f"{name} is {value!r}, but must be a width and a height in whole pixels.")
    width, height = np.broadcast_to(sides, 2).tolist()
    return width, height
