"""``hedgerow detect``."""

import csv
import os
import sys
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from hedgerow.cli.boxes import BOX_COLUMNS, SizeType, read_boxes
from hedgerow.cli.options import add_jobs_option

if TYPE_CHECKING:
    from hedgerow._typing import FloatArray, IntArray
    from hedgerow.detection import ObjectDetector, RecallCurve

BATCH_SIZE = 32  # images that are processed in parallel before their boxes are printed
FALSE_POSITIVE_LIMITS = 0, 1, 2, 5, 10, 20, 50, 100, 200, 500, 1000  # rows of the recall table


@click.command(
    short_help="Find faces, or other objects, in images.",
    epilog="Example: hedgerow detect photos/ --draw marked/",
)
@click.argument(
    "images",
    metavar="IMAGE...",
    nargs=-1,
    required=True,
    type=click.Path(exists=True, path_type=Path),
)
@click.option(
    "--cascade",
    metavar="FILE.xml",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A cascade from train-detector or OpenCV.  [default: frontal faces]",
)
@click.option(
    "--min-neighbors",
    metavar="N",
    type=click.IntRange(0),
    default=3,
    show_default=True,
    help="A box needs more than N overlapping windows.",
)
@click.option(
    "--scale-factor",
    metavar="F",
    type=click.FloatRange(1.001),
    default=1.1,
    show_default=True,
    help="The ratio between successive object sizes.",
)
@click.option("--min-size", type=SizeType(), help="The smallest object to search for.")
@click.option("--max-size", type=SizeType(), help="The largest object to search for.")
@click.option(
    "--draw",
    "output_directory",
    metavar="DIR",
    type=click.Path(file_okay=False, path_type=Path),
    help="Save each image here with its boxes drawn.",
)
@click.option(
    "--truth",
    metavar="FILE",
    type=click.Path(exists=True, path_type=Path),
    help="A table of the true image, x, y, w, h: report recall.",
)
@click.option(
    "--overlap",
    metavar="IOU",
    type=click.FloatRange(0, 1, min_open=True),
    default=0.3,
    show_default=True,
    help="The minimum intersection over union with a true box.",
)
@add_jobs_option
def command(
    images: tuple[Path, ...],
    cascade: Path | None,
    output_directory: Path | None,
    truth: Path | None,
    overlap: float,
    n_jobs: int | None,
    **detect_options: Any,
) -> None:
    """Find objects in each IMAGE, which is an image file or a directory of them.

    Prints CSV: image,x,y,w,h,score. A score counts the windows that were merged into the box.
    """
    from hedgerow._utils.progress import log_message, track_progress
    from hedgerow._utils.threads import limit_threads, make_batches, map_in_threads
    from hedgerow.detection import ObjectDetector, recall_curve
    from hedgerow.detection.inputs import list_images

    detector = ObjectDetector.from_xml(cascade) if cascade else ObjectDetector.faces()
    detector.detect([[0]], **detect_options)  # type: ignore[call-overload]  # validates the options
    paths = list(dict.fromkeys(list_images(images)))
    true_boxes = _read_true_boxes(truth, paths) if truth else None
    output_paths = _make_output_paths(paths, output_directory) if output_directory else {}
    process_image = partial(_process_image, detector, detect_options, output_paths)

    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow([*BOX_COLUMNS, "score"])
    results = []
    show = len(paths) > BATCH_SIZE and not sys.stdout.isatty()
    with limit_threads(n_jobs), track_progress("Detecting", len(paths), show=show) as progress:
        for batch in make_batches(len(paths), BATCH_SIZE):
            results += map_in_threads(process_image, paths[batch])
            for path, result in zip(paths[batch], results[batch], strict=True):
                if result is not None:
                    writer.writerows(_format_rows(path, *result))
            progress.advance(batch.stop - batch.start)

    if true_boxes is not None:
        detections: list[Any] = [result or ([], []) for result in results]
        log_message(_format_recall_table(recall_curve(detections, true_boxes, overlap)))
    if failure_count := sum(result is None for result in results):
        if len(paths) > 1:
            log_message(f"{failure_count:,} of the {len(paths):,} images couldn't be read.")
        raise SystemExit(1)


def _process_image(
    detector: ObjectDetector, options: dict[str, Any], output_paths: dict[Path, Path], path: Path
) -> tuple[IntArray, FloatArray] | None:
    """Return the boxes and scores of an image. If it is unreadable, log that and return None."""
    from PIL import ImageDraw

    from hedgerow._utils.progress import log_message
    from hedgerow.io.formats.images import read_image

    try:
        image = read_image(path)
    except (OSError, ValueError) as error:
        log_message(f"Error: {error}")
        return None
    boxes, scores = detector.detect(image, **options, return_scores=True)
    if output_path := output_paths.get(path):
        image = image.convert("RGB")
        draw = ImageDraw.Draw(image)
        line_width = 2 + max(image.size) // 800
        for x, y, width, height in boxes.tolist():
            draw.rectangle((x, y, x + width - 1, y + height - 1), outline="lime", width=line_width)
        output_path.parent.mkdir(parents=True, exist_ok=True)
        image.save(output_path, quality=90)
    return boxes, scores


def _format_rows(path: Path, boxes: IntArray, scores: FloatArray) -> list[list[Any]]:
    from hedgerow.io.output import escape_formula

    # A score is rounded down, so that its integer part remains the number of windows.
    return [
        [escape_formula(str(path)), *box, f"{score * 100 // 1 / 100:.2f}"]
        for box, score in zip(boxes, scores, strict=True)
    ]


def _make_output_paths(paths: list[Path], output_directory: Path) -> dict[Path, Path]:
    """Map each of `paths` into `output_directory`, keeping the directories that differ."""
    from hedgerow.io.formats.images import IMAGE_SUFFIXES

    absolute_paths = [Path(os.path.abspath(path)) for path in paths]
    root = os.path.commonpath([path.parent for path in absolute_paths])
    output_paths = [output_directory / path.relative_to(root) for path in absolute_paths]
    output_paths = [
        path if path.suffix.lower() in IMAGE_SUFFIXES else Path(f"{path}.png")
        for path in output_paths
    ]
    if conflicts := {path.resolve() for path in output_paths} & {path.resolve() for path in paths}:
        raise ValueError(f"--draw would overwrite {min(conflicts)}. Use another directory.")
    output_directory.mkdir(parents=True, exist_ok=True)
    return dict(zip(paths, output_paths, strict=True))


def _read_true_boxes(path: Path, image_paths: list[Path]) -> list[FloatArray]:
    from hedgerow._utils.messages import format_list
    from hedgerow._utils.progress import log_message

    boxes, unmatched_names = read_boxes(path, image_paths)
    if unmatched_names:
        names = format_list(unmatched_names)
        if not any(map(len, boxes)):
            raise ValueError(f"{path} names none of these images: it has {names}.")
        log_message(f"Ignored the boxes of images that weren't given: {names}.")
    return boxes


def _format_recall_table(curve: RecallCurve) -> str:
    """Tabulate the highest recall within each of `FALSE_POSITIVE_LIMITS`."""
    lines = ["False positives   Recall     Min score"]
    stops = curve.false_positives.searchsorted(FALSE_POSITIVE_LIMITS, "right")
    # Of the thresholds with equal recall, the highest has the fewest false positives.
    indices = {curve.found.searchsorted(curve.found[stop - 1]) for stop in stops if stop}
    for k in sorted(indices):
        lines.append(
            f"{curve.false_positives[k]:15} {curve.recall[k]:8.1%} {curve.scores[k]:13.2f}"
        )
    lines.append(
        f"Found {curve.found.max(initial=0)} of {curve.n_objects} "
        f"({curve.recall.max(initial=0):.1%}). "
        f"False positives: {curve.false_positives.max(initial=0)}."
    )
    return "\n".join(lines)
