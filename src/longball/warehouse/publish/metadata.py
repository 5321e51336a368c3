"""The one-row table that marks a file as longball's, and what it allows."""

from collections.abc import Sequence
from datetime import UTC, datetime
from importlib.metadata import version

import duckdb

from longball.errors import LongballError
from longball.quoting import literal
from longball.warehouse.publish.tables import Table

FORMAT_VERSION = 1
NAME = "longball_metadata"
COMMENT = "One row that describes the build that wrote this file."
COLUMN_COMMENTS = {
    "format_version": "Version of this file's layout. longball leaves a newer one alone.",
    "longball_version": "Version of longball that made the build.",
    "built_at": "When the build was published, in UTC.",
    "is_simulated": "Whether the seasons from 2101 on are the simulated league's.",
    "published_tables": "The tables that a build replaces. Everything else here is the user's.",
}
NOT_OURS = "longball did not write this file. Move it, or set LONGBALL_DB to another path"


def table(tables: Sequence[Table], is_simulated: bool) -> Table:
    names = ", ".join(map(literal, sorted(table.name for table in tables)))
    row = f"""(select
        {FORMAT_VERSION} as format_version,
        {literal(version("longball"))} as longball_version,
        timestamp '{datetime.now(UTC):%Y-%m-%d %H:%M:%S}' as built_at,
        {is_simulated} as is_simulated,
        [{names}]::varchar[] as published_tables
    )"""
    return Table(NAME, row, COMMENT, COLUMN_COMMENTS)


def replaceable_tables(published: duckdb.DuckDBPyConnection, is_simulated: bool) -> list[str]:
    """Name the tables that the last build wrote, or refuse a file that this one must not touch."""
    try:
        [(format_version,)] = published.execute(f"select format_version from {NAME}").fetchall()
        if format_version > FORMAT_VERSION:
            raise LongballError(
                f"the file has format {format_version}, and this longball writes format "
                f"{FORMAT_VERSION}. Upgrade longball, or set LONGBALL_DB to another path"
            )
        [(was_simulated, names)] = published.execute(
            f"select is_simulated, published_tables from {NAME}"
        ).fetchall()
    except (duckdb.CatalogException, duckdb.BinderException, ValueError) as error:
        raise LongballError(NOT_OURS) from error
    if is_simulated and not was_simulated:
        raise LongballError(
            "the file holds real data, and this build found no files, so it made the simulated "
            "league. Set LONGBALL_DATA to your files, or LONGBALL_DB to another path"
        )
    return [*names, NAME]
