"""Parses CSV a block of whole rows at a time, and can name the line of any row."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from typing import IO

import numpy as np
import pyarrow as pa
import pyarrow.csv

from longball.sources import limits
from longball.sources.cells import NULLS, Cells
from longball.sources.documents import SourceError

BLOCK_BYTES = 4 * limits.MEGABYTE
NOT_UTF8 = "is not UTF-8 text; in Excel, save it as 'CSV UTF-8'"
_BLANK_LINE = re.compile(rb"^[ \t,;\x1a]+(?=\r?$)", re.MULTILINE)


@dataclass(frozen=True)
class Header:
    names: list[str]
    delimiter: str = ","
    line: int = 0  # 0 for a format without lines
    end: int = 0  # Offset of the first row


def batches(
    name: str, stream: IO[bytes], header: Header, positions: dict[str, int]
) -> Iterator[Cells]:
    """The columns at `positions`, as text."""
    stream.read(header.end)
    for block in _blocks(name, stream, header):
        try:
            yield block.parse(positions)
        except pa.ArrowInvalid:
            yield block.parse_with_care(positions)


@dataclass(frozen=True)
class _Block:
    name: str
    header: Header
    first_line: int
    content: bytes | memoryview
    is_of_many: bool  # Small files share the cores between them; a large one takes them all.

    def parse(self, positions: dict[str, int]) -> Cells:
        # Numbered, because Savant repeats names.
        included = [str(position) for position in positions.values()]
        table = pa.csv.read_csv(
            pa.BufferReader(self.content),
            pa.csv.ReadOptions(
                column_names=list(map(str, range(len(self.header.names)))),
                block_size=limits.LINE_BYTES if self.is_of_many else len(self.content) + 1,
                use_threads=self.is_of_many,
            ),
            pa.csv.ParseOptions(delimiter=self.header.delimiter, newlines_in_values=True),
            pa.csv.ConvertOptions(
                include_columns=included,
                column_types=dict.fromkeys(included, pa.string()),
                null_values=NULLS,
                strings_can_be_null=True,
            ),
        )
        columns = [
            column.chunk(0) if column.num_chunks == 1 else column.combine_chunks()
            for column in table.columns
        ]
        return Cells(dict(zip(positions, columns, strict=True)), self._error)

    def parse_with_care(self, positions: dict[str, int]) -> Cells:
        """Pass over lines that only look empty, and explain any other fault."""
        block = replace(self, content=_BLANK_LINE.sub(b"", self.content) + b"\n")
        try:
            return block.parse(positions)
        except pa.ArrowInvalid as error:
            raise block._explain(error) from error

    def _error(self, row: int, cause: str) -> SourceError:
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
        if "invalid UTF8" in str(error):
            return SourceError(self.name, NOT_UTF8)
        width = len(self.header.names)
        for line, row in self._rows():
            if len(row) != width:
                cause = f"the header has {width} fields and this row {len(row)}"
                return SourceError(self.name, f"{cause}; the file is truncated or damaged", line)
        return SourceError(self.name, f"is not valid CSV ({error})")


def _blocks(name: str, stream: IO[bytes], header: Header) -> Iterator[_Block]:
    line, size = header.line + 1, 0
    content = stream.read(BLOCK_BYTES)
    while content:
        newline = b"\n" if b"\n" in content else b"\r"
        _check_line_lengths(content, newline, partial(SourceError, name), line)
        following = stream.read(BLOCK_BYTES)
        end = _end_of_last_row(content, newline) if following else len(content)
        if (size := size + end) > limits.STREAMED_BYTES:
            raise limits.too_large(name, limits.STREAMED_BYTES)
        if end:
            yield _Block(name, header, line, memoryview(content)[:end], is_of_many=bool(following))
        if not following:
            if not content.endswith(newline) and _count(content, b'"', end) % 2:
                last = line + _count(content, newline, end)
                raise SourceError(name, "ends inside a quoted field; the file is truncated", last)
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
