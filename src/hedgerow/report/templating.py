"""The Jinja environment of every page."""

from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from hedgerow import __version__
from hedgerow._utils.files import write_atomically
from hedgerow._utils.messages import quote_value
from hedgerow.metrics.scoring import LOWER_IS_BETTER, STUDY_METRICS
from hedgerow.report import formatting


@cache
def _get_environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("hedgerow.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(
        STUDY_METRICS=STUDY_METRICS, LOWER_IS_BETTER=LOWER_IS_BETTER, version=__version__
    )
    environment.filters.update(
        amount=formatting.format_amount,
        duration=formatting.format_duration,
        metric_title=formatting.format_metric_title,
        percentage=formatting.format_percentage,
        quote=quote_value,
        interval=formatting.format_interval,
        score=formatting.format_score,
        size=formatting.format_size,
    )
    return environment


def render_template(name: str, /, **context: Any) -> str:
    """Render the file `name` of the templates directory."""
    return _get_environment().get_template(name).render(context)


def write_page(page: str, path: Path) -> None:
    """Write `page` atomically. Undecodable characters of file names become question marks."""
    with write_atomically(path) as temporary_path:
        temporary_path.write_text(page, "utf-8", "replace")
