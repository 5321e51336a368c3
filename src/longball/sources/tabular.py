"""Streams the wanted columns of a CSV or Parquet document, found by name, in bounded batches."""

import csv
import io
from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import lru_cache, partial
from typing import IO

import pyarrow as pa
import pyarrow.parquet

from longball.sources import csv_blocks, limits
from longball.sources.cells import Cells, OddValues, snake_case
from longball.sources.csv_blocks import Header
from longball.sources.documents import HEAD_BYTES, Readable, SourceError

PARQUET = b"PAR1"
BATCH_ROWS = 65_536
TITLE_LINES = 20
DELIMITERS = ",;\t|"


def find_header(document: Readable, known: Collection[str]) -> Header:
    """The column names: of the first lines, the one that has the most `known` names."""
    with document.open() as stream:
        head = stream.read(HEAD_BYTES)
        if head.startswith(PARQUET):
            names = _open_parquet(document.name, stream).schema_arrow.names
            return Header([snake_case(name) for name in names])
    best, most, end = Header([]), 0, 0
    for number, line in enumerate(head.splitlines(keepends=True)[:TITLE_LINES], start=1):
        end += len(line)
        names, delimiter = _split_header(line)
        if (found := len(set(names).intersection(known))) > most:
            best, most = Header(names, delimiter, number, end), found
        if most >= 3:
            break
    return best


def batches(
    document: Readable, required: Collection[str], optional: Collection[str], odd: OddValues
) -> Iterator[Cells]:
    """Yield those of the columns that the document has. Of a repeated name, the first counts."""
    wanted = [*required, *optional]
    header = find_header(document, wanted)
    if missing := [name for name in required if name not in header.names]:
        raise SourceError(document.name, f"lacks the required column {', '.join(missing)}")
    positions = {name: header.names.index(name) for name in wanted if name in header.names}
    with document.open() as stream:
        if header.line:
            found = csv_blocks.batches(document.name, stream, header, positions)
        else:
            found = _parquet_batches(document.name, stream, positions)
        yield from (replace(cells, odd=odd) for cells in found)


@lru_cache(maxsize=64)
def _split_header(line: bytes) -> tuple[list[str], str]:
    text = line.decode("utf-8-sig", errors="replace")
    delimiter = max(DELIMITERS, key=text.count)
    fields = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True), [])
    return [snake_case(field) for field in fields], delimiter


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
    stored = {wanted: file.schema_arrow.names[position] for wanted, position in positions.items()}
    rows_before = 0
    try:
        for batch in file.iter_batches(BATCH_ROWS, columns=[*stored.values()], use_threads=False):
            batch.validate(full=True)
            columns = {wanted: _plain(batch[column]) for wanted, column in stored.items()}
            yield Cells(columns, partial(_parquet_error, name, rows_before))
            rows_before += len(batch)
    except (pa.ArrowException, OSError, KeyError) as error:
        raise _broken_parquet(name, error) from error


def _plain(values: pa.Array) -> pa.Array:
    """Undo what is only a way of storing: categories, and the wide strings of Polars and pandas."""
    if pa.types.is_dictionary(values.type):
        values = values.dictionary_decode()
    is_text = pa.types.is_large_string(values.type) or pa.types.is_string_view(values.type)
    return values.cast(pa.string()) if is_text else values


def _parquet_error(name: str, rows_before: int, row: int, cause: str) -> SourceError:
    return SourceError(name, f"row {rows_before + row + 1}: {cause}")
