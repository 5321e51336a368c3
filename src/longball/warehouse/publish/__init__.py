"""Puts a finished build's tables in the published file, all at once or not at all."""

from collections.abc import Sequence
from pathlib import Path

import duckdb

from longball.errors import LongballError
from longball.warehouse.publish import metadata
from longball.warehouse.publish.swap import edited_copy
from longball.warehouse.publish.tables import Table, replace_tables
from longball.warehouse.reuse.ledger import read_notes, write_notes

__all__ = ["Table", "publish"]


def publish(
    work: duckdb.DuckDBPyConnection,
    tables: Sequence[Table],
    database: Path,
    work_folder: Path,
    is_simulated: bool,
) -> None:
    """Make `database` hold `tables` as they are in `work`, and keep all that users made there.

    `work_folder` is on the same file system.
    """
    receipt, scratch = work_folder / "published.json", work_folder / "publishing"
    previous: list[str] = []

    def admit(published: duckdb.DuckDBPyConnection) -> None:
        previous[:] = metadata.replaceable_tables(published, is_simulated)

    try:
        with edited_copy(database, scratch, admit) as copy:
            # What the last build wrote is known only if nobody has written to the file since.
            last = read_notes(receipt)
            known = last["tables"] if previous and last.get("stamp") == _stamp(database) else {}
            everything = [*tables, metadata.table(tables, is_simulated)]
            replace_tables(work, copy, everything, previous, known)
            copy.execute("checkpoint")
            # Taken before the file is in place, where a user's write could slip in first.
            stamp = _stamp(scratch / database.name)
    except (LongballError, OSError, duckdb.Error) as error:
        raise LongballError(
            f"Not published: {str(error).rstrip('.')}. {database} was left as it was."
        ) from error
    versions = {table.name: table.version() for table in tables}
    write_notes(receipt, {"stamp": stamp, "tables": versions})


def _stamp(database: Path) -> list[int]:
    status = database.stat()
    return [status.st_ino, status.st_size, status.st_mtime_ns]
