"""The benchmarks page: a written introduction, then a generated section for each family."""

import os
import platform
import re
from importlib.metadata import version
from pathlib import Path

from hedgerow._jit.simd import REGISTER_BYTES

PAGE_PATH = Path(__file__).parents[1] / "docs" / "benchmarks.md"


def describe_machine() -> str:
    libraries = ", ".join(f"{name} {version(name)}" for name in ("scikit-learn", "numba"))
    return (
        f"{os.process_cpu_count()} {platform.machine()} cores with {8 * REGISTER_BYTES}-bit "
        f"vectors; Python {platform.python_version()}, {libraries}"
    )


def replace_section(family_name: str, text: str) -> None:
    """Replace the text from the family's marker to the next heading, which must both exist."""
    marker = f"<!-- generated: {family_name} -->\n"
    before, found_marker, after = PAGE_PATH.read_text("utf-8").partition(marker)
    if not found_marker:
        raise ValueError(f"{PAGE_PATH} has no line {marker!r}.")
    next_heading = re.search(r"^## ", after, re.MULTILINE)
    remainder = "\n" + after[next_heading.start() :] if next_heading else ""
    PAGE_PATH.write_text(f"{before}{marker}\n{text.strip()}\n{remainder}", "utf-8")
