"""``python -m benchmarks [--write] [FAMILY[:PATTERN]...]`` prints benchmark tables in Markdown.

A family is a module of `benchmarks.cases`, whose docstring introduces its section of the benchmarks
page. It may list `BENCHMARKS`, and `STUDIES`: functions that print a table of their own, under the
first line of their docstring. PATTERN is a regular expression that selects some of them by name.
"""

import argparse
import io
import pkgutil
import re
import sys
from contextlib import redirect_stdout
from importlib import import_module

from benchmarks import cases, harness, page


class RecordingStream(io.StringIO):
    """A stream that prints what it is given, and keeps a copy."""

    def write(self, text: str) -> int:
        print(text, end="", file=sys.__stdout__, flush=True)
        return super().write(text)


def run_family(selection: str) -> None:
    family_name, _, pattern = selection.partition(":")
    family = import_module(f"{cases.__name__}.{family_name}")
    print(f"{family.__doc__.strip()}\n")
    print(f"From `python -m benchmarks '{selection}'`, on {page.describe_machine()}.\n")
    benchmarks = [b for b in getattr(family, "BENCHMARKS", ()) if re.search(pattern, b.name)]
    if benchmarks:
        rows = (row for benchmark in benchmarks for row in harness.run_benchmark(benchmark))
        harness.print_table(harness.HEADER, rows)
    for study in getattr(family, "STUDIES", ()):
        if re.search(pattern, study.__name__):
            if study.__doc__:
                print(study.__doc__.splitlines()[0] + "\n")
            study()


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("selections", nargs="*", metavar="FAMILY[:PATTERN]")
    parser.add_argument("--write", action="store_true", help="replace sections of the page")
    arguments = parser.parse_args()
    family_names = [module.name for module in pkgutil.iter_modules(cases.__path__)]
    for selection in arguments.selections or family_names:
        with redirect_stdout(RecordingStream()) as output:
            run_family(selection)
        if arguments.write:
            page.replace_section(selection.partition(":")[0], output.getvalue())


if __name__ == "__main__":
    main()
