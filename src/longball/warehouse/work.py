"""The work database, whose file lock also keeps two builds apart."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import duckdb

from longball import settings
from longball.errors import LongballError
from longball.quoting import literal
from longball.warehouse.memory import limit_memory

# DuckDB has no type of error for this. Only messages depend on the wording.
LOCKED = re.compile("Could not set lock|already open in|used by another process")


@contextmanager
def transaction(cursor: duckdb.DuckDBPyConnection) -> Iterator[None]:
    cursor.begin()
    try:
        yield
    except BaseException:
        cursor.rollback()
        raise
    cursor.commit()


def write_ahead_log(database: Path) -> Path:
    return Path(f"{database}.wal")


def attach_work(connection: duckdb.DuckDBPyConnection) -> None:
    """Attach the work database as `work`, starting it afresh if a crash left it unreadable."""
    path = settings.work_database()
    attach = f"attach {literal(path)} as work (type duckdb)"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        connection.execute(f"set temp_directory = {literal(path.parent / 'spill')}")
        limit_memory(connection)
        try:
            connection.execute(attach)
        except duckdb.Error:
            if not _set_aside(path):
                raise
            connection.execute(attach)
    except (OSError, duckdb.Error) as error:
        raise _cannot_open(path, error) from error


def _set_aside(path: Path) -> bool:
    """Rename a file that DuckDB cannot open, if nobody else has it and it is ours to write."""
    try:
        with path.open("r+b") as file:
            if sys.platform != "win32":  # Where an open file cannot be renamed anyway.
                os.lockf(file.fileno(), os.F_TLOCK, 0)
        for each in filter(Path.exists, (write_ahead_log(path), path)):
            each.replace(f"{each}.unreadable")
    except OSError:
        return False
    return True


def speed_up_writes(connection: duckdb.DuckDBPyConnection) -> None:
    """Let this cursor's rows go to the file at once, and in order only where its query says so."""
    connection.execute("""
        set session preserve_insertion_order = false; set global write_buffer_row_group_count = 1
    """)


def read_work() -> duckdb.DuckDBPyConnection:
    path = settings.work_database()
    if not path.exists():
        raise LongballError(f"There is no build at {path}. Run `longball build` first.")
    try:
        return duckdb.connect(path, read_only=True)
    except duckdb.Error as error:
        raise _cannot_open(path, error) from error


def holds_simulated_league(work: duckdb.DuckDBPyConnection) -> bool:
    return bool(work.execute("from raw.files where is_simulated limit 1").fetchall())


def _cannot_open(path: Path, error: Exception) -> LongballError:
    if LOCKED.search(str(error)):
        return LongballError(
            f"Another build, or another program, is using {path}. Try again when it has ended."
        )
    return LongballError(f"Cannot open the work database {path}: {error}")
