"""Streams the wanted columns of a CSV or Parquet document, found by name, in bounded batches."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

import pyarrow as pa
import pyarrow.parquet

from longball.sources import delimited, limits
from longball.sources.cells import Cells, OddValues, snake_case
from longball.sources.delimited import Header
from longball.sources.documents import HEAD_BYTES, Readable, SourceError

PARQUET = b"PAR1"
BATCH_ROWS = 65_536


def find_header(document: Readable, known: Collection[str]) -> Header:
    with document.open() as stream:
        head = stream.read(HEAD_BYTES)
    if not head.startswith(PARQUET):
        return delimited.find_header(head, known)
    with _open_parquet(document) as file:
        return Header([snake_case(name) for name in file.schema_arrow.names])


def batches(
    document: Readable, required: Collection[str], optional: Collection[str], odd: OddValues
) -> Iterator[Cells]:
    """Yield those of the columns that the document has. Of a repeated name, the first counts."""
    wanted = [*required, *optional]
    header = find_header(document, wanted)
    if missing := [name for name in required if name not in header.names]:
        raise SourceError(document.name, f"lacks the required column {', '.join(missing)}")
    positions = {name: header.names.index(name) for name in wanted if name in header.names}
    if header.line:
        found = delimited.batches(document, header, positions)
    else:
        found = _parquet_batches(document, positions)
    return (replace(cells, odd=odd).without_empty_rows() for cells in found)


@contextmanager
def _open_parquet(document: Readable) -> Iterator[pa.parquet.ParquetFile]:
    with document.open() as stream, limits.seekable(document.name, stream) as file:
        try:
            yield pa.parquet.ParquetFile(file, pre_buffer=False)
        except (pa.ArrowException, OSError, KeyError, UnicodeDecodeError) as error:
            cause = f"is a broken or truncated Parquet file ({str(error).strip()})"
            raise SourceError(document.name, cause) from error


def _parquet_batches(document: Readable, positions: dict[str, int]) -> Iterator[Cells]:
    with _open_parquet(document) as file:
        stored = {name: file.schema_arrow.names[position] for name, position in positions.items()}
        rows_before = 0
        for batch in file.iter_batches(BATCH_ROWS, columns=[*stored.values()], use_threads=False):
            batch.validate(full=True)
            columns = {name: _plain(batch[column]) for name, column in stored.items()}
            yield Cells(columns, partial(_parquet_error, document.name, rows_before))
            rows_before += len(batch)


def _plain(values: pa.Array) -> pa.Array:
    """Undo what is only a way of storing: categories, and the wide strings of Polars and pandas."""
    if pa.types.is_dictionary(values.type):
        values = values.dictionary_decode()
    is_text = pa.types.is_large_string(values.type) or pa.types.is_string_view(values.type)
    return values.cast(pa.string()) if is_text else values


def _parquet_error(name: str, rows_before: int, row: int, cause: str) -> SourceError:
    return SourceError(name, f"row {rows_before + row + 1}: {cause}")
