"""Puts a finished build's tables in the published file, all at once or not at all."""

from collections.abc import Sequence
from pathlib import Path

import duckdb

from longball.errors import LongballError
from longball.warehouse.publish import metadata
from longball.warehouse.publish.swap import edited_copy
from longball.warehouse.publish.tables import Table, replace_tables

__all__ = ["Table", "publish"]


def publish(
    work: duckdb.DuckDBPyConnection,
    tables: Sequence[Table],
    database: Path,
    scratch: Path,
    is_simulated: bool,
) -> None:
    """Make `database` hold `tables` as they are in `work`, and keep all that users made there.

    `scratch` is a folder on the same file system, which is emptied.
    """
    previous: list[str] = []

    def admit(published: duckdb.DuckDBPyConnection) -> None:
        previous[:] = metadata.replaceable_tables(published, is_simulated)

    try:
        with edited_copy(database, scratch, admit) as copy:
            replace_tables(work, copy, [*tables, metadata.table(tables, is_simulated)], previous)
    except (LongballError, OSError, duckdb.Error) as error:
        raise LongballError(
            f"Not published: {str(error).rstrip('.')}. {database} was left as it was."
        ) from error
