"""Input of the detection commands: sizes as arguments, and tables of bounding boxes."""

import re
from collections import defaultdict
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from hedgerow._typing import FloatArray

BOX_COLUMNS = "image", "x", "y", "w", "h"
_COLUMN_SYNONYMS = {"file": "image", "filename": "image", "width": "w", "height": "h"}


class SizeType(click.ParamType):  # type: ignore[type-arg]
    """A width and a height, such as 24x24, or one number for both."""

    name = "WxH"

    def convert(self, value: Any, param: Any, ctx: Any) -> tuple[int, int]:
        """Return the width and the height."""
        match = re.fullmatch(r"\s*(\d{1,9})(?:\s*[xX,\u00d7]\s*(\d{1,9}))?\s*", value)
        if not match:
            self.fail(f"{value!r} isn't a width and height, such as 24x24.", param, ctx)
        return int(match[1]), int(match[2] or match[1])


def read_boxes(path: Path, image_paths: list[Path]) -> tuple[list[FloatArray], list[str]]:
    """Return each image's rows of x, y, w, h, and the table's names that match no image.

    A name is an image's file name, or a suffix of its path that is long enough to be unique.
    """
    import numpy as np

    from hedgerow.io.formats.strings import normalize_whitespace

    def normalize_path(text: str) -> PurePosixPath:
        return PurePosixPath(normalize_whitespace(text).replace("\\", "/"))

    names, boxes = _read_box_table(path)
    absolute_paths = [normalize_path(str(image_path.absolute())) for image_path in image_paths]
    indices_by_file_name = defaultdict(list)
    for index, absolute_path in enumerate(absolute_paths):
        indices_by_file_name[absolute_path.name].append(index)

    rows_by_image: list[list[int]] = [[] for _ in image_paths]
    unmatched_names = []
    for row, name in enumerate(names):
        suffix = normalize_path(name)
        matches = indices_by_file_name[suffix.name]
        if len(matches) > 1:
            depth = len(suffix.parts)
            matches = [k for k in matches if absolute_paths[k].parts[-depth:] == suffix.parts]
        if len(matches) > 1:
            first, second = (image_paths[index] for index in matches[:2])
            raise ValueError(f"In {path}, {name} could be {first} or {second}. Add its directory.")
        if matches:
            rows_by_image[matches[0]].append(row)
        else:
            unmatched_names.append(name)
    boxes_by_image = [boxes[np.array(rows, np.intp)] for rows in rows_by_image]
    return boxes_by_image, list(dict.fromkeys(unmatched_names))


def _read_box_table(path: Path) -> tuple[list[str], FloatArray]:
    """Return each box's image name and coordinates. A row without coordinates has no box."""
    import numpy as np
    import pyarrow as pa

    from hedgerow._utils.messages import format_list
    from hedgerow._utils.progress import log_message
    from hedgerow.cli.diagnostics import format_option
    from hedgerow.io.formats.options import Diagnostics, ReadOptions
    from hedgerow.io.formats.strings import ALL_NA_TOKENS
    from hedgerow.io.formats.tables import read_table
    from hedgerow.io.schema.cells import format_value, is_in
    from hedgerow.io.schema.numbers import parse_numbers

    diagnostics: Diagnostics = []
    table = read_table(path, diagnostics, ReadOptions(expected_names=BOX_COLUMNS))
    for diagnostic in diagnostics:
        log_message(diagnostic.format_message(format_option))
    columns = [name.lower() for name in table.column_names]
    # Beside w and h, a width and a height are the image's.
    synonyms = {
        name: meaning for name, meaning in _COLUMN_SYNONYMS.items() if meaning not in columns
    }
    columns = [synonyms.get(name, name) for name in columns]
    if missing_columns := [name for name in BOX_COLUMNS if name not in columns]:
        raise ValueError(
            f"{path} lacks the columns {format_list(missing_columns)}: it needs image, x, y, w, h."
        )
    cells = np.array(
        [
            [format_value(value).strip() for value in table[columns.index(name)].to_pylist()]
            for name in BOX_COLUMNS
        ],
        object,
    ).T
    names = cells[:, 0]
    coordinates = pa.array(cells[:, 1:].ravel(), pa.string())  # they share one decimal mark
    boxes = parse_numbers(coordinates).reshape(-1, 4)
    has_box = ~is_in(coordinates, ALL_NA_TOKENS).reshape(-1, 4).all(axis=1)
    is_valid = np.isfinite(boxes).all(axis=1) & (boxes[:, 2:] > 0).all(axis=1)
    if len(invalid_rows := np.flatnonzero(has_box & ~is_valid)):
        row = invalid_rows[0]
        raise ValueError(
            f"In {path}, box {row + 1} (of {names[row]}) needs four numbers, "
            "with w and h above zero."
        )
    return names[has_box].tolist(), boxes[has_box]
