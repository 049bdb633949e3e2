"""Sampling the windows for each stage of a detector, and checkpointing the training."""

import zipfile
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import numpy as np

from hedgerow._typing import FloatArray, IntArray, PathLike
from hedgerow._utils.files import write_atomically
from hedgerow._utils.progress import ProgressTask, log_message
from hedgerow.detection.cascade import Cascade, Size
from hedgerow.detection.haar_features import IntegralWindows
from hedgerow.detection.negatives import NegativeMiner
from hedgerow.detection.positives import PositiveSampler
from hedgerow.detection.stump_search import Stump, StumpSearch
from hedgerow.ensemble.cascade.stages import (
    STAGE_RECORD_DTYPE,
    Stage,
    StageData,
    compute_overall_rates,
)

N_FOLDS = 5  # of the examples; each stage validates on the next one
# Validation negatives per training negative. They are scarce, and a rate near 0.5 needs few.
VALIDATION_NEGATIVE_RATIO = 1 / 8
MIN_NEW_NEGATIVES = 100  # a stage would overfit fewer


class SamplingParams(NamedTuple):
    """The parameters of `ObjectDetector` that determine the windows of each stage."""

    n_samples: int
    jitter: float
    mirror: bool
    seed: int


class WindowSampler:
    """A detector's `StageSampler`. Each stage depends only on the seed and the earlier stages."""

    def __init__(self, positives: PositiveSampler, atlas: IntArray, params: SamplingParams) -> None:
        self.positives = positives
        self.miner = NegativeMiner(atlas)
        self.params = params
        self.records = np.empty(0, STAGE_RECORD_DTYPE)
        # Until the first stage replaces it, this accepts every window that has enough contrast.
        constant_stump = Stump(np.zeros((3, 5), np.int32), np.float32(0))
        self.cascade = _build_single_stage(positives.window, [constant_stump], np.zeros((1, 2)), -1)
        self.negatives = np.empty((0, *positives.window[::-1]), np.uint8)
        self._checkpoint_path: Path | None = None

    def sample_stage_data(self, progress: ProgressTask) -> StageData | str:
        """Sample new positives, and replenish the negatives by mining. Or return why it can't."""
        stage_index = len(self.records)
        rng = np.random.default_rng([self.params.seed, stage_index])
        recall, expected_rate = compute_overall_rates(self.records)
        positives, validation_positives = self._sample_positives(stage_index, recall, rng)
        if not (len(positives) and len(validation_positives)):
            if stage_index:
                return "The positives ran out: too few of them pass the stages so far."
            return "The positives have too little contrast: a scan skips such windows."

        n_samples = self.params.n_samples
        n_requested = n_samples + int(n_samples * VALIDATION_NEGATIVE_RATIO) - len(self.negatives)
        new_negatives, false_positive_rate = self.miner.mine_windows(
            self.cascade, max(n_requested, 1), expected_rate, rng, progress
        )
        self.negatives = np.concatenate([self.negatives, new_negatives])
        if not (stage_index or false_positive_rate):
            return "The backgrounds have too little contrast: a scan skips such windows."
        if len(new_negatives) < min(max(n_requested // 4, MIN_NEW_NEGATIVES), n_requested):
            return (
                f"The backgrounds ran out: {self.miner.scanned_count:,} windows were scanned, and "
                "too few of them still pass. More backgrounds would allow more stages."
            )

        n_negatives = int(len(self.negatives) / (1 + VALIDATION_NEGATIVE_RATIO))
        negatives, validation_negatives = np.split(self.negatives, [n_negatives])
        windows, labels = _combine_classes(positives, negatives)
        validation_windows, validation_labels = _combine_classes(
            validation_positives, validation_negatives
        )
        return StageData(
            learner=StumpSearch(windows, len(positives), rng),
            labels=labels,
            weights=np.ones(len(labels)),
            find_validation_leaves=lambda rounds: [
                boosting_round.model.find_leaves(validation_windows) for boosting_round in rounds
            ],
            validation_labels=validation_labels,
            validation_weights=np.ones(len(validation_labels)),
            false_positive_rate=false_positive_rate,
        )

    def _sample_positives(
        self, stage_index: int, recall: float, rng: np.random.Generator
    ) -> tuple[IntArray, IntArray]:
        """Return training and validation windows that pass the cascade, from disjoint examples."""
        n_samples, jitter, mirror, seed = self.params

        def sample_accepted(indices: IntArray, count: float) -> IntArray:
            windows = self.positives.sample_windows(indices, int(count), jitter, mirror, rng)
            return windows[IntegralWindows(windows).apply_cascade(self.cascade)]

        order = np.random.default_rng(seed).permutation(len(self.positives.examples))
        is_validation = np.arange(len(order)) % N_FOLDS == stage_index % min(N_FOLDS, len(order))
        n_draws = n_samples / max(recall, 0.5)
        training = sample_accepted(rng.permutation(order[~is_validation]), n_draws)[:n_samples]
        return training, sample_accepted(order[is_validation], n_draws / 2)

    def add_stage(self, stage: Stage) -> None:
        """Append `stage`, drop the negatives that it rejects, and write the checkpoint."""
        leaves = np.array([boosting_round.votes[:, 1] for boosting_round in stage.rounds])
        stumps = [boosting_round.model for boosting_round in stage.rounds]
        new_stage = _build_single_stage(self.positives.window, stumps, leaves, stage.threshold)
        is_first = len(self.records) == 1
        self.cascade = new_stage if is_first else self.cascade.concatenate_stages(new_stage)
        self.negatives = self.negatives[IntegralWindows(self.negatives).apply_cascade(new_stage)]
        if self._checkpoint_path:
            self._write_checkpoint(self._checkpoint_path)

    def use_checkpoint(self, path: PathLike, stage_params: object, verbose: bool | int) -> None:
        """Write each stage to `path`, and resume from it if it has the same images and parameters.

        The repr of `stage_params` must cover every other parameter that affects the stages.
        """
        self._checkpoint_path = Path(path)
        digest = sha256(repr((self.positives.window, self.params, stage_params)).encode())
        digest.update(self.positives.examples.data)
        digest.update(self.miner.atlas.data)
        self._fingerprint = digest.hexdigest()
        if not self._checkpoint_path.exists():
            self._write_checkpoint(self._checkpoint_path)  # an unwritable path fails early
        elif self._restore_checkpoint(self._checkpoint_path):
            if verbose and len(self.records):
                log_message(f"Resuming after stage {len(self.records)}.")
        elif verbose:
            log_message(f"Restarting, because {path} is from other images or parameters.")

    def _write_checkpoint(self, path: Path) -> None:
        with write_atomically(path) as temporary_path, open(temporary_path, "wb") as file:
            np.savez(
                file,
                allow_pickle=False,
                identity=self._fingerprint,
                records=self.records,
                negatives=self.negatives,
                scanned_count=self.miner.scanned_count,
                window_digests=np.fromiter(self.miner.window_digests, np.int64),
                **self.cascade.to_arrays(),
            )

    def _restore_checkpoint(self, path: Path) -> bool:
        """Restore the state in `path` if it is from this training, and return whether it is."""
        try:
            with np.lib.npyio.NpzFile(path) as arrays:  # type: ignore[arg-type]
                if arrays["identity"] != self._fingerprint:
                    return False
                self.cascade = Cascade(**{name: arrays[name] for name in self.cascade.to_arrays()})
                self.cascade.validate()
                self.records = arrays["records"]
                self.negatives = arrays["negatives"]
                self.miner.scanned_count = int(arrays["scanned_count"])
                self.miner.window_digests = set(arrays["window_digests"].tolist())
        except (ValueError, KeyError, zipfile.BadZipFile) as error:
            raise ValueError(f"{path} isn't a checkpoint. Move it, or use another path.") from error
        return True


def _combine_classes(positives: IntArray, negatives: IntArray) -> tuple[IntegralWindows, IntArray]:
    labels = np.repeat(np.array([1, 0], np.int32), [len(positives), len(negatives)])
    return IntegralWindows(np.concatenate([positives, negatives])), labels


def _build_single_stage(
    window: Size, stumps: list[Stump], leaves: FloatArray, threshold: float
) -> Cascade:
    rectangles = np.array([stump.rectangles for stump in stumps])
    return Cascade(
        window=np.array(window, np.int32),
        stage_sizes=np.array([len(stumps)], np.int32),
        stage_thresholds=np.array([threshold], np.float32),
        tree_sizes=np.ones(len(stumps), np.int32),
        children=np.zeros((len(stumps), 2), np.int32),
        leaves=leaves.astype(np.float32),
        rectangles=np.ascontiguousarray(rectangles[..., :4]),
        weights=rectangles[..., 4].astype(np.float32),
        tilted=np.zeros(len(stumps), bool),
        thresholds=np.array([stump.threshold for stump in stumps], np.float32),
        subsets=np.zeros((0, 8), np.int32),
    )
