"""``hedgerow train-detector``."""

from pathlib import Path
from typing import Any

import click

from hedgerow.cli.boxes import SizeType, read_boxes
from hedgerow.cli.options import add_jobs_option

_DIRECTORY = click.Path(exists=True, file_okay=False, path_type=Path)
_FRACTION = click.FloatRange(0, 1, min_open=True, max_open=True)


@click.command(
    short_help="Train an object detector from examples and backgrounds.",
    epilog="Example: hedgerow train-detector --positives crops/ --backgrounds scenes/ "
    "--out cars.xml",
)
@click.option(
    "--positives",
    metavar="DIR",
    type=_DIRECTORY,
    required=True,
    multiple=True,
    help="Crops of the object or, with --boxes, images that contain it.",
)
@click.option(
    "--boxes",
    metavar="FILE",
    type=click.Path(exists=True, path_type=Path),
    help="A table of image, x, y, w, h.",
)
@click.option(
    "--backgrounds",
    metavar="DIR",
    type=_DIRECTORY,
    required=True,
    multiple=True,
    help="Images without the object. May be repeated.",
)
@click.option(
    "--out",
    metavar="FILE.xml",
    type=click.Path(dir_okay=False, path_type=Path),
    required=True,
    help="The cascade to write.",
)
@click.option(
    "--window",
    type=SizeType(),
    help="The smallest size to find.  [default: the examples' aspect ratio]",
)
@click.option("--mirror", is_flag=True, help="Mirror images of the object count too.")
@click.option(
    "--zoom",
    metavar="Z",
    type=click.FloatRange(0.25, 4),
    help="Above 1, learn only the center of each example.",
)
@click.option(
    "--jitter",
    metavar="J",
    type=click.FloatRange(0, 2),
    help="The strength of the augmentation.  [default: 1]",
)
@click.option(
    "--stage-recall",
    metavar="R",
    type=_FRACTION,
    help="The fraction of positives that each stage passes.  [default: 0.99]",
)
@click.option(
    "--false-rate",
    metavar="F",
    type=_FRACTION,
    help="End when this fraction of background windows pass.  [default: 5e-6]",
)
@click.option(
    "--stages",
    "max_stages",
    metavar="N",
    type=click.IntRange(1),
    help="The maximum number of stages.  [default: 30]",
)
@click.option(
    "--samples",
    "n_samples",
    metavar="N",
    type=click.IntRange(100),
    help="Windows of each class for a stage.  [default: up to 5000]",
)
@click.option(
    "--seed",
    "random_state",
    metavar="N",
    type=click.IntRange(0, 2**32 - 1),
    help="The random seed.  [default: 0]",
)
@add_jobs_option
def command(
    positives: tuple[Path, ...],
    boxes: Path | None,
    backgrounds: tuple[Path, ...],
    out: Path,
    **options: Any,
) -> None:
    """Train a cascade, for `hedgerow detect --cascade` or for OpenCV.

    If training is interrupted, the same command resumes it from the last complete stage.
    """
    from hedgerow._utils.messages import format_count, format_list
    from hedgerow.detection import ObjectDetector
    from hedgerow.detection.inputs import list_images

    if out.suffix.lower() != ".xml":
        raise ValueError(f"--out is {out}, but a cascade's name must end in .xml.")
    positive_paths = list_images(positives)
    background_paths = list_images(backgrounds)
    resolved_positives = set(map(Path.resolve, positive_paths))
    if duplicates := resolved_positives.intersection(map(Path.resolve, background_paths)):
        raise ValueError(f"{min(duplicates)} is among both the positives and the backgrounds.")
    boxes_by_image = None
    if boxes:
        boxes_by_image, unmatched_names = read_boxes(boxes, positive_paths)
        if unmatched_names:
            raise ValueError(
                f"{boxes} names {format_list(unmatched_names)}, not found among the positives."
            )

    params = {name: value for name, value in options.items() if value is not None}
    checkpoint_path = out.with_suffix(".checkpoint")
    detector = ObjectDetector(**params, verbose=True)
    detector.fit(positive_paths, background_paths, boxes_by_image, checkpoint=checkpoint_path)
    detector.to_xml(out)
    checkpoint_path.unlink()

    stump_counts = detector.stages_["learners"]
    recall = detector.stages_["overall_recall"][-1]
    false_positive_rate = max(detector.stages_["overall_false_rate"][-1], 1e-9)
    width, height = detector.window_
    click.echo(
        f"{detector.stop_reason_}\nWrote {out}: {format_count(len(stump_counts), 'stage')} and "
        f"{format_count(stump_counts.sum(), 'stump')} in a {width}x{height} window. It passes "
        f"about {recall:.0%} of the windows on an object, and 1 in "
        f"{1 / false_positive_rate:,.0f} of the others."
    )
