"""Streams the wanted columns of a CSV or Parquet document, found by name, in bounded batches."""

import csv
import io
import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import IO

import numpy as np
import pyarrow as pa
import pyarrow.csv
import pyarrow.parquet

from longball.sources import limits
from longball.sources.cells import NULLS, Cells
from longball.sources.documents import Readable, SourceError

PARQUET = b"PAR1"
BLOCK_BYTES = 4 * limits.MEGABYTE
BATCH_ROWS = 65_536
TITLE_LINES = 20
DELIMITERS = ",;\t|"
NOT_UTF8 = "is not UTF-8 text; in Excel, save it as 'CSV UTF-8'"


@dataclass(frozen=True)
class Header:
    names: list[str]
    delimiter: str = ","
    line: int = 0
    end: int = 0  # Offset of the first row


def find_header(document: Readable, known: Collection[str]) -> Header:
    """The column names: of the first lines, the one that has the most `known` names."""
    with document.open() as stream:
        head = stream.read(16_384)
        if head.startswith(PARQUET):
            names = _open_parquet(document.name, stream).schema_arrow.names
            return Header([_column_name(name) for name in names])
    best, most, end = Header([]), 0, 0
    for number, line in enumerate(head.splitlines(keepends=True)[:TITLE_LINES], start=1):
        end += len(line)
        text = line.decode("utf-8-sig", errors="replace")
        delimiter = max(DELIMITERS, key=text.count)
        fields = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True), [])
        names = [_column_name(field) for field in fields]
        if (found := len(set(names).intersection(known))) > most:
            best, most = Header(names, delimiter, number, end), found
        if most >= 3:
            break
    return best


def batches(
    document: Readable, required: Collection[str], optional: Collection[str]
) -> Iterator[Cells]:
    """Yield those of the columns that the document has. Of a repeated name, the first counts."""
    wanted = [*required, *optional]
    header = find_header(document, wanted)
    if missing := [name for name in required if name not in header.names]:
        raise SourceError(document.name, f"lacks the required column {', '.join(missing)}")
    positions = {name: header.names.index(name) for name in wanted if name in header.names}
    with document.open() as stream:
        if header.line:
            yield from _csv_batches(document.name, stream, header, positions)
        else:
            yield from _parquet_batches(document.name, stream, positions)


def _column_name(field: str) -> str:
    """Undo what programs do to names: R writes `last_name, first_name` as last_name..first_name."""
    return field if field.isidentifier() and field.islower() else _words(field)


def _words(field: str) -> str:
    return "_".join(re.findall(r"[a-z0-9]+", field.lower()))


def _open_parquet(name: str, stream: IO[bytes]) -> pa.parquet.ParquetFile:
    if not isinstance(stream, io.BufferedReader):  # A packed stream cannot jump about.
        stream.seek(0)
        stream = io.BytesIO(limits.read_whole(name, stream))
    try:
        return pa.parquet.ParquetFile(stream, pre_buffer=False)
    except (pa.ArrowException, OSError, UnicodeDecodeError) as error:
        raise _broken_parquet(name, error) from error


def _broken_parquet(name: str, error: Exception) -> SourceError:
    return SourceError(name, f"is a broken or truncated Parquet file ({str(error).strip()})")


def _parquet_batches(name: str, stream: IO[bytes], positions: dict[str, int]) -> Iterator[Cells]:
    file = _open_parquet(name, stream)
    stored = [file.schema_arrow.names[position] for position in positions.values()]
    rows_before = 0
    try:
        for batch in file.iter_batches(BATCH_ROWS, columns=stored, use_threads=False):
            batch.validate(full=True)
            table = pa.table([batch.select([column])[0] for column in stored], list(positions))
            yield Cells(table, partial(_parquet_error, name, rows_before))
            rows_before += len(batch)
    except (pa.ArrowException, OSError) as error:
        raise _broken_parquet(name, error) from error


def _parquet_error(name: str, rows_before: int, row: int, cause: str) -> SourceError:
    return SourceError(f"{name}, row {rows_before + row + 1}", cause)


def _csv_batches(
    name: str, stream: IO[bytes], header: Header, positions: dict[str, int]
) -> Iterator[Cells]:
    stream.read(header.end)
    for block in _blocks(name, stream, header):
        yield Cells(block.parse(positions), block.error)


@dataclass(frozen=True)
class _Block:
    """Whole rows of a CSV file."""

    name: str
    header: Header
    first_line: int
    content: memoryview

    def parse(self, positions: dict[str, int]) -> pa.Table:
        # Numbered, because Savant repeats names.
        included = [str(position) for position in positions.values()]
        try:
            table = pa.csv.read_csv(
                pa.BufferReader(self.content),
                pa.csv.ReadOptions(
                    column_names=list(map(str, range(len(self.header.names)))),
                    block_size=len(self.content) + 1,
                    use_threads=False,
                ),
                pa.csv.ParseOptions(delimiter=self.header.delimiter),
                pa.csv.ConvertOptions(
                    include_columns=included,
                    column_types=dict.fromkeys(included, pa.string()),
                    null_values=NULLS,
                    strings_can_be_null=True,
                ),
            )
        except pa.ArrowInvalid as error:
            raise self._explain(error) from error
        return table.rename_columns(list(positions))

    def error(self, row: int, cause: str) -> SourceError:
        line, _ = next(islice(self._rows(), row, None), (None, None))
        return SourceError(self.name, cause, line)

    def _rows(self) -> Iterator[tuple[int, list[str]]]:
        """Each row with its line number, which the fast parser does not keep."""
        text = io.StringIO(str(self.content, "utf-8", errors="replace"), newline="")
        reader = csv.reader(text, delimiter=self.header.delimiter)
        try:
            yield from ((self.first_line + reader.line_num - 1, row) for row in reader if row)
        except csv.Error:
            return

    def _explain(self, error: Exception) -> SourceError:
        if "UTF8" in str(error):
            return SourceError(self.name, NOT_UTF8)
        width = len(self.header.names)
        for line, row in self._rows():
            if len(row) != width:
                cause = f"has {len(row)} fields where the header has {width}"
                return SourceError(self.name, f"{cause}; the file is truncated or damaged", line)
        return SourceError(self.name, f"is not valid CSV ({error})")


def _blocks(name: str, stream: IO[bytes], header: Header) -> Iterator[_Block]:
    line, size = header.line + 1, 0
    content = stream.read(BLOCK_BYTES)
    while content:
        size += len(content)
        if size > limits.STREAMED_BYTES:
            raise limits.too_large(name, limits.STREAMED_BYTES)
        newline = b"\n" if b"\n" in content else b"\r"
        _check_line_lengths(content, newline, partial(SourceError, name), line)
        following = stream.read(BLOCK_BYTES)
        end = _end_of_last_row(content, newline) if following else len(content)
        yield _Block(name, header, line, memoryview(content)[:end])
        if not following:
            return
        line += _count(content, newline, end)
        content = content[end:] + following


def _count(content: bytes, byte: bytes, end: int) -> int:
    """As bytes.count, but several times faster, and other threads can run meanwhile."""
    return int(np.count_nonzero(np.frombuffer(content, np.uint8, end) == ord(byte)))


def _end_of_last_row(content: bytes, newline: bytes) -> int:
    last = end = content.rfind(newline) + 1
    quotes = _count(content, b'"', end)
    while quotes % 2 and end:  # That line break is inside a quoted field.
        start = content.rfind(newline, 0, end - 1) + 1
        quotes -= content.count(b'"', start, end)
        end = start
    return end or last


def _check_line_lengths(
    content: bytes, newline: bytes, error: Callable[[str, int], SourceError], first_line: int
) -> None:
    start = 0
    while len(content) - start > limits.LINE_BYTES:
        end = content.rfind(newline, start, start + limits.LINE_BYTES + 1)
        if end < 0:
            cause = f"is longer than the limit of {limits.LINE_BYTES:,} bytes"
            raise error(cause, first_line + _count(content, newline, start))
        start = end + 1
