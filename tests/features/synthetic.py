"""Synthetic images and audio."""

import numpy as np
from PIL import Image, ImageDraw
from scipy import ndimage

_CIRCLE = [(np.sin(angle), np.cos(angle)) for angle in np.linspace(0, 2 * np.pi, 24)]
DIGIT_STROKES = {
    "0": [(0.5 + 0.3 * x, 0.5 + 0.5 * y) for x, y in _CIRCLE],
    "1": [(0.55, 0), (0.45, 1)],
    "2": [(0.2, 0.2), (0.35, 0), (0.65, 0), (0.75, 0.25), (0.55, 0.6), (0.15, 1), (0.85, 1)],
    "4": [(0.3, 0), (0.15, 0.55), (0.7, 0.55), (0.72, 0), (0.66, 1)],
    "7": [(0.15, 0), (0.85, 0), (0.4, 1)],
}


def draw_digit(
    name,
    size=(300, 300),
    box=(60, 60, 180),
    stroke_width=14,
    foreground=0,
    background=255,
    mode="L",
    seed=None,
):
    """Draw a digit in the square `box` (left, top, side). With `seed`, distort it randomly."""
    points = np.array(DIGIT_STROKES[name])
    if seed is not None:
        rng = np.random.default_rng(seed)
        points = points @ (np.eye(2) + rng.normal(0, 0.07, (2, 2)))
    image = Image.new(mode, size, background)
    line = [tuple(point) for point in box[:2] + box[2] * points]
    ImageDraw.Draw(image).line(line, foreground, stroke_width, joint="curve")
    return image


def make_small_digits(n_per_class=30):
    """Return images in MNIST's format (28 by 28, light on dark), and their labels."""
    labels = np.repeat(list(DIGIT_STROKES), n_per_class)
    images = (
        draw_digit(label, (112, 112), (20, 20, 72), 10, 255, 0, seed=seed)
        for seed, label in enumerate(labels)
    )
    return np.array([image.reduce(4) for image in images]), labels


def make_texture(label, seed, shape=(70, 90)):
    """Return noise that is blurred horizontally if `label` is 0, and otherwise vertically."""
    noise = np.random.default_rng(seed).normal(size=shape)
    blurred = ndimage.gaussian_filter(noise, (0.8, 4) if label == 0 else (4, 0.8))
    return np.uint8((128 + 40 * blurred / blurred.std()).clip(0, 255))


def make_chirp(start_hertz, end_hertz, sample_rate, seconds=0.5):
    """Return a linear chirp with three harmonics, under a half-sine envelope."""
    time = np.arange(round(sample_rate * seconds)) / sample_rate
    phase = 2 * np.pi * (start_hertz * time + (end_hertz - start_hertz) * time**2 / (2 * seconds))
    return np.sin(np.pi * time / seconds) * sum(np.sin(k * phase) / (4 * k) for k in (1, 2, 3))
