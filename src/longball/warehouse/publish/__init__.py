"""Puts a finished build's tables in the published file, all at once or not at all."""

from collections.abc import Sequence

import duckdb

from longball.errors import LongballError
from longball.warehouse.publish import metadata
from longball.warehouse.publish.receipt import Receipt, stamp
from longball.warehouse.publish.swap import edited_copy
from longball.warehouse.publish.tables import Table, replace_tables

__all__ = ["Receipt", "Table", "publish"]


def publish(
    work: duckdb.DuckDBPyConnection, tables: Sequence[Table], receipt: Receipt, is_simulated: bool
) -> None:
    """Make the receipt's file hold `tables` as they are in `work`, and keep all that users made."""
    database, scratch = receipt.database, receipt.work_folder / "publishing"
    previous: list[str] = []

    def admit(published: duckdb.DuckDBPyConnection) -> None:
        previous[:] = metadata.replaceable_tables(published, is_simulated)

    # First, as closing the early copy's handle on the file would drop our lock on it.
    receipt.wait()
    try:
        with edited_copy(database, scratch, admit, receipt.take_copy) as copy:
            everything = [*tables, metadata.table(tables, is_simulated)]
            replace_tables(work, copy, everything, previous, receipt.versions())
            copy.execute("checkpoint")
            # Taken before the file is in place, where a user's write could slip in first.
            published = stamp(scratch / database.name)
    except (LongballError, OSError, duckdb.Error) as error:
        receipt.drop_copy()
        raise LongballError(
            f"Not published: {str(error).rstrip('.')}. {database} was left as it was."
        ) from error
    receipt.write(published, {table.name: table.version() for table in tables})
