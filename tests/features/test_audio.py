import numpy as np
import pytest
import soundfile
from sklearn.neighbors import KNeighborsClassifier

from hedgerow.features import SoundFeatures
from tests.features.synthetic import make_chirp

EXTRACTOR = SoundFeatures().fit([(make_chirp(300, 900, 8000), 8000)])


def extract_by_name(samples, sample_rate):
    features = EXTRACTOR.transform([(samples, sample_rate)])[0]
    return dict(zip(EXTRACTOR.get_feature_names_out(), features, strict=True))


def test_a_steady_tone_has_its_frequency_and_level():
    features = extract_by_name(0.5 * np.sin(2 * np.pi * 1000 * np.arange(16000) / 16000), 16000)
    assert features["centroid, span 2"] == pytest.approx(1, abs=0.01)
    assert features["RMS, span 2"] == pytest.approx(np.log(0.5 / np.sqrt(2)), abs=0.01)
    assert features["flux, span 2"] == pytest.approx(0, abs=0.01)


def test_mfccs_match_a_naive_reference():
    samples = np.random.default_rng(0).normal(size=800)
    padded = np.pad(samples - samples.mean(), 128)
    mel_range = 2595 * np.log10(1 + np.array([20, 3600]) / 700)
    edges = 700 * (10 ** (np.linspace(*mel_range, 34) / 2595) - 1)
    hertz = np.arange(129) * 8000 / 256
    power = np.zeros((10, 32))
    for frame, band in np.ndindex(power.shape):
        spectrum = np.fft.rfft(padded[80 * frame :][:256] * np.hanning(258)[1:-1])
        low, peak, high = edges[band : band + 3]
        triangle = np.minimum((hertz - low) / (peak - low), (high - hertz) / (high - peak))
        power[frame, band] = np.abs(spectrum) ** 2 @ triangle.clip(0)
    features = extract_by_name(samples, 8000)
    for k in range(1, 13):
        mfccs = np.log(power) @ np.cos(np.pi * k * (np.arange(32) + 0.5) / 32) / 4
        assert features[f"MFCC {k}, spread"] == pytest.approx(mfccs.std(), abs=2e-3)
        first_span_mean = (mfccs[0] + mfccs[1] + mfccs[2] / 2) / 2.5
        assert features[f"MFCC {k}, span 1"] == pytest.approx(first_span_mean, abs=2e-3)


def test_gradient_names_locate_an_onset_and_a_decay():
    features = extract_by_name(make_chirp(400, 400, 8000), 8000)

    def sum_bands(angle, span):
        names = (f"gradient at {angle} degrees, band {k}, span {span}" for k in range(1, 9))
        return sum(features[name] ** 2 for name in names)

    assert sum_bands(90, 1) > 10 * sum_bands(270, 1)
    assert sum_bands(270, 4) > 10 * sum_bands(90, 4)


def test_gradients_recognize_a_glide_at_another_pitch_and_duration():
    def extract_gradients(frequencies, seconds):
        glides = [(f, 2 * f) for f in frequencies] + [(2 * f, f) for f in frequencies]
        clips = [(make_chirp(*glide, 8000, seconds), 8000) for glide in glides]
        return EXTRACTOR.transform(clips)[:, 97:]

    model = KNeighborsClassifier(1).fit(extract_gradients([300], 0.2), ["up", "down"])
    assert model.predict(extract_gradients([260, 350], 0.3)).tolist() == ["up"] * 2 + ["down"] * 2


def test_zero_gradient_bands_keeps_the_other_features():
    clips = [(make_chirp(300, 900, 8000), 8000)]
    features = SoundFeatures(gradient_bands=0).fit_transform(clips)
    np.testing.assert_array_equal(features, EXTRACTOR.transform(clips)[:, :97])


@pytest.mark.parametrize(
    ("sample_rate", "n_channels", "subtype"),
    [(11025, 1, "PCM_16"), (44100, 2, "PCM_24"), (48000, 2, "FLOAT"), (96000, 1, "PCM_32")],
)
def test_sample_rate_channels_and_silence_barely_matter(sample_rate, n_channels, subtype, tmp_path):
    samples = np.pad(make_chirp(300, 900, sample_rate), sample_rate // 2)
    soundfile.write(tmp_path / "a.wav", np.tile(samples[:, None], n_channels), sample_rate, subtype)
    clips = [(make_chirp(300, 900, 8000), 8000), (make_chirp(360, 1000, 8000), 8000)]
    features = EXTRACTOR.transform([tmp_path / "a.wav", *clips])
    for from_file, same, other in np.hsplit(features, [97]):
        assert np.linalg.norm(from_file - same) < np.linalg.norm(other - same) / 10


def test_gain_changes_only_the_level():
    loud, quiet = (extract_by_name(gain * make_chirp(300, 900, 8000), 8000) for gain in (1, 0.01))
    changed_names = [name for name in loud if abs(loud[name] - quiet[name]) > 0.01]
    assert changed_names == [f"RMS, span {k}" for k in (1, 2, 3, 4)]


@pytest.mark.parametrize("spans", [1, 4, 100])
@pytest.mark.parametrize("samples", [np.zeros(500), np.ones(1), np.arange(5, dtype=np.int16)])
def test_silent_and_tiny_clips_give_finite_features(samples, spans):
    features = SoundFeatures(spans=spans).fit_transform([(samples, 8000), (samples, 1000)])
    assert np.isfinite(features).all()


@pytest.mark.parametrize(
    ("clip", "message"),
    [
        (np.zeros(100), "or a pair"),
        ((np.zeros(0), 8000), "no samples"),
        ((np.full(9, np.nan), 8000), "NaN"),
        ((np.zeros(9), 0), "rate of 0"),
        ((np.zeros((2, 9000)), 8000), "9000 channels"),
    ],
)
def test_invalid_input_is_rejected(clip, message):
    with pytest.raises(ValueError, match=message):
        EXTRACTOR.transform([clip])
