import numpy as np
import pytest
import soundfile

from hedgerow.exceptions import InputError
from hedgerow.io.formats import audio
from hedgerow.io.formats.audio import AUDIO_SUFFIXES, read_audio

TONE = 0.5 * np.sin(np.arange(16_000) * 0.2)


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("a.wav", {"subtype": "GSM610"}),
        ("a.opus", {"format": "OGG", "subtype": "OPUS"}),
        ("a.mp3", {}),
        ("é.flac", {}),
        ("a.au", {}),
    ],
)
def test_decoding_matches_soundfile(tmp_path, monkeypatch, name, options):
    monkeypatch.setattr(audio, "BLOCK_FRAMES", 5000)
    soundfile.write(path := tmp_path / name, TONE, 8000, **options)
    samples, sample_rate = read_audio(path)
    np.testing.assert_allclose(samples, soundfile.read(path)[0], atol=1e-6)
    assert (sample_rate, path.suffix in AUDIO_SUFFIXES) == (8000, True)


def test_flac_of_unknown_length(tmp_path):
    soundfile.write(path := tmp_path / "a.flac", TONE, 8000)
    content = bytearray(path.read_bytes())
    content[22:26] = bytes(4)  # STREAMINFO's sample count, which a streaming encoder leaves at 0
    path.write_bytes(content)
    np.testing.assert_allclose(read_audio(path)[0], TONE, atol=1e-4)


def test_padded_mp3(tmp_path):
    soundfile.write(path := tmp_path / "a.mp3", TONE, 8000)
    expected = read_audio(path)[0]
    path.write_bytes(bytes(500) + path.read_bytes())
    np.testing.assert_array_equal(read_audio(path)[0], expected)


def test_long_file_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(audio, "MAX_MINUTES", 1)
    soundfile.write(tmp_path / "a.wav", np.zeros(61_000), 1000)
    with pytest.raises(InputError, match="longer than 1 minutes"):
        read_audio(tmp_path / "a.wav")
