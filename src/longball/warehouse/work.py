"""The work database, whose file lock also keeps two builds apart."""

import os
import re
from pathlib import Path

import duckdb

from longball import settings
from longball.errors import LongballError
from longball.quoting import literal

# DuckDB raises one type of error for all of these, so its wording has to tell them apart.
LOCKED = re.compile("Could not set lock|already open in|used by another process")
DAMAGED = re.compile(
    "not a valid DuckDB|replaying WAL|Corrupt database|Could not read enough bytes|version number"
)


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
        except duckdb.Error as error:
            if not DAMAGED.search(str(error)):
                raise
            write_ahead_log(path).unlink(missing_ok=True)
            path.unlink()
            connection.execute(attach)
    except (OSError, duckdb.Error) as error:
        raise _cannot_open(path, error) from error


def limit_memory(connection: duckdb.DuckDBPyConnection) -> None:
    """Spill to disk at half of DuckDB's usual 80% of memory, as the fits need the rest."""
    [(usual,)] = connection.execute("select current_setting('memory_limit')").fetchall()
    amount, unit = usual.split()
    limit = os.environ.get("LONGBALL_MEMORY") or f"{float(amount) / 2} {unit}"
    connection.execute(f"set memory_limit = {literal(limit)}")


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
