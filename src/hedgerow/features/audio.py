"""Features of short audio clips."""

from itertools import product
from typing import Any, ClassVar, Self

import numpy as np
from sklearn.utils.validation import check_is_fitted

from hedgerow._typing import Array, FloatArray
from hedgerow._utils.state_checks import check_state
from hedgerow._utils.threads import make_batches
from hedgerow.features import spectrogram
from hedgerow.features._image_kernels import N_ORIENTATIONS
from hedgerow.features.base import Extractor, make_integer_range, to_sample_list
from hedgerow.io.formats.audio import read_audio

MAX_FREQUENCY = 11_025.0  # hertz; higher frequencies seldom distinguish classes
USABLE_BANDWIDTH = 0.9  # fraction of the Nyquist frequency; anti-aliasing filters dampen the rest
MAX_SAMPLED_CLIPS = 100  # from which the sample rate is inferred
BATCH_SIZE = 16


class SoundFeatures(Extractor):
    """Summarize each audio clip by MFCC statistics and by the gradients of its spectrogram.

    Silence at the ends is trimmed. The features are, in order:

    - For each MFCC, the spectral flux, the spectral centroid and the RMS level: the mean in each
      time span, the standard deviation, and the standard deviation of the first difference.
    - The logarithm of the duration.
    - A histogram of eight gradient orientations of the mel spectrogram, for each time span and
      frequency band. These generalize best to new speakers and microphones.

    The features have different units, so standardize them for a distance-based classifier.

    Parameters
    ----------
    n_mfcc : int, default=13
        The number of cepstral coefficients.
    spans : int, default=4
        The number of time spans. Use 1 if the order of events does not matter.
    gradient_bands : int, default=8
        The number of frequency bands of the gradient histograms. 0 omits the histograms.
    n_jobs : int, optional
        The number of threads. None uses every core.
    verbose : bool, default=False
        Whether to show progress.

    Attributes
    ----------
    max_frequency_ : float
        The highest frequency used, in hertz. Nearly all training clips can represent it.

    Examples
    --------
    >>> tone = np.sin(np.arange(8000) * 0.3)
    >>> SoundFeatures().fit_transform([(tone, 8000), (tone, 44100)]).shape
    (2, 353)
    """

    needs_scaling = True
    _serialized_attributes = ("max_frequency_",)
    _parameter_constraints: ClassVar[dict[str, Any]] = {
        **Extractor._parameter_constraints,
        "n_mfcc": [make_integer_range(1, spectrogram.N_BANDS)],
        "spans": [make_integer_range(1, 100)],
        "gradient_bands": [make_integer_range(0, spectrogram.N_BANDS)],
    }

    def __init__(
        self,
        n_mfcc: int = 13,
        *,
        spans: int = 4,
        gradient_bands: int = 8,
        n_jobs: int | None = None,
        verbose: bool = False,
    ) -> None:
        self.n_mfcc = n_mfcc
        self.spans = spans
        self.gradient_bands = gradient_bands
        self.n_jobs = n_jobs
        self.verbose = verbose

    def fit(self, X: Any, y: Any = None) -> Self:
        """Infer the frequency range of the clips.

        Parameters
        ----------
        X : sequence of paths, or of pairs (samples, sample_rate)
            The clips may differ in sample rate, length and number of channels.
        y : ignored
        """
        self._validate_params()
        clips = to_sample_list(X, "audio clips")
        step = -(-len(clips) // MAX_SAMPLED_CLIPS)
        sample_rates = [read_audio(clip)[1] for clip in clips[::step]]
        nyquist_frequency = float(np.quantile(sample_rates, 0.05, method="lower")) / 2
        self.max_frequency_ = USABLE_BANDWIDTH * min(nyquist_frequency, MAX_FREQUENCY)
        return self

    def transform(self, X: Any) -> FloatArray:
        """Extract features from clips, in any form that `fit` accepts.

        Returns
        -------
        ndarray of shape (n_samples, n_features), dtype float32
        """
        check_is_fitted(self)
        clips = to_sample_list(X, "audio clips")

        def transform_batch(batch: slice) -> FloatArray:
            return np.array([self._compute_features(clip) for clip in clips[batch]], np.float32)

        batches = make_batches(len(clips), BATCH_SIZE)
        return np.vstack(self._map_batches("Extracting features", transform_batch, batches))

    def get_feature_names_out(self, input_features: Any = None) -> Array:
        """Return the feature names, as an object array of shape (n_features,)."""
        frame_features = [*(f"MFCC {k}" for k in range(self.n_mfcc)), "flux", "centroid", "RMS"]
        spans = [f"span {k + 1}" for k in range(self.spans)]
        statistics = [*spans, "spread", "change"]
        names = [f"{name}, {statistic}" for statistic, name in product(statistics, frame_features)]
        names.append("duration")
        angles = range(0, 360, 360 // N_ORIENTATIONS)
        for span, band, angle in product(spans, range(self.gradient_bands), angles):
            names.append(f"gradient at {angle} degrees, band {band + 1}, {span}")
        return np.array(names, object)

    def _compute_features(self, clip: Any) -> FloatArray:
        power = spectrogram.compute_mel_spectrogram(*read_audio(clip), self.max_frequency_)
        frames = spectrogram.compute_frame_features(power, self.max_frequency_, self.n_mfcc)
        features: list[Any] = [
            _compute_span_means(frames, self.spans).ravel(),
            frames.std(0),
            np.diff(frames, axis=0, prepend=frames[:1]).std(0),
            [np.log(len(frames))],
        ]
        if self.gradient_bands:
            features.append(
                spectrogram.compute_gradient_histograms(power, self.spans, self.gradient_bands)
            )
        return np.concatenate(features)

    def _validate_loaded_state(self) -> None:
        frequency = getattr(self, "max_frequency_", None)
        is_in_range = isinstance(frequency, float) and 100 < frequency <= MAX_FREQUENCY
        check_state(is_in_range, "max_frequency_ is out of range")


def _compute_span_means(frames: FloatArray, n_spans: int) -> FloatArray:
    """Average `frames` over `n_spans` equal time spans, dividing a frame that straddles two."""
    edges = np.linspace(0, len(frames), n_spans + 1)[:, None]
    frame_starts = np.arange(len(frames))
    overlaps = np.minimum(edges[1:], frame_starts + 1) - np.maximum(edges[:-1], frame_starts)
    return overlaps.clip(0) @ frames * (n_spans / len(frames))
