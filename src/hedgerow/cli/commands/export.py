"""``hedgerow export``."""

from pathlib import Path

import click

from hedgerow.cli.options import add_model_argument
from hedgerow.cli.output_paths import check_output_file


@click.command(
    short_help="Convert a saved model to ONNX.",
    epilog="Example: hedgerow export hedgerow-results/model.hedgerow --out model.onnx",
)
@add_model_argument
@click.option(
    "--out",
    "output_path",
    metavar="FILE",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The ONNX file.  [default: MODEL with the suffix .onnx]",
)
def command(model: Path, output_path: Path | None) -> None:
    """Convert MODEL's whole pipeline to ONNX. The file is written only if ONNX Runtime agrees."""
    output_path = output_path or model.with_suffix(".onnx")
    check_output_file(output_path, [model])

    from hedgerow._utils.files import write_atomically
    from hedgerow._utils.progress import log_message
    from hedgerow.export import to_onnx
    from hedgerow.persistence import load

    onnx_model = to_onnx(load(model))
    with write_atomically(output_path) as temporary_path:
        temporary_path.write_bytes(onnx_model.SerializeToString())
    log_message(f"Checked in ONNX Runtime, and wrote {output_path}.")
