"""Small synthetic versions of the files that the manual's examples name."""

import shutil
from importlib.resources import files

import numpy as np
import pandas as pd
import soundfile
from matplotlib.cbook import get_sample_data
from PIL import Image
from sklearn.datasets import load_digits, make_moons

import hedgerow
from hedgerow.comparison import train
from tests.detection.fixtures import draw_sign
from tests.detection.reference import make_noise_image

SAMPLE_RATE = 8000
TRAINING_SCRIPT = """\
from sklearn.datasets import load_iris
from sklearn.svm import SVC

assert SVC.__module__.startswith("hedgerow")
SVC().fit(*load_iris(return_X_y=True))
"""


def write_example_files(directory):
    """Write every file that an example reads and that no earlier example on its page writes."""
    write_tables(directory)
    write_digit_images(directory)
    write_audio_clips(directory)
    write_detection_images(directory)
    (directory / "train.py").write_text(TRAINING_SCRIPT)


def make_parents(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def write_tables(directory, row_count=80):
    rng = np.random.default_rng(0)
    age = rng.integers(18, 80, row_count)
    plan = rng.choice(["basic", "plus", "premium"], row_count)
    churn_score = (45 - age) / 15 + (plan == "basic") + rng.normal(size=row_count)
    customers = pd.DataFrame(
        {
            "id": np.arange(1000, 1000 + row_count),
            "age": age,
            "income": rng.lognormal(10, 0.5, row_count).round(2),
            "plan": plan,
            "churned": (churn_score > 0.5).astype(int),
        }
    )
    for name in "data.csv", "customers.csv":
        customers.to_csv(directory / name, index=False)
    for name in "new.csv", "new-customers.csv":
        customers.drop(columns="churned").to_csv(directory / name, index=False)

    model = train(directory / "data.csv", model="logitboost")
    for name in "model.hedgerow", "hedgerow-results/model.hedgerow":
        hedgerow.save(model, make_parents(directory / name))

    points, labels = make_moons(row_count, noise=0.2, random_state=0)
    points = pd.DataFrame(points, columns=["x", "y"]).assign(label=labels)
    points.to_csv(directory / "points.csv", index=False)


def write_digit_images(directory):
    digits = load_digits()
    images = (digits.images * 15).astype(np.uint8)
    labels = digits.target.astype(np.uint8)
    for digit in 1, 7:
        for index, image in enumerate(images[labels == digit][:15]):
            Image.fromarray(image).save(make_parents(directory / f"scans/{digit}/{index}.png"))
    Image.fromarray(images[labels == 7][-1]).resize((64, 64)).save(directory / "my-seven.jpg")

    for split, indices in ("train", slice(200)), ("t10k", slice(200, 250)):
        write_idx(make_parents(directory / f"mnist/{split}-images-idx3-ubyte"), images[indices])
        write_idx(directory / f"mnist/{split}-labels-idx1-ubyte", labels[indices])


def write_idx(path, array):
    header = bytes([0, 0, 8, array.ndim]) + np.array(array.shape, ">u4").tobytes()
    path.write_bytes(header + array.tobytes())


def write_audio_clips(directory):
    rng = np.random.default_rng(0)
    seconds = np.arange(SAMPLE_RATE // 4) / SAMPLE_RATE
    records = []
    for speaker in "ann", "bob", "cy", "di", "ed", "flo":
        for digit in 0, 7:
            for take in range(2):
                path = f"clips/{digit}_{speaker}_{take}.wav"
                tone = np.sin(2 * np.pi * rng.normal(300 + 100 * digit, 20) * seconds)
                soundfile.write(make_parents(directory / path), tone / 2, SAMPLE_RATE)
                records.append({"path": path, "speaker": speaker, "digit": digit})
    pd.DataFrame(records).to_csv(directory / "clips.csv", index=False)


def write_detection_images(directory):
    portrait = Image.open(get_sample_data("grace_hopper.jpg", asfileobj=False)).resize((170, 200))
    for name in "photo.jpg", "road.png":
        portrait.save(directory / name)
    shutil.copy(files("hedgerow.detection") / "faces.xml", directory / "cars.xml")

    Image.fromarray(make_noise_image(80, 80, 0)).save(make_parents(directory / "scenes/0.png"))
    boxes = []
    for seed in range(20):
        Image.fromarray(draw_sign(seed)).save(make_parents(directory / f"crops/{seed}.png"))
        photo = make_noise_image(50, 70, seed)
        photo[10:34, 20:60] = draw_sign(seed)
        Image.fromarray(photo).save(make_parents(directory / f"photos/{seed}.png"))
        boxes.append({"image": f"{seed}.png", "x": 20, "y": 10, "w": 40, "h": 24})
    pd.DataFrame(boxes).to_csv(directory / "boxes.csv", index=False)
