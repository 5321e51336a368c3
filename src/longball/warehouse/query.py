"""Reads the published file for the command line. It imports only DuckDB, so that it is quick."""

import shutil
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from pathlib import Path

import duckdb

from longball import settings
from longball.errors import LongballError
from longball.quoting import identifier
from longball.warehouse.work import LOCKED

ROWS_SHOWN = 100


@contextmanager
def published() -> Iterator[duckdb.DuckDBPyConnection]:
    """A read-only connection to the published file, whose errors become plain messages."""
    database = settings.database_to_read()
    try:
        with duckdb.connect(f"duckdb:{database}", read_only=True) as connection:
            connection.execute("set enable_progress_bar = false")
            yield connection
    except duckdb.Error as error:
        if LOCKED.search(str(error)):
            cause = f"Another program has {database} open for writing. Close it, and try again."
        elif "read-only mode" in str(error):
            cause = "This command only reads the database, and the query would change it."
        else:
            cause = str(error).strip()
        raise LongballError(cause) from error


def answer(query: str, out: Path | None) -> None:
    """Write the query's rows to `out`, or else print a table on a terminal and CSV into a pipe."""
    with published() as connection, ThreadPoolExecutor(1) as worker:
        # DuckDB does not notice Ctrl-C while it writes rows, so this thread listens for it.
        job = worker.submit(_answer, connection, query, out)
        try:
            while not wait([job], timeout=0.1).done:
                pass
        except KeyboardInterrupt:
            connection.interrupt()
            raise
        job.result()


def _answer(connection: duckdb.DuckDBPyConnection, query: str, out: Path | None) -> None:
    rows = connection.sql(query)
    if rows is None:
        raise LongballError("The query has no result to show. End it with a select.")
    if out:
        _write(rows, out)
    elif sys.stdout.isatty():
        print_table(rows)
    else:
        _print_csv(rows)


def print_table(rows: duckdb.DuckDBPyRelation) -> None:
    """Print a table that fits the terminal, with fractions to four significant digits."""
    columns = [
        f"{_shortened(f'#{place}') if kind == 'DOUBLE' else f'#{place}'} as {identifier(name)}"
        for place, (name, kind) in enumerate(zip(rows.columns, rows.types, strict=True), 1)
    ]
    width = shutil.get_terminal_size((200, 0)).columns
    rows.project(", ".join(columns)).show(max_rows=ROWS_SHOWN, max_width=width)


def _shortened(number: str) -> str:
    return f"if(abs({number}) < 100, printf('%.4g', {number})::double, round({number}, 1))"


def _write(rows: duckdb.DuckDBPyRelation, out: Path) -> None:
    """Write beside the file and rename, so that a query that fails midway leaves the old one."""
    with tempfile.TemporaryDirectory(dir=out.parent, prefix=".longball") as folder:
        scratch = Path(folder).absolute() / "rows"
        write = rows.write_parquet if out.suffix.lower() == ".parquet" else rows.write_csv
        write(str(scratch))
        scratch.replace(out)


def _print_csv(rows: duckdb.DuckDBPyRelation) -> None:
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder) / "rows.csv"
        rows.write_csv(str(scratch))
        with scratch.open("rb") as text:
            shutil.copyfileobj(text, sys.stdout.buffer)
        sys.stdout.flush()
