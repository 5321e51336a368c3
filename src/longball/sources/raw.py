"""The `raw` schema: each file's rows, and a record of the files that they came from.

A file's rows and its record change in one transaction, so a killed load leaves each file either
whole or absent, and the next load carries on from there.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import numpy as np
import pyarrow as pa
from duckdb import DuckDBPyConnection

from longball.sources import lahman
from longball.sources.limits import MEGABYTE
from longball.sources.readers import SCHEMAS
from longball.warehouse.fingerprint import code_fingerprint
from longball.warehouse.work import transaction

FILES = pa.schema(
    {
        "file_id": pa.int64(),
        "path": pa.string(),
        "modified_at": pa.timestamp("us"),
        "size": pa.int64(),
        "is_simulated": pa.bool_(),
        "has_data": pa.bool_(),
        "stamp": pa.string(),
        "digest": pa.string(),
    }
)
BUFFER_BYTES = 32 * MEGABYTE

Record = dict[str, Any]  # A row of raw.files


def prepare(cursor: DuckDBPyConnection) -> None:
    """Start afresh, with only Lahman loaded, unless this very code wrote the schema."""
    fingerprint = code_fingerprint("sources")
    written_by = cursor.execute(
        """
        select comment from duckdb_tables()
        where database_name = current_database() and schema_name = 'raw' and table_name = 'files'
        """
    ).fetchall()
    if written_by == [(fingerprint,)]:
        return
    with transaction(cursor):
        cursor.execute("drop schema if exists raw cascade; create schema raw")
        schemas = {name: s.append(FILES.field("file_id")) for name, s in SCHEMAS.items()}
        for name, schema in (schemas | {"files": FILES}).items():
            _execute_on(cursor, schema.empty_table(), f"create table raw.{name} as from incoming")
        lahman.load_package(cursor)
        cursor.execute(f"comment on table raw.files is '{fingerprint}'")


def records(cursor: DuckDBPyConnection) -> dict[int, Record]:
    rows = cursor.sql("from raw.files").to_arrow_table().to_pylist()
    return {row["file_id"]: row for row in rows}


def delete(cursor: DuckDBPyConnection, file_ids: Sequence[int], tables: Sequence[str]) -> None:
    for table in tables if file_ids else ():
        ids = pa.table({"file_id": pa.array(file_ids, pa.int64())})
        _execute_on(cursor, ids, f"delete from raw.{table} where file_id in (from incoming)")


def record(cursor: DuckDBPyConnection, files: Sequence[Record]) -> None:
    if files:
        _execute_on(
            cursor, pa.Table.from_pylist(files, FILES), "insert into raw.files from incoming"
        )


class Writer:
    """Inserts rows many files at a time, as an insert costs more than reading a day's file."""

    def __init__(self, cursor: DuckDBPyConnection) -> None:
        self.cursor = cursor
        self.waiting: dict[str, list[pa.Table]] = defaultdict(list)
        self.waiting_bytes = 0

    def add(self, table: str, rows: pa.Table, file_id: int) -> None:
        if len(rows):
            self.waiting[table].append(rows.append_column("file_id", [np.full(len(rows), file_id)]))
            self.waiting_bytes += rows.nbytes
        if self.waiting_bytes > BUFFER_BYTES:
            self.flush()

    def flush(self) -> None:
        for table, pieces in self.waiting.items():
            rows = pa.concat_tables(pieces, promote_options="permissive")
            _execute_on(self.cursor, rows, f"insert into raw.{table} by name from incoming")
        self.waiting.clear()
        self.waiting_bytes = 0


def _execute_on(cursor: DuckDBPyConnection, incoming: pa.Table, statement: str) -> None:
    cursor.register("incoming", incoming)
    cursor.execute(statement)
    cursor.unregister("incoming")
