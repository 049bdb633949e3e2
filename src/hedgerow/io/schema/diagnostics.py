"""The errors and warnings that the statistics of parsed columns give. Rows count from 1."""

from collections.abc import Sequence

from hedgerow._utils.messages import MAX_MESSAGES, format_count, format_list, quote_value
from hedgerow.exceptions import DataWarning, InputError, Option
from hedgerow.io.schema.columns import TYPE_BY_FORMAT, Column
from hedgerow.io.schema.dates import DAY_FIRST, MONTH_FIRST
from hedgerow.io.schema.numbers import NumberParser
from hedgerow.io.schema.parsing import MAX_EXAMPLES, ParseStats, Status


def _describe_first_cell(stats: ParseStats, status: Status) -> str:
    cell, row = stats.get_first_example(status)
    return f"{quote_value(cell)} in row {row + 1:,}"


def make_format_conflict_error(
    name: str, parser_format: str, stats: ParseStats, source: object
) -> InputError:
    """Return the error for a column with both contradicting and ambiguous cells."""
    parser_format = parser_format or DAY_FIRST  # the order of dates with periods
    other_format = next(
        candidate
        for candidate, column_type in TYPE_BY_FORMAT.items()
        if column_type == TYPE_BY_FORMAT[parser_format] and candidate != parser_format
    )
    return InputError(
        f"In {source}, column {quote_value(name)} should be {parser_format}, but "
        f"{_describe_first_cell(stats, Status.CONTRADICTING)} is {other_format}, so "
        f"{_describe_first_cell(stats, Status.AMBIGUOUS)} could be either. Pass ",
        Option("types", {name: other_format}),
        " or ",
        Option("types", {name: parser_format}),
        ".",
    )


def make_undecided_date_error(name: str, stats: ParseStats, source: object) -> InputError:
    """Return the error for a date whose order of day and month is unknown."""
    return InputError(
        f"In {source}, the dates in {quote_value(name)}, such as "
        f"{_describe_first_cell(stats, Status.UNDECIDED)}, could have the day or the month first. "
        "Put the year first, or pass ",
        Option("types", {name: DAY_FIRST}),
        " or ",
        Option("types", {name: MONTH_FIRST}),
        ".",
    )


def make_invalid_column_error(
    name: str, column_type: str, stats: ParseStats, source: object
) -> InputError:
    """Return the error for a column whose cells are mostly invalid."""
    return InputError(
        f"In {source}, the column {quote_value(name)} should hold {column_type}s, but has "
        f"{_describe_first_cell(stats, Status.INVALID)}."
    )


def _make_unit_error(
    name: str, parser: NumberParser, stats: ParseStats, source: object
) -> InputError:
    cell, _ = stats.get_first_example(Status.WRONG_UNIT)
    if parser.unit == "%":
        requirement = "the unit '%'. Write the percent sign after each number"
    elif "%" in cell or not parser.expected_currency:
        requirement = "no unit '%'. Write the numbers as the training data did"
    else:
        requirement = f"the unit {parser.expected_currency!r}. Convert the amounts"
    return InputError(
        f"In {source}, column {quote_value(name)} has "
        f"{_describe_first_cell(stats, Status.WRONG_UNIT)}, but in training it had {requirement}."
    )


def check_parsed_column(
    column: Column, stats: ParseStats, source: object, *, is_format_given: bool
) -> None:
    """Raise if the cells show that the column is not written as it was in training."""
    if not stats.examples:
        return
    counts = stats.counts
    if counts[Status.UNDECIDED]:
        raise make_undecided_date_error(column.name, stats, source)
    if counts[Status.WRONG_UNIT] and isinstance(column.parser, NumberParser):
        raise _make_unit_error(column.name, column.parser, stats, source)
    if counts[Status.CONTRADICTING] and counts[Status.AMBIGUOUS] and not is_format_given:
        parser_format = getattr(column.parser, "format", "")
        raise make_format_conflict_error(column.name, parser_format, stats, source)
    if counts[Status.INVALID] > stats.count_values() + counts[Status.TOLERATED]:
        raise make_invalid_column_error(column.name, column.column_type, stats, source)


def check_any_value_is_known(results: Sequence[tuple[Column, ParseStats]], source: object) -> None:
    """Raise if the input has new categories, and no value that training would recognize."""
    if any(stats.count_values() for _, stats in results):
        return
    for column, stats in results:
        if stats.counts[Status.NEW_CATEGORY]:
            raise InputError(
                f"Nothing in {source} matches the training data. Column {quote_value(column.name)} "
                f"has {_describe_first_cell(stats, Status.NEW_CATEGORY)}, but in training it had "
                f"{format_list(getattr(column.parser, 'categories', ())) or 'no values'}."
            )


def describe_parsing(results: Sequence[tuple[Column, ParseStats]]) -> list[DataWarning]:
    """Return warnings about the cells that were read as missing, or held new categories."""
    messages = []
    infinite_counts = {c.name: n for c, stats in results if (n := stats.counts[Status.INFINITE])}
    if infinite_counts:
        cells = format_count(sum(infinite_counts.values()), "infinite cell")
        messages.append(f"Read {cells} as missing, in {format_list(infinite_counts)}.")
    for column, stats in results:
        if count := stats.counts[Status.INVALID]:
            cell, _ = stats.get_first_example(Status.INVALID)
            messages.append(
                f"In {quote_value(column.name)}, read {format_count(count, 'cell')} as missing: "
                f"{quote_value(cell)} isn't a {column.column_type}."
            )
        if count := stats.counts[Status.NEW_CATEGORY]:
            examples = list(stats.examples[Status.NEW_CATEGORY])
            is_complete = len(examples) < MAX_EXAMPLES
            listing = (
                format_list(examples)
                if is_complete
                else f"{format_list(examples[:5])} among others"
            )
            messages.append(
                f"In {quote_value(column.name)}, scored {format_count(count, 'row')} with a new "
                f"category: {listing}."
            )
    return truncate_warnings([DataWarning(message) for message in messages])


def truncate_warnings(diagnostics: list[DataWarning]) -> list[DataWarning]:
    """Return the first `MAX_MESSAGES` warnings, and one that counts the others."""
    if len(diagnostics) <= MAX_MESSAGES + 1:
        return diagnostics
    summary = f"There are {len(diagnostics) - MAX_MESSAGES:,} more messages on columns."
    return [*diagnostics[:MAX_MESSAGES], DataWarning(summary)]
