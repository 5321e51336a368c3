"""Parses CSV and its relatives a block of rows at a time, and can name the line of any row."""

import csv
import io
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import islice
from typing import IO

import chardet
import pyarrow as pa
import pyarrow.csv

from longball.sources import limits
from longball.sources.cells import NULLS, Cells, snake_case
from longball.sources.documents import Readable, SourceError

ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "cp1252")
SAMPLE_BYTES = 8 * limits.MEGABYTE
BLOCK_CHARACTERS = 4 * limits.MEGABYTE
TITLE_LINES = 20
DELIMITERS = ",;\t|"
BLANK = ' \n"\x1a' + DELIMITERS
BYTE_ORDER_MARK = "\ufeff"


@dataclass(frozen=True)
class Header:
    names: list[str]
    delimiter: str = ","
    line: int = 0  # 0 for a format without lines
    text: str = ""


def encoding_of(sample: bytes) -> str:
    found = chardet.detect(sample, max_bytes=SAMPLE_BYTES, include_encodings=ENCODINGS)["encoding"]
    return "utf-8" if found in (None, "ascii") else str(found)


def find_header(head: bytes, known: Collection[str]) -> Header:
    """The column names: of the first lines, the one that has the most `known` names."""
    with io.TextIOWrapper(io.BytesIO(head), encoding_of(head), errors="replace") as text:
        lines = [*(line.rstrip("\n") for line in islice(text, TITLE_LINES + 1)), ""]
    best, most = Header([]), 0
    for number, line in enumerate(lines[:TITLE_LINES], start=1):
        delimiter = max(DELIMITERS, key=line.count)
        names = [snake_case(field) for field in _split(line, delimiter)]
        if (found := len(set(names).intersection(known))) > most:
            first_row = _split(lines[number], delimiter)
            # R's write.table numbers the rows, and gives that column no heading.
            if len(first_row) == len(names) + 1 and first_row[0].isdigit() and first_row[-1]:
                names.insert(0, "")
            best, most = Header(names, delimiter, number, line), found
        if most >= 3:
            break
    return best


def _split(line: str, delimiter: str) -> list[str]:
    return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])


def batches(document: Readable, header: Header, positions: dict[str, int]) -> Iterator[Cells]:
    """The columns at `positions`, as text."""
    with _open_text(document) as text:
        for _ in range(header.line):
            text.readline(limits.LINE_BYTES)
        line, size = header.line + 1, 0
        while content := _whole_rows(text):
            if (size := size + len(content)) > limits.STREAMED_BYTES:
                raise limits.too_large(document.name, limits.STREAMED_BYTES)
            # Files that were joined end to end repeat the header, even in the middle of a line.
            content = content.replace(BYTE_ORDER_MARK, "").replace(header.text, "")
            yield _Block(document.name, header, line, content).parse(positions)
            line += content.count("\n")


@contextmanager
def _open_text(document: Readable) -> Iterator[IO[str]]:
    with document.open() as stream:
        encoding = encoding_of(stream.read(SAMPLE_BYTES))
    with document.open() as stream, io.TextIOWrapper(stream, encoding) as text:
        try:
            yield text
        except UnicodeError as error:
            cause = f"is not {encoding} text throughout; in Excel, save it as 'CSV UTF-8'"
            raise SourceError(document.name, cause) from error


def _whole_rows(text: IO[str]) -> str:
    """A block, up to the next line break that is not inside a quoted field."""
    lines = [text.read(BLOCK_CHARACTERS), text.readline(limits.LINE_BYTES)]
    quotes, room = sum(line.count('"') for line in lines), limits.LINE_BYTES
    while quotes % 2 and (line := text.readline(room)):
        lines.append(line)
        quotes, room = quotes + line.count('"'), room - len(line)
    return "".join(lines) + text.readline(0 if lines[-1].endswith("\n") else limits.LINE_BYTES)


@dataclass(frozen=True)
class _Block:
    name: str
    header: Header
    first_line: int
    content: str

    def parse(self, positions: dict[str, int]) -> Cells:
        if not self.content.endswith("\n") and self.content.count('"') % 2:
            last = self.first_line + self.content.count("\n")
            raise SourceError(self.name, "ends inside a quoted field; the file is truncated", last)
        # Numbered, because Savant repeats names.
        included = [str(position) for position in positions.values()]
        content = f"{self.content}\n".encode()
        try:
            table = pa.csv.read_csv(
                pa.BufferReader(content),
                pa.csv.ReadOptions(
                    column_names=list(map(str, range(len(self.header.names)))),
                    block_size=len(content) + 1,
                    use_threads=False,
                ),
                pa.csv.ParseOptions(
                    delimiter=self.header.delimiter,
                    newlines_in_values=True,
                    invalid_row_handler=lambda row: "error" if row.text.strip(BLANK) else "skip",
                ),
                pa.csv.ConvertOptions(
                    include_columns=included,
                    column_types=dict.fromkeys(included, pa.string()),
                    null_values=NULLS,
                    strings_can_be_null=True,
                ),
            )
        except pa.ArrowInvalid as error:
            raise self._explain(error) from error
        columns = [column.combine_chunks() for column in table.columns]
        return Cells(dict(zip(positions, columns, strict=True)), self._error)

    def _rows(self) -> Iterator[tuple[int, list[str]]]:
        """Each row with its line number, which the fast parser does not keep."""
        reader = csv.reader(io.StringIO(self.content), delimiter=self.header.delimiter)
        with suppress(csv.Error):
            yield from ((self.first_line + reader.line_num - 1, row) for row in reader)

    def _error(self, row: int, cause: str) -> SourceError:
        lines = (line for line, fields in self._rows() if len(fields) == len(self.header.names))
        return SourceError(self.name, cause, next(islice(lines, row, None), None))

    def _explain(self, error: Exception) -> SourceError:
        width = len(self.header.names)
        for line, row in self._rows():
            if len(row) != width and "".join(row).strip(BLANK):
                cause = f"the header has {width} fields and this row {len(row)}"
                return SourceError(self.name, f"{cause}; the file is truncated or damaged", line)
        return SourceError(self.name, f"is not valid CSV ({error})")
