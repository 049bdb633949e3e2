import numpy as np
import pytest
from matplotlib.cbook import get_sample_data
from PIL import Image, ImageDraw

from hedgerow import ObjectDetector
from tests.detection.reference import make_noise_image


def draw_sign(seed, size=(40, 24)):
    """Draw the object of these tests: a dark ring and bar on a lighter, noisy card."""
    card = Image.fromarray(make_noise_image(24, 40, seed) // 3 + 130)
    draw = ImageDraw.Draw(card)
    draw.ellipse((4, 4, 19, 19), outline=30, width=3)
    draw.rectangle((25, 5, 34, 10), fill=40)
    return np.asarray(card.resize(size))


@pytest.fixture(scope="session")
def signs():
    return [draw_sign(seed) for seed in range(30)]


@pytest.fixture(scope="session")
def backgrounds():
    return [make_noise_image(150, 200 + 10 * seed, seed) for seed in range(4)]


@pytest.fixture(scope="session")
def scene():
    """An image with two signs, and their boxes."""
    image = make_noise_image(160, 240, seed=99)
    image[70:100, 20:70], image[40:88, 130:210] = draw_sign(100, (50, 30)), draw_sign(101, (80, 48))
    return image, [[20, 70, 50, 30], [130, 40, 80, 48]]


@pytest.fixture(scope="session")
def trained_detector(signs, backgrounds):
    return ObjectDetector(n_samples=400, false_rate=1e-4).fit(signs, backgrounds)


@pytest.fixture(scope="session")
def portrait():
    image = Image.open(get_sample_data("grace_hopper.jpg", asfileobj=False))
    return np.asarray(image.resize((170, 200)))


@pytest.fixture(scope="session")
def cv2():
    return pytest.importorskip("cv2")
