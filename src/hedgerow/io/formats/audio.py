"""Audio files and arrays, decoded to mono samples."""

import os
from typing import Any

import numpy as np

from hedgerow._typing import FloatArray, PathLike
from hedgerow.exceptions import InputError

AUDIO_SUFFIXES = frozenset(
    {".aif", ".aifc", ".aiff", ".au", ".caf", ".flac", ".mp3", ".oga", ".ogg", ".opus"}
    | {".rf64", ".snd", ".sph", ".w64", ".wav", ".wave"}
)
MAX_MINUTES = 30
MAX_CHANNELS = 64
MIN_SAMPLE_RATE = 1_000
MAX_SAMPLE_RATE = 768_000
BLOCK_FRAMES = 1 << 18


def read_audio(source: Any) -> tuple[FloatArray, int]:
    """Return the mono samples and the sample rate of `source`.

    Parameters
    ----------
    source : path, or tuple of (array, int)
        A file, or signed samples of shape (n_frames,) or (n_frames, n_channels) and their rate.

    Returns
    -------
    samples : ndarray of float32, shape (n_frames,)
    sample_rate : int
    """
    name = "The audio"
    if isinstance(source, str | os.PathLike):
        name = str(source)
        source = _decode_file(source)
    if not (isinstance(source, tuple | list) and len(source) == 2):
        raise InputError("Audio must be a path, or a pair (samples, sample_rate).")
    samples = np.asarray(source[0])
    sample_rate: Any = source[1]
    if samples.dtype.kind not in "if" or samples.ndim not in (1, 2) or not samples.size:
        raise InputError(
            f"{name} has no samples: expected signed numbers of shape (n_frames,) or "
            f"(n_frames, n_channels), got {samples.dtype} of shape {samples.shape}."
        )
    if samples.ndim == 2 and samples.shape[1] > MAX_CHANNELS:
        raise InputError(f"{name} has {samples.shape[1]} channels. Time must be the first axis.")
    if not np.isfinite(samples).all():
        raise InputError(f"{name} contains NaN or infinity.")
    if np.ndim(sample_rate) or not MIN_SAMPLE_RATE <= float(sample_rate) <= MAX_SAMPLE_RATE:
        raise InputError(
            f"{name} has a sample rate of {sample_rate}, "
            f"outside {MIN_SAMPLE_RATE} to {MAX_SAMPLE_RATE} Hz."
        )
    if samples.dtype.kind == "i":
        samples = samples / -float(np.iinfo(samples.dtype).min)
    return samples.reshape(len(samples), -1).mean(axis=1, dtype=np.float32), int(sample_rate)


def _decode_file(path: PathLike) -> tuple[FloatArray, int]:
    """Decode a file to its end, since a header's frame count may be absent or an estimate."""
    import soundfile

    class SequentialFile(soundfile.SoundFile):
        def seekable(self) -> bool:
            # soundfile otherwise seeks after each read, which fails in a FLAC of unknown length.
            return False

    open(path, "rb").close()  # libsndfile reports every OSError as "System error"
    blocks = []
    try:
        # libsndfile needs the file's name to recognize an MP3 that starts with padding.
        with SequentialFile(os.fsencode(path) if os.name == "posix" else path) as file:
            max_frames = 60 * MAX_MINUTES * min(file.samplerate, MAX_SAMPLE_RATE)
            while len(block := file.read(min(BLOCK_FRAMES, file.frames), "float32", True)):
                blocks.append(block.mean(axis=1, dtype=np.float32))
                if (len(blocks) - 1) * BLOCK_FRAMES + len(block) > max_frames:
                    raise InputError(f"{path} is longer than {MAX_MINUTES} minutes.")
            return np.concatenate([np.empty(0, np.float32), *blocks]), file.samplerate
    except soundfile.LibsndfileError as error:
        raise InputError(f"{path} can't be read as audio: {error.error_string}") from error
