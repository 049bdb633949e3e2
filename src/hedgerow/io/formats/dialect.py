"""CSV dialects: detecting one, and rewriting its quoting as that of RFC 4180.

After the rewrite only the delimiter varies, so one parser reads every dialect.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO, NamedTuple

from hedgerow._utils.messages import quote_value
from hedgerow.exceptions import InputError
from hedgerow.io.formats.limits import MAX_ROW_CHARACTERS, check_limit

DELIMITERS = ",;\t|"
SAMPLE_CHARACTERS = 1 << 15
_NO_DELIMITER = "\x1f"
_QUOTED_TEXT = r'[^"]*+(?:""[^"]*+)*+'


class Dialect(NamedTuple):
    """The delimiter, the quote character, and whether a backslash escapes either."""

    delimiter: str
    quote: str = '"'
    has_escapes: bool = False


def split_rows(text: str, delimiter: str) -> Iterator[tuple[list[str], int]]:
    """Yield the cells and the end offset of each row of `text`, which ends with a newline.

    Rows may differ in length. The `csv` module is avoided as its field limit is process-wide.
    """
    edge = re.escape(delimiter)
    cell_pattern = re.compile(rf'(?:"({_QUOTED_TEXT})"|([^{edge}\n]*+))([{edge}\n])')
    offset = 0
    while (line_end := text.find("\n", offset)) >= 0:
        line = text[offset:line_end]
        if '"' not in line:
            offset = line_end + 1
            yield line.split(delimiter), offset
            continue
        cells = []
        for match in cell_pattern.finditer(text, offset):
            cells.append(match[2] if match[1] is None else match[1].replace('""', '"'))
            offset = match.end()
            if match[3] == "\n":
                break
        yield cells, offset


def detect_dialect(head: str, expected_names: Sequence[str]) -> Dialect:
    """Return the dialect of a file that starts with the whole lines `head`."""
    if declaration := re.match(r'"?sep=([ -!#-~\t])"?\n', head):
        return Dialect(declaration[1])
    if len(expected_names) == 1 and head.partition("\n")[0].strip(' "') == expected_names[0]:
        return Dialect(_NO_DELIMITER)  # the commas of a single column belong to its cells
    sample = head[: head.rfind("\n", 0, SAMPLE_CHARACTERS) + 1] or head[:SAMPLE_CHARACTERS] + "\n"
    candidates = [delimiter for delimiter in DELIMITERS if delimiter in sample]
    if not candidates:
        has_spaces = all(" " in line.strip() for line in sample.split("\n", 2)[:2])
        return Dialect(" " if has_spaces else ",")
    consistent = [delimiter for delimiter in candidates if _is_consistent(head, delimiter)]
    candidates = consistent or candidates
    edges = re.escape("".join(candidates))
    may_quote_singly = re.search(rf"(?<![^{edges}\n])'[^'\n]*'[{edges}\n]", sample)
    may_escape = not consistent and re.search(rf"\\[\"'{edges}]", sample)
    if len(candidates) > 1 or may_quote_singly or may_escape:
        import clevercsv  # slow to import and to run, and most files leave no doubt

        with suppress(clevercsv.Error):
            detected = clevercsv.Detector().detect(sample, delimiters=candidates)
            if detected and detected.delimiter:
                # A sample without quotes says nothing about later rows, so one is always assumed.
                quote = "'" if may_quote_singly and detected.quotechar == "'" else '"'
                has_escapes = detected.escapechar == "\\" and bool(may_escape or quote == "'")
                return Dialect(detected.delimiter, quote, has_escapes)
    return Dialect(candidates[0])


def _is_consistent(head: str, delimiter: str) -> bool:
    """Return whether `delimiter` splits the first rows into equally many cells, two or more."""
    widths = set()
    for cells, end in split_rows(head, delimiter):
        widths |= set() if cells == [""] else {len(cells)}
        if len(widths) > 1 or end > SAMPLE_CHARACTERS:
            break
    return len(widths) == 1 and min(widths) > 1


class BlockReader:
    """Reads whole rows from a text file, and rewrites cells that RFC 4180 would not accept."""

    def __init__(self, path: Path, file: IO[str], dialect: Dialect) -> None:
        self.path = path
        self.file = file
        self.dialect = dialect
        self.line_count = 0
        edge = re.escape(dialect.delimiter)
        quote = dialect.quote
        backslash = r"\\" if dialect.has_escapes else ""
        # A line break in a TSV cell needs a check, because many TSV writers never quote.
        excluded = backslash + (r"\n" if dialect.delimiter == "\t" else "")
        standard_cell = (
            rf'|(?<![^{edge}\n])"[^"{excluded}]*+(?:""[^"{excluded}]*+)*+"(?=[{edge}\n])'
            if quote == '"'
            else ""
        )
        self.standard_text = re.compile(rf'(?:[^"{quote}{backslash}]++{standard_cell})*+')
        cell_end = rf"(?P<closing>{quote})?(?P<rest>[^{edge}\n]*+)"
        self.doubled_cell = re.compile(
            rf" *+{quote}(?P<text>(?:[^{quote}]++|{quote}{quote})*+){cell_end}"
        )
        self.escaped_cell = re.compile(
            rf" *+{quote}(?P<text>(?:[^{quote}\\]++|\\.|{quote}{quote})*+){cell_end}", re.DOTALL
        )
        escape = r"|\\." if dialect.has_escapes else ""
        self.plain_cell = re.compile(rf"(?:[^{edge}\n{backslash}]++{escape})*+", re.DOTALL)
        self.escape_sequence = re.compile(rf"\\([\\\"'{edge}\n])|{quote}({quote})")

    def normalize_block(self, text: str) -> str:
        """Return `text`, the lines last read, in RFC 4180 form and extended to a row's end."""
        if self.dialect.delimiter == " ":
            text = re.sub(r'(?m)("[^"\n]*")|^ +| +$|( ) *', r"\1\2", text)
        parts = []
        offset = 0
        has_special = self.dialect[1:] != ('"', False) or '"' in text
        while has_special and (stop := _match_end(self.standard_text, text, offset)) < len(text):
            edges = (text.rfind(edge, offset, stop) for edge in (self.dialect.delimiter, "\n"))
            start = max(offset, max(edges) + 1)
            parts.append(text[offset:start])
            cell = self._match_quoted_cell(text, start)
            if cell and not cell["closing"] and (more := self._read_more(len(text) - start)):
                text = text[start:] + more
                offset = 0
                continue
            value, offset = self._parse_cell(text, start, cell)
            if value is None:
                line_number = self.line_count + sum(part.count("\n") for part in parts) + 1
                raise InputError(
                    f"Line {line_number:,} of {self.path} opens a quote that it doesn't close: "
                    f"{quote_value(text[start:offset])}. Put such a cell in quotes, and double "
                    "the quotes inside it."
                )
            parts.append('"' + value.replace('"', '""') + '"')
        block = "".join([*parts, text[offset:]])
        block += "" if block.endswith("\n") else "\n"
        self.line_count += block.count("\n")
        return block

    def _match_quoted_cell(self, text: str, start: int) -> re.Match[str] | None:
        if self.dialect.has_escapes:
            return self.escaped_cell.match(text, start)
        cell = self.doubled_cell.match(text, start)
        if cell and cell["rest"].strip() and cell["text"].endswith("\\"):
            # The file's first escaped quote may come after the sample.
            escaped = self.escaped_cell.match(text, start)
            if escaped and escaped["closing"] and not escaped["rest"]:
                return escaped
        return cell

    def _parse_cell(
        self, text: str, start: int, cell: re.Match[str] | None
    ) -> tuple[str | None, int]:
        """Return the value and end offset of the cell at `start`; None if its quote is open."""
        is_tsv = self.dialect.delimiter == "\t"
        if cell:
            is_closed = cell["closing"] and not cell["rest"].strip()
            is_multiline = "\n" in cell["text"]
            is_literal = is_multiline and (
                text[start] == " " or (is_tsv and (not is_closed or _are_whole_rows(cell)))
            )
            if is_closed and not is_literal:
                if cell.re is self.escaped_cell:
                    return self.escape_sequence.sub(r"\1\2", cell["text"]), cell.end()
                return cell["text"].replace(2 * self.dialect.quote, self.dialect.quote), cell.end()
            if not (is_literal or is_tsv or self.dialect.quote == "'"):
                return None if is_multiline else cell[0], cell.end()
        end = max(_match_end(self.plain_cell, text, start), start + 1)
        value = text[start:end]
        return self.escape_sequence.sub(r"\1\2", value) if self.dialect.has_escapes else value, end

    def _read_more(self, pending_size: int) -> str:
        """Return further lines, up to one with a quote. The size grows, to keep rescans linear."""
        lines = []
        size = 0
        while pending_size + size < MAX_ROW_CHARACTERS and (
            line := read_lines(self.path, self.file, 1 + size // 8)
        ):
            lines.append(line)
            size += len(line)
            if self.dialect.quote in line and size > pending_size // 8:
                break
        return "".join(lines)


def read_lines(path: Path, file: IO[str], size: int) -> str:
    """Return at least `size` characters of `file`, up to the end of a line and without NULs."""
    text = file.read(size)
    if text and not text.endswith("\n"):
        rest = file.readline(MAX_ROW_CHARACTERS + 1)
        check_limit(len(rest), MAX_ROW_CHARACTERS, path, "characters in a row")
        text += rest if rest.endswith("\n") else rest + "\n"
    return text.replace("\0", "") if "\0" in text else text


def _match_end(pattern: re.Pattern[str], text: str, offset: int) -> int:
    match = pattern.match(text, offset)
    return match.end() if match else offset


def _are_whole_rows(cell: re.Match[str]) -> bool:
    """Return whether the lines that a quoted TSV cell touches are each a whole row.

    Such lines have as many tabs as nearly all those around them.
    """
    text = cell.string
    start = text.rfind("\n", 0, cell.start()) + 1
    lines = text[start : text.find("\n", cell.end())].split("\n")
    tab_count = lines[0].count("\t")
    if not tab_count or any(line.count("\t") != tab_count for line in lines if line):
        return False
    context = text[max(0, start - SAMPLE_CHARACTERS) : start + SAMPLE_CHARACTERS].split("\n")[1:-1]
    return 10 * sum(line.count("\t") != tab_count for line in context if line) <= len(context)
