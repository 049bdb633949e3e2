"""Mel spectrograms, and the features that are computed from them.

Audio is cut into overlapping *frames*, and each frame's power is summed in *bands* on the mel
scale. Frames are defined in seconds and bands in hertz, so every sample rate gives nearly the same
values without resampling. Arrays named `power` have the shape (n_frames, N_BANDS).
"""

from functools import lru_cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy import fft, ndimage

from hedgerow._typing import FloatArray
from hedgerow._utils.threads import make_batches
from hedgerow.features._image_kernels import (
    AxisPooling,
    compute_orientation_histograms,
    make_axis_pooling,
)

FRAME_SECONDS = 0.032
HOP_SECONDS = 0.010
N_BANDS = 32
MIN_FREQUENCY = 20  # hertz
MEL_BREAK_FREQUENCY = 700  # hertz; mels are proportional to log(1 + frequency / this)
SILENCE_THRESHOLD = 1e-3  # fraction of the loudest frame's power, below which the ends are trimmed
NOISE_FLOOR = 1e-6  # fraction of the peak power, below which hiss and digital silence are equal
FRAMES_PER_BATCH = 1024  # bounds the memory for a long clip

# Constants of the spectrogram's gradient histograms.
COMPRESSION_EXPONENT = 0.15  # of power; unlike a logarithm, it keeps weak noise flat
# The fraction of the mean spectrum that is subtracted. More removes more of the microphone's and
# the source's timbre, and less keeps more of a steady sound.
MEAN_SUBTRACTION = 0.5
SMOOTHING_SIGMA = 0.6  # in frames and bands
# A frame's effective duration is its power to this exponent. 0 divides time evenly, and more
# discounts quiet frames, whose number depends on pauses, echo and trimming.
DURATION_EXPONENT = 0.3
POOLING_SIGMA = 0.55  # in cells


@lru_cache(8)
def _compute_band_edges(max_frequency: float) -> FloatArray:
    """Return frequencies evenly spaced in mels. Band k rises from edge k and falls to k + 2."""
    offset = MEL_BREAK_FREQUENCY
    return np.geomspace(offset + MIN_FREQUENCY, offset + max_frequency, N_BANDS + 2) - offset


@lru_cache(8)
def _make_filter_bank(sample_rate: int, max_frequency: float) -> tuple[FloatArray, FloatArray]:
    """Return a frame's window function, and the matrix from its spectrum to mean band powers."""
    frame_length = round(FRAME_SECONDS * sample_rate)
    window = np.hanning(frame_length + 2)[1:-1]
    edges = _compute_band_edges(max_frequency)
    frequencies = fft.rfftfreq(frame_length, 1 / sample_rate)
    frequencies = frequencies[frequencies < max_frequency]
    filters = [np.interp(frequencies, edges[k : k + 3], [0, 1, 0]) for k in range(N_BANDS)]
    filter_bank = np.transpose(filters) * 2 / (frame_length * (window @ window))
    return window.astype(np.float32), filter_bank


def compute_mel_spectrogram(
    samples: FloatArray, sample_rate: int, max_frequency: float
) -> FloatArray:
    """Return the power of mono `samples` in each frame and band, without silence at the ends."""
    window, filter_bank = _make_filter_bank(sample_rate, max_frequency)
    padded = np.zeros(len(samples) + len(window), np.float32)
    padded[len(window) // 2 :][: len(samples)] = samples - samples.mean()
    frames = sliding_window_view(padded, len(window))
    frame_starts = np.arange(0, len(samples), HOP_SECONDS * sample_rate).astype(int)

    def compute_power(batch: slice) -> FloatArray:
        spectra = fft.rfft(frames[frame_starts[batch]] * window)[:, : len(filter_bank)]
        return np.abs(spectra).astype(float) ** 2 @ filter_bank

    batches = make_batches(len(frame_starts), FRAMES_PER_BATCH)
    power = np.vstack([compute_power(batch) for batch in batches])
    frame_power = power.sum(1)
    audible_frames = np.flatnonzero(frame_power >= SILENCE_THRESHOLD * frame_power.max())
    power = power[audible_frames[0] : audible_frames[-1] + 1]
    return power + (NOISE_FLOOR * power.max() + 1e-20)


def compute_frame_features(power: FloatArray, max_frequency: float, n_mfcc: int) -> FloatArray:
    """Return each frame's MFCCs, spectral flux, centroid in kHz and log RMS level.

    Only the level depends on the gain.
    """
    frame_power = power.sum(1, keepdims=True)
    mfccs = fft.dct(np.log(power / frame_power.max()), norm="ortho")[:, :n_mfcc]
    magnitudes = np.sqrt(power / frame_power)
    flux = np.linalg.norm(np.diff(magnitudes, axis=0, prepend=magnitudes[:1]), axis=1)
    centroids = power / frame_power @ _compute_band_edges(max_frequency)[1:-1] / 1000
    return np.column_stack([mfccs, flux, centroids, np.log(frame_power) / 2])


def _make_weighted_pooling(widths: FloatArray, n_cells: int) -> AxisPooling:
    """Return Gaussian windows that divide items of the given `widths` into equal cells."""
    widths = widths * (n_cells / widths.sum())
    centers = np.cumsum(widths) - widths / 2
    distances = (centers[:, None] - np.arange(n_cells) - 0.5) / POOLING_SIGMA
    weights = np.exp(-0.5 * distances**2) * widths[:, None] * (np.abs(distances) < 4)
    return make_axis_pooling(weights / np.maximum(weights.sum(0), 1e-12))


def compute_gradient_histograms(power: FloatArray, n_spans: int, n_bands: int) -> FloatArray:
    """Return a histogram of oriented gradients of the spectrogram, as a flat unit vector.

    The axes before flattening are time span, frequency band and orientation. Gradients describe
    onsets, decays and rising or falling resonances, which vary less between voices, instruments
    and microphones than the spectrum itself does. Pooling tolerates shifts in time and frequency.
    """
    image = (power / power.max()) ** COMPRESSION_EXPONENT
    image = ndimage.gaussian_filter(image, SMOOTHING_SIGMA, mode="nearest")
    image -= MEAN_SUBTRACTION * image.mean(0)
    time_pooling = _make_weighted_pooling(power.sum(1) ** DURATION_EXPONENT, n_spans)
    band_pooling = _make_weighted_pooling(np.ones(N_BANDS), n_bands)
    histograms = compute_orientation_histograms(image[None], time_pooling, band_pooling, "edge")
    return np.sqrt(histograms.ravel() / (histograms.sum() + 1e-6))
